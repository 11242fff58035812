"""What lazy ways of swinging earn in each sector, beside a pilot that watches the guns."""

from functools import partial

from mining_star.model.command import FULL, Command
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from voyage.first_sector import STAYING
from voyage.flights import TRIAL, Fleet, Flight, a_minute, fly, heading, row
from voyage.trials import holding, one_sector

MOST_SEEDS = 6  # since there are so many rows
CLOCKWISE = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))

Habit = tuple[tuple[tuple[int, int], ...], int]  # directions in turn, and the ticks for each

HABITS: dict[str, list[Habit | None]] = {
    "Watches the guns": [None],
    "Holds no direction": [(((0, 0),), 1)],
    "Holds one direction, the best of eight": [((way,), 1) for way in CLOCKWISE],
    "Spins, the better of two speeds": [(CLOCKWISE, 6), (CLOCKWISE, 30)],
    "Swings left and right": [(((1, 0), (-1, 0)), 60)],
}


def with_habit(
    sector: str, habit: Habit | None, gadgets: tuple[GadgetName, ...], seed: int
) -> Flight:
    """The average pilot, with endless hearts. Only its arrows on a star follow the habit."""
    world, pilot = (
        holding(World(one_sector(sector), seed), *gadgets),
        Autopilot(SKILLS["average"], seed, STAYING),
    )
    world.astronaut.shielded = True

    def command(world: World) -> Command:
        usual = pilot.command(world)
        if not (habit and usual.mine and world.player.mining.star):
            return usual
        ways, ticks = habit
        x, y = ways[world.tick // ticks % len(ways)]
        return Command(x * FULL, y * FULL, mine=True)

    return fly(world, command, TRIAL)


def lazy(fleet: Fleet) -> None:
    for sector in SECTORS:
        lazy_in(sector.name, fleet)


def lazy_in(sector: str, fleet: Fleet) -> None:
    columns = ("Gold a minute", "Hits a minute")
    heading(
        f"On a star, in {sector}",
        *columns,
        *(f"With the tow hook: {name.lower()}" for name in columns),
    )
    holdings: list[tuple[GadgetName, ...]] = [(), ("tow_hook",)]
    for label, habits in HABITS.items():
        cells = []
        for gadgets in holdings:
            tries = (partial(with_habit, sector, habit, gadgets) for habit in habits)
            flown = (fleet.flights(one, fleet.seeds[:MOST_SEEDS]) for one in tries)
            best = max(flown, key=lambda flights: a_minute(flights, "found"))
            cells += [f"{a_minute(best, 'found'):,.0f}", f"{a_minute(best, 'hits'):.1f}"]
        row(label, *cells)
