"""The authors' routes, which are the trials' solutions.

Stars and turrets count from 1, in the order of the trial's file. ``3`` mines the third star,
``3*2`` leaves it after two blocks, ``3>5`` tows it into the fifth, and ``t2`` scraps the second
turret. A bar parts two players.
"""

import re

from authors.flier import Aim

LEG = re.compile(r"(t?)(\d+)(?:\*(\d+))?(?:>(\d+))?")

ROUTES: dict[str, str] = {}


def routes_of(key: str) -> list[list[Aim]]:
    """One for each seat."""
    return [[_aim(leg) for leg in route.split()] for route in ROUTES[key].split("|")]


def _aim(leg: str) -> Aim:
    parts = LEG.fullmatch(leg)
    if not parts:
        raise ValueError(f"{leg!r} is not a leg of a route")
    turret, number, blocks, tow_to = parts.groups()
    return Aim(int(number) - 1, bool(turret), int(blocks or 0), int(tow_to) - 1 if tow_to else None)
