"""Names that users' own copies of our notebooks and hub configuration import."""
