"""Self-play training: `python -m tutor.ai.training`. Users never need it."""
