"""Text that people read, copy and bring: numbers, codes, nicknames and files."""
