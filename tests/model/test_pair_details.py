"""The finer rules for two players, each of which a recorded run would show only as a checksum."""

from mining_star.model.events import Kind
from mining_star.model.field.cover import Block
from mining_star.model.passage import leave_sector, take_gadget, wake_guardian
from mining_star.model.referee import Referee
from mining_star.model.rules import NORMAL, VOYAGE
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.session.practice import practice_run
from tests.helpers import IDLE, MINE, OPEN, add_star, add_turret, buy, choose, fire, kinds, play
from tests.model.test_pair import NORMAL_FOR_TWO, VOYAGE_FOR_TWO, knock_down, pair
from tests.voyaging import ore


def both_mine(world, ticks=1):
    world.step(MINE, seat=1)
    return play(world, ticks, MINE)


def test_the_second_starts_below_the_first():
    assert [astronaut.y for astronaut in World(NORMAL_FOR_TWO, 1).astronauts] == [480, 608]


def test_two_have_more_stars_and_meet_each_danger_at_more_gold():
    assert (NORMAL_FOR_TWO.stars.most, NORMAL_FOR_TWO.asteroids.all_by) == (7, 21_600)
    assert VOYAGE_FOR_TWO.rules.stars.most == VOYAGE.stars.most + 2
    waves = [wave.earned for wave in NORMAL_FOR_TWO.turrets.waves]
    assert waves == [wave.earned * 180 // 100 for wave in NORMAL.turrets.waves]


def test_one_who_goes_down_lets_go_of_their_star():
    world, first, _ = pair()
    add_star(world, "emerald")
    world.step(MINE)
    knock_down(world, first)
    assert first.mining.star is None


def test_the_ice_is_mined_before_a_nearer_star_and_holds_still_meanwhile():
    world, first, second = pair(first=(200, 800), second=(300, 800))
    add_star(world, "emerald")
    knock_down(world, second)
    play(world, 30, MINE)
    assert (first.mining.star is second.ice, second.astronaut.x) == (True, 300)


def test_turrets_aim_at_the_one_who_still_flies():
    world, _, second = pair(first=(1_200, 480), second=(300, 480))
    turret = add_turret(world, 200, 480)
    knock_down(world, second)
    world.step(IDLE)
    assert turret.target == 0


def test_a_block_is_the_miners_though_the_partner_is_nearer_to_it():
    world, miner, partner = pair(first=(724, 480), second=(870, 540), sector="drift")
    ore(world, 800, 480)
    fire(world, 1_000, 480, [(-1, 0)])
    blocks = [event.seat for event in play(world, 40, MINE) if event.kind is Kind.BLOCKED]
    assert (blocks, miner.chain, partner.chain) == ([0], 1, 0)


def test_both_stop_when_one_finishes_the_star_that_they_share():
    world, first, second = pair(second=(820, 480))
    star = add_star(world, "diamond")
    both_mine(world)
    Referee(world, second, []).finish(star)
    assert (first.mining.star, len(first.bag), len(second.bag)) == (None, 0, 1)


def test_a_star_does_not_fade_while_only_the_second_mines_it():
    world, _, _ = pair(first=(200, 200), second=(724, 480), sector="drift")
    star = ore(world, 800, 480)
    star.fades_at = 5
    both_mine(world, 20)
    assert world.field.stars.all == [star]


def test_a_hulk_gives_air_to_both_of_its_miners():
    world, _, _ = pair(first=(330, 560), second=(550, 560), sector="wrecks")
    for astronaut in world.astronauts:
        astronaut.oxygen = 1
    assert Kind.HULK_TAPPED in kinds(both_mine(world, SECOND))
    assert [astronaut.oxygen for astronaut in world.astronauts] == [3, 3]


def test_a_push_in_the_dash_gives_air_to_both():
    world = World(VOYAGE_FOR_TWO.rules, 1)
    while not world.dash:
        wake_guardian(world, [])
        leave_sector(world, [])
        play(world, 2, choose(1))
    for astronaut in world.astronauts:
        astronaut.oxygen = 1
    Referee(world, world.player, []).finish(world.field.stars.all[0])
    assert [astronaut.oxygen for astronaut in world.astronauts] == [3, 3]


def test_a_carrier_who_suffocates_drops_the_ram():
    world = practice_run(VOYAGE_FOR_TWO, "warden").world
    play(world, 4 * SECOND + 1)
    carrier = Referee(world, world.players[1], [])
    carrier.finish(world.field.stars.all[0])
    carrier.fall("suffocation")
    assert world.guardian.armour.carried is None


def test_each_has_one_working_copy_of_a_gadget():
    world, first, second = pair(sector="drift")
    take_gadget(world, "echo", [])
    Referee(world, first, []).block(Block(ore(world, 800, 300), 850, 300, (-1, 0)))
    shots = [[len(echo.shots.volleys) for echo in world.gadgets_of(one)] for one in (first, second)]
    assert shots == [[1], [0]]


def test_one_potion_mends_both_who_are_at_the_counter():
    world, _, _ = pair(first=(1_400, 150), second=(1_420, 150))
    world.purse.gold = 100
    for astronaut in world.astronauts:
        astronaut.hearts = 1
    world.step(OPEN)
    world.step(buy(3))
    assert [astronaut.hearts for astronaut in world.astronauts] == [5, 5]
