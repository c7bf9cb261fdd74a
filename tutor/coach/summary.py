"""An analysis as plain data: in full for JSON, and as one row for a table."""

from typing import Any

from tutor.coach.analysis import Analysis
from tutor.game import Call, Card, Situation

VERSION = 1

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
    figures = ("points", "error", "win", "win_error", "loss", "loss_error", "deals")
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
                    _fields(o, "call", "discard", *figures, "outcomes") for o in hard.options
                ],
                "discards": [{"card": o.action} | _fields(o, *figures) for o in hard.discards],
                "tables": {
                    name: {
                        "call": at.call,
                        "options": [_fields(o, "call", *figures) for o in at.options],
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
