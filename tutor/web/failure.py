"""The page shown in place of one that could not be opened."""

from tutor.web.page import Page


class Failure(Page):
    """`passed` is the sentence that says why."""

    template = "failure.html"
    title = "This page could not be opened"
