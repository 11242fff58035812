from dataclasses import replace

import pytest

from mining_star.model.events import Kind
from mining_star.model.rules import VOYAGE
from mining_star.model.star import Star
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.prospect import choose_star
from mining_star.pilot.sight import look
from mining_star.pilot.skills import SKILLS, Habits
from tests.helpers import add_turret, kinds, put, quiet_world
from tests.voyaging import COAL, EMERALD, before_the_swing, behind, in_sector, ore


def on_the_wrong_side(rules=VOYAGE):
    world = quiet_world(rules=rules)
    put(world, 876, 480)
    world.field.stars.all.append(Star(800, 480, EMERALD, 0))
    add_turret(world, 1_400, 480).wait = 150
    return world


@pytest.mark.parametrize("rules", [VOYAGE, before_the_swing(VOYAGE)], ids=["swing", "free"])
@pytest.mark.parametrize("name", SKILLS)
def test_it_gets_behind_the_star_once_it_has_seen_the_aim_line_and_reacted(name, rules):
    skill = replace(SKILLS[name], attention=1, misjudge=0)
    world, pilot, moved_at = on_the_wrong_side(rules), Autopilot(skill, 1), None
    for _ in range(230):
        world.step(pilot.command(world))
        moved_at = moved_at or (world.tick if world.astronaut.moved else None)
    line_shows_at = 150 - VOYAGE.turrets.charge
    assert skill.reaction <= moved_at - line_shows_at <= skill.reaction + 2 * skill.glance
    assert (world.blocks, world.hits) == (1, 0)


def test_one_that_ignores_blocks_stays_where_it_is():
    world, pilot = on_the_wrong_side(), Autopilot(SKILLS["expert"], 1, Habits(blocks=False))
    for _ in range(230):
        world.step(pilot.command(world))
    assert world.blocks == 0


def test_habits_choose_the_star():
    world = on_the_wrong_side()
    world.field.stars.all = near, rich = [Star(900, 400, COAL, 0), Star(300, 700, EMERALD, 0)]
    world.field.turrets.all[0].make_minable(VOYAGE.turrets.scrap)
    sight = look(world, 400)
    assert choose_star(sight, Habits()) == rich
    assert choose_star(sight, Habits(chooses_stars=False)) == near
    assert choose_star(sight, Habits(turrets_left=0)).role == "turret"


def flown_by_the_expert(world, ticks):
    pilot = Autopilot(SKILLS["expert"], 1)
    return kinds(event for _ in range(ticks) for event in world.step(pilot.command(world)))


def test_it_gets_into_a_shadow_when_a_flare_is_coming():
    world = behind(sector="solar")
    world.field.flare.due_in = 181
    flown_by_the_expert(world, 260)
    assert (world.field.flare.passed, world.blocks, world.hits) == ({0}, 1, 0)


def test_it_takes_air_from_a_hulk_that_is_nearer_than_the_alien():
    world = in_sector("wrecks")
    world.astronaut.oxygen, world.astronaut.breath = 1, 200
    happened = flown_by_the_expert(world, 200)
    assert (Kind.HULK_TAPPED in happened, Kind.SHOP_OPENED in happened) == (True, False)


def test_it_drags_its_star_into_another_if_it_holds_the_tow_hook():
    world = behind(holding=["tow_hook"])
    other = ore(world, 800, 760)
    flown_by_the_expert(world, 120)
    assert other.cracked


@pytest.mark.parametrize("gadget", ["press", "refiner"])
def test_some_gadgets_make_coal_worth_its_while(gadget):
    chosen = []
    for held in ([], [gadget]):
        world = behind(COAL, holding=held)
        ore(world, 1_500, 850, VOYAGE.stars.minerals[1] if gadget == "press" else COAL)
        ore(world, 100, 850, replace(EMERALD, price=150))
        chosen.append(choose_star(look(world, 400), Habits()).mineral.name)
    assert chosen[0] != "coal" == chosen[1]
