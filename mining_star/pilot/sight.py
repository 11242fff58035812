"""What the screen shows. A pilot is given this and never the world."""

from math import inf
from typing import NamedTuple

from mining_star.model.forecast import attack_on
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.player import Player
from mining_star.model.result import Hazard
from mining_star.model.rules import Mineral, Pickaxe, Rules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.names import ItemName
from mining_star.model.shop.items import is_rationed
from mining_star.model.shop.shop import Shop
from mining_star.model.star import Star
from mining_star.model.voyage.guardians.attacks import Punch
from mining_star.model.voyage.guardians.warden import Plates
from mining_star.model.world import World

Group = tuple[Hazard, int]  # an asteroid or a volley, by its number
ATTACK = -1  # stands for the number of a guardian's attack, as a turret and as a volley


class Danger(NamedTuple):
    """Something that hurts, and how it moves."""

    group: Group  # the same for the bullets of one volley, which are noticed together
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    lasts: float = inf  # ticks, until it looks as if it will end on a star


class SeenTurret(NamedTuple):
    """A turret, which draws an aim line while it charges."""

    number: int
    x: float
    y: float
    is_charging: bool  # at this pilot
    pace: float  # of its bullets, which its shape tells


class Sight(NamedTuple):
    """What one glance at the screen tells."""

    rules: Rules  # as a player knows them from how to play
    x: float
    y: float
    speed: float  # which is less while mining, in a voyage with no swing
    hearts: int
    air: int  # ticks until the gauge is empty
    last_breath: int  # ... and until that costs a heart
    gold: int
    bag: list[Mineral]
    bag_worth: int
    bag_full: bool
    pickaxe: Pickaxe
    stars: tuple[Star, ...]
    fading: list[Star]
    turrets: list[SeenTurret]
    free_turrets: int
    wrecks: list[Star]  # the turrets that could be mined just now
    beats: dict[int, list[Place]]  # of a phrase: the guns of each that is coming, by its number
    has_alien: bool
    flare_is_coming: bool
    plates: list[Place]  # that the ram being carried can be thrown at
    gadgets: list[str]
    choices: list[str]  # the gadgets or sectors, between two sectors
    mining: Star | None
    progress: float
    partner_mining: Star | None
    ice: Star | None  # round its partner
    dangers: list[Danger]
    beside_alien: bool
    in_shop: bool
    prices: dict[ItemName, int]  # as the cards show them
    for_sale: list[ItemName]  # the cards that are lit, in the shop


def look(world: World, distance: float, seat: int = 0) -> Sight:
    """The screen, with the dangers that are within ``distance`` on both axes.

    A shot of Rush takes only a beat from any distance, so there the whole field is watched.
    """
    player, field = world.players[seat], world.field
    astronaut, shop = player.astronaut, Shop(world, player)
    partners = [other.mining.star for other in world.players if other is not player]
    sold_out = "potion" if is_rationed(world) else None
    offers = world.rules.offers if shop.is_open else ()
    return Sight(
        rules=world.rules_of(player),
        x=astronaut.x,
        y=astronaut.y,
        speed=astronaut.rules.speed * player.pace(world.rules_of(player)),
        hearts=astronaut.hearts,
        air=astronaut.air,
        gold=world.purse.gold,
        last_breath=astronaut.ticks_to_choking,
        bag=list(player.bag),
        bag_worth=player.bag_worth,
        bag_full=player.bag_is_full,
        pickaxe=astronaut.pickaxe,
        stars=tuple(field.stars.all),
        fading=[star for star in field.stars.all if star.is_fading(world.tick)],
        turrets=_turrets(world, astronaut) if world.rules.blocks else [],
        free_turrets=len(field.turrets.free),
        wrecks=field.turrets.wrecks,
        beats=_beats(world, player),
        has_alien=world.has_alien,
        flare_is_coming=_flare_is_coming(world, seat),
        plates=_plates(world, astronaut),
        gadgets=list(world.voyage.held) if world.voyage else [],
        choices=world.voyage.choices if world.voyage else [],
        mining=player.mining.star,
        progress=player.mining.progress,
        partner_mining=partners[0] if partners else None,
        ice=world.ice[0] if world.ice and not player.ice else None,
        dangers=_dangers(world, astronaut.x, astronaut.y, inf if world.rush else distance),
        beside_alien=shop.in_reach,
        in_shop=shop.is_open,
        prices={
            offer.item: shop.price(offer) for offer in world.rules.offers if offer.item != sold_out
        },
        for_sale=[offer.item for offer in offers if not shop.refusal(offer)],
    )


def _turrets(world: World, astronaut: Astronaut) -> list[SeenTurret]:
    """A guardian's attack is read as one more, which charges until the attack has passed."""
    seen = [
        SeenTurret(t.number, t.x, t.y, t.charge > 0 and t.target == astronaut.seat, t.pattern.pace)
        for t in world.field.turrets.all
        if not t.beat  # which is read as one of the ``beats``
    ]
    if attack := attack_on(world, astronaut):
        seen.append(SeenTurret(ATTACK, attack.x, attack.y, is_charging=True, pace=inf))
    return seen


def _beats(world: World, player: Player) -> dict[int, list[Place]]:
    """What the aim lines show: the shots on their way to this player, and the guns that charge."""
    star, bullets = player.mining.star, world.field.bullets
    if rush := world.rush:
        beat, guns = rush.rules.beat, list(rush.guns.values())
        shots = [(shot.volley, shot.lands_at) for shot in rush.shots if shot.star is star]
    elif star and (chorus := world.chorus):
        beat, guns = chorus.rules.beat, [gun for gun in chorus.guns.values() if gun.mark]
        shots = [
            (volley, world.tick + volley.born + beat - bullets.tick)
            for volley in bullets.volleys
            if volley.mark is star and bullets.tick < volley.born + beat
        ]
    else:
        return {}
    beats: dict[int, list[Place]] = {}
    for volley, lands_at in shots:
        beats.setdefault(lands_at // beat, []).append(Place(volley.x, volley.y))
    for gun in guns:
        if gun.charge and (gun.target == player.seat or (star and gun.mark is star)):
            beats.setdefault((world.tick + gun.wait) // beat + 1, []).append(Place(gun.x, gun.y))
    return beats


def _flare_is_coming(world: World, seat: int) -> bool:
    flare, rules = world.field.flare, world.rules.twist.flare
    return bool(flare and rules and flare.is_coming(rules) and seat not in flare.passed)


def _plates(world: World, astronaut: Astronaut) -> list[Place]:
    armour = world.guardian and world.guardian.armour
    return list(armour.plates) if isinstance(armour, Plates) and armour.carrier is astronaut else []


def _dangers(world: World, x: float, y: float, distance: float) -> list[Danger]:
    # A warning marker is read as an asteroid that is still some way off the field.
    size = world.rules.asteroids.radius
    dangers = [
        Danger(
            ("asteroid", rock.number),
            rock.x - rock.velocity * rock.warning,
            rock.y,
            rock.velocity,
            0,
            size,
        )
        for rock in world.field.asteroids.all
        if abs(rock.x - x) < distance and abs(rock.y - y) < distance
    ]
    size = world.rules.bullets.radius
    for volley in world.field.bullets.volleys:
        radius, speed = volley.radius, volley.radius - volley.last_radius
        group: Group = ("bullet", volley.number)
        for dx, dy in volley.directions:
            at_x, at_y = volley.x + dx * radius, volley.y + dy * radius
            if abs(at_x - x) < distance and abs(at_y - y) < distance:
                dangers.append(Danger(group, at_x, at_y, dx * speed, dy * speed, size))
    punch = world.guardian and world.guardian.attack
    if isinstance(punch, Punch) and punch.state == "striking":
        fist, (dx, dy), speed = punch.fist, punch.aim, punch.rules.speed
        if abs(fist.x - x) < distance and abs(fist.y - y) < distance:
            flight = dx * speed, dy * speed
            dangers.append(Danger(("bullet", ATTACK), fist.x, fist.y, *flight, punch.rules.width))
    return dangers
