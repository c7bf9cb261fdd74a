"""A study as JSON."""

from typing import Any

from tutor.ai import ENGINE
from tutor.coach.losses import LossRate
from tutor.coach.review import COLUMNS, Review, as_row
from tutor.recorded.study import Study

VERSION = 1
Json = dict[str, Any]


def as_json(study: Study, one_player: bool, skipped: list[str]) -> Json:
    """With `one_player` their part is at the top, and otherwise each is listed in `players`."""
    if one_player:
        found = _player(study)
    else:
        found = {"players": [_player(own) for own in study.players.values()]}
    return {"version": VERSION, "engine": ENGINE, **found, "skipped": skipped}


def _player(study: Study) -> Json:
    numbered = list(enumerate(study.reviews, 1))
    deals = [(game, deal) for game, review in numbered for deal in review.deals]
    return {
        "player": ", ".join(study.players),
        "score": [sum(review.score[side] for review in study.reviews) for side in (0, 1)],
        "lost": _rate(study.lost),
        "decisions": [
            {"game": game, "move": choice.move, **dict(zip(COLUMNS, as_row(choice), strict=True))}
            for game, deal in deals
            for choice in deal.choices
        ],
        "notes": [
            {"game": game, "deal": deal.number, "text": text}
            for game, deal in deals
            for text in (*deal.written.notes, *deal.left_out)
        ],
        "comments": [
            {"game": game, "deal": deal.number, **comment._asdict()}
            for game, deal in deals
            for comment in deal.written.comments
        ],
        "ideas": [
            {"idea": idea.key, "name": idea.name, "misses": len(idea.misses), "points": idea.points}
            for idea in study.ideas
        ],
        "games": [_game(review) for review in study.reviews],
    }


def _game(review: Review) -> Json:
    game, parts = review.game, ("start", "cards", "luck", "decisions", "end")
    return {
        "source": game.source,
        "title": game.title,
        "players": game.players,
        "rules": game.rules.to_text(),
        "deals": len(game.deals),
        "score": review.score,
        "lost": _rate(review.lost),
        "chance": {part: getattr(review, part) for part in parts} if review.has_chances else None,
        "notes": game.notes,
    }


def _rate(lost: LossRate) -> Json | None:
    return lost._asdict() if lost.deals else None
