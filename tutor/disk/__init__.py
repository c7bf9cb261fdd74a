"""Where the learners' work is on this computer, and keeping it from other accounts."""
