"""No part keeps a copy of a figure or of another part, so either can be replaced in a run."""

from dataclasses import MISSING, fields, is_dataclass, replace

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.field import Field
from mining_star.model.rules import NORMAL, parts, shapes
from mining_star.model.rules.twist_shapes import Twist
from mining_star.model.rules.variant_shapes import Hardships, Suit
from tests.helpers import (
    IDLE,
    MINE,
    add_star,
    add_turret,
    fire,
    flown,
    kinds,
    play,
    put,
    quiet_world,
)


def change(world, part, **figures):
    world.rules = replace(world.rules, **{part: replace(getattr(world.rules, part), **figures)})


def test_figures_can_change_during_a_run():
    world = quiet_world()
    change(world, "astronaut", speed=13, bag_slots=1)
    change(world, "stars", work_ticks=1)
    world.step(Command(2, 0))
    add_star(world, "coal")
    play(world, 3, MINE)
    assert (world.astronaut.x, world.player.bag_is_full) == (813, True)

    change(world, "stars", most=2, chance=1)
    change(world, "asteroids", most=1, chance=1, speed=20)
    change(world, "bullets", muzzle=100)
    change(world, "turrets", charge=60)
    add_turret(world, 400, 480).wait = 61
    assert Kind.TURRET_CHARGING in kinds(world.step(IDLE))
    play(world, 60)
    assert (len(world.field.stars.all), abs(world.field.asteroids.all[0].velocity)) == (2, 20)
    assert (500, 480) in list(world.field.bullets)


def test_a_new_field_takes_over_the_astronaut_with_all_that_they_carry():
    world = flown(3_000, skill="expert").world
    carried = (world.purse.gold, world.player.bag[:], world.astronaut.pickaxe)
    old, old_stars = world.field, world.field.stars.all[:]
    world.field = Field("another")
    world.astronaut.shielded = True
    events = play(world, 300)
    assert (world.purse.gold, world.player.bag, world.astronaut.pickaxe) == carried
    assert {Kind.STAR_APPEARED, Kind.TURRET_ARRIVED} <= set(kinds(events))
    assert old.stars.all == old_stars != world.field.stars.all


@pytest.mark.parametrize("speed", [10, 13, 40])
def test_no_bullet_passes_through_a_fast_astronaut(speed):
    world = quiet_world()
    change(world, "astronaut", speed=speed, hit_half_width=speed)
    put(world, 1500, 480)
    fire(world, 100, 480, [(1, 0)])
    play(world, 120, Command(-2, 0))
    assert world.hits == 1


def test_nor_through_one_that_has_jumped():
    world = quiet_world()
    fire(world, 100, 100, [(1, 0)])
    play(world, 5)
    put(world, 200, 100)
    play(world, 10)
    assert world.hits == 1


def test_no_default_is_a_figure_of_normal():
    """A default is what an old replay means, so tuning Normal must not be able to move one."""
    classes = [
        value
        for value in (shapes.Rules, Twist, Suit, Hardships, *vars(parts).values())
        if is_dataclass(value)
    ]
    defaults = {f.name: f.default for c in classes for f in fields(c) if f.default is not MISSING}
    assert defaults == {
        "volleys": 1,
        "gap": 8,
        "turn": 0,
        "reinforcements": (),
        "reinforce_every": 2_000,
        "rise": 0,
        "fewest": 0,
        "all_by": 0,
        "point_blank": False,
        "gold_a_minute": 0,
        "calm": 0,
        "drift": 0,
        "life": 0,
        "mined_out": 0,
        "blocks_only": False,
        "spin": 0,
        "pace": 1,
        "arrivals": None,
        "voyage": None,
        "twist": Twist(),
        **dict.fromkeys(("star_zone", "hulks", "flare", "picket")),
        **dict.fromkeys(("current", "shatter", "crawl"), 0),
        "turret_zones": (),
        "scrap": None,
        "blocks": None,
        "first_block": None,
        "guardian": None,
        "crew": None,
        "suit": Suit(),
        "name": "miner",
        "hardships": Hardships(),
        "trap": None,
        **dict.fromkeys(("digs_standing", "stars_crumble", "scars"), False),
        **dict.fromkeys(("breath", "radio", "rank", "chain_life", "toll", "trap_odds"), 0),
        **dict.fromkeys(("escort", "lead", "potions"), 0),
    }
    assert NORMAL.turrets.reinforcements == ()
