"""A Daily result as a code to paste in a message.

Its bytes are the day (2), a fingerprint of the engine (2), the nickname's length with the top bit
for a hint (1), the nickname in UTF-8, and one number that holds every seat's moves. Each move is
a digit, lowest first: its place among the legal moves in alphabetical order, so a forced move
costs nothing. With the computers' moves left out the code would be shorter, but could not be read
once Hard was retrained.
"""

import binascii
import struct
from datetime import timedelta

from tutor import ai
from tutor.game.game import turns
from tutor.game.record import Record
from tutor.play.daily import FIRST_DAY, OPPONENTS, Result, checked_day, daily_game
from tutor.refusal import Refusal
from tutor.text.codes import DAILY, seal, unseal
from tutor.text.nicknames import checked_nickname

OTHER_ENGINE = "another version"

_HEAD = struct.Struct(">HHB")
_HELPED = 0x80


def result_code(result: Result) -> str:
    record, name = result.record, result.nickname.encode()
    number = 1  # Marks the end, so that a code cut short is never a game of first choices.
    for deal in reversed(record.game.deals):
        for before, action in reversed(list(turns(deal))):
            legal = sorted(before.legal_actions())
            number = number * len(legal) + legal.index(action)
    days = (result.day - FIRST_DAY).days
    head = _HEAD.pack(days, _fingerprint(record.engine), len(name) | _HELPED * record.helped)
    return seal(DAILY, head + name + number.to_bytes((number.bit_length() + 7) // 8))


def read_result_code(code: str) -> Result:
    """Return the legal game in a code, which may be in a sentence. `verify` does the rest."""
    data = unseal(DAILY, code)
    damaged = Refusal("that result code is damaged: it does not hold one whole game")
    try:
        days, engine, size = _HEAD.unpack_from(data)
        name_ends = _HEAD.size + size % _HELPED
        nickname = checked_nickname(data[_HEAD.size : name_ends].decode())
    except (struct.error, ValueError):
        raise damaged from None
    day = checked_day(FIRST_DAY + timedelta(days))
    game, number = daily_game(day), int.from_bytes(data[name_ends:])
    while number and not game.is_over:
        game = game.next_deal() if game.deal.is_over else game
        legal = sorted(game.deal.legal_actions())
        number, choice = divmod(number, len(legal))
        game = game.apply(legal[choice])
    if number != 1:
        raise damaged
    made_by = ai.ENGINE if engine == _fingerprint(ai.ENGINE) else OTHER_ENGINE
    return Result(day, nickname, Record(game, OPPONENTS, made_by, helped=size >= _HELPED))


def _fingerprint(engine: str) -> int:
    return binascii.crc_hqx(engine.encode(), 0)
