"""Oolo's tale: its lines, and where on the way home each belongs. A line is a text's key."""

from typing import Literal, NamedTuple, get_args

from mining_star.model.rules.names import GuardianName, SectorName

Chapter = Literal["shop", "disc", "errand", "hello", "home", "sectors", "guardians"]


class Part(NamedTuple):
    """What is told in one place in the order: at its shop, and then on the way to the next."""

    in_the_shop: tuple[str, ...]
    under_tow: tuple[str, ...]


PARTS: dict[Chapter, Part] = {
    "shop": Part(("tale.name", "tale.stayed"), ("tale.fuel",)),
    "disc": Part(("tale.disc", "tale.map"), ("tale.grooves",)),
    "errand": Part(("tale.errand", "tale.builders"), ("tale.brave",)),
    "hello": Part(("tale.hello", "tale.unanswered"), ("tale.onward", "tale.slow")),
}
LANDING = ("landing.through", "landing.blue", "landing.tow")
AHEAD = {name: f"ahead.{name}" for name in get_args(SectorName) if name != "drift"}
BEHIND = {name: f"behind.{name}" for name in get_args(GuardianName) if name != "warden"}

CHAPTERS: dict[Chapter, tuple[str, ...]] = {
    **{name: (*part.in_the_shop, *part.under_tow) for name, part in PARTS.items()},
    "home": LANDING,
    "sectors": tuple(AHEAD.values()),
    "guardians": tuple(BEHIND.values()),
}


def entries_of(line: str) -> list[str]:
    """What the logbook gains when it is heard: the line, and its chapter."""
    return [line, *(f"tale/{name}" for name, lines in CHAPTERS.items() if line in lines)]


def told_before(step: int) -> list[str]:
    """All that belongs before the arrival at this step of the way, which counts from 0."""
    return [line for chapter in list(PARTS)[:step] for line in CHAPTERS[chapter]]


def in_the_shop(step: int) -> tuple[str, ...]:
    return list(PARTS.values())[step].in_the_shop if step < len(PARTS) else ()
