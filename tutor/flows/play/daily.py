"""The Daily Euchre, its leaderboard, and the codes that carry a result elsewhere."""

from datetime import date, timedelta
from functools import partial

from tutor.flows.page import Fields
from tutor.flows.play.table import GamePage
from tutor.game import STANDARD, Rules
from tutor.game.nicknames import MAX_NICKNAME, checked_nickname
from tutor.play import daily
from tutor.play.codes import read_result_code, result_code
from tutor.play.daily import Result
from tutor.play.leaderboard import Leaderboard, Ruling, Standing
from tutor.refusal import Refusal

NICKNAME_KEY = "nickname"
REFRESH = 5  # seconds between looks at the leaderboard
SHOWN = 50


class DailyPage(GamePage):
    template = "play/daily.html"
    title = "Daily Euchre"
    max_nickname = MAX_NICKNAME

    ruling: Ruling | None = None  # on the learner's own game
    checked: Ruling | None = None  # on a code
    is_checking = False
    code = code_fault = ""

    def open(self) -> None:
        self.day = daily.checked_day(self.params.get("day") or daily.today())
        self.board = Leaderboard()
        self.standings: list[Standing] = []
        self.board_fault = ""
        saved = self.sit_down(f"daily-{self.day}")
        self._refresh()
        self.session.every(REFRESH, self._refresh)
        if saved:
            self._stay_on_this_day()
            self.begin(saved)
        if code := self.params.get("code"):
            self.on_check(Fields([("code", code)]))

    @property
    def rules(self) -> Rules:
        return STANDARD

    @property
    def nickname(self) -> str:
        return self.session.store.get(NICKNAME_KEY) or ""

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
        if (saved := self.save.load()) is None:
            nickname = checked_nickname(fields.get("nickname", ""))
            if not self.board_fault:
                self.board.claim(self.day, nickname, self.shelf.player)
            self.session.store.set(NICKNAME_KEY, nickname)
        self._stay_on_this_day()
        self.begin(saved or daily.daily_record(self.day))

    def on_again(self) -> None:
        self.session.go("play", daily.daily_game(self.day), again=self.day)

    def on_check(self, fields: Fields) -> None:
        self.checked, self.code_fault, self.is_checking = None, "", True
        self.session.background(partial(self._check, fields.get("code", "")), self._code_checked)

    def deal_ended(self) -> None:
        if not self.record or not self.game.is_over or self.code:
            return
        player = self.shelf.player
        claimed = None if self.board_fault else self.board.nickname_of(self.day, player)
        result = Result(self.day, claimed or self.nickname or "Anonymous", self.record)
        self.code = result_code(result)
        self.session.background(partial(self.board.enter, result, player), self._ruled)

    def _ruled(self, ruling: Ruling) -> None:
        self.ruling = ruling
        self._refresh()

    def _check(self, code: str) -> Ruling | Refusal:
        try:
            return self.board.enter(read_result_code(code))
        except Refusal as refusal:
            return refusal

    def _code_checked(self, found: Ruling | Refusal) -> None:
        self.is_checking = False
        if isinstance(found, Refusal):
            self.code_fault = str(found)
        else:
            self.checked = found
            self._refresh()

    def _stay_on_this_day(self) -> None:
        """So that a reload after midnight comes back to the game under way."""
        self.session.replace(day=self.day)

    def _refresh(self) -> None:
        try:
            self.standings, self.board_fault = self.board.standings(self.day, self.shelf.player), ""
        except Refusal as fault:
            self.board_fault = str(fault)
