"""Games in Euchre Game Notation, as people record them."""

import json

from tutor.egn import to_egn

NAMES = ["N", "E", "S", "W"]
# Player 0 deals, so player 1 leads. Hearts are ordered, and the makers take three tricks.
TRICKS = ["Jh 9h Th Kh", "As 9s Ts Qs", "Ah 9c Tc Qh", "Ad 9d Td Jd", "Ac Kc Qc Jc"]


def deal(calls="Order", tricks=TRICKS, upcard="Kh", dealer=0, hands=None, **bidding):
    state = {"dealer": dealer, "upCard": upcard}
    if hands:
        state["playerCards"] = [hand.split() for hand in hands]
    phases = [
        {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
        {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks]},
    ]
    return {"dealNumber": 0, "initialState": state, "phases": phases}


def game(*deals, **metadata):
    about = {"players": NAMES, "initialScore": [0, 0], **metadata}
    file = {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": about}
    return {**file, "deals": list(deals) or [deal()]}


def as_watched(played, names=NAMES):
    """Return a game as an onlooker would record it: no hands, and no discards."""
    file = json.loads(to_egn(played))
    file["metadata"]["players"] = names
    for each in file["deals"]:
        del each["initialState"]["playerCards"]
        each["phases"][0].pop("discard", None)
    return file


def content(file):
    return json.dumps(file).encode()
