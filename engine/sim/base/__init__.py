"""Time, chance and text: what every other folder of the rules is written in."""
