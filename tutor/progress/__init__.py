"""What a learner knows: their answers, leaks, level and the hands due to come back."""

from tutor.progress.answer import Answer
from tutor.progress.history import Progress, read_progress

__all__ = ["Answer", "Progress", "read_progress"]
