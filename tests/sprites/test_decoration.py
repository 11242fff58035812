"""What answers an action, and what moves behind it."""

from pygame import Rect

from mining_star.model.star import Star
from mining_star.scenes.requests import Go
from mining_star.ui import palette
from mining_star.ui.sheets import MINERAL_NAMES
from tests.helpers import MINERAL, add_star, put
from tests.pictures import count, cut, look, words


def test_chips_fly_and_the_mineral_arcs_into_the_bag(alone):
    add_star(alone.world, "gold", dx=100)
    alone.key("space", True)
    alone.wait_until(lambda: alone.world.player.bag)
    alone.wait(10)
    assert count(look(alone), palette.AMBER, Rect(880, 500, 120, 80)) > 0
    assert "+50 G" in words(alone)
    alone.wait(20)
    assert count(look(alone), palette.GOLD, Rect(330, 120, 70, 60)) > 200


def test_with_a_full_bag_the_astronaut_says_so_and_the_alien_calls(alone):
    alone.world.player.bag += [MINERAL["coal"]] * 12
    add_star(alone.world, "coal")
    alone.tap("space")
    assert {"My bag is full!", "I'll buy all that!"} <= words(alone).keys()


def test_only_rare_minerals_sparkle(alone):
    def glints(name):
        alone.world.field.stars.all = [Star(400, 600, MINERAL[name], born=-99)]
        drawn, paint = [], alone.game.paint
        paint.picture = lambda frame, *_: drawn.append(frame.get_size())
        look(alone)
        del paint.picture
        return drawn.count(cut("sparkle", 4).shape[1::-1])

    assert glints("emerald") == glints("diamond") == glints("gold") + 1 == glints("coal") + 1


def test_the_far_stars_shift_with_the_astronaut(alone):
    before = look(alone)[700:].copy()
    put(alone.world, 200, 480)
    assert (look(alone)[700:] != before).any()


def test_the_earth_in_the_backdrop_is_far_smaller_and_duller_than_a_mineral():
    earth, coal = cut("earth_speck", 1), cut("stars", 4, len(MINERAL_NAMES))
    assert (earth[..., 3] > 0).sum() < (coal[..., 3] > 0).sum() / 5
    assert earth[earth[..., 3] > 0][:, :3].mean() < coal[coal[..., 3] > 0][:, :3].mean()


def test_earth_grows_on_the_flight_home(alone):
    alone.world.outcome = "escaped"
    alone.app.follow(Go.END_OF_RUN)
    seas = []
    for _ in range(2):
        alone.wait(6 * 60)
        seas.append(count(look(alone), palette.BLUE, Rect(400, 0, 800, 360)))
    assert 0 < 10 * seas[0] < seas[1]
