"""Minds answer briefs. The rule mind is here; the model mind is in `engine.llm`."""
