"""An office's story: its founding, its threads, its seasons, and who comes and goes."""
