"""How the Hive and the Maelstrom show what pays, and their guardians each stage of a fight."""

import pytest

from mining_star.model.rules.patterns import HUNTER
from mining_star.ui import sheets
from tests.helpers import add_turret, play
from tests.pictures import look, which
from tests.sprites.test_voyage_field import armed, in_sector, near
from tests.voyaging import DIAMOND, ore


def test_honey_shows_in_a_comb_then_under_a_hunter_and_on_a_star(driver):
    world = in_sector(driver, "hive")
    comb = world.rules.twist.honey.places[2]
    assert which(look(driver), "honeycomb", 4, 1, comb.x, comb.y, least=0.95) == (3, 0)
    hunter = add_turret(world, comb.x - 90, comb.y + 30, HUNTER, delay=1_000)
    play(world, 1)
    hunter.x, hunter.y, hunter.age = 700, 300, 201  # when its drop hangs straight down
    ore(world, 1_000, 500, DIAMOND).premium = 1
    screen = look(driver)
    assert which(screen, "honeycomb", 4, 1, comb.x, comb.y, least=0.95) == (0, 0)
    assert near(screen, "honey", 2, 1, 700, 376) == (0, 0)
    assert near(screen, "honey", 2, 1, 1_000, 480) == (1, 0)


@pytest.mark.parametrize(("far", "tag"), [(0.9, None), (0.6, (0, 0)), (0.35, (1, 0))])
def test_a_star_in_the_whirlpool_wears_what_its_price_is_multiplied_by(driver, far, tag):
    world = in_sector(driver, "maelstrom")
    pool = world.rules.twist.whirlpool
    star = ore(world, pool.eye.x + round(far * pool.half_width), pool.eye.y, DIAMOND)
    play(world, 1)
    assert near(look(driver), "times", 3, 1, star.x + 36, star.y + 44, least=0.97) == tag


@pytest.mark.parametrize(
    ("sector", "sheet"), [("hive", sheets.QUEEN), ("maelstrom", sheets.LEVIATHAN)]
)
def test_each_phase_has_its_form_and_the_end_leaves_a_wreck(driver, monkeypatch, sector, sheet):
    guardian, art, rows = armed(driver, sector).guardian, driver.game.paint.art, []
    frame = art.frame

    def note(wanted, *place, **named):
        rows.extend(place[1:] * (wanted is sheet))
        return frame(wanted, *place, **named)

    monkeypatch.setattr(art, "frame", note)
    for guardian.phase in range(3):
        look(driver)
    for guardian.state, guardian.ticks in (("open", 0), ("dying", 200)):
        look(driver)
    assert rows == ["awake", "awake_2", "awake_3", "open_3", "wreck"]
