"""The one error whose words are meant for the user."""


class Refusal(ValueError):
    """Input that cannot be taken, and why. Pages and commands show it; other errors are logged."""
