"""Staff lists, as people paste and save them. `staff.py` is the way in."""
