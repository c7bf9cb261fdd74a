"""A review's split of the chance to win, as it is shown."""

from tutor.coach.review import Review


def split_of(review: Review) -> dict[str, int]:
    """Return the parts in whole percentage points. Luck takes the rounding, so that they add up."""
    names = ("start", "cards", "decisions", "end")
    start, cards, decisions, end = (round(100 * getattr(review, name)) for name in names)
    luck = end - start - cards - decisions
    return {"start": start, "cards": cards, "luck": luck, "decisions": decisions, "end": end}
