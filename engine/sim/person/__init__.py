"""What goes on in one person: memory, plans, movement, bonds and stress."""
