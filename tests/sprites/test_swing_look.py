"""The lines, numbers and marks that tell a player where to swing."""

import pytest
from pygame import Rect

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.rules import patterns
from mining_star.sprites import astronaut
from mining_star.sprites.shots import Shots
from mining_star.ui.palette import CREAM, ICE, SKY
from mining_star.ui.sheets import MINERAL_NAMES
from tests.helpers import MINE, add_turret, kinds, put
from tests.model.test_swing import LEFT, RIGHT, UP, at, beside_a_star, keys_towards
from tests.pictures import count, cut, look, shows, which
from tests.voyaging import behind


class Show:
    """A world on a stage, which `look` can photograph."""

    def __init__(self, driver, world):
        self.driver, self.world, self.stage = driver, world, driver.game.stage_for(world, hud=False)
        driver.app.flow.scene.draw = self.stage.draw

    def play(self, ticks, command=MINE):
        for _ in range(ticks):
            self.stage.tick()
            self.stage.show(self.world.step(command))
        return look(self.driver)


def step(world, shots, command=MINE):
    shots.tick()
    events = world.step(command)
    for event in events:
        shots.notice(event)
    return kinds(events)


def about_to_fire(world, x, y, ticks=40, pattern=patterns.THREE_WAY):
    gun = add_turret(world, x, y, pattern, delay=1_000)
    gun.wait, gun.age = ticks, 500
    return gun


@pytest.mark.parametrize("pattern", [patterns.THREE_WAY, patterns.FOUR_WAY, patterns.NEEDLE])
@pytest.mark.parametrize("bearing", range(0, 360, 40))
def test_the_marked_side_blocks_and_stays_marked_until_the_shot_lands(bearing, pattern):
    world, star = beside_a_star(side=bearing)
    shots, gun = Shots(world), about_to_fire(world, *at(bearing, 400), pattern=pattern)
    step(world, shots), step(world, shots)
    wanted = shots.sides_for([world.player], star)[0]
    assert wanted.way == pytest.approx(at(bearing + 180, 1, 0, 0)) and not wanted.is_met
    for tick in range(120):
        if Kind.BLOCKED in step(world, shots, keys_towards(bearing + 180)):
            break
        assert tick < 30 or shots.sides_for([world.player], star)[0].is_met
        assert bool(shots.in_the_air) == bool(gun.fired)
    assert world.blocks == 1 and not shots.in_the_air


def test_the_side_of_the_shot_that_lands_first_comes_first_and_its_gun_keeps_its_number():
    world, star = beside_a_star(x=400)
    far, near = about_to_fire(world, 1_500, 450, 5), about_to_fire(world, 400, 250, 40)
    shots = Shots(world)
    for _ in range(20):
        step(world, shots)
    assert shots.order == [far, near]
    assert [side.way for side in shots.sides_for([world.player], star)][:2] == [(0, 1), (-1, 0)]


def test_with_two_on_a_star_the_side_is_for_the_one_who_is_aimed_at():
    world, star = beside_a_star(players=2)
    second, shots = world.astronauts[1], Shots(world)
    second.x, second.y = at(0, 76)
    world.step(MINE, 1)
    about_to_fire(world, 1_300, 450, ticks=200)
    step(world, shots), step(world, shots)
    assert shots.sides_for(world.players, star)[0][1:] == ((-1, 0), False, 1)


def test_two_on_one_side_of_a_star_are_drawn_apart(driver, monkeypatch):
    world, star = beside_a_star(players=2)
    first, second = world.astronauts
    second.x, second.y = first.x, first.y
    world.step(MINE, 1)
    show, places = Show(driver, world), []
    show.play(5)
    monkeypatch.setattr(astronaut, "draw_figure", lambda _, x, y, *how: places.append((x, y)))
    look(driver)
    assert (first.x, first.y) == (second.x, second.y) == (star.x - 76, star.y)
    assert set(places) == {(first.x, first.y - 24), (first.x, first.y + 24)}


def test_a_shot_that_will_miss_the_star_and_hit_its_miner_marks_the_cover_first():
    world, star = beside_a_star(side=270)
    about_to_fire(world, 300, 450, ticks=5), about_to_fire(world, 800, 850, ticks=200)
    shots = Shots(world)
    for _ in range(10):
        step(world, shots)
    assert shots.sides_for([world.player], star)[0][1:3] == ((1, 0), False)
    for _ in range(20):
        step(world, shots, RIGHT)
    assert shots.sides_for([world.player], star)[0][1:3] == ((1, 0), True)


def test_a_flare_is_marked_on_the_side_of_the_shade():
    world = behind(sector="solar")
    shots, star = Shots(world), world.field.stars.all[0]
    step(world, shots)
    assert not shots.sides_for([world.player], star)
    world.field.flare.due_in = 100
    assert [side[1:3] for side in shots.sides_for([world.player], star)] == [((1, 0), False)]
    for _ in range(30):
        step(world, shots, RIGHT)
    assert shots.sides_for([world.player], star)[0].is_met


def test_the_mark_changes_its_shape_and_the_line_outlasts_the_charge(driver):
    world, _ = beside_a_star(side=0)
    about_to_fire(world, 1_400, 450, ticks=70)
    show = Show(driver, world)
    screen = show.play(20)
    marks = {which(screen, "side_marks", 32, 3, x, 450, 0.9) for x in range(644, 660)}
    assert marks - {None} == {(16, 0)}
    assert which(show.play(30, LEFT), "side_marks", 32, 3, 656, 450, 0.9) == (16, 1)
    assert count(show.play(30, LEFT), CREAM, Rect(960, 446, 200, 8)) >= 200 * 4


@pytest.mark.parametrize("side", [0, 90, 180, 270])
def test_the_astronaut_does_not_hide_the_star(driver, side):
    world, star = beside_a_star(side, far=40)
    star.work, star.born = 10**9, -1
    screen = Show(driver, world).play(2)
    places = [(x, y) for x in range(792, 809, 4) for y in range(446, 455)]
    assert any(which(screen, "stars", 4, len(MINERAL_NAMES), x, y, least=0.7) for x, y in places)


def test_a_swing_leaves_a_trail_that_fades(driver):
    world, _ = beside_a_star(side=170)
    show, behind_it = Show(driver, world), Rect(680, 370, 60, 80)
    show.play(5)
    screen = show.play(11, UP)
    assert count(screen, SKY, behind_it) + count(screen, ICE, behind_it) > 200
    assert not count(show.play(40, UP), SKY, behind_it)


def test_the_next_three_guns_are_numbered(driver):
    world, _ = beside_a_star()
    put(world, 100, 450)
    guns = [about_to_fire(world, 1_200, y, wait) for y, wait in ((200, 300), (400, 60), (600, 180))]
    screen = Show(driver, world).play(1, Command())
    for gun, number in zip(guns, (2, 0, 1), strict=True):
        assert shows(screen, cut("gun_numbers", 3, 1, number), gun.x + 52, gun.y + 52)
