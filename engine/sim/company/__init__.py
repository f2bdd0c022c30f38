"""The work, its projects, the staff, and what interrupts the routine."""
