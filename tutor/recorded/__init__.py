"""Games that people really played: opened from files, or told from memory."""
