"""From wanting to say something to a played scene and its consequences."""
