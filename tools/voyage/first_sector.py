"""What each habit is worth in the Drift, and who gets past its guardian. No gadget is held."""

from dataclasses import replace
from functools import partial
from statistics import median

from mining_star.model.rules import Rules
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits
from voyage.flights import TRIAL, WHOLE, Fleet, Flight, a_minute, fly, heading, row
from voyage.trials import one_sector

DRIFT = one_sector("drift")
STAYING = Habits(pays_the_fare=False)
HABITS = {
    "all habits": STAYING,
    "ignores blocks": replace(STAYING, blocks=False),
    "takes the nearest star": replace(STAYING, chooses_stars=False),
}
SCRAPPING = {"mines every turret": 0, "never touches one": 99}


def by_pilot(name: str, habits: Habits, ticks: int, seed: int, rules: Rules = DRIFT) -> Flight:
    return fly(World(rules, seed), Autopilot(SKILLS[name], seed, habits).command, ticks)


def habits(fleet: Fleet) -> None:
    heading(
        "Pilot",
        "Habits",
        "Gold a minute",
        "With all, times as much",
        "Blocks a minute",
        "Hits a minute",
    )
    for name in ("average", "expert"):
        best = 0.0
        for label, habits in HABITS.items():
            flights = fleet.flights(partial(by_pilot, name, habits, TRIAL))
            gold = a_minute(flights, "found")
            best = best or gold
            rates = (f"{a_minute(flights, figure):.1f}" for figure in ("blocks", "hits"))
            row(name, label, f"{gold:,.0f}", f"{best / gold:.2f}", *rates)


def first_sector(fleet: Fleet) -> None:
    heading(
        "Pilot",
        "Turrets",
        "Reaches the guardian",
        "After, minutes",
        "Beats it",
        "Fight, s",
        "Hits a minute",
    )
    usual = [(name, "mines those beyond four", Habits()) for name in SKILLS]
    extremes = [
        (
            name,
            label + ("" if blocks else ", and ignores blocks"),
            Habits(blocks, turrets_left=left),
        )
        for name, blocks in (("novice", True), ("expert", True), ("average", False))
        for label, left in SCRAPPING.items()
    ]
    for name, label, habits in (*usual, *extremes):
        flights = fleet.flights(partial(by_pilot, name, habits, WHOLE))
        reached = [flight.woke for flight in flights if flight.woke]
        fights = [60 * (f.minutes - f.woke) for f in flights if f.woke and f.outcome == "escaped"]
        shares = [f"{100 * len(part) / len(flights):.0f} %" for part in (reached, fights)]
        hits = f"{a_minute(flights, 'hits'):.1f}"
        row(
            name,
            label,
            shares[0],
            f"{median(reached or [0]):.1f}",
            shares[1],
            f"{median(fights or [0]):.0f}",
            hits,
        )
