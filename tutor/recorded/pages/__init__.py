"""The pages for recorded games."""
