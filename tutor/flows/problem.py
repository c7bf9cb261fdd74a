"""The page shown in place of one that could not be opened."""

from tutor.flows.page import Page


class Problem(Page):
    """`passed` is the sentence that says why."""

    template = "problem.html"
    title = "This page could not be opened"
