"""The pages that a newcomer reads."""
