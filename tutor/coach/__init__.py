"""Verdicts, grades and reasons. The coach sees one seat's view, never the other hands."""

from tutor.coach.analysis import Analysis
from tutor.coach.counting import Count, Line, count_hand
from tutor.coach.dealing import Problem, estimate, problem_for, problems
from tutor.coach.flips import Flip
from tutor.coach.grades import Grade, Label
from tutor.coach.options import Option, Weighing
from tutor.coach.verdicts import analyze
from tutor.coach.weighing import settling, weigh

__all__ = [
    "Analysis",
    "Count",
    "Flip",
    "Grade",
    "Label",
    "Line",
    "Option",
    "Problem",
    "Weighing",
    "analyze",
    "count_hand",
    "estimate",
    "problem_for",
    "problems",
    "settling",
    "weigh",
]
