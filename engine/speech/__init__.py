"""Puts what the rules record into Korean and English."""
