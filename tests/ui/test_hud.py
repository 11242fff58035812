"""The HUD, the shop and the bag say what the world holds."""

import pytest
from pygame import Rect

from mining_star.ui import palette
from mining_star.ui.sheets import MINERAL_NAMES
from tests.helpers import MINERAL, put
from tests.pictures import count, cut, look, shows, which, words

HEART, NO_HEART, OXYGEN, NO_OXYGEN = range(4)


def icons(screen, y, slots):
    return [which(screen, "icons", 16, 1, 52 + 40 * slot, y)[0] for slot in range(slots)]


@pytest.mark.parametrize("hearts", [1, 3, 5])
def test_hearts(alone, hearts):
    alone.world.astronaut.hearts = hearts
    assert icons(look(alone), 48, 5) == [HEART] * hearts + [NO_HEART] * (5 - hearts)


def test_oxygen(alone):
    alone.wait(15 * 60 - 1)
    screen = look(alone)
    assert icons(screen, 88, 3) == [OXYGEN, OXYGEN, NO_OXYGEN]
    assert count(screen, palette.SKY, Rect(160, 90, 260, 1)) == 252 // 2
    alone.wait(15 * 60)
    assert "No air!" in words(alone)


def test_gold_bag_clock_and_the_way_to_the_ticket(alone):
    world = alone.world
    world.purse.gold, world.purse.earned, world.tick = 3_000, 9_000, 64 * 60
    world.player.bag += [MINERAL["coal"]] * 7
    alone.wait(90)
    assert {"3,000 G", "7/12", "1:05", "20%"} <= words(alone).keys()
    assert count(look(alone), palette.GOLD, Rect(80, 170, 252, 1)) == round(244 * 0.2)


def test_news_of_a_turret_comes_and_goes(playing):
    playing.game.change(no_damage=True)
    playing.world.tick = playing.world.rules.turrets.first_arrival
    playing.wait()
    assert "Turret warping in: 3-way" in words(playing)
    playing.wait(200)
    assert "Turret warping in: 3-way" not in words(playing)


@pytest.fixture
def shopping(alone):
    put(alone.world, 1400, 150)
    alone.world.purse.gold = 600
    alone.world.player.bag += [MINERAL[name] for name in ("emerald", "coal", "coal")]
    alone.tap("space")
    return alone


def test_each_card_has_its_items_picture_price_and_effect(shopping):
    screen, written = look(shopping), words(shopping)
    cards = shopping.app.flow.scene.menu.boxes[2:]
    pictures = [which(screen, "items", 10, 1, card.centerx, card.y + 64)[0] for card in cards]
    assert pictures == [1, 2, 6, 4, 5, 7]
    for card, text in zip(
        cards,
        (
            "1,000 G",
            "Power 5\nMines faster",
            "100 G \u00b7 Not hurt",
            "4 air\n12 s each",
            "2,500 G",
            "15,000 G",
        ),
        strict=True,
    ):
        assert card.contains(written[text])
    assert count(screen, palette.LIME, written["500 G"]) > 0
    assert count(screen, palette.LIME, written["1,000 G"]) == 0


def test_the_potion_and_the_ticket_are_what_the_sheet_says():
    def has(column, colour):
        return (cut("items", 10, column=column)[..., :3] == colour).all(axis=2).sum()

    assert has(6, palette.CORAL) + has(6, palette.RUST) > has(6, palette.GOLD) + has(
        6, palette.CREAM
    )
    assert has(7, palette.CORAL) + has(7, palette.RUST) < has(7, palette.GOLD) + has(
        7, palette.CREAM
    )


def test_the_shop_lists_the_bag_and_the_alien_answers(shopping):
    written = words(shopping)
    assert {"2 \u00d7 20", "40 G", "1 \u00d7 700", "740 G"} <= written.keys()
    assert shows(
        look(shopping),
        cut("minerals", len(MINERAL_NAMES), column=3),
        80,
        written["1 \u00d7 700"].centery,
    )
    for key, said, mood in (
        ("s", "Here is 740 G", 1),
        ("6", "13,660 G short", 3),
        ("3", "well to", 4),
    ):
        shopping.tap(key)
        assert any(said in text for text in words(shopping))
        assert which(look(shopping), "alien_portrait", 3, 5, 200, 224)[1] == mood


def test_the_inventory_shows_the_bag_in_order_and_the_gear(shopping):
    shopping.tap("4", "esc", "e")
    screen = look(shopping)
    assert [which(screen, "stars", 4, len(MINERAL_NAMES), x, 216) for x in (336, 484, 780)] == [
        (0, 3),
        (0, 0),
        None,
    ]
    assert {"3 of 12 slots", "740 G", "Small tank", "Old pickaxe"} <= words(shopping).keys()
