"""Take a seat: the player becomes one of the staff, walks, picks from their legal moves, and answers for them."""
