"""All that a pupil can do to a class: join it, vote, and see their own votes."""

import secrets
from dataclasses import dataclass

from tutor.game import Call
from tutor.live.file import ClassFile
from tutor.live.stage import Reveal, Stage
from tutor.refusal import Refusal
from tutor.text.nicknames import checked_nickname, nickname_key

MAX_NICKNAMES = 500


@dataclass(frozen=True)
class GradedCall:
    """A pupil's last call on a hand that has been revealed."""

    number: int
    seat: int
    call: Call
    label: str


class PupilFile(ClassFile):
    """A pupil is known by the secret that `join` returns."""

    def join(self, typed: str) -> str:
        nickname = checked_nickname(typed)
        folded, secret = nickname_key(nickname), secrets.token_urlsafe(16)
        with self._writing() as db:
            holder = db.execute("SELECT secret FROM pupils WHERE folded = ?", (folded,)).fetchone()
            if self.is_asking():
                raise Refusal("your teacher is getting the class ready: try again in a moment")
            if holder and holder["secret"]:
                raise Refusal(
                    f"{nickname} is taken, so choose another nickname. "
                    "If it is you, on another device, ask your teacher to let you rejoin"
                )
            if holder:
                db.execute("UPDATE pupils SET secret = ? WHERE folded = ?", (secret, folded))
            elif self._value("SELECT locked FROM room"):
                raise Refusal("this class is closed to newcomers: ask your teacher to open it")
            elif self._value("SELECT count(folded) FROM pupils") >= MAX_NICKNAMES:
                raise Refusal(f"this class has {MAX_NICKNAMES} nicknames, which is the most")
            else:
                db.execute(
                    "INSERT INTO pupils (nickname, folded, secret) VALUES (?, ?, ?)",
                    (nickname, folded, secret),
                )
        return secret

    def is_asking(self) -> bool:
        """Whether the teacher has yet to say which class this is. Until then, nobody joins."""
        return bool(self._value("SELECT asking FROM room"))

    def nickname(self, secret: str) -> str | None:
        found: str | None = self._value("SELECT nickname FROM pupils WHERE secret = ?", secret)
        return found

    def vote(self, secret: str, key: str, call: str) -> None:
        """Vote at the stage with this key. Until the vote closes, a new call replaces the old."""
        with self._writing() as db:
            pupil = self._value("SELECT id FROM pupils WHERE secret = ?", secret)
            stage = self.stage()
            if pupil is None:
                raise Refusal("join the class before voting")
            if stage is None or stage.key != key or stage.open_vote is None:
                raise Refusal("that vote had just closed, so your call was not counted")
            if call not in stage.situation.legal_calls():
                raise Refusal(f"{call[:20]} is not allowed on this hand")
            # If the first vote was reopened, a call in it is later than one in the second.
            db.execute(
                "DELETE FROM votes WHERE (lesson, hand, pupil) = (?, ?, ?) AND vote >= ?",
                (stage.lesson, stage.number, pupil, stage.open_vote),
            )
            db.execute(
                "INSERT INTO votes VALUES (?, ?, ?, ?, ?)",
                (stage.lesson, stage.number, stage.open_vote, pupil, Call(call)),
            )

    def votes(self, secret: str, stage: Stage) -> dict[int, Call]:
        """The pupil's calls on the hand on show, by vote."""
        rows = self._db.execute(
            "SELECT vote, call FROM votes JOIN pupils ON pupils.id = pupil"
            " WHERE (lesson, hand, secret) = (?, ?, ?) ORDER BY vote",
            (stage.lesson, stage.number, secret),
        )
        return {vote: Call(call) for vote, call in rows}

    def results(self, secret: str, lesson: int) -> list[GradedCall]:
        rows = self._db.execute(
            "SELECT number, json_extract(situation, '$[2]'), call, verdict, max(vote)"
            " FROM votes JOIN pupils ON pupils.id = pupil"
            " JOIN hands ON (hands.lesson, number) = (votes.lesson, hand)"
            " WHERE (votes.lesson, secret) = (?, ?) AND verdict IS NOT NULL GROUP BY number",
            (lesson, secret),
        )
        return [
            GradedCall(number, seat, Call(call), Reveal.from_json(verdict).calls[call].label)
            for number, seat, call, verdict, _ in rows
        ]
