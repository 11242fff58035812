"""The swing, steered as by a person with keys."""

import math
from itertools import product

import pytest
from voyage.trials import holding

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.field.places import is_open
from mining_star.model.geometry import apart
from mining_star.model.player import rescue
from mining_star.model.rules import NORMAL, patterns
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.rules.suits import SUITS
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.session.practice import only_sector
from tests.helpers import MINE, add_star, add_turret, kinds, play, put, quiet_world
from tests.sweeps import quick_and_swept
from tests.voyaging import at_the_dash, before_the_swing, behind, in_sector, keys_towards, ore

RIGHT, LEFT, UP = Command(2, 0, True), Command(-2, 0, True), Command(0, -2, True)


def at(degrees, far, x=800, y=450):
    return x + far * math.cos(math.radians(degrees)), y + far * math.sin(math.radians(degrees))


def beside_a_star(side=180, far=76, x=800, y=450, suit="miner", players=1):
    rules = new_setup(VOYAGE_BOARD, 1, suit=suit, players=players).rules
    world = quiet_world(rules=only_sector(rules, "drift", 1, 0))
    star = ore(world, x, y)
    star.work = 100_000
    put(world, *at(side, far, x, y))
    return world, star


def side_of(world, star, seat=0):
    me = world.players[seat].astronaut
    return round(math.degrees(math.atan2(me.y - star.y, me.x - star.x))) % 360


def presses_away(world, star, pattern, bearing, far, lead=0):
    """From a quarter of a second after the line shows. Returns blocks, hits, and if it held on."""
    turret = add_turret(world, *at(bearing, far, star.x, star.y), pattern, delay=1_000)
    turret.wait, turret.lead, held = world.rules.turrets.charge + 5, lead, []
    while not turret.charge:
        world.step(MINE)
    for command in [MINE] * (SECOND // 4) + [keys_towards(bearing + 180)] * 140:
        world.step(command)
        held.append(world.player.mining.star is star)
    return world.blocks > 0, world.hits, all(held)


FANS = (
    *("THREE_WAY", "FOUR_WAY", "FIVE_WAY", "WIDE_FAN", "NEEDLE"),
    *("CRAWLER", "RING", "BURST", "SPINNER", "CANNON"),
)


@pytest.mark.parametrize("suit", quick_and_swept(["miner"], SUITS))
@pytest.mark.parametrize("fan", quick_and_swept(FANS[:2], FANS))
def test_pressing_away_from_the_gun_blocks_from_any_side_at_any_bearing(fan, suit):
    for bearing, side in product(range(16), range(0, 360, 45)):
        world, star = beside_a_star(side, suit=suit)
        far = (200, 400)[bearing % 3 > 0]
        outcome = presses_away(world, star, getattr(patterns, fan), 22.5 * bearing, far)
        assert outcome == (True, 0, True), (bearing, side)


@pytest.mark.parametrize(
    "gadget", quick_and_swept(["tow_hook", "lodestone", "moonlet"], [row.name for row in GADGETS])
)
def test_so_it_does_with_any_gadget(gadget):
    for bearing in range(16):
        world, star = beside_a_star(0)
        holding(world, gadget)
        outcome = presses_away(world, star, patterns.THREE_WAY, 22.5 * bearing, 400)
        assert outcome == (True, 0, True), bearing


def test_and_against_a_gun_that_leads_its_shots():
    for bearing in range(16):
        world, star = beside_a_star(0)
        assert presses_away(world, star, patterns.THREE_WAY, 22.5 * bearing, 400, lead=16) == (
            True,
            0,
            True,
        )


@pytest.mark.parametrize(("x", "y", "bearing"), [(800, 60, 90), (50, 450, 0), (1_540, 830, 225)])
def test_so_it_does_on_a_star_at_the_edge_of_the_field(x, y, bearing):
    world, star = beside_a_star(bearing, x=x, y=y)
    assert presses_away(world, star, patterns.THREE_WAY, bearing, 400) == (True, 0, True)
    assert (32 <= world.astronaut.x <= 1_568, 48 <= world.astronaut.y <= 852) == (True, True)


def test_stars_leave_room_to_swing():
    world = quiet_world(
        rules=only_sector(new_setup(VOYAGE_BOARD, 1).rules, "ice", 1, 0), stars=True
    )
    world.astronaut.shielded = True
    for _ in range(200):
        play(world, 10)
        assert all(122 <= s.x <= 1_476 and 124 <= s.y <= 776 for s in world.field.stars.all)
    assert world.field.stars.all


def test_it_gathers_speed_brakes_and_stops_on_the_side_named():
    world, star = beside_a_star()
    world.step(MINE)
    speeds = []
    for _ in range(24):
        world.step(RIGHT)
        speeds.append(abs(world.player.swing.speed))
        assert apart(world.astronaut, star) == pytest.approx(76)
    assert (speeds[:3], max(speeds), speeds[-1], side_of(world, star)) == ([4, 8, 10], 10, 0, 0)
    assert 0 < [speed for speed in speeds if speed][-1] < 10


def test_a_key_that_flew_it_here_names_no_side_until_it_has_been_held_on():
    world, star = beside_a_star(far=300)
    while not world.player.mining.star:
        world.step(RIGHT)
    play(world, SECOND // 2, RIGHT)
    assert (side_of(world, star), round(apart(world.astronaut, star))) == (180, 76)
    play(world, SECOND // 2, RIGHT)
    assert side_of(world, star) == 0


def test_letting_go_of_one_of_two_such_keys_is_no_new_press_but_another_key_is():
    world, star = beside_a_star(225, far=300)
    while not world.player.mining.star:
        world.step(Command(2, 2, True))
    play(world, 10, RIGHT)
    assert side_of(world, star) == 225
    play(world, 10, UP)
    assert side_of(world, star) == 270


@pytest.mark.parametrize(("apart_by", "side"), [(0, 225), (2, 225), (5, 225), (30, 180)])
def test_two_keys_let_go_a_moment_apart_leave_it_on_their_side(apart_by, side):
    world, star = beside_a_star()
    play(world, 20, Command(-2, -2, True))
    play(world, apart_by, LEFT)
    play(world, 10, MINE)
    assert side_of(world, star) == side


def test_a_key_pressed_together_with_mine_counts_at_once():
    world, star = beside_a_star()
    play(world, 15, UP)
    assert side_of(world, star) == 270


def test_letting_go_of_mine_lets_go_of_the_star_at_once():
    world, _ = beside_a_star()
    play(world, 20, LEFT)
    x = world.astronaut.x
    world.step(Command(-2, 0))
    assert (world.player.mining.star, world.astronaut.x) == (None, x - 10)


def test_a_star_that_breaks_does_not_throw_off_one_who_still_holds_a_key():
    world, star = beside_a_star()
    star.work = 30
    assert Kind.MINED in kinds(play(world, 30, LEFT))
    play(world, 12, LEFT)
    assert world.astronaut.x == 724
    play(world, 10, LEFT)
    assert world.astronaut.x < 724


def test_two_on_one_star_each_have_their_own_side():
    world, star = beside_a_star(players=2)
    world.players[1].astronaut.put(*at(170, 90))
    world.step(UP, seat=1)
    play(world, 30, RIGHT)
    assert (side_of(world, star), side_of(world, star, seat=1)) == (0, 270)


def test_the_anchor_keeps_the_star_while_it_swings_and_digs_when_it_stands():
    world, star = beside_a_star(suit="anchor")
    play(world, 5, MINE)
    play(world, 20, RIGHT)
    assert (world.player.mining.star, star.cracked) == (star, 5)
    play(world, 20, RIGHT)
    assert star.cracked > 12


def test_pulling_on_tows_a_star_into_another_but_not_off_the_field():
    world, star = beside_a_star()
    other = ore(holding(world, "tow_hook"), 500, 450)
    play(world, 200, LEFT)
    assert (other.cracked > 0, 124 <= star.x < 130) == (True, True)
    assert (world.player.mining.star, round(apart(world.astronaut, star))) == (star, 76)


@pytest.mark.parametrize(("x", "y", "keys"), [(900, 150, LEFT), (1_450, 700, UP)])
def test_nor_under_the_hud_or_up_to_the_alien(x, y, keys):
    world, star = beside_a_star(x=x, y=y)
    play(holding(world, "tow_hook"), 200, keys)
    assert (star.x, star.y) != (x, y)
    assert is_open((star.x, star.y), world.rules.star_field)


def test_the_rope_is_longer_on_a_hulk_which_is_wider():
    world = in_sector("wrecks")
    hulk = world.field.stars.all[0]
    put(world, hulk.x - 120, hulk.y)
    play(world, 30, RIGHT)
    assert (world.astronaut.x - hulk.x, world.astronaut.y) == (76 + hulk.extra_radius, hulk.y)


def test_pressing_away_from_the_sun_blocks_a_flare():
    world = behind(sector="solar")
    world.field.flare.due_in = 1
    play(world, 120, RIGHT)
    assert (world.blocks, world.hits) == (1, 0)


def test_in_the_dash_it_swings_on_a_star_that_streams_past():
    world = at_the_dash()
    star = world.field.stars.all[-1]
    put(world, star.x - 100, star.y)
    play(world, 40, RIGHT)
    assert (world.astronaut.x - star.x, world.astronaut.y) == (76, star.y)


def test_a_turret_that_is_being_mined_throws_off_its_miner_gently_when_it_charges():
    world, _ = beside_a_star()
    turret = add_turret(world, 400, 450)
    turret.make_minable(world.rules.turrets.scrap)
    turret.wait = world.rules.turrets.charge + 30
    put(world, 476, 450)
    play(world, 40, LEFT)
    assert (world.player.mining.star, world.astronaut.x) == (None, 400 - 76)


def test_a_swing_is_no_flight_to_the_burner():
    world, _ = beside_a_star()
    holding(world, "burner")
    for keys in (RIGHT, LEFT, RIGHT):
        play(world, 20, keys)
    assert world.gadgets[0].flown == 0


def test_a_partner_in_ice_is_swung_round_and_freed():
    world, _ = beside_a_star(players=2)
    partner = world.players[1]
    partner.astronaut.put(400, 450)
    rescue.freeze(partner, world.rules.crew, "bullet", [])
    put(world, 300, 450)
    play(world, 40, RIGHT)
    assert (side_of(world, partner.ice), round(apart(world.astronaut, partner.ice))) == (0, 76)
    assert Kind.FREED in kinds(play(world, 2 * SECOND, RIGHT))


def test_escape_and_a_voyage_from_before_the_swing_still_fly_freely():
    voyage = only_sector(new_setup(VOYAGE_BOARD, 1).rules, "drift", 1, 0)
    for rules in (NORMAL, before_the_swing(voyage)):
        world = quiet_world(rules=rules)
        star = add_star(world, "emerald", dx=80)
        play(world, 30, LEFT)
        assert (world.player.mining.star, apart(world.astronaut, star) > 150) == (None, True)
