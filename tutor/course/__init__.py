"""The course: its lessons, and the questions that check them."""
