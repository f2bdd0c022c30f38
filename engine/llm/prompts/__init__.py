"""Each of the four questions as a prompt, and the checks on its reply."""
