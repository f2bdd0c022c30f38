"""A Korean school: the staff room, a corridor, and a glimpse of a classroom."""
