"""The rules of the office: no I/O, no threads, no wall clock and no global random state."""
