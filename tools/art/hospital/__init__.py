"""A hospital ward: the beds, the nurses' station, and the rooms behind it."""
