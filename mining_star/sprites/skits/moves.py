"""Short ways to write the actors that many skits have. Times are ticks."""

from mining_star.model.geometry import DOWN, Vector, direction, length, turned
from mining_star.sprites.skits import looks
from mining_star.sprites.skits.stage import LOOP, Actor, Look
from mining_star.ui import sheets

ME, STAR, TURRET = (18, 27), (39, 27), (97, 27)  # where each is, unless a skit says otherwise
FACE = (50, 27)  # of that star, where shots land
MUZZLE, BODY = 14, 5  # how far from its middle a shot leaves a turret, or meets the astronaut
AIMING, FLIGHT, TO_THE_BAG, RISING = 26, 18, 24, 44
ORBIT, SPIN = 17, 5  # a moon's radius, and its degrees a tick


def put(place: Vector, changes: dict[int, Look | None]) -> Actor:
    """It stays in one place."""
    return Actor({0: place}, changes)


def fly(look: Look, places: dict[int, Vector]) -> Actor:
    """It is there for as long as it moves."""
    return Actor(places, {min(places): look, max(places): None})


def rise(look: Look, tick: int, place: Vector) -> Actor:
    """It floats up, as a reward does."""
    x, y = place
    return fly(look, {tick: place, tick + RISING // 3: (x, y - 6), tick + RISING: (x, y - 8)})


def popped(look: Look, places: dict[int, Vector]) -> Actor:
    """It ends in a puff."""
    return Actor(places, {min(places): look, max(places): looks.PUFF})


def moon(centre: Vector, angle: int, start: int, end: int = LOOP) -> Actor:
    """It is at this angle at its end."""
    (x, y), ticks = centre, range(start, end + 1)
    ways = {tick: turned(DOWN, (angle + SPIN * (tick - end)) % 360) for tick in ticks}
    return popped(looks.MOON, {t: (x + dx * ORBIT, y + dy * ORBIT) for t, (dx, dy) in ways.items()})


def star(name: str, place: Vector, *cracks: int, start: int = 0) -> Actor:
    """It cracks further at each of these ticks."""
    stages = zip(cracks, range(sheets.STARS.across - len(cracks), sheets.STARS.across), strict=True)
    cracked = {tick: looks.still(sheets.STARS, stage, name) for tick, stage in stages}
    return put(place, {start: looks.whole_star(name), **cracked})


def mined(name: str, place: Vector, *cracks: int, start: int = 0, to: Vector = ME) -> list[Actor]:
    """A star that breaks at the last of these ticks, and its mineral's arc to the bag."""
    *before, end = cracks
    top = (place[0] + to[0]) / 2, min(place[1], to[1]) - 12
    return [
        put(place, {**star(name, place, *before, start=start).looks, end: looks.PUFF}),
        fly(looks.mineral(name), {end: place, end + TO_THE_BAG // 2: top, end + TO_THE_BAG: to}),
    ]


def fire(
    targets: dict[int, Vector], gun: Vector = TURRET, *, blocked: bool = True, until: int = LOOP
) -> list[Actor]:
    """A turret, which aims and fires so that a shot lands on each target at its tick."""
    turret: dict[int, Look | None] = {0: looks.turret(), until: None}
    actors = [put(gun, turret)]
    for lands, (x, y) in targets.items():
        fires, aims = lands - FLIGHT, lands - FLIGHT - AIMING
        aim = direction(x - gun[0], y - gun[1])
        muzzle = gun[0] + aim[0] * MUZZLE, gun[1] + aim[1] * MUZZLE
        aim_line = looks.aim_line(aim, length(x - muzzle[0], y - muzzle[1]), blocked)
        turret |= {aims: looks.turret(aim, charge=1), fires: looks.turret(aim)}
        actors += [
            put(muzzle, {aims: aim_line, lands: None}),
            Actor(
                {fires: muzzle, lands: (x, y)},
                {fires: looks.SHOT, lands: looks.IMPACT if blocked else None},
            ),
        ]
    return actors


def blocks(*ticks: int, until: int = LOOP) -> list[Actor]:
    """Shots that end on the star."""
    return fire(dict.fromkeys(ticks, FACE), until=until)


def hit(tick: int, me: Vector = ME) -> list[Actor]:
    """A shot that ends on the astronaut."""
    return fire({tick: (me[0] + BODY, me[1])}, blocked=False)
