"""Voilà, set up to serve the tutor's notebooks: its guards, kernels and page frame."""
