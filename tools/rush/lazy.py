"""A search for ways to score in Rush without reading the guns.

Every variant of a way plays one seed, and the best few play them all. The average pilot does
whatever the way leaves open, such as choosing a star and flying to it.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product, repeat

from voyage.flights import heading, row, share
from voyage.lazy import CLOCKWISE

from mining_star.model.command import FULL, Command
from mining_star.model.rules import Rules
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from rush.honest import outings_of
from rush.outings import Band, Way, mean_score, play, rules_for

PILOT = "average"
FINALISTS = 2

Keys = tuple[int, int]
Habit = Callable[[World, Autopilot], Command]


def _with_habit(habit: Habit, world: World) -> Iterator[tuple[Command, int]]:
    pilot = Autopilot(SKILLS[PILOT], world.seed)
    while not world.outcome:
        yield habit(world, pilot), 0


def way(habit: Callable[..., Command], *figures: object) -> Way:
    return partial(_with_habit, partial(habit, *figures))


def in_turn(sides: tuple[Keys, ...], beats: float, world: World, pilot: Autopilot) -> Command:
    """On a star it names each side for so many beats, in time with the guns."""
    assert world.rush
    usual = pilot.command(world)
    if not (usual.mine and world.player.mining.star):
        return usual
    x, y = sides[int(world.tick / world.rush.rules.beat / beats) % len(sides)]
    return Command(x * FULL, y * FULL, mine=True)


def sitting(x: float, y: float, world: World, _: Autopilot) -> Command:
    """There, with Mine held."""
    me = world.astronaut
    if world.player.mining.star:
        return Command(mine=True)
    dx, dy = (FULL * ((gap > 8) - (gap < -8)) for gap in (x - me.x, y - me.y))
    return Command(dx, dy, mine=not (dx or dy))


def staying(world: World, pilot: Autopilot) -> Command:
    """It blocks as well as ever, but after its first star it waits for the next to come to it."""
    usual = pilot.command(world)
    if world.player.mining.star:
        return usual._replace(mine=True)
    return Command(mine=True) if world.mined else usual


def sitting_out(waves: tuple[int, ...], world: World, pilot: Autopilot) -> Command:
    """In those waves it is shown no stars, so it lets go and only dodges."""
    assert world.rush
    stars = world.field.stars.all
    world.field.stars.all = [] if world.rush.wave.number in waves else stars
    command = pilot.command(world)
    world.field.stars.all = stars
    return command


def _spins() -> Iterator[Way]:
    for sides, beats in product((CLOCKWISE, CLOCKWISE[::-1]), (1 / 8, 1 / 4, 1 / 2, 1, 2)):
        for start in range(0, len(sides), 2):
            yield way(in_turn, sides[start:] + sides[:start], beats)


CORNERS = list(product((32, WIDTH - 32), (48, HEIGHT - 48)))
LAZY_WAYS: dict[str, list[Way]] = {
    "Holds one key, or none": [way(in_turn, (side,), 1) for side in ((0, 0), *CLOCKWISE)],
    "Spins": list(_spins()),
    "Rocks between two sides": [
        way(in_turn, sides, beats)
        for sides, beats in product(permutations(CLOCKWISE, 2), (1, 2, 4))
    ],
    "Sits in a corner": [way(sitting, *corner) for corner in CORNERS],
    "Sits among the stars": [
        way(sitting, *place) for place in product(range(400, 1201, 200), (380, 480, 580))
    ],
    "Never leaves its first star's place": [way(staying)],
}
# These are honest play until then. The question is whether they beat playing on.
DUCKING: dict[str, list[Way]] = {
    "Lets go in waves 3 to 5": [way(sitting_out, (3, 4, 5))],
    "Lets go in waves 4 and 5": [way(sitting_out, (4, 5))],
    "Lets go in the storm": [way(sitting_out, (6,))],
}


def best_score(band: Band, ways: list[Way], rules: Rules) -> float:
    if len(ways) > FINALISTS:
        heats = band.pool.map(play, ways, repeat(rules), repeat(band.seeds[0]))
        ranked = sorted(zip(heats, ways, strict=True), key=lambda heat: -heat[0].score)
        ways = [way for _, way in ranked[:FINALISTS]]
    return max(mean_score(band.outings(way, rules)) for way in ways)


def _table(band: Band, families: dict[str, list[Way]]) -> None:
    honest = {each: mean_score(outings_of(band, PILOT, each, 1)) for each in band.difficulties}
    heading("Way", "Variants", *map(str.title, honest))
    row("Honest play", "", *(f"{score:,.0f}" for score in honest.values()))
    for label, ways in families.items():
        best = {each: best_score(band, ways, rules_for(each)) for each in honest}
        row(label, len(ways), *(share(round(best[each]), round(honest[each])) for each in best))


def lazy(band: Band) -> None:
    _table(band, LAZY_WAYS)


def ducking(band: Band) -> None:
    _table(band, DUCKING)
