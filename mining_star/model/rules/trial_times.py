"""A trial's time as it is shown, and the medals that its author's time sets."""

from typing import Literal

from mining_star.model.units import SECOND

TrialMedal = Literal["bronze", "silver", "gold", "author"]

PERCENT_OF_AUTHORS: dict[TrialMedal, int] = {
    "bronze": 250,
    "silver": 150,
    "gold": 110,
    "author": 100,
}


def medal_times(author_ticks: int) -> dict[TrialMedal, int]:
    """The most ticks that each may take, from bronze up."""
    return {medal: author_ticks * share // 100 for medal, share in PERCENT_OF_AUTHORS.items()}


def medal_for(ticks: int, author_ticks: int) -> TrialMedal | None:
    """The best that a clear in this time takes."""
    won = [medal for medal, most in medal_times(author_ticks).items() if ticks <= most]
    return won[-1] if won else None


def hundredths(ticks: int) -> int:
    """To the nearest. No two counts of ticks have the same."""
    return (ticks * 100 + SECOND // 2) // SECOND


def time_text(ticks: int) -> str:
    """In seconds, such as 12.35."""
    seconds, rest = divmod(hundredths(ticks), 100)
    return f"{seconds}.{rest:02}"
