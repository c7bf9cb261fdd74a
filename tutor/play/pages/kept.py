"""What the store keeps for a learner's games: a token that finds their files, and settings."""

from tutor.disk.folders import data_folder
from tutor.play.saves import Save, is_player, new_player
from tutor.web.session import Session
from tutor.web.store import Store

# The seconds that a computer player waits before it moves.
SPEEDS = {"slow": 1.5, "normal": 0.8, "fast": 0.35, "instant": 0.0}

_CHOICES = {  # The first of each is the default.
    "speed": ("normal", *SPEEDS),
    "coach": ("off", "on"),
    "opponents": ("medium", "easy", "hard", "club", "timid"),
}


class KeptGames:
    """One for each visit: get it with `session.shared(KeptGames)`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._saves: dict[tuple[str, str], Save] = {}

    @property
    def player(self) -> str:
        token = self._session.store.get("player") or ""
        if not is_player(token):
            self._session.store.set("player", token := new_player())
        return token

    def save(self, slot: str) -> Save:
        return self.saves(slot)[0]

    def saves(self, slot: str) -> list[Save]:
        """The save in use, then any that an earlier version left under another browser's token."""
        earlier = filter(is_player, self._session.store.earlier("player"))
        tokens = dict.fromkeys((self.player, *earlier))
        known = [self._saves.setdefault((token, slot), Save(token, slot)) for token in tokens]
        return [save for save in known if save.exists] or known[:1]

    def setting(self, name: str) -> str:
        value = self._session.store.get(f"play-{name}") or ""
        return value if value in _CHOICES[name] else _CHOICES[name][0]

    def choose(self, name: str, value: str) -> None:
        self._session.store.set(f"play-{name}", value)


def forget(store: Store) -> None:
    """Delete the games of a person who is being removed."""
    for player in filter(is_player, [store.get("player") or "", *store.earlier("player")]):
        for game in (data_folder() / "games").glob(f"{player}-*"):
            game.unlink(missing_ok=True)
