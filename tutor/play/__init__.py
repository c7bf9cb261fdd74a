"""Games against the computer: its moves, saved games, the Daily and its leaderboard."""
