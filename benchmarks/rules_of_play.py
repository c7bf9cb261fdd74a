"""What Medium's rules of play are worth, in duplicate deals where all four bid as Medium does.

The earlier Medium's card play is read from the repository's history. Each rule is then replaced,
wherever it would choose, by the earlier Medium's card and by a random legal card.
"""

import subprocess
import sys
from pathlib import Path
from types import ModuleType

import click
import numpy as np

from tutor.ai import compiled
from tutor.ai.model import seeded
from tutor.ai.sim.chance import draw
from tutor.ai.sim.club_count import club_call, club_discard
from tutor.ai.sim.club_play import RULES, club_card
from tutor.ai.sim.playout import in_play
from tutor.core.auction import DEALER, PASS, POSITIONS
from tutor.core.cards import PACK, lowest
from tutor.core.sight import unseen
from tutor.core.tricks import after, begin, is_settled, legal_cards, net_points

EARLIER = "9672af4"
# A way to play is a mask of the rules to replace, and with what.
EVERY_RULE = (1 << len(RULES)) - 1
AT_RANDOM = 1 << len(RULES)


def earlier_play() -> ModuleType:
    source = subprocess.check_output(
        ["git", "show", f"{EARLIER}:tutor/ai/sim/club_play.py"], cwd=Path(__file__).parent
    )
    module = sys.modules["earlier_play"] = ModuleType("earlier_play")
    exec(source, vars(module))
    compiled.register([module])
    return module


earlier_card = earlier_play().club_card


def deal_and_bid(chance, hands):
    pile = PACK
    upcard = lowest(draw(chance, pile, 1))
    pile ^= 1 << upcard
    for seat in range(4):
        hands[seat] = draw(chance, pile, 5)
        pile ^= hands[seat]
    for position in range(POSITIONS):
        call = club_call(position, hands[position & 3], upcard, 0, 10)[0]
        if call != PASS:
            break
    return upcard, position, call


def duplicate(deals, way, chance):
    """Return, for each deal, what the rules net against a way to play, the teams swapping once."""
    nets, dealt = np.zeros(deals), np.zeros(4, np.int64)
    whims = chance + 2
    for n in range(deals):
        upcard, position, call = bid(chance, dealt)
        if call == PASS:
            continue
        start = begin(position, call, upcard, 0)
        hands = in_play(start, (dealt[0], dealt[1], dealt[2], dealt[3]), call >> 1)
        discard = start.taken << club_discard(hands[DEALER], start.upcard, 0)
        for team in range(2):
            play = start
            while not is_settled(play):
                hand = hands[play.turn] & ~(play.gone | discard)
                out, choices = unseen(play, hands[play.turn], 0), legal_cards(play, hand)
                slot, rule = club_card(play, hand, out, choices)
                if play.turn & 1 != team and way >> rule & 1:
                    if way & AT_RANDOM:
                        slot = lowest(draw(whims, choices, 1))
                    else:
                        slot = earlier_card(play, hand, out, choices)[0]
                play = after(play, slot)
            nets[n] += net_points(play, team) / 2
    return nets


bid = compiled.entry(deal_and_bid, keep=False)
match = compiled.entry(duplicate, keep=False)


def result(deals: int, way: int, seed: str) -> str:
    nets = match(deals, way, seeded(seed))
    return f"{nets.mean():+.4f} ± {1.96 * nets.std() / np.sqrt(deals):.4f}"


@click.command(help=__doc__)
@click.option("--deals", default=200_000)
@click.option("--seed", default="rules of play")
def main(deals: int, seed: str) -> None:
    click.echo(f"Medium against Medium at {EARLIER}: {result(deals, EVERY_RULE, seed)} a deal")
    click.echo(f"{'rule':<32}{'over a random card':<22}over the earlier Medium's card")
    for code, (_, name, _) in enumerate(RULES):
        ways = 1 << code | AT_RANDOM, 1 << code
        click.echo(f"{name:<32}" + "      ".join(result(deals, way, seed) for way in ways))


if __name__ == "__main__":
    main()
