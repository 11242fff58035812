import pytest

from mining_star.model.command import Act, Command
from mining_star.model.events import Kind
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.units import HEIGHT, SECOND, WIDTH
from tests.helpers import CLOSE, IDLE, OPEN, kinds, play, put, quiet_world


def throw_asteroid(world):
    world.field.asteroids.all.append(Asteroid(world.astronaut.x, world.astronaut.y, 7, 0))
    return world.step(IDLE)


def test_the_field_and_the_tick():
    assert (WIDTH, HEIGHT, SECOND) == (1600, 900, 60)


def test_the_start():
    world = quiet_world()
    astronaut = world.astronaut
    assert (astronaut.hearts, astronaut.oxygen, world.purse.gold) == (5, 3, 0)
    assert (astronaut.pickaxe.name, astronaut.tank.name) == ("old_pickaxe", "plain_tank")
    assert (astronaut.x, astronaut.y) == pytest.approx((800, 450), abs=50)


@pytest.mark.parametrize(
    ("x", "y", "moved"),
    [(2, 0, (10, 0)), (-2, 0, (-10, 0)), (0, 2, (0, 10)), (2, -2, (10, -10)), (1, -1, (5, -5))],
)
def test_moves_ten_units_a_tick_on_each_axis(x, y, moved):
    world = quiet_world()
    world.step(Command(x, y))
    assert (world.astronaut.x - 800, world.astronaut.y - 480) == moved


def test_stays_inside_the_field_and_faces_the_way_of_travel():
    world = quiet_world()
    play(world, 200, Command(-2, -2))
    play(world, 1, Command(0, -2))
    assert (world.astronaut.x, world.astronaut.y, world.astronaut.facing) == (32, 48, -1)
    play(world, 200, Command(2, 2))
    assert (world.astronaut.x, world.astronaut.y, world.astronaut.facing) == (1568, 852, 1)


def test_a_hit_costs_one_heart_and_gives_a_moment_of_safety():
    world = quiet_world()
    throw_asteroid(world)
    assert world.astronaut.hearts == 4
    for _ in range(world.rules.astronaut.hit_safety - 1):
        throw_asteroid(world)
    assert world.astronaut.hearts == 4
    throw_asteroid(world)
    assert world.astronaut.hearts == 3


def test_the_hit_box_is_smaller_than_the_picture():
    astronaut = quiet_world().astronaut
    assert astronaut.touches(800, 480, 1)
    assert not astronaut.touches(800 + 24, 480, 1)
    assert not astronaut.touches(800, 480 - 36, 1)


def test_the_last_heart_ends_the_run_and_the_world_stops():
    world = quiet_world()
    world.astronaut.hearts = 1
    assert kinds(throw_asteroid(world)) == [Kind.HIT, Kind.DIED]
    before = world.checksum()
    assert play(world, 10, Command(2, 2)) == []
    assert (world.outcome, world.cause, world.checksum()) == ("dead", "asteroid", before)


def test_oxygen_goes_and_then_hearts():
    world = quiet_world()
    story = [(world.tick / 60, e.kind) for _ in range(4000) for e in world.step(IDLE)]
    assert story == [
        (10, Kind.BREATHED),
        (20, Kind.OXYGEN_LOW),
        (30, Kind.OXYGEN_EMPTY),
        *((second, Kind.CHOKED) for second in (40, 42, 44, 46, 48)),
        (48, Kind.DIED),
    ]
    assert world.cause == "suffocation"


def test_opening_the_shop_refills_oxygen_for_free_and_ends_suffocation():
    world = quiet_world()
    put(world, 1400, 150)
    play(world, 41 * 60)
    assert world.step(OPEN)[0].name == "rescue"
    world.step(CLOSE)
    play(world, 599)
    assert (world.astronaut.oxygen, world.astronaut.hearts, world.purse.gold) == (3, 4, 0)


def test_the_no_damage_assist_saves_hearts_and_marks_the_run_for_good():
    world = quiet_world()
    world.step(Command(act=Act.SHIELD_ON))
    throw_asteroid(world)
    play(world, 60 * 60)
    assert (world.astronaut.hearts, world.hits) == (5, 1)
    world.step(Command(act=Act.SHIELD_OFF))
    throw_asteroid(world)
    assert (world.astronaut.hearts, world.assisted) == (4, True)
