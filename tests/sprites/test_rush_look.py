"""What the field of a Rush shows, read back from its pixels."""

from dataclasses import replace

import pytest
from pygame import Rect

from mining_star.model.command import FULL, Command
from mining_star.model.events import Kind
from mining_star.model.rules import phrases
from mining_star.model.rules.rush import FIVE_WAY, HARD_RUSH
from mining_star.model.rules.rush_shapes import Phrase
from mining_star.sprites.rush.marks import PIPS_AT
from mining_star.ui import palette, sheets
from mining_star.ui.compass import KEYS, WAYS
from tests.pictures import count, cut, share, shows
from tests.rushing import BAR, BEAT, add_ore, away_from, hang_on, rush_of
from tests.sprites.rush_show import PINKS, Show

RING = 144
RIGHT, DOWN, LEFT, UP = 0, 2, 4, 6
WANTED, MET, LATER = range(3)
PHRASES = {
    phrase.name: phrase
    for group in vars(phrases).values()
    for phrase in (group if isinstance(group, tuple) else [group])
    if isinstance(phrase, Phrase)
}


def on_a_star(words, blocks=40, settings=None, **how):
    show = Show(rush_of(words, **how), **settings or {})
    return show, hang_on(show.world, add_ore(show.world, blocks=blocks))


def sides_with(screen, star, picture, beyond=0):
    """Those on which the ring has the picture that is given for the side."""
    far = RING + beyond
    return [
        way
        for way, (dx, dy) in enumerate(WAYS)
        if share(screen, picture(way), star.x + dx * far, star.y + dy * far) > 0.8
    ]


def marks(screen, star, row):
    def picture(way):
        return cut("side_marks", 32, 3, 4 * way, row)

    return sides_with(screen, star, picture, beyond=4 * (row == WANTED))


def hollow_arrows(screen, star):
    return sides_with(screen, star, lambda way: cut("hollow_arrow", 8, 1, way))


def pink_in(screen, box):
    return sum(count(screen, colour, box) for colour in PINKS)


def round_(x, y, reach):
    return Rect(x - reach, y - reach, 2 * reach, 2 * reach)


def test_the_next_three_sides_are_an_arrow_a_hollow_one_and_a_notch():
    show, star = on_a_star("W S E N")
    show.play_to(BAR - 8)
    screen = show.look()
    assert marks(screen, star, WANTED) == [RIGHT]
    assert (hollow_arrows(screen, star), marks(screen, star, LATER)) == ([UP], [LEFT])
    assert marks(screen, star, MET) == []


def test_the_arrow_is_a_shield_once_it_is_obeyed_and_moves_on_as_the_shot_lands():
    show, star = on_a_star("W E")
    show.play_to(BAR - 1, away_from("W"))
    assert marks(show.look(), star, MET) == [RIGHT]
    assert Kind.BLOCKED in [event.kind for event in show.step(away_from("W"))]
    screen = show.look()
    assert (marks(screen, star, MET), marks(screen, star, WANTED)) == ([], [LEFT])


def test_no_side_is_marked_for_a_shot_after_the_one_that_breaks_the_star():
    show, star = on_a_star("W N E S", blocks=1)
    show.play_to(BAR - 8, away_from("W"))
    screen = show.look()
    assert marks(screen, star, MET) == [RIGHT]
    assert hollow_arrows(screen, star) == marks(screen, star, LATER) == []


def test_two_beads_close_on_the_mark_through_the_beat():
    show, star = on_a_star("W")
    heights = []
    for tick in (BAR - BEAT // 2, BAR - 8, BAR - 1):
        show.play_to(tick, away_from("W"))
        beside = show.look()[: int(star.y) - 40, int(star.x) + 50 : int(star.x) + RING + 12]
        rows, _ = (beside[int(star.y) - RING - 12 :] == palette.ICE).all(axis=2).nonzero()
        heights.append(rows.min())
    assert heights == sorted(set(heights))


def follow_the_marks(phrase, reaction=15):
    """On Hard, holding the keys that the hollow arrow showed before the last shot landed."""
    words = " ".join("+".join(guns) or "." for guns in phrase.beats)
    show, star = on_a_star(words, rules=HARD_RUSH, pattern=FIVE_WAY)
    beat, way, events = HARD_RUSH.rush.beat, DOWN, []
    for landing in range(3, 4 + len(phrase.beats)):
        keys = Command(KEYS[way][0] * FULL, KEYS[way][1] * FULL, mine=True)
        events += show.play_to(landing * beat - reaction, keys)
        screen = show.look()
        now = marks(screen, star, MET) or marks(screen, star, WANTED)
        is_landing = landing >= 4 and phrase.beats[(landing - 4) % len(phrase.beats)]
        (way,) = (is_landing and hollow_arrows(screen, star)) or now
        events += show.play_to(landing * beat, keys)
    return [event.kind for event in events]


@pytest.mark.parametrize(
    "name",
    [
        name if name in ("feint", "twins") else pytest.param(name, marks=pytest.mark.sweep)
        for name in PHRASES
    ],
)
def test_a_phrase_can_be_played_from_the_marks_alone(name):
    kinds = follow_the_marks(PHRASES[name])
    assert kinds.count(Kind.BLOCKED) == sum(map(len, PHRASES[name].beats))
    assert not {Kind.MISSED, Kind.HIT} & set(kinds)


@pytest.mark.parametrize(("words", "has_line"), [("W", False), (". . . . W", True)])
def test_a_gun_that_will_hold_its_fire_neither_glows_nor_draws_a_line(words, has_line):
    """The first is due while there is still time to find a star, and the second is not."""
    show = Show(rush_of(words))
    show.play_to(2, Command())
    show.play_to(show.world.rush.cues[0].tick + BEAT * has_line * 5 - 1, Command())
    (gun,) = show.world.field.turrets.all
    assert gun.charge > 0.9
    screen = show.look()
    assert (pink_in(screen, Rect(300, 470, 400, 20)) > 0) == has_line
    row = sheets.PATTERN_NAMES.index(gun.pattern.name)
    calm, glowing = (cut("turret_base", 4, len(sheets.PATTERN_NAMES), n, row) for n in (0, 3))
    assert (share(screen, glowing, gun.x, gun.y) > share(screen, calm, gun.x, gun.y)) == has_line


def middle_of_the_gun(screen, axis):
    """Of the one on the left of the rail."""
    places = (screen[200:800, 60:280] == palette.DANGER_DEEP).all(axis=2).nonzero()[axis]
    return (places.min() + places.max()) / 2


def test_a_gun_glides_between_ticks():
    show = Show(rush_of(". . . W"))
    show.play_to(60, Command())
    hang_on(show.world, add_ore(show.world, y=620))
    show.step()
    before, between, after = (middle_of_the_gun(show.look(blend), 0) for blend in (0, 0.5, 1))
    assert after - before == pytest.approx(show.world.rush.rules.glide, abs=2)
    assert between == pytest.approx((before + after) / 2, abs=2)


def test_a_gun_recoils_on_the_beat_and_comes_back():
    show, _ = on_a_star("W . . .", settings={"flashes": False})
    places = []
    for tick in (60, BAR - BEAT + 3, BAR):
        show.play_to(tick, away_from("W"))
        places.append(middle_of_the_gun(show.look(), 1))
    assert places[1] < places[0] - 6 and places[2] == places[0]


@pytest.mark.parametrize("done", [0, 2, 5])
def test_a_loose_star_has_a_pip_for_each_block_that_it_needs(done):
    show = Show(rush_of("W"))
    star = add_ore(show.world, 500, 400, blocks=6)
    star.cracked = done * show.world.rules.blocks.bite
    show.play_to(10, Command())
    with_pips = count(show.look(), palette.GOLD, round_(star.x, star.y, PIPS_AT + 12))
    star.mineral = replace(star.mineral, work=2 * star.mineral.work)
    star.cracked *= 2
    with_twice = count(show.look(), palette.GOLD, round_(star.x, star.y, PIPS_AT + 12))
    assert with_twice - with_pips == (6 - done) * 5 * 16  # a pip is five art pixels


def test_the_ring_of_a_caught_star_loses_a_part_to_each_block():
    show, star = on_a_star("S", blocks=4)
    quarter = Rect(star.x + 96, star.y - 112, 16, 16)  # of the ring, at its top right
    show.play_to(BAR - 1, away_from("S"))
    assert count(show.look(), palette.GOLD, quarter)
    show.play_to(BAR + BEAT - 1, away_from("S"))
    screen = show.look()
    assert not count(screen, palette.GOLD, quarter)
    assert count(screen, palette.GOLD, quarter.move(-208, 0))


def test_cleared_bullets_burst_into_sparks_that_are_not_pink():
    show, _ = on_a_star("W . . .", blocks=1, pattern=FIVE_WAY)
    show.play_to(BAR, away_from("W"))
    (volley,) = show.world.field.bullets.volleys
    assert Kind.MINED in [event.kind for event in show.step()]
    show.play_to(BAR + 6)
    screen = show.look()
    boxes = [round_(*volley.place_of(heading), 40) for heading in volley.directions]
    boxes = [box for box in boxes if Rect(0, 70, 1600, 830).contains(box)]
    assert len(boxes) >= 2
    for box in boxes:
        assert count(screen, palette.ICE, box) + count(screen, palette.SKY, box) > 100
        assert not pink_in(screen, box)


def test_a_miss_is_a_cross_and_a_word_and_the_cross_is_gone_by_the_next_shot():
    show, _ = on_a_star("W")
    events = show.play_to(BAR)
    (stop,) = (event for event in events if event.kind is Kind.BULLET_STOPPED)
    assert share(show.look(), cut("let_go", 1), stop.x, stop.y) > 0.6
    assert "Missed" in show.words()
    show.play_to(BAR + BEAT - 8)
    assert (
        share(show.look(), cut("let_go", 1), stop.x, stop.y) < 0.4
    )  # its outline is as dark as space


def test_blocks_neither_shake_the_field_nor_shout_until_the_chain_is_long():
    show, _ = on_a_star("W", settings={"shake": True}, bars=12)
    shouts = []
    for block in (1, 2, 24, 25):
        show.play_to(BAR + (block - 1) * BEAT + 1, away_from("W"))
        assert show.world.player.chain == block
        assert shows(show.look(), cut("icons", len(sheets.Icon)), 36, 30)
        shouts += [text for text in show.words() if text.endswith("!")]
    assert shouts == ["Chain 25!"]


def test_a_plate_moves_off_the_ring_of_a_star_that_is_caught_beside_it():
    show = Show(rush_of("."))
    show.play_to(2 * BAR, Command())
    star, boxes = add_ore(show.world, y=400), []

    def draw_a_tip():
        boxes.append(show.stage.room.label("tip", "Hold on to a star", (800, 280)))

    show.stage.draw(1.0, draw_a_tip)
    hang_on(show.world, star)
    show.play_to(2 * BAR + 20)
    show.stage.draw(1.0, draw_a_tip)
    assert [box.colliderect(round_(star.x, star.y, RING)) for box in boxes] == [True, False]


def test_a_run_that_is_lasted_ends_in_sunlight_with_nothing_left_that_hurts():
    show, _ = on_a_star("W", bars=2, pattern=FIVE_WAY)
    show.play_to(2 * BAR - 1, away_from("W"))
    field = Rect(0, 70, 1600, 830)
    screen = show.look()
    assert pink_in(screen, field) and count(screen, palette.WHITE, field) < 8_000
    for _ in range(60):
        show.step()
    screen = show.look()
    assert not pink_in(screen, field) and count(screen, palette.WHITE, field) > 16_000
    assert "Time!" in show.words()
