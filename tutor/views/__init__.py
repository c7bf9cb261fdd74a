"""The widget that binds pages to a browser, and the Voilà template around it."""
