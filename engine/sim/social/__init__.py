"""What passes between people: facts, romance and get-togethers."""
