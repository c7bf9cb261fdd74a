"""An analysis as plain data: in full for JSON, and as one row for a table."""

from typing import Any

from tutor.coach.analysis import Analysis
from tutor.coach.cards import CardAnalysis
from tutor.game import Call, Card, Situation

VERSION = 1

_FIGURES = ("points", "error", "win", "win_error", "loss", "loss_error", "deals")
_POINTS = {call: f"points_{call.replace(' ', '_')}" for call in Call}
COLUMNS = (
    *("hand", "upcard", "seat", "round", "us", "them", "rules"),
    *("best", "best_discard", "too_close", "points", "error", "win"),
    *("runner_up", "margin", "margin_error", "medium", "count"),
    *("call", "discard", "grade", "loss", "loss_error"),
    *_POINTS.values(),
    "engine",
)


def close_calls(analysis: Analysis) -> list[Call]:
    """Return the calls, other than Hard's, that would not be graded a miss."""
    others = (option.call for option in analysis.hard.ranked[1:])
    return [call for call in others if not analysis.grade(call).is_miss]


def close_cards(analysis: CardAnalysis) -> list[Card]:
    """Return the cards, other than Hard's and its equals, that would not be graded a miss."""
    others = (card for group in analysis.groups[1:] for card in group)
    return [card for card in others if not analysis.grade(card).is_miss]


def as_row(analysis: Analysis, call: Call | None, discard: Card | None) -> dict[str, Any]:
    """Return those of `COLUMNS` that apply."""
    best, second, *_ = options = analysis.hard.ranked
    grade = analysis.grade(call or best.call, discard)
    row = _situation(analysis.situation) | {
        "best": best.call,
        "best_discard": analysis.hard.discard if best.call.is_order else None,
        "too_close": "; ".join(close_calls(analysis)) or None,
        "points": best.points,
        "error": best.error,
        "win": best.win,
        "runner_up": second.call,
        "margin": second.loss,
        "margin_error": second.loss_error,
        "medium": analysis.medium.call,
        "count": analysis.medium.total,
        "engine": grade.engine,
    }
    if call:
        row |= {"call": call, "discard": discard, "grade": grade.label}
        row |= {"loss": grade.loss, "loss_error": grade.error}
    row |= {_POINTS[option.call]: option.points for option in options}
    return {name: _plain(value) for name, value in row.items()}


def as_json(analysis: Analysis, call: Call | None, discard: Card | None) -> Any:
    """Return the whole verdict, under the names that it has in Python."""
    s, medium, hard = analysis.situation, analysis.medium, analysis.hard
    grade = analysis.grade(call or hard.call, discard)
    idea = analysis.explain(call, discard).idea
    return _plain(
        {
            "version": VERSION,
            "engine": grade.engine,
            "table": analysis.table,
            "situation": _fields(s, "hand", "upcard", "seat", "round", "score")
            | {"rules": s.rules.to_text()},
            "medium": _fields(
                medium, "call", "discard", "total", "threshold", "alone_total", "alone_threshold"
            )
            | {"suit": str(medium.suit), "reason": medium.reason}
            | {"lines": [_fields(line, "label", "points", "cards") for line in medium.lines]}
            | {
                "alone_lines": [
                    _fields(line, "label", "points", "cards") for line in medium.alone_lines
                ]
            },
            "hard": _fields(hard, "call", "discard", "deals")
            | {
                "too_close": close_calls(analysis),
                "options": [
                    _fields(o, "call", "discard", *_FIGURES, "outcomes") for o in hard.options
                ],
                "discards": [{"card": o.action} | _fields(o, *_FIGURES) for o in hard.discards],
                "tables": {
                    name: {
                        "call": at.call,
                        "options": [_fields(o, "call", *_FIGURES) for o in at.options],
                    }
                    for name, at in hard.tables.items()
                },
            },
            "grade": call
            and {"call": call, "discard": discard}
            | _fields(grade, "label", "loss", "error", "sentence"),
            "idea": idea and _fields(idea, "key", "name", "rule", "lesson"),
            "table_note": analysis.table_note,
            "why": reasons(analysis, call, discard),
        }
    )


def card_as_json(analysis: CardAnalysis, card: Card | None) -> Any:
    """Return the whole verdict on a card or a discard, under the names that it has in Python."""
    p, hard = analysis.position, analysis.hard
    grade, idea = analysis.grade(card or hard.best), analysis.explain(card).idea
    return _plain(
        {
            "version": VERSION,
            "engine": grade.engine,
            "table": analysis.table,
            "position": _fields(p, "hand", "upcard", "seat", "bids", "discard", "played", "score")
            | {"rules": p.rules.to_text()},
            "phase": analysis.view.phase,
            "medium": {
                "best": analysis.medium.best,
                "idea": _fields(analysis.medium.idea, "key", "name", "rule"),
            },
            "hard": _fields(hard, "best", "deals")
            | {
                "too_close": close_cards(analysis),
                "options": [
                    {"card": o.action, "grade": analysis.grade(o.action).label}
                    | _fields(o, "equals", *_FIGURES, "outcomes")
                    for o in hard.options
                ],
                "tables": {
                    name: {
                        "best": at.best,
                        "options": [{"card": o.action} | _fields(o, *_FIGURES) for o in at.options],
                    }
                    for name, at in hard.tables.items()
                },
            },
            "grade": card and {"card": card} | _fields(grade, "label", "loss", "error", "sentence"),
            "idea": idea and _fields(idea, "key", "name", "rule"),
            "why": analysis.why(card),
        }
    )


def reasons(analysis: Analysis, call: Call | None, discard: Card | None) -> list[str]:
    """Return every sentence of explanation, each once."""
    flip = analysis.flip.text if analysis.flip else None
    why = analysis.why(call or analysis.hard.call, discard)
    notes = (*why, analysis.score_note, analysis.table_note, flip)
    return [note for note in dict.fromkeys(notes) if note]


def _situation(s: Situation) -> dict[str, Any]:
    place = _fields(s, "upcard", "seat", "round") | {"us": s.score[0], "them": s.score[1]}
    return {"hand": str(s.hand), **place, "rules": s.rules.to_text()}


def _fields(value: object, *names: str) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names}


def _plain(value: Any) -> Any:
    """Return a value in JSON's own types, with no more decimals than mean anything."""
    match value:
        case str():
            return str(value)
        case float():
            return round(float(value), 4) + 0.0  # Adding zero turns -0.0 into 0.0.
        case tuple() | list():
            return [_plain(item) for item in value]
        case dict():
            return {str(key): _plain(item) for key, item in value.items()}
    return value
