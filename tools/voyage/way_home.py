"""Whole voyages: by each pilot, through each sector, and with each of a few builds."""

from collections import Counter
from functools import partial
from statistics import mean

from mining_star.model.rules import VOYAGE
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS, Habits
from voyage.flights import WHOLE, Fleet, Flight, fly, heading, home, row, share

NAMES = [sector.name for sector in SECTORS]
BUILDS = {
    "Chain": (
        "high_wire",
        "lifeline",
        "red_rag",
        "daredevil",
        "second_wind",
        "airbag",
        "lodestone",
        "anvil",
    ),
    "Avalanche": (
        "domino",
        "shockwave",
        "press",
        "bubble_bomb",
        "tow_hook",
        "rapture",
        "refiner",
        "burner",
    ),
    "Scrapyard": ("echo", "torch", "drone", "collector", "bounty", "gills", "moonlet", "bumper"),
}


def by_pilot(name: str, likes: tuple[str, ...], seed: int) -> Flight:
    pilot = Autopilot(SKILLS[name], seed, Habits(likes=likes))
    return fly(World(VOYAGE, seed), pilot.command, WHOLE)


def _losses(flights: list[Flight]) -> list[str]:
    lost = Counter(flight.route[-1] for flight in flights if flight.outcome != "escaped")
    return [share(lost[name], lost.total()) if lost else "" for name in NAMES]


def pilots(fleet: Fleet) -> None:
    heading("Pilot", "Home", "Minutes", *(f"Losses in {name}" for name in NAMES))
    for name in SKILLS:
        flights = fleet.flights(partial(by_pilot, name, ()))
        row(name, *home(flights), *_losses(flights))


def orders(fleet: Fleet) -> None:
    heading("Through, for the average pilot", "Home", "Minutes")
    everything = []
    for name in NAMES[1:-1]:
        flights = fleet.flights(partial(by_pilot, "average", (name,)))
        row(name, *home([flight for flight in flights if name in flight.route]))
        everything += flights
    row("all", *home(everything))
    heading("Losses in", *NAMES)
    row("all orders", *_losses(everything))


def builds(fleet: Fleet) -> None:
    heading("Build, for the average pilot", "Of its gadgets, held at home", "Home", "Minutes")
    for label, likes in BUILDS.items():
        flights = fleet.flights(partial(by_pilot, "average", likes))
        held = [len(set(f.gadgets) & set(likes)) for f in flights if f.outcome == "escaped"]
        row(label, f"{mean(held or [0]):.1f}", *home(flights))
