"""The rules as plain integer functions, run as they stand by the game and compiled by the AI.

Seats here are 0 to 3 from the dealer's left; the layers above number them 1 to 4.
"""
