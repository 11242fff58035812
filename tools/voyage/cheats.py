"""A search of each sector and guardian for ways to be rich or safe without playing well."""

from dataclasses import replace
from functools import partial
from statistics import mean

from mining_star.model.command import FULL, Act, Command
from mining_star.model.geometry import apart, direction
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.units import HEIGHT, MINUTE, SECOND, WIDTH
from mining_star.model.world import World
from voyage.first_sector import STAYING, by_pilot
from voyage.flights import TRIAL, WHOLE, Fleet, Flight, Player, a_minute, fly, heading, row
from voyage.trials import fight, one_sector


def _towards(world: World, x: float, y: float, near: float = 8) -> Command:
    """There it holds Mine, and it stays on any star that this catches."""
    if world.player.mining.star:
        return Command(mine=True)
    dx, dy = (
        FULL * ((gap > near) - (gap < -near))
        for gap in (x - world.astronaut.x, y - world.astronaut.y)
    )
    return Command(dx, dy, mine=not (dx or dy))  # a star would catch it on the way


def _deathless(sector: str, seed: int) -> World:
    """Each cheat gets endless hearts and air, so that only what it earns and suffers is judged."""
    world = World(one_sector(sector), seed)
    world.astronaut.shielded = True
    return world


def _with_endless_bag(player: Player) -> Player:
    def command(world: World) -> Command:
        world.player.bag.clear()
        return player(world)

    return command


def sitting_at(sector: str, place: tuple[int, int], seed: int) -> Flight:
    sit = _with_endless_bag(lambda world: _towards(world, *place))
    return fly(_deathless(sector, seed), sit, TRIAL)


def camping_at_the_shop(sector: str, seed: int) -> Flight:
    """At the edge of its reach, opening it again whenever the safety from leaving it runs out."""
    field = VOYAGE.field

    def camp(world: World) -> Command:
        if world.in_shop:
            return Command(act=Act.CLOSE_SHOP)
        if world.shop.in_reach and world.astronaut.safety <= 1:
            return Command(act=Act.OPEN_SHOP)
        return _towards(world, field.alien_x - 135, field.alien_y + 135)

    return fly(_deathless(sector, seed), _with_endless_bag(camp), TRIAL)


def sitting_behind_a_star(sector: str, seed: int) -> Flight:
    """Always on the side of the nearest star that is away from the first turret."""

    def hide(world: World) -> Command:
        me, field = world.astronaut, world.field
        if not (field.stars.all and field.turrets.all):
            return Command()
        star = min(field.stars.all, key=lambda star: apart(star, me))
        gun = field.turrets.all[0]
        if not world.player.mining.star:
            return _towards(world, star.x, star.y)._replace(mine=True)
        x, y = direction(star.x - gun.x, star.y - gun.y)
        return Command(round(x * FULL), round(y * FULL), mine=True)

    return fly(_deathless(sector, seed), _with_endless_bag(hide), TRIAL)


def stalling_the_guardian(sector: str, place: tuple[int, int], seed: int) -> Flight:
    world = fight(sector, seed).world
    return fly(world, lambda world: _towards(world, *place), WHOLE)


def cheats(fleet: Fleet) -> None:
    for sector in SECTORS:
        cheats_in(sector.name, fleet)


def cheats_in(sector: str, fleet: Fleet) -> None:
    few = fleet.seeds[:4]
    grid = [(x, y) for x in range(32, WIDTH, 192) for y in range(48, HEIGHT, 200)]
    heading(f"Cheat, in {sector}", "Gold a minute", "Hits a minute")
    spots = [fleet.flights(partial(sitting_at, sector, place), few) for place in grid]
    richest = max(a_minute(flights, "found") for flights in spots)
    safest = min(a_minute(flights, "hits") for flights in spots)
    row(
        f"Sitting still: the best of {len(grid)} places for each figure",
        f"{richest:,.0f}",
        f"{safest:.1f}",
    )
    for label, cheat in (
        ("Camping at the shop", camping_at_the_shop),
        ("Sitting behind the nearest star", sitting_behind_a_star),
    ):
        flights = fleet.flights(partial(cheat, sector))
        row(label, f"{a_minute(flights, 'found'):,.0f}", f"{a_minute(flights, 'hits'):.1f}")

    farming, seeds = replace(STAYING, turrets_left=3), fleet.seeds[:10]
    mined_out = VOYAGE.stars.mined_out
    early, late = (
        fleet.flights(partial(by_pilot, "expert", farming, ticks, rules=one_sector(sector)), seeds)
        for ticks in (mined_out, 2 * mined_out)
    )
    after = [
        Flight(None, b.minutes - a.minutes, b.found - a.found, hits=b.hits - a.hits)
        for a, b in zip(early, late, strict=True)
    ]
    for label, flights in (
        ("Farming the sector: the expert, once it is mined out", after),
        ("Honest play: the expert, until then", early),
    ):
        row(label, f"{a_minute(flights, 'found'):,.0f}", f"{a_minute(flights, 'hits'):.1f}")
    print()
    stalls = [stalling_the_guardian(sector, place, few[0]) for place in grid]
    longest = max(flight.minutes for flight in stalls) * MINUTE / SECOND
    wins, found = sum(f.outcome == "escaped" for f in stalls), mean(f.found for f in stalls)
    print(f"Stalling the guardian: {wins} wins, {found:.0f} G, {longest:.0f} s of life at best.")
