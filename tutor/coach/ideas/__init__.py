"""The ideas behind a bid, and which of them decides a hand. Nothing exported here simulates."""

from tutor.coach.ideas.catalogue import IDEAS, Idea, find_idea
from tutor.coach.ideas.choosing import idea_between, idea_of, ideas_of
from tutor.coach.ideas.discards import discard_idea

__all__ = ["IDEAS", "Idea", "discard_idea", "find_idea", "idea_between", "idea_of", "ideas_of"]
