"""The fastest clear that a narrow search finds, leg by leg, for a given way of choosing stars."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

from authors.flier import Aim, Flier, Style, any_style, find, number_of
from mining_star.model.geometry import Spot, apart
from mining_star.model.player.mining import work_ticks
from mining_star.model.run import Replay, Run
from mining_star.model.setup import Setup
from mining_star.model.snapshot import restore, snapshot
from mining_star.model.star import Star
from mining_star.model.units import MINUTE, SECOND
from mining_star.model.world import World

Way = Callable[[World, Flier], list[Aim]]  # where a flier may go next

BEAM, STYLES = 5, 12  # the attempts that are kept after each leg, and the tries at the next
LONGEST_LEG = 21 * SECOND
HIT = 3 * SECOND  # what one counts for, so that a clean run is preferred
WORK_PACE = 4  # a guess at how many times faster blocks make the work


@dataclass
class Attempt:
    """A run that is under way."""

    run: Run
    fliers: list[Flier]

    @property
    def cost(self) -> int:
        return self.run.world.tick + HIT * self.run.world.hits

    def outlook(self) -> float:
        """A guess at the cost in the end."""
        world = self.run.world
        stars, gear = _marked(world), (world.astronaut.pickaxe, world.rules.stars)
        work = sum(work_ticks(star, *gear) * (1 - world.progress_on(star)) for star in stars)
        at: Spot = world.astronaut
        way = 0.0
        while stars:
            star = min(stars, key=lambda star: apart(star, at))
            way, at = way + apart(star, at), star
            stars.remove(star)
        return self.cost + work / WORK_PACE + way / world.rules.astronaut.speed / 2

    def fly_on(self, until_cost: float) -> bool:
        """Until somebody's leg ends. Returns whether it is still worth going on with."""
        world, until = self.run.world, self.run.world.tick + LONGEST_LEG
        for _ in range(LONGEST_LEG):
            if world.outcome or any(flier.is_done(world) for flier in self.fliers):
                break
            for flier in reversed(self.fliers):
                self.run.step(flier.keys(world), flier.seat)
            if self.cost >= until_cost or world.ice or not world.tick:
                return False
        return world.tick < until and world.outcome in (None, "escaped")


def nearest(world: World, flier: Flier) -> list[Aim]:
    """The plain way: the nearest marked star, and all of it."""
    me = world.players[flier.seat].astronaut
    return [Aim(number_of(min(_marked(world), key=lambda star: apart(star, me))))]


def any_order(world: World, flier: Flier) -> list[Aim]:
    return [Aim(number_of(star)) for star in _marked(world)]


def along(*routes: list[Aim]) -> Way:
    """One for each seat. What is gone is passed over, and what is left is taken the plain way."""

    def way(world: World, flier: Flier) -> list[Aim]:
        route = routes[flier.seat]
        while flier.legs < len(route) and not find(route[flier.legs], world):
            flier.legs += 1
        return route[flier.legs : flier.legs + 1] or nearest(world, flier)

    return way


def search(setup: Setup, way: Way, *, swings: bool = True, styles: int = STYLES) -> Replay | None:
    random = Random(0)
    beam = [Attempt(Run(setup), [Flier(seat) for seat in range(setup.players)])]
    best: Attempt | None = None
    while beam:
        going: dict[tuple[object, ...], Attempt] = {}
        for parent in beam:
            for attempt in _next_legs(parent, way, random, swings, styles):
                if not attempt.fly_on(best.cost if best else 2 * MINUTE):
                    continue
                if attempt.run.world.outcome:
                    best = attempt
                else:
                    kind = _likeness(attempt)
                    going[kind] = min(going.get(kind, attempt), attempt, key=Attempt.outlook)
        beam = sorted(going.values(), key=Attempt.outlook)[:BEAM]
    return replace(best.run.replay(), setup=setup) if best else None


def _next_legs(
    parent: Attempt, way: Way, random: Random, swings: bool, styles: int
) -> Iterator[Attempt]:
    world = parent.run.world
    flier = next(flier for flier in parent.fliers if flier.is_done(world))
    aims = way(world, flier)
    copy, turrets = snapshot(parent), len(world.field.turrets.all)
    for aim in aims:
        others = [any_style(random, turrets) for _ in range(styles // len(aims) - 2)]
        for style in (Style(), Style(goes_behind=False), *others):
            if not swings:
                style = style._replace(swings=False, goes_behind=False)
            attempt: Attempt = restore(copy)
            attempt.fliers[flier.seat].begin(aim, style, attempt.run.world)
            yield attempt


def _likeness(attempt: Attempt) -> tuple[object, ...]:
    """Of attempts that are alike in this, only the best is kept."""
    world = attempt.run.world
    places = [(astronaut.x // 80, astronaut.y // 80) for astronaut in world.astronauts]
    aims = [flier.aim for flier in attempt.fliers]
    return (world.tick // 8, *places, *aims, *map(number_of, world.field.stars.ores))


def _marked(world: World) -> list[Star]:
    return [star for star in world.field.stars.all if star.marked]
