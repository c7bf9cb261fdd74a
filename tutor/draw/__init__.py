"""Everything that is drawn, as HTML: for the app's pages, for notebooks and for paper."""

from tutor.draw.style import ROOT_CLASS, stylesheet
from tutor.draw.templating import render

__all__ = ["ROOT_CLASS", "render", "stylesheet"]
