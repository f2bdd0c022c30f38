"""A model that the game downloads and serves itself, in a child process."""
