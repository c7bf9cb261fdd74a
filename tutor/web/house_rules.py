"""The panel where learners set their own rules, and say whom they play with."""

from dataclasses import replace
from typing import NamedTuple

from tutor.ai import checked_table
from tutor.game import STANDARD
from tutor.game.rules import TARGETS, TOURNAMENT
from tutor.web.page import Page


class HouseRule(NamedTuple):
    label: str
    meaning: str
    on: bool | str = True  # the value of its field in `Rules` when it is played


HOUSE_RULES = {
    "stick_the_dealer": HouseRule(
        "Stick the dealer", "The dealer may not pass in round 2, so no deal is thrown in."
    ),
    "loner_lead": HouseRule(
        "Dealer’s left always leads",
        "Even against a lone maker. When off, the player on the lone maker’s left leads.",
        "dealer_left",
    ),
    "discard_upcard": HouseRule(
        "Upcard may be discarded", "The dealer may lay away any of the six cards."
    ),
    "partner_orders_alone": HouseRule(
        "Dealer’s partner orders alone",
        "The Canadian loner: to order up in round 1, the dealer’s partner must go alone.",
    ),
    "joker": HouseRule(
        "Joker",
        "A 25th card is the top trump. If it is turned up, the dealer names trumps unseen.",
    ),
}


class HouseRules(Page):
    template = "house_rules.html"
    title = "House rules"
    choices = HOUSE_RULES
    targets = TARGETS

    def is_on(self, name: str) -> bool:
        return bool(getattr(self.session.rules, name) == HOUSE_RULES[name].on)

    @property
    def is_standard(self) -> bool:
        return self.session.rules == STANDARD

    @property
    def is_tournament(self) -> bool:
        return self.session.rules == TOURNAMENT

    def on_table(self, table: str) -> None:
        self.session.table = checked_table(table)

    def on_tournament(self) -> None:
        self.session.rules = TOURNAMENT
        self.session.tell("Tournament rules: stick the dealer, and the dealer’s left leads")

    def on_flip(self, name: str) -> None:
        value = getattr(STANDARD, name) if self.is_on(name) else HOUSE_RULES[name].on
        self.session.rules = replace(self.session.rules, **{name: value})  # type: ignore[arg-type]

    def on_target(self, points: str) -> None:
        self.session.rules = replace(self.session.rules, target=int(points))

    def on_reset(self) -> None:
        self.session.rules = STANDARD
        self.session.tell("Back to the standard rules")
