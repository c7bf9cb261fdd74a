"""The pages where cards are played: a game, the Daily, one practice hand, and the review."""
