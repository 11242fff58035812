"""What the end of a lost run recommends."""

from mining_star.model.field.asteroids import Asteroid
from mining_star.progress.advice import Advice, advise
from tests.helpers import IDLE, MINERAL, quiet_world


def test_a_potion_is_advised_if_selling_the_bag_would_have_paid_for_it():
    world = quiet_world()
    price = world.rules.price("potion")
    world.field.asteroids.all.append(Asteroid(world.astronaut.x, world.astronaut.y, 7, 0))
    world.step(IDLE)
    world.purse.gold = price - 1
    assert advise(world).topic == "asteroid"
    world.player.bag.append(MINERAL["coal"])
    assert advise(world) == Advice("potion", gold=price)
