"""A seeded monkey that plays the real window, to find the crashes that no written test thought of."""
