"""The Daily Euchre, its leaderboard, and the codes that carry a result elsewhere."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from tutor.game import STANDARD, Rules
from tutor.game.game import leaderboard_parts
from tutor.play import daily
from tutor.play.codes import read_result_code, result_code
from tutor.play.daily import Result
from tutor.play.leaderboard import Leaderboard, Ruling, Standing, Unusable
from tutor.play.pages.table import GamePage
from tutor.refusal import Refusal
from tutor.text.nicknames import checked_nickname
from tutor.web.page import Fields

NICKNAME_KEY = "nickname"
REFRESH = 5  # seconds between looks at the leaderboard
SHOWN = 50


@dataclass(eq=False)
class Entry:
    """A result on its way to the leaderboard. It is checked until it has a ruling or fault."""

    code: str
    ruling: Ruling | None = None
    fault: str = ""


class DailyPage(GamePage):
    template = "play/daily.html"
    title = "Daily Euchre"

    own: Entry | None = None  # the learner's finished game
    pasted: Entry | None = None  # someone's code
    needs_nickname = False  # the game is finished, and its nickname is missing or someone else's

    def open(self) -> None:
        self.day = daily.checked_day(self.params.get("day") or daily.today())
        self.board = Leaderboard()
        self.standings: list[Standing] = []
        self.board_fault = ""
        self.nickname = self.session.store.get(NICKNAME_KEY) or ""
        saved = self.use_slot(daily.slot(self.day))
        self._refresh()
        self.session.every(REFRESH, self._refresh)
        if saved:
            self._stay_on_this_day()
            self.resume(saved)
        if code := self.params.get("code"):
            self.on_check(Fields([("code", code)]))

    @property
    def rules(self) -> Rules:
        return STANDARD

    @property
    def score_parts(self) -> tuple[int, int, int]:
        return leaderboard_parts(self.game.score)

    @property
    def is_today(self) -> bool:
        return self.day == daily.today()

    @property
    def day_before(self) -> date | None:
        return self.day - timedelta(1) if self.day > daily.FIRST_DAY else None

    @property
    def shown(self) -> list[Standing]:
        """The top of the leaderboard, and the learner wherever they stand."""
        return [row for n, row in enumerate(self.standings) if n < SHOWN or row.is_mine]

    def on_start(self, fields: Fields) -> None:
        if saved := self.save.load():
            self.resume(saved)
        else:
            if typed := fields.get("nickname", "").strip():
                self._claim(typed)
            self.begin(daily.daily_record(self.day))
        self._stay_on_this_day()

    def on_rename(self, fields: Fields) -> None:
        self._claim(fields.get("nickname", ""))
        self.deal_ended()

    def on_again(self) -> None:
        self.session.go("play", again=self.day)

    def on_check(self, fields: Fields) -> None:
        self.pasted = entry = Entry(fields.get("code", ""))
        self._enter(entry, lambda: self.board.enter(read_result_code(entry.code)))

    def deal_ended(self) -> None:
        if not self.record or not self.game.is_over:
            return
        try:
            self._claim(self.nickname)
            self.needs_nickname = False
        except Refusal:
            self.needs_nickname = not self.record.helped
        result = Result(self.day, self.nickname or "Anonymous", self.record)
        self.own = Entry(result_code(result))
        if not self.needs_nickname:
            self._enter(self.own, partial(self.board.enter, result, self.save.player))

    def _claim(self, typed: str) -> None:
        """Take a nickname for the day. The first one stands, and the game needs no leaderboard."""
        player = self.save.player
        with suppress(Unusable):
            if claimed := self.board.nickname_of(self.day, player):
                self.nickname = claimed
                return
            self.board.claim(self.day, typed, player)
        self.nickname = checked_nickname(typed)
        self.session.store.set(NICKNAME_KEY, self.nickname)

    def _enter(self, entry: Entry, rule: Callable[[], Ruling]) -> None:
        def work() -> Ruling | Refusal:
            try:
                return rule()
            except Refusal as refusal:
                return refusal

        def done(found: Ruling | Refusal) -> None:
            if isinstance(found, Refusal):
                entry.fault = str(found)
            else:
                entry.ruling = found
                self._read_board()

        self.session.background(work, done, lasting=True)

    def _stay_on_this_day(self) -> None:
        """So that a reload after midnight comes back to the game under way."""
        self.session.replace(day=self.day)

    def _refresh(self) -> None:
        self._read_board()
        ruling = self.own and self.own.ruling
        if ruling and ruling.may_retry and self.board.is_writable():
            self.deal_ended()

    def _read_board(self) -> None:
        try:
            self.standings = self.board.standings(self.day, self.save.player)
            self.board_fault = ""
        except Unusable as fault:
            self.board_fault = str(fault)
