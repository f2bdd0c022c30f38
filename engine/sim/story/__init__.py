"""How an office's story begins."""
