"""`euchre-tutor advise`: the verdict on one hand, or on each row of a CSV file."""
