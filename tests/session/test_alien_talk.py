"""What the alien calls out on the field."""

from mining_star.model.rules import VOYAGE
from mining_star.model.world import World
from mining_star.session.alien_talk import NEWS_TICKS, remark
from mining_star.session.practice import only_sector
from tests.helpers import IDLE


def test_a_voyage_opens_with_its_welcome_which_then_goes():
    world = World(VOYAGE, 1)
    for _ in range(NEWS_TICKS):
        assert remark(world) == "voyage.welcome"
        world.step(IDLE)
    assert remark(world) != "voyage.welcome"


def test_practice_opens_with_the_sectors_twist():
    assert remark(World(only_sector(VOYAGE, "ice", 1, 0), 1)) == "twist.ice"
