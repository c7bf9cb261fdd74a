"""How each table bids, and how well it predicts the bids of recorded games that it never saw."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from benchmarks.sampling import interval
from tutor.ai import Players, compiled
from tutor.ai.model import seeded
from tutor.ai.seats import lineup_at
from tutor.ai.sim.chance import Chance
from tutor.ai.sim.imagine import call_likelihood
from tutor.ai.sim.lineup import Lineup
from tutor.ai.sim.playout import DOUBT, bid_out, deal_to
from tutor.ai.sim.trials import Integers
from tutor.ai.training.habits import PUBLISHED
from tutor.core.auction import NOBODY, PASS, POSITIONS, first_position
from tutor.core.tricks import after, begin, net_points
from tutor.game import STANDARD, Card, Rules, Score, Suit

COMPANY = {"strong": "strong", "club": "club", "timid": "timid", "medium": Players(*["medium"] * 3)}
SETTINGS = {
    "standard": (STANDARD, (0, 0)),
    "stick the dealer": (Rules(stick_the_dealer=True), (0, 0)),
    "Canadian loner": (Rules(partner_orders_alone=True), (0, 0)),
    "Joker": (Rules(joker=True), (0, 0)),
    "seat 1 leads 9-6": (STANDARD, (9, 6)),
}
FLOOR = 0.01  # No bid is given less chance than this, so that one surprise does not decide.

# The rules, the score for the seat that bids, its position, its hand, the upcard and its call.
Bid = tuple[Rules, Score, int, int, int, int]


def _auctions(lineup: Lineup, deals: int, chance: Chance, made: Integers) -> None:
    for _ in range(deals):
        hands, upcard = deal_to(lineup, 0, NOBODY, chance)
        position, call = bid_out(lineup, first_position(upcard), hands, upcard, chance)
        made[position, call & 1] += 1


def show_shares(deals: int) -> None:
    auctions = compiled.entry(_auctions, keep=False)
    click.echo("% of deals made at each turn, never, and alone")
    click.echo(f"{'published':26}" + "".join(f"{100 * share:6.1f}" for share in PUBLISHED))
    for setting, (rules, score) in SETTINGS.items():
        for name, table in COMPANY.items():
            made = np.zeros((POSITIONS + 1, 2), np.int64)
            auctions(lineup_at(rules, score, 1, table), deals, seeded("shares"), made)
            shares = 100 * np.append(made.sum(axis=1), made[:, 1].sum()) / deals
            click.echo(f"{setting:18}{name:8}" + "".join(f"{share:6.1f}" for share in shares))


def recorded_bids(path: Path) -> Iterator[Bid]:
    """Yield the bids of a game in Euchre Game Notation whose hands its tricks give away.

    That leaves out a loner's partner, and a dealer who picked up and whose discard is not given.
    """
    game = json.loads(path.read_text(encoding="utf-8"))
    ruleset, score = game["metadata"]["ruleset"], list(game["metadata"]["initialScore"])
    lead = "dealer_left" if ruleset["loner_lead"] == "LEFT_OF_DEALER" else "maker_left"
    rules = Rules(ruleset["std"], lead, partner_orders_alone=ruleset["canadian"])
    for deal in game["deals"]:
        (bidding, playing), state = deal["phases"], deal["initialState"]
        upcard, last = Card(state["upCard"]), len(bidding["calls"]) - 1
        trump = upcard.suit if last < 4 else Card(f"9{bidding['calls'][-1]}").suit
        call = 2 * Suit(trump) + bidding["isAlone"]
        play, hands = begin(last, call, upcard.code, rules.house), [0] * 4
        for card in (Card(text) for trick in playing["tricks"] for text in trick):
            hands[play.turn] |= 1 << card.code
            play = after(play, card.slot(trump))
        if "discard" in bidding:
            hands[3] |= 1 << Card(bidding["discard"]).code
        hands[3] &= ~(1 << upcard.code)
        first = (state["dealer"] + 1) % 2  # The side of seat 1.
        for position in range(last + 1):
            side, hand = (first + position) % 2, hands[position & 3]
            if hand.bit_count() == 5 and max(score) < rules.target:
                made = call if position == last else PASS
                yield rules, (score[side], score[1 - side]), position, hand, upcard.code, made
        net = net_points(play, 0)
        score[first if net > 0 else 1 - first] += abs(net)


def show_predictions(folder: Path) -> None:
    """Score whether each seat passed. Most of the bids that are left out are dealers' calls."""
    bids = [bid for path in sorted(folder.glob("*.egn")) for bid in recorded_bids(path)]
    bids = [bid for bid in bids if not (bid[2] == POSITIONS - 1 and bid[0].stick_the_dealer)]
    passed = np.array([bid[-1] == PASS for bid in bids])
    click.echo(f"{len(bids)} recorded bids, of which {(~passed).sum()} are calls")
    likelihood, chances = compiled.entry(call_likelihood, keep=False), {}
    for name, table in COMPANY.items():
        chances[name] = np.array(
            [
                likelihood(lineup_at(rules, score, at % 4 + 1, table), at, hand, up, PASS, DOUBT)
                for rules, score, at, hand, up, _ in bids
            ]
        )
    chances["any"] = (chances["strong"] + chances["club"]) / 2
    for name, passing in chances.items():
        given = np.clip(np.where(passed, passing, 1 - passing), FLOOR, 1)
        right = (given > 0.5).mean()
        error = 1.96 * math.sqrt(right * (1 - right) / len(bids))
        click.echo(
            f"{name:7} pass or call right {right:.1%} ± {error:.1%}; "
            f"log loss {interval(-np.log(given))}; expects {(1 - passing).sum():.0f} calls"
        )


@click.command(help=__doc__)
@click.option("--deals", default=100_000)
@click.option(
    "--games",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of .egn files.",
)
def main(deals: int, games: Path | None) -> None:
    show_shares(deals)
    if games:
        show_predictions(games)


if __name__ == "__main__":
    main()
