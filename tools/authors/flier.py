"""Flying one leg of a route: to a star or a turret, and mining it."""

from random import Random
from typing import NamedTuple

from authors.fingers import Fingers
from authors.shots import Shot, shots_at
from mining_star.model.command import FULL, Command
from mining_star.model.geometry import Vector, direction, length
from mining_star.model.player.player import Player
from mining_star.model.star import Star
from mining_star.model.units import MINUTE
from mining_star.model.world import World

REACTION = 6  # ticks from one leg to the next
GLANCE = 4  # ticks from one choice of side to the next
NEAR_ENOUGH = 42  # on an axis: half the shortest hold's flight
SIDES = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Aim(NamedTuple):
    """A star or a turret, by its place in the trial's list, from 0."""

    number: int
    is_turret: bool = False
    blocks: int = 0  # if any, it is left after so many
    tow_to: int | None = None  # the star into which it is towed
    lures_to: tuple[int, int] | None = None  # the side on which to stand, for a hunter to follow


class Style(NamedTuple):
    """One of the ways in which a leg can be flown."""

    goes_behind: bool = True  # the star, before taking hold of it
    swerve: tuple[int, int] = (0, 0)  # a direction that is held first
    swerve_for: int = 0
    haste: int = 0  # ticks, by which it tries for a shot that seems too soon
    shuns: int | None = None  # a turret whose shots it does not stand ready for
    stands: tuple[int, int] | None = None  # on this side, until a shot is on its way
    swings: bool = True


def any_style(random: Random, turrets: int) -> Style:
    return Style(
        goes_behind=random.random() < 0.5,
        swerve=random.choice([(0, 0), *SIDES]),
        swerve_for=random.choice((0, 0, 0, 8, 14, 24)),
        haste=random.choice((-10, 0, 0, 8, 20)),
        shuns=random.randrange(turrets) if turrets > 1 and random.random() < 0.35 else None,
        stands=random.choice(SIDES) if random.random() < 0.15 else None,
    )


def number_of(star: Star) -> int:
    return -star.born - MINUTE


def find(aim: Aim, world: World) -> Star | None:
    if aim.is_turret:
        return next((t.wreck for t in world.field.turrets.all if t.number == aim.number), None)
    return next((star for star in world.field.stars.ores if number_of(star) == aim.number), None)


class Flier:
    """One player's hands, and the leg that they are on."""

    def __init__(self, seat: int) -> None:
        self.seat, self.fingers = seat, Fingers()
        self.aim: Aim | None = None
        self.legs = 0  # that have been begun
        self._style = Style()
        self._star: Star | None = None
        self._began = self._cracked = 0
        self._side: Vector | None = None
        self._left_over: Command | None = None  # the keys with which it took hold

    def begin(self, aim: Aim, style: Style, world: World) -> None:
        self.aim, self._star = aim, find(aim, world)
        self._style = style._replace(stands=aim.lures_to or style.stands)
        assert self._star
        self._began = world.tick + REACTION * (world.tick > 0)
        self._cracked, self._side = self._star.cracked, None
        self.legs += 1

    def is_done(self, world: World) -> bool:
        aim, star, blocks = self.aim, self._star, world.rules.blocks
        if not (aim and star and blocks and find(aim, world)):
            return True
        if aim.tow_to is not None:
            other = find(Aim(aim.tow_to), world)
            return not other or other.cracked > 0
        return 0 < aim.blocks * blocks.bite <= star.cracked - self._cracked

    def keys(self, world: World) -> Command:
        return self.fingers.press(self._wanted(world), world.tick)

    def _wanted(self, world: World) -> Command:
        player, star, style = world.players[self.seat], self._star, self._style
        ticks, held = world.tick - self._began, self.fingers.held
        if not star or ticks < 0:
            return held
        if ticks < style.swerve_for:
            return _keys(*style.swerve, mine=False)
        if ticks % GLANCE == 0 or not self._side:
            self._side = self._choose_side(star, player, world)
        if player.mining.star is not star:
            self._left_over = held
            return self._approach(star, player, world)
        wanted = (
            _keys(*_nearest_side(self._side), mine=True) if style.swings else Command(mine=True)
        )
        if self._left_over and (held.x or held.y) and self._left_over[:2] == held[:2]:
            is_new = any(now and now != was for now, was in zip(wanted[:2], held[:2], strict=True))
            return wanted if is_new else Command(mine=True)  # or the swing would not heed it
        self._left_over = None
        return wanted

    def _approach(self, star: Star, player: Player, world: World) -> Command:
        me, swing = player.astronaut, world.rules.swing
        assert swing and self._side
        out = swing.radius * (self._style.goes_behind and star.traits.is_cover)
        dx, dy = star.x + self._side[0] * out - me.x, star.y + self._side[1] * out - me.y
        x, y = ((way > NEAR_ENOUGH) - (way < -NEAR_ENOUGH) for way in (dx, dy))
        is_close = length(dx, dy) < (swing.radius if out else me.rules.reach)
        takes = is_close and player.mining.star_in_reach(me, world.minable()) is star
        return _keys(x, y, mine=takes or not (x or y or player.mining.star))

    def _choose_side(self, star: Star, player: Player, world: World) -> Vector:
        me, style = player.astronaut, self._style
        here = direction(me.x - star.x, me.y - star.y)
        assert self.aim
        if self.aim.tow_to is not None and (other := find(Aim(self.aim.tow_to), world)):
            return direction(other.x - star.x, other.y - star.y)
        shots = shots_at(star, world, self.seat) if style.swings and star.traits.is_cover else []
        for shot in shots:
            if shot.turret is not None and (style.stands or shot.turret == style.shuns):
                continue
            if _ticks_to(shot, star, player, here) <= shot.aimed_in + style.haste:
                return shot.side
        return direction(*style.stands) if style.stands else here


def _ticks_to(shot: Shot, star: Star, player: Player, here: Vector) -> float:
    """Roughly, until they stand where it is blocked. One may be aimed through their back."""
    me = player.astronaut
    if player.mining.star is not star:
        return (max(abs(star.x - me.x), abs(star.y - me.y)) - 60) / me.rules.speed
    chord = length(shot.side[0] - here[0], shot.side[1] - here[1])
    if shot.lands_in > shot.aimed_in and chord > 1.9:
        return 0
    return max(0, chord - 0.7) * 12


def _nearest_side(side: Vector) -> tuple[int, int]:
    return max(SIDES, key=lambda way: (way[0] * side[0] + way[1] * side[1]) / length(*way))


def _keys(x: int, y: int, mine: bool) -> Command:
    return Command(x * FULL, y * FULL, mine)
