"""Self-play, compiled."""

from tutor.ai import compiled
from tutor.ai.training import gradients, self_play

compiled.register([gradients], fastmath=True)
compiled.register([self_play])

study_cards = compiled.entry(self_play.study_cards, keep=False)
study_bids = compiled.entry(self_play.study_bids, keep=False)
count_outcomes = compiled.entry(self_play.count_outcomes, keep=False)
