"""The strip along the top of a Rush, and the banner of each wave."""

from dataclasses import replace
from itertools import combinations

import pytest
from pygame import Rect

from mining_star.model.rules.rush import RELAXED_RUSH, RUSH
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD
from mining_star.ui.palette import WHITE
from mining_star.ui.rush_hud import LINE, MEDAL, STRIP
from tests.pictures import count, cut, shows, which
from tests.proofreader import EVERY_LANGUAGE
from tests.rushing import BAR, BEAT, add_ore, away_from, hang_on, rush_of
from tests.sprites.rush_show import Show
from tests.sprites.test_rush_look import PHRASES


def with_a_score(score, **how):
    world = rush_of("W", **how)
    world.purse.earn(score)
    return world


def test_the_chain_and_its_worth_are_right_on_the_very_tick_of_a_block():
    show = Show(rush_of("W+NW"))
    hang_on(show.world, add_ore(show.world))
    link = RUSH.blocks.link_worth / 100
    for tick, chain in ((BAR - 1, 0), (BAR, 2), (BAR + BEAT - 1, 2), (BAR + BEAT, 4)):
        show.play_to(tick, away_from("W"))
        words = show.words()
        (worth,) = (text for text in words if text.startswith("\u00d7"))
        assert str(chain) in words and float(worth[1:]) == pytest.approx(1 + chain * link)


def test_the_clock_counts_down_to_nothing():
    assert "3:00" in Show(World(RUSH, 1)).words()
    show = Show(rush_of(".", bars=2))
    show.play_to(2 * BAR - 1)
    assert "0:01" in show.words()
    show.step()
    assert "0:00" in show.words()


@pytest.mark.parametrize(
    ("goal", "short_by", "won", "coming"),
    [("bronze", 1, 0, 1), ("bronze", 0, 1, 2), ("gold", 1, 2, 3), ("gold", 0, 3, None)],
)
def test_the_medal_won_and_the_next(goal, short_by, won, coming):
    show = Show(with_a_score(getattr(RUSH.rush.medals, goal) - short_by))
    screen = show.look()
    places = MEDAL.left + 24, MEDAL.right - 24
    seen = [which(screen, "medals", 5, 2, x, LINE.centery, least=0.99) for x in places]
    assert seen == [(won, 0), coming and (coming, 0)]
    if coming:
        assert f"{getattr(RUSH.rush.medals, sheets.MEDALS.columns[coming]):,}" in show.words()


def test_a_new_medal_gleams_for_a_moment():
    show = Show(with_a_score(RUSH.rush.medals.bronze - 1))
    show.world.purse.earn(1)
    whites = []
    for tick in (0, 10, 140):
        show.play_to(tick)
        whites.append(count(show.look(), WHITE, Rect(MEDAL.left - 16, 0, 64, 60)))
    assert whites[1] > whites[0] == whites[2]


@pytest.mark.parametrize("language", EVERY_LANGUAGE)
@pytest.mark.parametrize("players", [1, 2])
def test_the_largest_figures_fit_the_strip(language, players):
    world = with_a_score(999_999, rules=RELAXED_RUSH, players=players)
    for player in world.players:
        player.chain = 888 - player.seat
    words = [area for area, _ in Show(world, language).words().values() if area.top < 40]
    assert len(words) >= 2 + 2 * players
    assert all(STRIP.contains(area) for area in words)
    assert not any(one.colliderect(other) for one, other in combinations(words, 2))


@pytest.mark.parametrize("language", EVERY_LANGUAGE)
def test_every_phrase_is_announced_between_the_stars_and_the_rail(language):
    rim, zone = RUSH.rush.rim, RUSH.rush.star_zone
    stars = Rect(zone.left, zone.top, zone.right - zone.left, zone.bottom - zone.top)
    within = Rect(rim.left, rim.top, rim.right - rim.left, rim.bottom - rim.top).inflate(-100, -100)
    for name, phrase in PHRASES.items():
        first = replace(RUSH.rush.waves[0], phrases=(phrase,))
        show = Show(World(replace(RUSH, rush=replace(RUSH.rush, waves=(first,) * 2)), 1), language)
        words, texts = show.words(), show.paint.texts
        for text in (texts(f"phrase.{name}"), texts(f"phrase_of.{name}")):
            area, box = words[text]
            assert area.height <= box.height and within.contains(area), text
            assert not area.colliderect(stars.inflate(88, 88)), text


def test_the_banner_shows_the_keys_in_order_and_goes_after_two_bars():
    show = Show(rush_of("W . N+NE SE"))
    hang_on(show.world, add_ore(show.world, y=400))
    hint = show.paint.texts("phrase_of.clock")
    area, _ = show.words()[hint]
    screen = show.look()
    for beat, sign in enumerate((0, 8, 2, 5)):  # right, a rest, down, up and left
        place = area.left + 22 + 44 * beat, area.centery + 40
        assert shows(screen, cut("beat_signs", 9, 1, sign), *place)
    show.world.player.astronaut.shielded = True
    show.play_to(2 * BAR - 1)
    assert hint in show.words()
    show.step()
    assert hint not in show.words()


@pytest.mark.parametrize("y", [345, 480, 540, 620])
def test_the_banner_leaves_the_ring_of_a_star_that_is_caught_under_it(y):
    show = Show(rush_of("W"))
    show.words()
    star = hang_on(show.world, add_ore(show.world, y=y))
    area, _ = show.words()["Clock"]
    assert FIELD.contains(area) and abs(area.centery - star.y) > 200
