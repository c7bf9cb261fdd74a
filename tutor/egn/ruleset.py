"""EGN's `ruleset`, to and from the house rules. What a file leaves out has EGN's default."""

from tutor.egn.values import Object, field, line, shown
from tutor.game import Rules
from tutor.game.rules import TARGETS
from tutor.refusal import Refusal

# EGN has no field for this rule, so a written game says it in its description.
UPCARD_MAY_GO = "The dealer may discard the upcard."

_LEADS = {"LEFT_OF_DEALER": "dealer_left", "LEFT_OF_LONER": "maker_left"}
_KNOWN = ("std", "canadian", "joker", "loner_lead", "winning_score", "num_deals")
# Each rule that can be played only at its default, and what it is called.
_LACKING: dict[str, tuple[object, str]] = {
    "min_rank": (9, "a pack that does not start at the nines"),
    "num_players": (4, "a game for other than four players"),
    "loner_march_score": (4, "a lone march worth other than 4"),
    "loner_euchred_score": (2, "a euchred loner worth other than 2"),
    "defend_alone": (False, "defending alone"),
    "farmers": (False, "the farmer’s hand"),
    "partners_best": (False, "partner’s best"),
    "go_under": (False, "going under"),
    "allow_no_trump": (False, "no trump"),
    "fast_break": (False, "the fast break"),
    "four_trick_tokens": (False, "four-trick tokens"),
}


def read_rules(ruleset: Object) -> tuple[Rules, bool]:
    """Return the rules, and whether the game is a race to their target."""
    lacking = []
    for key, value in ruleset.items():
        usual, name = _LACKING.get(key, (False, "an unknown rule"))
        if key not in _KNOWN and value is not None and value != usual:
            lacking.append(f"{name} ({line(key, 30)}: {shown(value)})")
    is_race = field(ruleset, "num_deals", int, 0) <= 0 or bool(ruleset.get("winning_score"))
    target = field(ruleset, "winning_score", int, 10) if is_race else 10
    if target not in TARGETS:
        allowed = f"{TARGETS[0]} to {TARGETS[-1]}"
        lacking.append(f"a target outside {allowed} (winning_score: {shown(target)})")
    if lacking:
        raise Refusal(f"Euchre Tutor cannot play {' or '.join(lacking[:5])}")
    lead = field(ruleset, "loner_lead", str, "LEFT_OF_DEALER")
    if lead not in _LEADS:
        raise Refusal(f"“loner_lead” must be {' or '.join(_LEADS)}, not {shown(lead)}")
    rules = Rules(
        stick_the_dealer=field(ruleset, "std", bool, True),
        loner_lead="dealer_left" if lead == "LEFT_OF_DEALER" else "maker_left",
        partner_orders_alone=field(ruleset, "canadian", bool, False),
        joker=field(ruleset, "joker", bool, False),
        target=target,
    )
    return rules, is_race


def ruleset_of(rules: Rules) -> Object:
    return {
        "std": rules.stick_the_dealer,
        "canadian": rules.partner_orders_alone,
        "loner_lead": next(name for name, lead in _LEADS.items() if lead == rules.loner_lead),
        "joker": rules.joker,
        "winning_score": rules.target,
    }
