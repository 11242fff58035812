"""The parts of the field that words keep off."""

from pygame import Rect

from mining_star.model.geometry import Spot, apart, direction
from mining_star.model.rules.block_shapes import Place
from mining_star.model.star import Star
from mining_star.model.units import SECOND
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.voyage.guardians.train import Cars, along_track
from mining_star.model.world import World
from mining_star.sprites.guardian import size_of

STAR, PIECE, TURRET, CAR = (88, 88), (144, 144), (136, 136), (160, 160)
SHIP = (240, 176)
ASTRONAUT = (112, 168)  # with the mining bar
SWING = (312, 312)  # the ring round a star that is being mined
LOOK_AHEAD = 4 * SECOND  # of a star that drifts
AIM, AIM_EVERY = (16, 16), 48


def taken(world: World) -> list[Rect]:
    """By what stays where it is, or nearly."""
    field, rules = world.field, world.rules
    stars = [_box_of(star) for star in field.stars.all]
    boxes = stars + [_round(turret, TURRET) for turret in field.turrets.all]
    boxes += [_round(one, ASTRONAUT) for one in world.astronauts if not one.moved]
    if world.has_alien and rules.offers:
        boxes.append(_round(Place(rules.field.alien_x, rules.field.alien_y), SHIP))
    if field.flare and rules.twist.flare and field.flare.is_coming(rules.twist.flare):
        shadow = round(rules.twist.flare.shadow)
        boxes += [box.union(box.move(shadow - box.width // 2, 0)) for box in stars]
    if world.guardian and rules.guardian:
        boxes.append(_round(world.guardian.armour, size_of(world.guardian, rules.guardian)))
    if world.guardian and isinstance(world.guardian.armour, Coils):
        boxes += [_round(joint, STAR) for joint in world.guardian.armour.joints]
    if field.honey and rules.twist.honey:
        boxes += [_round(place, PIECE) for place in rules.twist.honey.places]
    return boxes


def round_the_players(world: World) -> list[Rect]:
    boxes = [_round(astronaut, ASTRONAUT) for astronaut in world.astronauts]
    return boxes + [_round(p.mining.star, SWING) for p in world.players if p.mining.star]


def paths(world: World) -> list[Rect]:
    """Where anything else is about to be."""
    field, rules, boxes = world.field, world.rules, []
    for star in field.stars.all:
        box, (dx, dy) = _box_of(star), star.velocity
        boxes.append(box.union(box.move(round(dx * LOOK_AHEAD), round(dy * LOOK_AHEAD))))
    for asteroid in field.asteroids.all:
        box = _round(asteroid, STAR)
        boxes.append(box.union(box.move(round(asteroid.velocity * SECOND / 2), 0)))
    for turret in field.turrets.all:
        if turret.charge and rules.blocks:
            boxes += _line(turret, world.players[turret.target].astronaut)
    if world.guardian and rules.guardian:
        path = rules.guardian.phases[world.guardian.phase].path
        boxes += [_round(place, size_of(world.guardian, rules.guardian)) for place in path]
    if world.guardian and rules.guardian and isinstance(world.guardian.armour, Cars):
        cars, train = world.guardian.armour, rules.guardian
        track = train.marks_in(train.phases[world.guardian.phase])
        behind = (number * train.coupling for number in range(-2, cars.left + 1))
        boxes += [_round(along_track(track, cars.travelled - far), CAR) for far in behind]
    elif rules.twist.crawl and not world.guardian:
        for rail in rules.twist.turret_zones:
            first, last = Place(rail.left, rail.top), Place(rail.right, rail.bottom)
            boxes.append(_round(first, TURRET).union(_round(last, TURRET)))
    return boxes


def _line(start: Spot, end: Spot) -> list[Rect]:
    dx, dy = direction(end.x - start.x, end.y - start.y)
    along = range(0, int(apart(start, end)), AIM_EVERY)
    return [_round(Place(start.x + dx * far, start.y + dy * far), AIM) for far in along]


def _box_of(star: Star) -> Rect:
    grown = 2 * round(star.extra_radius)
    return _round(star, STAR if star.goes_in_the_bag else PIECE).inflate(grown, grown)


def _round(spot: Spot, size: tuple[int, int]) -> Rect:
    return Rect((round(spot.x) - size[0] // 2, round(spot.y) - size[1] // 2), size)
