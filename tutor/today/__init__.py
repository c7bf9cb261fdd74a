"""One path through the tutor: the first question, the placing hands, and each day's plan."""
