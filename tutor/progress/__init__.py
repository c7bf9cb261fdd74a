"""What a learner knows: their answers, leaks, level and the hands due to come back."""

from tutor.progress.answer import GradedAnswer
from tutor.progress.history import Progress, read_progress

__all__ = ["GradedAnswer", "Progress", "read_progress"]
