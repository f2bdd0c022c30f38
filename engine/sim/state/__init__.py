"""What an office is made of. It is all data, which the other folders change."""
