"""The shots that a player has to think about: those in the air, and those of the next guns."""

from itertools import islice
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Volley
from mining_star.model.field.cover import along_and_aside, in_the_way, is_cover, is_meant
from mining_star.model.field.twists import shades
from mining_star.model.forecast import Firing, attack_on, next_firings
from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.player.player import Player
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.voyage.guardians.attacks import shading
from mining_star.model.world import World

ON_THE_AIM = 0.985  # the cosine of 10 degrees, which takes in both sides of an even fan's gap
MOST_FOLLOWED = 24  # shots; more lines than that would tell nobody anything
GUNS_AHEAD = 3  # whose sides are worked out, although a phrase foretells many more
GRAZE = 36  # from an astronaut's middle, within which a bullet may hit
FLARE_SIDE: Vector = (1, 0)


class Shot(NamedTuple):
    """An aimed bullet that has not landed."""

    turret: Turret
    volley: Volley
    heading: Vector
    seat: int  # of the player that it was aimed at


class Path(NamedTuple):
    """How a bullet's way would end, as things stand."""

    end: float  # how far from where it starts
    star: Star | None  # that stops it
    is_block: bool


class Side(NamedTuple):
    """Where on their star a player has to be for something that is coming."""

    ticks: float  # until it lands
    way: Vector  # from the star
    is_met: bool  # they are there
    seat: int | None = None  # of the one that it is meant for, unless that is everybody


def path_of(
    world: World, x: float, y: float, heading: Vector, target: Player, mark: Star | None = None
) -> Path:
    """One that is fired at a mark flies through the other stars, unless they are mined."""
    rules, players = world.rules.blocks, world.flying
    assert rules
    to_target, _ = along_and_aside(x, y, heading, target.astronaut)
    stars = [s for s in world.field.stars.all if not mark or s is mark or world.miners_of(s)]
    stops = in_the_way(x, y, heading, stars, rules)
    for far, star in stops:
        if is_cover(star, players, rules) and (far < to_target or star is target.swing.star):
            at_hand = (p.mining.star_in_reach(p.astronaut, world.minable()) for p in players)
            at_star = x + heading[0] * far, y + heading[1] * far
            meant = any(star is one for one in at_hand) and is_meant(
                *at_star, heading, players, rules
            )
            return Path(far, star, far < to_target and (meant or star.traits.always_blocks))
    return Path(to_target, None, False)


class Shots:
    """Follows each aimed bullet until it lands, and knows which guns are next."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._fired: list[Shot] = []
        self._guns: list[Turret] = []  # as before the latest tick, since a trap goes as it fires

    def tick(self) -> None:
        self._guns = self._world.field.turrets.all[:]
        self._fired = self.in_the_air[-MOST_FOLLOWED:]

    def notice(self, event: Event) -> None:
        if event.kind is not Kind.TURRET_FIRED or not self._world.rules.blocks:
            return
        bullets, place = self._world.field.bullets, (event.x, event.y)
        gun = next((gun for gun in self._guns if (gun.x, gun.y) == place), None)
        for volley in bullets.volleys:
            if gun and volley.born == bullets.tick and (volley.x, volley.y) == place:
                x, y = gun.aim(self._world.players[gun.target].astronaut)
                on_aim = {(dx, dy): dx * x + dy * y for dx, dy in volley.directions}
                least = max(ON_THE_AIM, max(on_aim.values()) - 1e-6)
                self._fired += [
                    Shot(gun, volley, heading, gun.target)
                    for heading in on_aim
                    if on_aim[heading] >= least
                ]

    @property
    def in_the_air(self) -> list[Shot]:
        """Oldest first."""
        return [shot for shot in self._fired if not self._has_landed(shot)]

    @property
    def order(self) -> list[Turret]:
        """The guns as they fire. One keeps its place until its shot has landed."""
        guns = [shot.turret for shot in self.in_the_air]
        guns += [gun for gun in self._world.field.turrets.all if gun.volleys_left]
        guns += [firing.turret for firing in self._firings()]
        return [gun for gun in dict.fromkeys(guns) if gun in self._world.field.turrets.all]

    def sides_for(self, miners: list[Player], star: Star) -> list[Side]:
        """Of what could next be blocked with this star, soonest first."""
        if not star.traits.is_cover:
            return []
        sides = [self._side_for_shot(shot, star) for shot in self.in_the_air]
        coming = (self._side_for_gun(firing, star) for firing in self._firings())
        sides += islice(filter(None, coming), GUNS_AHEAD)
        sides += [self._side_for_attack(miner, star) for miner in miners]
        return sorted(filter(None, [*sides, self._side_for_flare(miners, star)]))

    def _firings(self) -> list[Firing]:
        return next_firings(self._world)

    def _has_landed(self, shot: Shot) -> bool:
        """On a star or on somebody, or else it has passed its target and their star."""
        volley = shot.volley
        flies = volley in self._world.field.bullets.volleys and shot.heading in volley.directions
        return not flies or self.path_ahead(shot).end < 0

    def path_ahead(self, shot: Shot) -> Path:
        place = shot.volley.place_of(shot.heading)
        target = self._world.players[shot.seat]
        return path_of(self._world, *place, shot.heading, target, shot.volley.mark)

    def _side_for_shot(self, shot: Shot, star: Star) -> Side | None:
        """For one that will miss the star but cross the swing, the side that gives cover."""
        path, volley, target = self.path_ahead(shot), shot.volley, self._world.players[shot.seat]
        ticks = path.end / (volley.flight[-1] - volley.flight[-2])
        if path.star is star and not volley.was_blocked:
            return Side(ticks, shot.heading, path.is_block, shot.seat)
        _, aside = along_and_aside(volley.x, volley.y, shot.heading, star)
        if path.star or target.swing.star is not star or aside > target.swing.rope + GRAZE:
            return None
        to_target = direction(target.astronaut.x - volley.x, target.astronaut.y - volley.y)
        is_covered = path_of(self._world, volley.x, volley.y, to_target, target).is_block
        return Side(ticks, direction(star.x - volley.x, star.y - volley.y), is_covered, shot.seat)

    def _side_for_gun(self, firing: Firing, star: Star) -> Side | None:
        world, gun = self._world, firing.turret
        target, away = world.players[gun.target], direction(star.x - gun.x, star.y - gun.y)
        headings = gun.nearest_shots(target.astronaut)
        if target.swing.star is not star or not headings:
            return None
        if (chorus := world.chorus) and gun in chorus.guns.values() and star is chorus.mark:
            is_met = path_of(world, gun.x, gun.y, away, target, star).is_block
            return Side(firing.ticks + chorus.rules.beat, away, is_met, gun.target)
        if path_of(world, gun.x, gun.y, away, target).star not in (star, None):
            return None  # another star takes it
        paths = [path_of(world, gun.x, gun.y, heading, target) for heading in headings]
        flight = apart(gun, star) / (world.rules.bullets.top_speed * gun.pattern.pace)
        is_met = any(path.is_block and path.star is star for path in paths)
        return Side(firing.ticks + flight, away, is_met, gun.target)

    def _side_for_attack(self, miner: Player, star: Star) -> Side | None:
        me, rules = miner.astronaut, self._world.rules.blocks
        if not (rules and (attack := attack_on(self._world, me))):
            return None
        away = direction(star.x - attack.x, star.y - attack.y)
        return Side(attack.ticks_to(me), away, bool(shading(attack, me, [star], rules)), miner.seat)

    def _side_for_flare(self, miners: list[Player], star: Star) -> Side | None:
        flare, blocks = self._world.field.flare, self._world.rules.blocks
        rules = self._world.rules.twist.flare
        if not (flare and rules and blocks and flare.is_coming(rules)):
            return None
        ahead = [miner.astronaut for miner in miners if miner.seat not in flare.passed]
        is_met = all(shades(star, astronaut, rules, blocks) for astronaut in ahead)
        ticks = flare.due_in + (star.x - flare.x) / rules.speed
        return Side(ticks, FLARE_SIDE, is_met) if ahead else None
