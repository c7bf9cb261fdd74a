"""Why to take a trick, how high, or why to let it go. The most telling cause comes first."""

from collections.abc import Iterator

from tutor.coach.cards.causes import CardCause, support
from tutor.coach.cards.contest import CardContest, listed, number
from tutor.coach.cards.figure import is_about_the_march
from tutor.coach.cards.throws import what_to_keep, what_to_throw
from tutor.core.cards import LEFT_BOWER, TRUMPS, count, highest

_TAKING = ("win-cheaply", "third-high", "from-the-top")
_DUCKING = ("partners-trick", "second-low", "guard-left")
_USE_IT = "use your only trump now, since it may fall for nothing when trumps are led"


def follow_causes(c: CardContest) -> Iterator[CardCause]:
    if not c.wins(c.good):
        return _let_it_go(c) if c.wins(c.bad) else what_to_throw(c)
    if c.wins(c.bad):
        return _higher(c) if c.good > c.bad else _lower(c)
    return _over_partner(c) if c.play.winner == c.partner else _take_it(c)


def _behind(c: CardContest) -> str:
    return listed(map(c.who, c.behind), "or")


def _trumps_in(c: CardContest, slot: int) -> bool:
    return slot < 8 and c.play.led != 0


def _stake(c: CardContest) -> str:
    """Return what hangs on this very trick, as a last clause, if anything does."""
    if c.play.lost == 2:
        return ", and one more " + ("trick euchres them" if c.defends else "lost trick is a euchre")
    if c.defends:
        return ", and one trick stops their march" * (c.play.made >= 3)
    if c.play.made == 2 and not is_about_the_march(c):
        return ", and one more trick makes the point"
    return ", and a march needs every trick" * (support(c, c.marches) > 0.7)


def _may_be_void(c: CardContest) -> str:
    """Return why an opponent after the seat may trump, up to that verb."""
    led = 8 * c.play.led
    if (void := c.known_void(c.behind, led)) is not None:
        return f"{c.who(void)} has no {c.suit(led)} left, and may"
    if c.left(led) > 3:
        return f"{_behind(c)} plays after you, and if out of {c.suit(led)} too may"
    return f"{c.still_out(led)}, so {_behind(c)} may have none, and"


def _partner_ahead(c: CardContest) -> str:
    return f"partner’s {c.bare(c.play.best)} is winning so far; " * (c.play.winner == c.partner)


def _wastes(c: CardContest) -> bool:
    """Say whether the worse card is a side winner that nothing as good would replace."""
    is_spare = c.backed_by(c.bad) is not None or (
        count(c.trumps) > 1 and c.hand & ~TRUMPS == 1 << c.bad
    )
    return bool(c.side_winners >> c.bad & 1) and not is_spare


def _would_be_drawn(c: CardContest) -> bool:
    return not c.is_maker and count(c.trumps) == 1 and not c.is_winner(c.good)


def _take_it(c: CardContest) -> Iterator[CardCause]:
    case = c.rule if c.wins(c.medium) and c.rule in _TAKING else "take-trick"
    if case == "win-cheaply" and c.faces_loner and c.partner in c.to_come:
        case = "beat-the-loner"
    verb = "trumps" if _trumps_in(c, c.good) and c.play.best >= 8 else "beats"
    if c.partner in c.to_come and verb == "trumps" and c.is_winner(c.play.best):
        able = "has none left" if c.lacks(c.partner, 0) else "may not be able to play one"
        rest = f"only a trump beats {c.card(c.play.best)}, and partner {able}"
    elif c.partner in c.to_come and verb == "trumps" and _would_be_drawn(c):
        rest = _USE_IT
    elif c.partner in c.to_come:
        rest = "you cannot count on partner to win it"
    elif not c.behind:
        rest = "no opponent plays after you, so the trick is sure"
    else:
        rest = (
            "you are alone, so must win it yourself" if c.is_alone else "partner has already played"
        )
    bower = ", the left bower," * (c.good == LEFT_BOWER)
    beats = f"{c.card(c.good)}{bower} {verb} {c.who(c.play.winner)}’s {c.bare(c.play.best)}"
    rivals = c.may_beat(c.above(c.play.best) & ~c.above(c.good))
    if _trumps_in(c, c.good):
        rivals = rivals | c.evidence.can_trump(c.behind, 8 * c.play.led)
    takes = c.takes(c.good, c.good) * (c.takes(c.play.best, c.bad) | rivals)
    keeps = f"; you also keep {c.card(c.bad)}, a winner" * _wastes(c)
    yield CardCause(case, f"{beats}; {rest}{_stake(c)}{keeps}", takes)
    if over := c.threats(c.good):
        yield CardCause(
            case,
            f"{beats}, and {_behind(c)} must then spend {c.any_of(over)} to win the trick"
            + _stake(c),
            c.may_beat(over) & (c.takes(c.good, c.good) == 0),
        )
    if verb == "trumps" and _would_be_drawn(c):
        yield CardCause(case, f"{beats}; {_USE_IT}", c.more(c.trumps))
    if c.good < 8:
        return
    can_trump = [seat for seat in c.behind if not c.lacks(seat, 0)]
    if can_trump:
        spend = "a trump" + f" or a higher {c.one(c.good)}" * bool(over)
        yield CardCause(
            case,
            f"{beats}, so it wins or makes {listed(map(c.who, can_trump), 'or')} spend {spend}, "
            f"while after {c.card(c.bad)} they may have the trick for nothing",
            (takes > 0) | c.takes(c.play.best, c.bad) * c.evidence.can_trump(can_trump, c.good),
        )
    if c.partner in c.to_come and not c.lacks(c.partner, 0):
        yield CardCause(
            case,
            f"{beats}, so partner, if out of {c.suit(c.good)}, "
            "may be able to keep a trump for another trick",
            c.takes(c.good, c.good) * c.evidence.can_trump([c.partner], c.good),
        )
    if c.is_winner(c.good) and c.good >> 3 == c.bad >> 3:
        yield CardCause(
            case,
            f"{beats}, and if you hold it back it may be trumped or never get its turn, "
            "for a side suit seldom goes round twice",
            c.more(1 << c.good),
        )


def _over_partner(c: CardContest) -> Iterator[CardCause]:
    good, best, led = c.card(c.good), c.play.best, 8 * c.play.led
    theirs, trumping = f"partner’s {c.bare(best)}", _trumps_in(c, c.good)
    saves = c.takes(c.good, c.good) * (1 - c.takes(best, c.bad))
    beats = c.threats(best) & (-1 if trumping and best >= 8 else ~c.above(c.good))
    if beats and not _trumps_in(c, best):
        yield CardCause(
            "trump-in" if trumping and c.by_rule("win-cheaply") else c.case("play-high", *_TAKING),
            f"{_behind(c)} plays after you and may beat {theirs} with {c.any_of(beats)}, "
            f"so {'trump it' if trumping else 'go higher'}",
            c.may_beat(beats),
        )
    if trumping and c.behind and (small := c.out & TRUMPS & (1 << c.good) - 1):
        why = _may_be_void(c)
        if c.is_winner(best):
            why = f"partner’s winner is usually left alone, but {why}"
        yield CardCause(
            "shut-out" if best >= 8 and c.is_winner(best) else "play-high",
            f"{why} take {theirs} with a trump below {good}{_stake(c)}",
            saves * c.evidence.can_trump(c.behind, led, small),
        )
    if trumping and c.threats(c.good):
        yield CardCause(
            "trump-high",
            f"{_behind(c)} may well trump {theirs}, but to beat {good} must spend "
            f"{c.any_of(c.threats(c.good))}, which may set up a trump in partner’s hand",
            c.more(TRUMPS, [c.partner]) * c.evidence.can_trump(c.behind, led, c.above(c.good)),
        )
    takes_over = c.takes(c.good, c.good) * c.takes(best, c.bad)
    waste = f"throwing {c.card(c.bad)} would waste a winner, and " * (trumping and _wastes(c))
    usually = (
        f"partner’s trick is usually left alone, but {waste}taking over {theirs} puts you on lead"
    )
    if c.trumps & ~(1 << c.good) and c.contested:
        drawn = -c.more(TRUMPS, c.opponents) * takes_over
        yield CardCause("take-trick", f"{usually}, to draw the opponents’ trumps", drawn)
    if not trumping and c.is_winner(c.bad) and c.bad >= 8:
        yield CardCause(
            "overtake",
            f"{c.card(c.bad)} will be the top {c.one(c.bad)} after this trick, "
            f"and taking over {theirs} puts you on lead to cash it",
            c.more(1 << c.bad) * takes_over,
        )
    for top in (slot for slot in range(8, 32) if c.side_winners >> slot & 1 and slot != c.bad):
        if top != c.good:
            cashed = c.more(1 << top) * takes_over
            yield CardCause("take-trick", f"{usually}, to cash {c.card(top)}", cashed)
    if c.bad >= 8 > c.good and c.is_winner(c.bad):
        yield CardCause(
            "live-card",
            f"your side should take this trick either way, and {c.standing(c.bad)}, "
            f"which makes it likelier than {good} to win a later one",
            c.more(1 << c.bad),
        )
    yield from what_to_keep(c)


def _let_it_go(c: CardContest) -> Iterator[CardCause]:
    bad = c.card(c.bad)
    if c.play.winner == c.partner:
        yield from _partners_trick(c)
    if c.bad < 8 <= c.good:
        yield from _not_trumping(c)
    if c.guarded_by(c.good) == c.bad and c.threats(c.bad):
        yield CardCause(
            c.case("keep-guard", *_DUCKING),
            f"{_behind(c)} may be waiting with {c.cards(c.above(c.bad))}, "
            f"and once that is played {bad} is the top {c.one(c.bad)}",
            c.more(1 << c.bad) * c.may_beat(c.above(c.bad)),
        )
    if c.partner in c.to_come:
        yield from _partner_to_come(c)
    if c.bad < 8 <= c.good:
        will = "is sure to" if c.is_winner(c.bad) else "will probably"
        if c.takes(c.bad, c.good).mean() > 0.6 and not c.is_winner(c.good):
            yield CardCause(
                c.case("spare-loser", "second-low"),
                f"{_partner_ahead(c)}{bad} {will} win a later trick anyway, "
                f"so use this one to be rid of {c.card(c.good)}, a likely loser",
                c.takes(c.bad, c.good),
            )
        elif count(c.trumps) > 1 and not c.is_winner(c.good):
            yield CardCause(
                "spare-loser",
                f"{_partner_ahead(c)}with {number(count(c.trumps))} trumps "
                "you may take as many tricks by waiting, "
                f"so use this one to be rid of {c.card(c.good)}, a likely loser",
                (c.more(c.trumps) >= 0) & (c.more(c.hand) > 0),
            )
        if c.is_winner(c.bad) and count(c.trumps) > 1:
            yield CardCause(
                "trump-can-wait",
                f"{bad} will win a trick whenever you play it, and while you keep it "
                "the rest of your trumps are harder to draw",
                c.more(c.trumps),
            )
    elif c.threats(c.bad):
        yield CardCause(
            c.case("live-card", *_DUCKING),
            f"{_behind(c)} may beat {bad} with {c.any_of(c.threats(c.bad))} now, "
            "and it has a better chance on a later trick",
            c.more(1 << c.bad),
        )


def _partners_trick(c: CardContest) -> Iterator[CardCause]:
    bad, best = c.card(c.bad), c.play.best
    happens = c.takes(best, c.good)
    if not c.behind:
        safe = "has the trick, for no opponent plays after you"
    elif not c.threats(best) and all(c.lacks(seat, 0) for seat in c.behind):
        safe = f"has the trick, for {_behind(c)} can have nothing that beats it"
    elif _trumps_in(c, best):
        safe = "has already trumped it"
    elif c.is_winner(best):
        safe = f"is winning, and no opponent has a higher {c.one(best)}"
        if best >= 8 and (void := c.known_void(c.behind, best)) is not None:
            safe = f"wins unless {c.who(void)}, who has no {c.suit(best)}, spends a trump on it"
            if c.bad < 8 and c.may_hold(void) & c.above(c.bad):
                safe += f", and that trump might beat {bad} too"
        happens = happens | c.takes(c.bad, c.good)
    elif not _trumps_in(c, c.bad) and c.above(c.bad) == c.above(best):
        safe, happens = f"is winning, and whatever beats it beats {bad} too", c.gap * 0 + 1
    else:
        safe = "is winning so far, and may hold"
    sure = ", a sure winner," * (c.bad < 8 and c.is_winner(c.bad))
    yield CardCause(
        c.case("let-partner", "partners-trick") if c.wins(c.medium) else "partners-trick",
        f"partner’s {c.bare(best)} {safe}, so save {bad}{sure} for another trick",
        happens,
    )


def _not_trumping(c: CardContest) -> Iterator[CardCause]:
    bad, mine, led = c.card(c.bad), highest(c.trumps), 8 * c.play.led
    if count(c.trumps) == 2 and count(c.above(mine)) == 1:
        yield CardCause(
            c.case("keep-guard", "guard-left"),
            f"with both trumps kept, {c.cards(c.trumps & ~(1 << mine))} can go under "
            f"{c.cards(c.above(mine))}, and {c.card(mine)} is then the top trump",
            c.more(1 << mine) * c.evidence.holds(c.opponents, c.above(mine)),
        )
    over = c.evidence.can_trump(c.behind, led, c.above(c.bad))
    if c.threats(c.bad) and over.mean() > 0.3:
        yield CardCause(
            "overtrump",
            f"{_partner_ahead(c)}{_may_be_void(c)} overtrump {bad}; "
            f"throw {c.card(c.good)} and keep the trump for later",
            c.more(c.trumps) * over,
        )


def _partner_to_come(c: CardContest) -> Iterator[CardCause]:
    bad, best = c.card(c.bad), c.play.best
    able = c.evidence.holds([c.partner], c.above(best))
    if c.play.led:
        able = able | c.evidence.can_trump([c.partner], 8 * c.play.led)
    if c.bad < 8 and c.is_winner(c.bad):
        saved = f"{bad} will win a trick whenever you play it"
    elif _trumps_in(c, c.bad) and not c.is_winner(c.good):
        saved = f"you are rid of {c.card(c.good)} and still have {bad}"
    else:
        saved = f"{bad} is kept for a later trick"
    if c.known_void([c.partner], 8 * c.play.led) is not None and c.play.led:
        cue = f"has no {c.suit(8 * c.play.led)} left, so may trump it"
    elif c.above(best):
        cue = f"may beat {c.card(best)} with {c.any_of(c.above(best))}"
    else:
        cue = f"may trump {c.card(best)}"
    fact = f"partner plays after you and {cue}, while {saved}"
    void = c.known_void(c.behind, 8 * c.play.led)
    if _trumps_in(c, c.bad) and void is not None and c.may_hold(void) & c.above(c.bad):
        fact = f"{_may_be_void(c)} overtrump {bad}; {fact}"
    left = count(c.hand)
    needs_all = left < 4 and c.tricks_won + left == 3
    if needs_all and not is_about_the_march(c):
        needed = "both the last tricks" if left == 2 else "all the last three tricks"
        aim = "to euchre them " * c.defends
        fact = f"{aim}your side needs {needed}; {fact}"
    yield CardCause(c.case("let-partner", *_DUCKING), fact, able * c.more(-1, [c.partner]))


def _may_rescue(c: CardContest, threats: int) -> bool:
    """Say whether partner can often beat the threats, in deals where an opponent has one."""
    able = c.evidence.holds([c.partner], c.above(highest(threats)))
    if c.good >= 8:
        able = able | c.evidence.can_trump([c.partner], c.good)
    feared = c.may_beat(threats)
    return bool((able & feared).sum() > feared.sum() / 5)


def _lower(c: CardContest) -> Iterator[CardCause]:
    good, bad = c.card(c.good), c.card(c.bad)
    case = c.case("high-enough", "win-cheaply", "second-low") if c.behind else "win-cheaply"
    if c.play.winner == c.partner and not c.behind:
        case, how = "under-partner", "keeps the trick for your side just as surely"
    elif not c.behind:
        how = "wins the trick just as surely"
    elif c.takes(c.good, c.good).mean() > 0.7:
        how = "is usually enough to win the trick"
    elif cheap := c.threats(c.good) & ~c.above(c.bad):
        verb = "overtrumps" if _trumps_in(c, c.good) else "beats it"
        how = f"wins unless {_behind(c)} {verb} with {c.any_of(c.threats(c.good))}"
        if c.to_come[-1] == c.partner and _may_rescue(c, cheap):
            how = f"may lose to {c.any_of(cheap)}, but partner plays last and may still win"
    else:
        how = "does as much in this trick"
    yield CardCause(case, f"{good} {how}, so keep {bad} for a later trick", c.takes(c.bad, c.good))


def _higher(c: CardContest) -> Iterator[CardCause]:
    bad, led = c.card(c.bad), 8 * c.play.led
    if not (between := c.threats(c.bad) & ~c.above(c.good)):
        return
    case, threat = c.case("play-high", "third-high", "from-the-top"), c.cards(between, "or")
    if not _trumps_in(c, c.good):
        fact = f"{_behind(c)} plays after you, and may beat {bad} with {threat}"
        yield CardCause(case, fact, c.may_beat(between))
        return
    if dear := c.threats(c.good):
        threat += f", while to beat {c.card(c.good)} would cost {c.any_of(dear)}"
    yield CardCause(
        case,
        f"{_may_be_void(c)} overtrump {bad} with {threat}{_stake(c)}",
        c.evidence.can_trump(c.behind, led, between),
    )
