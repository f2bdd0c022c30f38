"""The floor, its rooms and seats, and the ways across it."""
