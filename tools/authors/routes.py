"""The authors' routes, which are the trials' solutions.

Stars and turrets count from 1, in the order of the trial's file. ``3`` mines the third star,
``3*2`` leaves it after two blocks, ``3>5`` tows it into the fifth, ``3W`` waits for each shot on
its west side, and ``t2`` scraps the second turret. A bar parts two players. A trial with no route
is searched in any order.
"""

import re

from authors.flier import Aim

LEG = re.compile(r"(t?)(\d+)(?:\*(\d+))?(?:>(\d+))?([NESW]?)")
SIDES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

ROUTES = {
    "doorman": "1 4 2 3",
    "bad_neighbour": "t2 1 2 3 4",
    "keyhole": "1 2",
    "umbrella": "2 3 4 1",
    "split_up": "1 2 3|4 5 6",
    "thin_ice": "1 10",
    "sweet_tooth": "2N 1W 4E 3E",
    "down_the_drain": "1*1 2 1",
    "epicentre": "1 6",
    "wrecking_ball": "1>2 1>3 1>4 1>5 1>6 1>7 1>8",
    "run_up": "9 5 1 6 2 10 3 7 4 8",
    "red_rag": "1 2 3 4 5 6",
    "tugboat": "1>2 1>3 1>4 1>5|2 3 4 5",
    "paper_round": "1*1 2*1 3*1 " * 5,
    "after_you": "4 1 3 2 5|7 6",
    "grand_tour": "1 7 8 3 5 4 2 6",
}


def routes_of(key: str) -> list[list[Aim]]:
    """One for each seat."""
    return [[_aim(leg) for leg in route.split()] for route in ROUTES[key].split("|")]


def _aim(leg: str) -> Aim:
    parts = LEG.fullmatch(leg)
    if not parts:
        raise ValueError(f"{leg!r} is not a leg of a route")
    turret, number, blocks, tow_to, side = parts.groups()
    target = int(tow_to) - 1 if tow_to else None
    return Aim(int(number) - 1, bool(turret), int(blocks or 0), target, SIDES.get(side))
