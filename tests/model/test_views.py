"""The names that bots know a world's parts by. No other test uses them, but test_public.py."""

from operator import attrgetter

import pytest

from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import NORMAL
from mining_star.model.star import Star
from mining_star.storage.replay_file import read_replay
from tests.helpers import DATA, MINERAL, add_star, fire, kinds, play, quiet_world

READ = {
    "inventory.slots": "rules.astronaut.bag_slots",
    "inventory.full": "player.bag_is_full",
    "inventory.worth": "player.bag_worth",
    "mining.star": "player.mining.star",
    "mining.ticks": "player.mining.ticks",
    "mining.needed": "player.mining.needed",
    "mining.progress": "player.mining.progress",
    "stars.rules": "rules.stars",
    "asteroids.rules": "rules.asteroids",
    "battery.rules": "rules.turrets",
    "battery.waves": "field.turrets.waves",
    "bullets.rules": "rules.bullets",
    "bullets.tick": "field.bullets.tick",
    "astronaut.grace": "astronaut.ticks_to_choking",
}
WRITTEN = {
    "inventory.bag": "player.bag",
    "inventory.gold": "purse.gold",
    "inventory.earned": "purse.earned",
    "stars.all": "field.stars.all",
    "asteroids.all": "field.asteroids.all",
    "battery.turrets": "field.turrets.all",
    "bullets.volleys": "field.bullets.volleys",
}


@pytest.fixture(scope="module")
def busy():
    """A moment of a recorded run with something in every part, and a full bag."""
    playback = Playback(read_replay(DATA / "replays/normal-expert.msr"))
    world = playback.world
    while not (
        world.field.bullets.volleys
        and world.field.asteroids.all
        and world.player.mining.ticks > 1
        and 0 < world.purse.gold < world.purse.earned
    ):
        assert not playback.finished
        playback.step()
    world.player.bag = [MINERAL["gold"]] * world.rules.astronaut.bag_slots
    return world


@pytest.mark.parametrize(("public", "own"), {**READ, **WRITTEN}.items())
def test_a_public_name_reads_the_games_own(busy, public, own):
    assert attrgetter(own)(busy)
    assert attrgetter(public)(busy) == attrgetter(own)(busy)


@pytest.mark.parametrize(("public", "own"), WRITTEN.items())
def test_a_public_name_writes_the_games_own(busy, public, own):
    world, new = quiet_world(), attrgetter(own)(busy)
    view, name = public.split(".")
    setattr(getattr(world, view), name, new)
    assert attrgetter(own)(world) == new


def test_the_star_in_reach():
    world = quiet_world()
    add_star(world, "coal", dx=600)
    assert world.mining.star_in_reach() is None
    near = add_star(world, "gold", dx=20)
    assert world.mining.star_in_reach() is near


def test_turrets_are_added_and_removed_and_have_posts():
    world, events = quiet_world(), []
    for _ in range(2):
        world.battery.add(NORMAL.turrets.fan, events)
    first, second = world.field.turrets.all
    assert (first.post, second.post, first.pattern) == (0, 1, NORMAL.turrets.fan)
    world.battery.remove(first, events)
    assert world.field.turrets.all == [second]
    assert kinds(events) == [Kind.TURRET_ARRIVED] * 2 + [Kind.TURRET_LEFT]


def test_bullets_are_fired_under_the_worlds_rules_and_iterate_as_places():
    world, twin = quiet_world(), quiet_world()
    world.bullets.fire(300, 200, [(1, 0), (0, 1)])
    fire(twin, 300, 200, [(1, 0), (0, 1)])
    play(world, 10), play(twin, 10)
    assert len(list(world.bullets)) == 2
    assert list(world.bullets) == list(twin.field.bullets)


def test_a_star_has_the_manners_of_a_tuple():
    values = (30.0, 40.0, MINERAL["gold"], 7)
    star = Star(*values)
    assert (tuple(star), len(star), star[2], star[:2]) == (values, 4, values[2], values[:2])
    assert star == Star(*values)
    assert star in {Star(*values)}
    for index, other in enumerate((31.0, 41.0, MINERAL["coal"], 8)):
        assert star != Star(*values[:index], other, *values[index + 1 :])
