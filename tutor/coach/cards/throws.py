"""Why to part with one card and keep another, when neither can win. The most telling is first."""

from collections.abc import Iterator
from itertools import chain

from tutor.coach.cards.causes import CardCause
from tutor.coach.cards.contest import CardContest, lane_of, number
from tutor.core.auction import DEALER
from tutor.core.cards import TRUMPS, count, highest


def _usual(c: CardContest, otherwise: str) -> str:
    """Return the rule for throwing, unless it gives the worse card."""
    return otherwise if c.medium_errs else "keep-stopper" if c.faces_loner else "throw-loser"


def what_to_throw(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.is_discard:
        opening = ""
    elif c.play.winner == c.partner:
        opening = "partner is winning the trick, and "
    else:
        opening = f"neither beats {c.card(c.play.best)}, and "
    if c.good >> 3 == c.bad >> 3:
        if c.good < c.bad:
            follows = not c.is_discard and c.good >> 3 == c.play.led
            yield CardCause(
                "follow-low" if follows else _usual(c, "live-card"),
                f"{opening}{bad} is the higher {c.one(c.bad)}, so keep it for a later trick",
                c.gap != 0,
            )
        return
    if c.bad < 8:
        fact = f"{opening}{bad} is a trump that may win a later trick"
        yield CardCause("throw-side-card", fact, c.more(c.trumps))
        return
    if c.is_winner(c.bad) and not c.is_winner(c.good) and c.good >= 8:
        fact = f"{c.standing(c.bad)}, so keep it and let {good} go"
        yield CardCause(_usual(c, "live-card"), fact, c.more(c.hand & lane_of(c.bad)))
    is_odd = c.good >= 8 and c.is_winner(c.good) and not c.is_winner(c.bad) and c.medium_errs
    for cause in chain(_shape(c), what_to_keep(c)):
        yield cause._replace(fact="a winner is usually kept, but not here: " * is_odd + cause.fact)


def _shape(c: CardContest) -> Iterator[CardCause]:
    good, bad, top = c.card(c.good), c.card(c.bad), highest(c.hand & lane_of(c.bad))
    if c.good >= 8 and c.length(c.good) == 1 and c.trumps and c.left(c.good):
        if c.length(c.bad) > 1:
            yield CardCause(
                _usual(c, "empty-suit"),
                f"{good} is your only {c.one(c.good)}, "
                f"so without it you can trump {c.suit(c.good)}",
                c.more(c.trumps),
            )
        elif c.left(c.good) > c.left(c.bad):
            yield CardCause(
                "empty-suit",
                f"either empties a suit, and {c.scarcer(c.bad, c.good)}, so you are likelier "
                f"to get a {c.one(c.good)} lead to trump, and less likely to be overtrumped",
                c.more(c.trumps),
            )
    if top != c.bad and c.length(c.bad) == 2 and c.above(top):
        yield CardCause(
            "keep-guard",
            f"keep {bad} to play under {c.any_of(c.above(top))}, "
            f"so that {c.card(top)} may win the next {c.one(top)}",
            c.more(1 << top),
        )


def _under(c: CardContest, slot: int) -> int:
    return c.left(slot) - count(c.above(slot))


def what_to_keep(c: CardContest) -> Iterator[CardCause]:
    """Yield the cue, if there is one, by which the worse card is the likelier to win later."""
    good, bad, kept = c.card(c.good), c.card(c.bad), c.more(1 << c.bad)
    if c.good < 8 or c.bad < 8:
        return
    likelier = f"{bad} is likelier than {good} to win a later trick"
    # Whoever leads to the next trick decides which suit is worth keeping.
    leader = c.play.maker if c.faces_loner else None if c.is_discard else c.play.winner
    if leader in c.opponents and c.lacks(leader, c.good) and not c.lacks(leader, c.bad):
        yield CardCause(
            _usual(c, "live-card"),
            f"{c.who(leader)} has no {c.suit(c.good)} left to lead, "
            f"but may still lead a {c.one(c.bad)}, so {likelier}",
            kept,
        )
    if leader == c.partner and c.lacks(leader, c.good) and not c.lacks(leader, c.bad):
        yield CardCause(
            "live-card",
            f"partner, who should lead next, has no {c.suit(c.good)} left, so {likelier}",
            kept,
        )
    if not c.left(c.good) and c.left(c.bad):
        yield CardCause(
            "live-card", f"no {c.suit(c.good)} are out for anyone to lead, so {likelier}", kept
        )
    if c.faces_loner and c.lacks(c.play.maker, c.bad) and not c.lacks(c.play.maker, c.good):
        yield CardCause(
            "live-card",
            f"the loner has no {c.suit(c.bad)} left, so {bad} wins if you lead it once their "
            f"trumps are gone, while {good} may lose to a higher {c.one(c.good)}",
            kept * bool(c.above(c.good)),
        )
    if count(c.above(c.bad)) < count(c.above(c.good)):
        yield CardCause(
            _usual(c, "live-card"),
            f"{c.nearer_top(c.bad, c.good)}, so {bad} is the likelier to win a later trick",
            kept,
        )
    if c.backed_by(c.good) is not None and c.backed_by(c.bad) is None:
        yield CardCause(
            _usual(c, "live-card"),
            f"you have another {c.one(c.good)} as good as {good}, "
            f"so keeping {bad} gives you a chance in both suits",
            kept,
        )
    if c.is_winner(c.good) and c.is_winner(c.bad) and c.left(c.good) < c.left(c.bad):
        fate = f"a {c.one(c.bad)} is the likelier to be led"
        if c.contested and not c.defends:
            fate = f"{good} is the likelier to be trumped"
        yield CardCause(
            "live-card",
            f"both are winners, but {c.scarcer(c.good, c.bad)}, so {fate}",
            kept,
        )
    void = c.known_void(c.opponents, c.good)
    if void is not None and not c.lacks(void, c.bad):
        yield CardCause(
            "live-card",
            f"{c.who(void)} has no {c.suit(c.good)} left and may trump one, so {likelier}",
            kept,
        )
    if not c.is_alone and c.known_void([c.partner], c.bad) is not None:
        yield CardCause(
            "keep-for-partner",
            f"partner has no {c.suit(c.bad)} left, so keep {bad} to lead for partner to trump",
            c.more(TRUMPS, [c.partner]) * (not c.lacks(c.partner, c.good)),
        )
    shown = [card.slot(c.trump) >> 3 for seat, card in c.view.plays if seat == DEALER + 1]
    followed = c.bad >> 3 in shown and not c.play.thrown >> (4 * DEALER + (c.bad >> 3)) & 1
    if leader == DEALER != c.me and c.play.taken and followed and c.good >> 3 not in shown:
        yield CardCause(
            "live-card",
            f"the dealer has played a {c.one(c.bad)}, and often lays away a lone side card, "
            f"so is likelier to hold a second {c.one(c.bad)} than a {c.one(c.good)}",
            kept * c.evidence.holds([DEALER], lane_of(c.bad)),
        )
    if leader is not None and _under(c, c.bad) > _under(c, c.good):
        n, other = (number(_under(c, slot)) for slot in (c.bad, c.good))
        yield CardCause(
            "live-card",
            f"{bad} beats {n} of the {c.suit(c.bad)} that may yet be led, "
            f"and {good} {'none' if other == 'no' else 'only ' + other} of the {c.suit(c.good)}",
            kept,
        )
