"""Scripts for developers: art, benchmarks, reports and a local model."""
