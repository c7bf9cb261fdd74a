"""Every rule that the course states, by the key of its idea. The build tries each of them."""

from functools import partial
from itertools import product

from tutor.course.book import measures as m
from tutor.course.book.measures import calls, margin, passes
from tutor.course.book.trials import ALWAYS, OFTEN, USUALLY, Rule, between, on_average
from tutor.course.taught import (
    CALL_FROM,
    DONATING,
    by_tricks,
    likely_tricks,
    should_donate,
    stops_a_loner,
)

ROUND_1, AGAINST_THE_DEALER, DEALER = (0, 1, 2, 3), (0, 2), (3,)
WE_NEED_TWO = tuple(product((8, 9), range(10)))
THEY_NEED_TWO = tuple(product(range(10), (8, 9)))
FEW = 12  # Hands in each place, where they are rare or dear.

_usually = partial(Rule, standard=USUALLY)
_compared = partial(Rule, standard=on_average, hands=60)
_enough_tricks = calls(lambda h: by_tricks(h.situation) == h.call)

RULES: dict[str, tuple[Rule, ...]] = {
    "bowers": (_compared("a bower is worth more than a small trump", m.swapping(m.to_bower)),),
    "trust-partner": (
        Rule("partner brings about one trick", m.partners_tricks, between(0.5, 1.5), range(3, 8)),
        Rule("partner brings more with the upcard", m.partners_tricks, between(1, 5), (1,)),
        Rule(
            "partner brings less against it", m.partners_tricks, between(0, 1), AGAINST_THE_DEALER
        ),
    ),
    "count-tricks": (
        _usually("seat 3 orders with three tricks", _enough_tricks, positions=(2,), hands=FEW),
        Rule("seat 1 often does", _enough_tricks, OFTEN, (0,), hands=40),
        _usually(
            "two tricks are a call",
            calls(lambda h: likely_tricks(h) == CALL_FROM),
            positions=(1, 3, 4, 5, 6, 7),
        ),
        _usually(
            "pass with too few",
            passes(lambda h: by_tricks(h.situation) == "pass"),
            positions=ROUND_1,
        ),
        _usually("call when the count reaches its line", calls(lambda h: margin(h) >= 0)),
        _usually("pass when it does not", passes(lambda h: margin(h) < 0)),
    ),
    "trumps": (
        Rule("three trumps are often a call", calls(lambda h: len(h.trumps) == 3), OFTEN),
        Rule(
            "in round 1, pass with one trump or none",
            passes(lambda h: len(h.trumps) < 2),
            ALWAYS,
            ROUND_1,
        ),
    ),
    "side-aces": (_compared("a side ace helps a call", m.swapping(m.to_ace)),),
    "two-suits": (_compared("fewer suits help a call", m.swapping(m.to_fewer_suits)),),
    "pick-up": tuple(
        _compared(f"the dealer is bolder than seat {seat}", m.beats_seat(seat), positions=DEALER)
        for seat in (1, 2, 3)
    ),
    "discard-void": (
        _usually("empty a suit, though a lower card stays", m.empties_a_suit, positions=DEALER),
    ),
    "discard-keep": (
        _usually("keep a lone ace", m.keeps_an_ace, positions=DEALER),
        _usually("keep a small trump", m.keeps_a_trump, positions=DEALER),
    ),
    "upcard": (
        *(
            _compared(f"seat 2 is bolder than seat {n}", m.beats_seat(n), positions=(1,))
            for n in (1, 3)
        ),
        _usually(
            "seat 2 orders with three trumps", calls(lambda h: len(h.trumps) == 3), positions=(1,)
        ),
    ),
    "bower-up": (
        _compared(
            "a jack turned up helps the dealer’s side", m.jack_helps_the_dealer, positions=ROUND_1
        ),
        _usually(
            "the dealer picks up a jack",
            calls(lambda h: h.situation.upcard.rank == "J"),
            positions=DEALER,
        ),
    ),
    "euchre-them": (
        Rule(
            "against the dealer, three trumps are often a pass",
            passes(lambda h: len(h.trumps) == 3),
            OFTEN,
            AGAINST_THE_DEALER,
        ),
        _compared(
            "good trumps make a pass worth more",
            m.swapping(m.to_bower, m.passing),
            positions=AGAINST_THE_DEALER,
        ),
    ),
    "wait": (
        _usually(
            "seats 1 and 3 wait for a better suit",
            passes(m.has_a_better_suit),
            positions=AGAINST_THE_DEALER,
            hands=FEW,
        ),
    ),
    "call-next": (Rule("seat 1 leans to next", m.leans_to_next, on_average, (4,)),),
    "cross": (Rule("seat 2 leans to crossing", m.leans_to_crossing, on_average, (5,), hands=30),),
    "loner": (
        _usually(
            "go alone when the loner test reaches its line",
            m.goes_alone(lambda h: min(margin(h), m.loner_margin(h)) >= 0),
            hands=FEW,
        ),
    ),
    "losers": (
        _usually(
            "take partner when it does not",
            m.takes_partner(lambda h: margin(h) >= 0 > m.loner_margin(h)),
            hands=FEW,
        ),
    ),
    "lead": (Rule("the player on a loner’s left leads", m.loner_plays_last, between(1, 1)),),
    "third-seat": (
        _usually(
            "seat 3 passes with two tricks", passes(lambda h: likely_tricks(h) == 2), positions=(2,)
        ),
    ),
    "read-passes": (
        Rule(
            "a dealer who turned a suit down seldom has its jack",
            m.lacks_the_jack(4, lambda suit: suit),
            on_average,
            (4, 5, 6),
            hands=FEW,
        ),
        Rule(
            "seat 1, having passed twice, seldom has next’s jack",
            m.lacks_the_jack(1, lambda suit: suit.next),
            on_average,
            (5, 6, 7),
            hands=FEW,
        ),
        Rule(
            "seat 3 has little to choose between next and crossing",
            m.leans_to_next,
            between(-0.15, 0.15),
            (6,),
            hands=40,
        ),
        Rule("the dealer does better with next", m.leans_to_next, on_average, (7,)),
    ),
    "last-word": (
        _usually(
            "the dealer throws in a hand below the count",
            passes(lambda h: margin(h) < 0),
            positions=(7,),
        ),
    ),
    "points-needed": (
        _usually(
            "at 8 or 9, take partner",
            m.takes_partner(lambda h: likely_tricks(h) > CALL_FROM),
            scores=WE_NEED_TWO,
        ),
    ),
    "donate": (
        _usually(
            "seat 1 donates against a jack",
            calls(lambda h: should_donate(h.situation)),
            positions=(0,),
            scores=DONATING,
        ),
        _usually(
            "do not donate at 8",
            passes(m.is_hopeless),
            positions=AGAINST_THE_DEALER,
            scores=((8, 6), (8, 7)),
        ),
        Rule(
            "never donate when they have 8 or 9",
            passes(m.is_hopeless),
            ALWAYS,
            AGAINST_THE_DEALER,
            THEY_NEED_TWO,
        ),
    ),
    "loner-stopped": (
        _usually(
            "do not donate with a trick against the loner",
            passes(lambda h: likely_tricks(h) <= 2 and stops_a_loner(h)),
            positions=AGAINST_THE_DEALER,
            scores=DONATING,
        ),
    ),
    "stoppers": (
        _compared(
            "a jack of the other colour makes a pass worth more",
            m.swapping(m.to_other_jack, m.passing),
            positions=range(7),
        ),
    ),
}
