"""Why one card beats another after the lead, or as a discard. Causes come most telling first."""

from collections.abc import Iterator

from tutor.coach.cards.contest import CardCause, CardContest, lane_of, listed, number
from tutor.core.cards import LEFT_BOWER, count, highest


def follow_causes(c: CardContest) -> Iterator[CardCause]:
    if c.wins(c.good):
        return _how_high(c) if c.wins(c.bad) else _take_it(c)
    return _let_it_go(c) if c.wins(c.bad) else _what_to_throw(c)


def _behind(c: CardContest) -> str:
    return listed(map(c.who, c.behind), "or")


def _trumps_in(c: CardContest, slot: int) -> bool:
    return slot < 8 and c.play.led != 0


def _stake(c: CardContest) -> str:
    """Return what hangs on this very trick, as a last clause, if anything does."""
    made, lost = c.play.made, c.play.lost
    if not c.defends and lost == 2:
        return ", and one more lost trick is a euchre"
    if c.defends and lost == 2:
        return ", and one more trick euchres them"
    if c.defends and made >= 3:
        return ", and one trick stops their march"
    if not c.defends and made >= 3:
        return ", and a march needs every trick"
    return ""


def _take_it(c: CardContest) -> Iterator[CardCause]:
    good, best, led = c.card(c.good), c.card(c.play.best), 8 * c.play.led
    by_rule = c.wins(c.medium)
    idea = c.rule if by_rule else "take-trick"
    if c.play.winner != c.partner:
        verb = "trumps" if _trumps_in(c, c.good) and c.play.best >= 8 else "beats"
        if c.partner in c.to_come:
            rest = "partner may not be able to"
        elif not c.behind:
            rest = "no opponent plays after you"
        else:
            rest = "you have no partner to do it" if c.is_alone else "partner has already played"
        bower = ", the left bower," * (c.good == LEFT_BOWER)
        fact = f"{good}{bower} {verb} {c.who(c.play.winner)}’s {best.removeprefix('the ')}"
        yield CardCause(idea, f"{fact}; {rest}{_stake(c)}")
        return
    theirs = f"partner’s {best.removeprefix('the ')}"
    void = [s for s in c.behind if c.play.led and c.lacks(s, led) and not c.lacks(s, 0)]
    beats = c.threats(c.play.best)
    if not _trumps_in(c, c.good):
        beats &= ~c.above(c.good)
    able = [s for s in c.behind if not c.lacks(s, c.play.best)]
    if able and beats and not _trumps_in(c, c.play.best):
        yield CardCause(
            c.rule if by_rule else "play-high",
            f"{c.who(able[0])} plays after you and may beat {theirs} with {c.any_of(beats)}, "
            f"so {'trump it' if _trumps_in(c, c.good) else 'go higher'}",
        )
    holds_up = c.evidence.wins(1 << c.good, c.good) > c.evidence.wins(1 << c.play.best, c.bad)
    shuts_out = _trumps_in(c, c.good) and c.out & (1 << c.good) - 1 and holds_up
    if void and shuts_out:
        yield CardCause(
            "play-high",
            f"{c.who(void[0])} has no {c.suit(led)} left, and may take {theirs} "
            f"with a trump below {good}",
        )
    if shuts_out and c.evidence.can_trump(c.behind, c.play.led) > 0.3:
        yield CardCause(
            "play-high",
            f"{c.still_out(led)}, so {_behind(c)} may well take {theirs} with a trump below {good}",
        )
    kept = c.hand & ~(1 << c.good)
    tops = [slot for slot in range(32) if kept >> slot & 1 and c.is_winner(slot)]
    if tops and c.evidence.wins(1 << c.good, c.good) > 0.6:
        use = "draw trumps with" if tops[0] < 8 and c.contested else "cash"
        yield CardCause(
            "take-trick", f"taking over {theirs} puts you on lead, to {use} {c.card(tops[0])}"
        )
    yield from _what_to_keep(c)


def _partner_may_win(c: CardContest) -> bool:
    chance = c.evidence.holds(c.partner, c.above(c.play.best))
    if c.play.led:
        chance += c.evidence.can_trump([c.partner], c.play.led)
    return chance > 0.2


def _let_it_go(c: CardContest) -> Iterator[CardCause]:
    bad, best = c.card(c.bad), c.card(c.play.best).removeprefix("the ")
    by_rule = not c.wins(c.medium)
    if c.play.winner == c.partner:
        idea = c.rule if by_rule else "let-partner"
        if not c.behind:
            safe = "has the trick, for no opponent plays after you"
        elif c.is_winner(c.play.best):
            safe = f"is winning, and no {c.one(c.play.best)} still out beats it"
        elif _trumps_in(c, c.play.best):
            safe = "has already trumped it"
        elif not _trumps_in(c, c.bad) and c.above(c.bad) == c.above(c.play.best):
            safe = f"is winning, and whatever beats it beats {bad} too"
        elif c.evidence.wins(1 << c.play.best, c.good) > 0.25:
            safe = f"is winning, and may hold if {_behind(c)} cannot beat it"
        else:
            safe = ""
        if safe:
            yield CardCause(idea, f"partner’s {best} {safe}, so save {bad} for another trick")
    mine = highest(c.trumps) if c.trumps else 0
    safer = c.evidence.wins(1 << mine, c.good) > c.evidence.wins(1 << mine, c.bad)
    needs_guard = count(c.above(mine)) == 1 and any(
        c.may_hold(seat) & c.above(mine) for seat in c.opponents
    )
    if c.bad < 8 <= c.good and count(c.trumps) == 2 and needs_guard and safer:
        is_left = mine == LEFT_BOWER and c.by_rule("guard-left")
        yield CardCause(
            "guard-left" if is_left else "keep-guard",
            f"with both trumps kept, you can play the small one under {c.cards(c.above(mine))}, "
            f"and {c.card(mine)} is then the top trump",
        )
    if (high := c.guarded_by(c.good)) is not None and high == c.bad and c.threats(c.bad):
        yield CardCause(
            c.rule if by_rule else "keep-guard",
            f"{_behind(c)} may be waiting with {c.cards(c.above(c.bad))}, "
            f"and once that is played {bad} is the top {c.one(c.bad)}",
        )
    if c.partner in c.to_come and _partner_may_win(c):
        idea = c.rule if by_rule else "let-partner"
        if c.bad < 8 and c.is_winner(c.bad):
            saved = f"{bad} will win a trick whenever you play it"
        elif _trumps_in(c, c.bad):
            saved = f"you throw {c.card(c.good)}{', a likely loser,' * bool(c.above(c.good))}"
            saved += " and keep your trump"
        elif c.threats(c.bad):
            saved = f"{_behind(c)} may beat {bad} anyway"
        else:
            saved = f"{bad} is kept for a later trick"
        yield CardCause(idea, f"partner plays after you and may win this trick, while {saved}")
    over = [s for s in c.behind if c.lacks(s, 8 * c.play.led) and not c.lacks(s, 0)]
    if _trumps_in(c, c.bad) and over and c.threats(c.bad):
        yield CardCause(
            "keep-trump",
            f"{c.who(over[0])} has no {c.suit(8 * c.play.led)} left, and may overtrump {bad}",
        )
    if _trumps_in(c, c.bad) and c.threats(c.bad) and c.evidence.wins(1 << c.bad, c.bad) < 0.5:
        yield CardCause("keep-trump", f"{_behind(c)} would probably overtrump {bad}, so keep it")
    if c.bad < 8 <= c.good and c.evidence.wins(1 << c.bad, c.good) > 0.5:
        will = "is sure to" if c.is_winner(c.bad) else "will probably"
        ahead = f"partner’s {best} is winning so far, and " * (c.play.winner == c.partner)
        yield CardCause(
            "keep-trump",
            f"{ahead}{bad} {will} win a later trick anyway, "
            f"so use this one to be rid of {c.card(c.good)}",
        )
    higher = c.trumps & -2 << c.bad
    if c.bad < 8 <= c.good and higher and c.gain(higher) > 0.05:
        risk = f"{_behind(c)} may overtrump {bad}, and " * bool(c.threats(c.bad))
        yield CardCause(
            "keep-trump",
            f"{risk}with the small trump kept, you need not spend {c.cards(higher, 'or')} too soon",
        )


def _how_high(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.good < c.bad:
        idea = c.rule if c.medium_agrees else "win-cheaply" if not c.behind else "high-enough"
        if not c.behind:
            how = "wins the trick for your side just as surely"
        elif c.evidence.wins(1 << c.good, c.good) > 0.7:
            how = "is usually enough to win the trick"
        elif c.threats(c.bad):
            how = "puts you ahead too, and either could be beaten"
        elif c.bad >= 8 and c.evidence.can_trump(c.behind, c.play.led) > 0.15:
            how = f"puts you ahead too, and {_behind(c)} may trump either"
        else:
            how = "puts you ahead in the trick too"
        yield CardCause(idea, f"{good} {how}, so keep {bad} for a later trick")
    elif between := c.threats(c.bad) & ~c.above(c.good):
        idea = c.rule if c.medium_agrees else "play-high"
        threat, led = c.cards(between, "or"), 8 * c.play.led
        if not _trumps_in(c, c.good):
            yield CardCause(idea, f"{_behind(c)} plays after you, and may beat {bad} with {threat}")
        elif void := [s for s in c.behind if c.lacks(s, led) and not c.lacks(s, 0)]:
            who = c.who(void[0])
            yield CardCause(
                idea, f"{who} has no {c.suit(led)} left, and may overtrump with {threat}"
            )
        else:
            yield CardCause(
                idea, f"{_behind(c)} may have no {c.suit(led)}, and overtrump {bad} with {threat}"
            )


def _what_to_throw(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    usual = "keep-stopper" if c.faces_loner else "throw-loser"
    idea = "live-card" if c.medium_errs else usual
    if c.is_discard:
        opening = ""
    elif c.play.winner == c.partner:
        opening = "partner is winning the trick, and "
    else:
        opening = f"neither beats {c.card(c.play.best)}, and "
    if c.good >> 3 == c.bad >> 3:
        if c.good < c.bad:
            yield CardCause(idea, f"{opening}{bad} is the higher {c.one(c.bad)}, so keep it")
        return
    if c.bad < 8:
        yield CardCause(
            "keep-trump" if c.medium_errs else usual, f"{opening}{bad} is a trump, worth keeping"
        )
    if c.faces_loner and c.good >= 8 and not c.is_discard:
        loner = c.play.maker
        if c.lacks(loner, c.good) and not c.lacks(loner, c.bad):
            yield CardCause(
                idea,
                f"the loner has no {c.suit(c.good)}, so {good} can stop nothing, "
                f"but may still hold a {c.one(c.bad)}",
            )
    kept, other = c.evidence.wins(1 << c.bad, c.good), c.evidence.wins(1 << c.good, c.bad)
    if c.is_winner(c.bad) and not c.is_winner(c.good) and kept > other:
        yield CardCause(idea, f"{c.standing(c.bad)}, so keep it and let {good} go")
    empties = c.good >= 8 and c.length(c.good) == 1 and c.trumps and c.left(c.good)
    can_use = c.evidence.wins(c.trumps, c.good) >= c.evidence.wins(c.trumps, c.bad)
    if empties and c.length(c.bad) > 1 and can_use and not c.faces_loner:
        yield CardCause(
            "empty-suit" if c.medium_errs else usual,
            f"{good} is your only {c.one(c.good)}, so without it you can trump {c.suit(c.good)}",
        )
    if (high := c.guarded_by(c.bad)) is not None and c.evidence.wins(1 << high, c.good) > (
        c.evidence.wins(1 << high, c.bad) + 0.01
    ):
        yield CardCause(
            "keep-guard", f"{bad} guards {c.card(high)} against {c.cards(c.above(high))}"
        )
    top = highest(c.hand & lane_of(c.bad))
    if top != c.bad and c.length(c.bad) == 2 and c.above(top) and c.gain(1 << top) > 0.03:
        yield CardCause(
            "keep-guard",
            f"keep {bad} to play under a high {c.one(top)}, "
            f"so that {c.card(top)} may win the next one",
        )
    both_win = min(c.good, c.bad) >= 8 and c.is_winner(c.good) and c.is_winner(c.bad)
    if both_win and c.contested and c.left(c.good) < c.left(c.bad) and _riskier(c):
        yield CardCause(
            "live-card",
            f"{c.still_out(c.good)}, against {number(c.left(c.bad))} {c.suit(c.bad)}, "
            f"so {good} is the likelier to be trumped",
        )
    yield from _what_to_keep(c)
    if empties and c.length(c.bad) == 1 and c.left(c.good) > c.left(c.bad) and c.bad >= 8:
        yield CardCause(
            "empty-suit",
            f"either empties a suit, but more {c.suit(c.good)} than {c.suit(c.bad)} are out, "
            "so you are likelier to get to trump one",
        )


def _riskier(c: CardContest) -> bool:
    thrown, kept = (c.evidence.can_trump(c.opponents, slot >> 3) for slot in (c.good, c.bad))
    return thrown > kept


def _loner_has_shown(c: CardContest, slot: int) -> bool:
    shown = (card.slot(c.trump) for seat, card in c.view.plays if seat == c.view.maker)
    return any(each >> 3 == slot >> 3 for each in shown)


def _under(c: CardContest, slot: int) -> int:
    return c.left(slot) - count(c.above(slot))


def _what_to_keep(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    if c.evidence.wins(1 << c.bad, c.good) < c.evidence.wins(1 << c.good, c.bad) + 0.015:
        return
    likelier = f"{bad} is likelier than {good} to win a later trick"
    void = [s for s in c.opponents if c.lacks(s, c.good)]
    if c.good < 8 or c.bad < 8:
        yield CardCause("live-card", likelier)
    elif not c.left(c.good):
        yield CardCause(
            "live-card", f"no {c.suit(c.good)} are out for anyone to lead, so {likelier}"
        )
    elif count(c.above(c.bad)) < count(c.above(c.good)):
        usual = "keep-stopper" if c.faces_loner else "throw-loser"
        idea = usual if c.medium_agrees else "live-card"
        yield CardCause(
            idea, f"{c.standing(c.bad)}, so it is likelier than {good} to win a later trick"
        )
    elif void and not c.lacks(void[0], c.bad):
        yield CardCause(
            "live-card", f"{c.who(void[0])} has no {c.suit(c.good)} left, so {likelier}"
        )
    elif c.faces_loner and _loner_has_shown(c, c.bad) and not _loner_has_shown(c, c.good):
        yield CardCause(
            "live-card", f"the loner has already played a {c.one(c.bad)}, and {likelier}"
        )
    elif _under(c, c.bad) > _under(c, c.good):
        n, other = (number(_under(c, slot)) for slot in (c.bad, c.good))
        yield CardCause(
            "live-card",
            f"{bad} beats {n} of the {c.suit(c.bad)} that may yet be led, "
            f"and {good} {'none' if other == 'no' else 'only ' + other} of the {c.suit(c.good)}",
        )
    else:
        yield CardCause("live-card", f"from the bids and cards so far, {likelier}")
