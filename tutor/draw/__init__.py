"""Everything that is drawn, as HTML: for the app's pages, for notebooks and for paper."""

from tutor.draw.style import stylesheet
from tutor.draw.templating import render

__all__ = ["render", "stylesheet"]
