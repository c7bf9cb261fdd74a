"""How numbers are written. Templates have this module as `numbers`."""


def signed(number: float, digits: int = 2) -> str:
    """A number with its sign, and with none if it rounds to nothing.

    >>> signed(0.591), signed(-0.3), signed(-0.001)
    ('+0.59', '−0.30', '0.00')
    """
    sign = "" if round(number, digits) == 0 else "+" if number > 0 else "−"
    return f"{sign}{abs(number):.{digits}f}"


def number(value: float) -> str:
    """A number with no more digits than it needs, such as `2.5` or `−1`."""
    return f"{value:g}".replace("-", "−")


def margin(error: float) -> str:
    """The 95% margin for a standard error. One that is merely small never reads as nothing.

    >>> margin(0.02), margin(0.001)
    ('0.04', '0.01')
    """
    return f"{max(1.96 * error, 0.01) if error else 0:.2f}"


def percent(share: float, digits: int = 0) -> str:
    """A share as a percentage that never rounds the possible to 0% or the uncertain to 100%.

    >>> percent(0.141), percent(0.001), percent(0.999), percent(0)
    ('14%', '<1%', '>99%', '0%')
    """
    step = 0.01 / 10**digits
    if 0 < share < step / 2:
        return f"<{step:.{digits}%}"
    if 1 - step / 2 <= share < 1 - 1e-9:
        return f">{1 - step:.{digits}%}"
    return f"{share:.{digits}%}"


def percent_in_words(share: float) -> str:
    """A percentage for a sentence.

    >>> percent_in_words(0.426), percent_in_words(0.001), percent_in_words(0.999)
    ('43%', 'under 1%', 'over 99%')
    """
    return percent(share).replace("<", "under ").replace(">", "over ")


def plural(count: float, noun: str) -> str:
    """A count with its noun, such as `1 hand` or `2,000 deals`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
