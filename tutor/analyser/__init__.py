"""The hand analyser: enter a hand, read its verdict, and ask what if."""
