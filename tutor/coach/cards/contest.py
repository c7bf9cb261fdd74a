"""Two cards set against each other, with all that their seat can know, and words for it.

Seats are 0 to 3 and cards are slots, as in `tutor.core`.
"""

from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from tutor.ai.players import card_by_rule
from tutor.ai.sim import club_play
from tutor.ai.sim.trials import Integers
from tutor.coach.cards.catalogue import RULES_OF_PLAY
from tutor.coach.cards.evidence import CardEvidence, Flags
from tutor.coach.equals import equal_cards
from tutor.core.auction import DEALER, NOBODY
from tutor.core.cards import TRUMPS, count, highest
from tutor.core.tricks import players, takes_lead
from tutor.game import Card, Phase, Suit, View

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def lane_of(slot: int) -> int:
    """Return all the slots of a card's suit."""
    return 0xFF << (slot & 24)


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def number(n: int) -> str:
    return _NUMBERS[n]


class CardContest:
    def __init__(self, view: View, better: Card, worse: Card, evidence: CardEvidence) -> None:
        trump = view.trump
        assert view.play is not None and trump is not None
        self.view, self.play, self.trump, self.evidence = view, view.play, trump, evidence
        self.good, self.bad = better.slot(trump), worse.slot(trump)
        self.hand = view.hand.slots(trump)
        self.trumps = self.hand & TRUMPS
        self.out = view.unseen
        # The upcard, while it is known to be in another seat's hand.
        self.shown = 0 if view.rules.discard_upcard else self.out & 1 << self.play.upcard
        self.me = view.seat - 1
        self.partner = self.me ^ 2
        self.is_maker = self.me == self.play.maker
        self.defends = bool((self.me ^ self.play.maker) & 1)
        self.tricks_won = self.play.lost if self.defends else self.play.made
        self.is_alone = self.play.idle == self.partner
        self.faces_loner = self.defends and self.play.idle != NOBODY
        self.side = [self.me] if self.is_alone else [self.me, self.partner]
        self.is_discard = view.phase is Phase.DISCARD
        self.leads = not self.is_discard and not self.play.played
        order = [s & 3 for s in range(self.me + 1, self.me + 4) if s & 3 != self.play.idle]
        self.opponents = [seat for seat in order if seat != self.partner]
        self.to_come = order[: players(self.play) - 1 - self.play.played]
        self.behind = [seat for seat in self.to_come if seat != self.partner]
        card, code = card_by_rule(view)
        self.medium, self.rule = card.slot(trump), RULES_OF_PLAY[code].key
        alike = next(group for group in equal_cards(view) if card in group)
        self.medium_agrees, self.medium_errs = better in alike, worse in alike

    def by_rule(self, *keys: str) -> bool:
        """Say whether Medium, by one of some rules, plays the better card."""
        return self.medium_agrees and self.rule in keys

    def wins(self, slot: int) -> bool:
        """Say whether a card played now would be winning the trick."""
        return not self.is_discard and takes_lead(self.play, slot)

    def is_winner(self, slot: int) -> bool:
        return club_play.is_winner(slot, self.out)

    def above(self, slot: int) -> int:
        """Return the cards still out that are higher in a card's suit."""
        return self.out & lane_of(slot) & -2 << slot

    def may_hold(self, seat: int) -> int:
        """Return the cards still out that a seat may hold."""
        lanes = (lane for lane in range(4) if not self.play.voids >> (4 * seat + lane) & 1)
        cards = self.out & sum(lane_of(8 * lane) for lane in lanes)
        return cards if seat == DEALER else cards & ~self.shown

    def threats(self, slot: int) -> int:
        """Return the higher cards of a suit that an opponent may yet play to this trick."""
        return self.above(slot) & reduce(or_, map(self.may_hold, self.behind), 0)

    @cached_property
    def gap(self) -> Integers:
        """What the better card gains in each imagined deal."""
        return self.evidence.worth(self.good) - self.evidence.worth(self.bad)

    def more(self, slots: int, seats: Iterable[int] | None = None) -> Integers:
        """Return how many more tricks some cards take after the better card than the worse."""
        seats = None if seats is None else list(seats)
        good, bad = (self.evidence.tricks(slots, first, seats) for first in (self.good, self.bad))
        return good - bad

    @cached_property
    def marches(self) -> Flags:
        """Where the seat's side made trumps and takes every trick after the better card."""
        return (self.evidence.points(self.good) >= 2) & (not self.defends)

    def takes(self, slot: int, after: int) -> Integers:
        """Return 1 in each deal where a card takes a trick, this one or a later, after another."""
        return self.evidence.tricks(1 << slot, after)

    def may_beat(self, slots: int) -> Flags:
        """Say where an opponent still to play holds one of some cards."""
        return self.evidence.holds(self.behind, slots)

    def case(self, otherwise: str, *rules: str) -> str:
        """Return Medium's rule if it is one of these and gives the better card."""
        return self.rule if self.by_rule(*rules) else otherwise

    def known_void(self, seats: Iterable[int], slot: int) -> int | None:
        """Return one of some seats that has none of a card's suit, and may hold a trump."""
        return next((s for s in seats if self.lacks(s, slot) and not self.lacks(s, 0)), None)

    def has_thrown(self, seat: int, slot: int) -> bool:
        """Say whether a seat has thrown a card of a side suit, and may hold a trump."""
        thrown = self.play.thrown >> (4 * seat + (slot >> 3)) & 1
        return bool(thrown) and slot >= 8 and not self.lacks(seat, 0)

    def let_a_trick_go(self, seat: int) -> bool:
        """Say whether a seat has thrown a side card when it could have trumped an opponent."""
        for trick in self.view.tricks:
            cards = [(by - 1, card.slot(self.trump)) for by, card in trick.cards]
            led, slot = cards[0][1] >> 3, dict(cards).get(seat, 0)
            before = cards[: next((at for at, (by, _) in enumerate(cards) if by == seat), 0)]
            if not led or slot >> 3 in (0, led) or any(each < 8 for _, each in before):
                continue
            if max((each, by) for by, each in before if each >> 3 == led)[1] != seat ^ 2:
                return True
        return False

    def length(self, slot: int) -> int:
        return count(self.hand & lane_of(slot))

    def left(self, slot: int) -> int:
        """Return how many cards of a card's suit are still out."""
        return count(self.out & lane_of(slot))

    def lacks(self, seat: int, slot: int) -> bool:
        """Say whether a seat is certain to hold none of a card's suit."""
        return not self.may_hold(seat) & lane_of(slot)

    @property
    def contested(self) -> bool:
        """Whether an opponent may hold a trump."""
        return not all(self.lacks(seat, 0) for seat in self.opponents)

    @property
    def has_entry(self) -> bool:
        """Whether the hand's trumps can be trusted to win back the lead."""
        return count(self.trumps) > 2 or (self.trumps != 0 and self.is_winner(highest(self.trumps)))

    @property
    def side_winners(self) -> int:
        return club_play.winners(self.hand, self.out) & ~TRUMPS

    def guarded_by(self, slot: int) -> int | None:
        """Return the second-best card of a suit, if this card is its only guard."""
        top = highest(self.hand & lane_of(slot))
        guards = top != slot and self.length(slot) == 2 and count(self.above(top)) == 1
        return top if guards else None

    def backed_by(self, slot: int) -> int | None:
        """Return another card in the hand that is as good in a card's suit."""
        rest = self.hand & lane_of(slot) & ~(1 << slot)
        alike = (s for s in range(32) if rest >> s & 1 and self.above(s) == self.above(slot))
        return max(alike, default=None)

    def card(self, slot: int) -> str:
        return f"the {self.view.rules.pack.in_slots(1 << slot, self.trump)[0].label}"

    def bare(self, slot: int) -> str:
        return self.card(slot).removeprefix("the ")

    def cards(self, slots: int, last: str = "and") -> str:
        found = self.view.rules.pack.in_slots(slots, self.trump).arranged(self.trump)
        return "the " + listed((card.label for card in found), last)

    def any_of(self, slots: int) -> str:
        """Name one or two higher cards of a suit, and sum up more."""
        return (
            self.cards(slots, "or") if count(slots) < 3 else f"a higher {self.one(highest(slots))}"
        )

    def suit(self, slot: int) -> str:
        return "trumps" if slot < 8 else Suit((slot >> 3) ^ self.trump).word

    def one(self, slot: int) -> str:
        return self.suit(slot).removesuffix("s")

    def who(self, seat: int) -> str:
        if seat == self.partner:
            return "partner"
        return "the loner" if self.faces_loner else f"seat {seat + 1}"

    @property
    def no_trumps_against(self) -> str:
        if not self.out & TRUMPS:
            return "no trumps are out"
        if self.faces_loner:
            return "the loner has no trumps left"
        seats = listed(str(seat + 1) for seat in sorted(self.opponents))
        return f"seats {seats} have no trumps left"

    def still_out(self, slot: int) -> str:
        """Return a clause such as "two hearts are still out"."""
        n = self.left(slot)
        aside = self._partners(self.out & lane_of(slot))
        if n == 1:
            return f"only one {self.one(slot)} is still out{aside}"
        return f"{number(n)} {self.suit(slot)} are {'still ' * bool(n)}out{aside}"

    def scarcer(self, few: int, many: int) -> str:
        """Return a clause that counts the cards out in two suits, the shorter first."""
        return f"{self.still_out(few)}, against {self.counted(self.left(many), many)}"

    def counted(self, n: int, slot: int) -> str:
        return f"{number(n)} {self.one(slot) if n == 1 else self.suit(slot)}"

    def nearer_top(self, high: int, low: int) -> str:
        """Return a clause on two cards, of which fewer in its own suit beat the first."""
        first = self.standing(high).replace("can lose to", "can lose to only")
        return f"{first}, while {self.standing(low).replace(' only ', ' ')}"

    def standing(self, slot: int) -> str:
        """Return a clause on what in its own suit can beat a card."""
        above = self.above(slot)
        if not above:
            return (
                f"{self.card(slot)} is the top {self.one(slot)}"
                if self._tops(slot)
                else f"no other player has a {self.one(slot)} to beat {self.card(slot)}"
            )
        if count(above) == 1:
            beaten = self.card(slot) + self._partners(above)
            return f"in {self.suit(slot)} only {self.cards(above)} beats {beaten}"
        higher = f"{number(count(above))} higher {self.suit(slot)}{self._partners(above)}"
        return f"{self.card(slot)} can lose to {higher}"

    def _partners(self, slots: int) -> str:
        known = self.partner == DEALER and slots & self.shown
        return f" (partner picked up {self.cards(known)})" if known else ""

    def _tops(self, slot: int) -> bool:
        on_table = sum(1 << card.slot(self.trump) for _, card in self.view.trick)
        return not (self.hand | on_table) & lane_of(slot) & -2 << slot
