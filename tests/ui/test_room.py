"""Words on the field are given a clear place, and stay in it."""

import pytest
from pygame import Rect

from mining_star.ui.layout import FIELD
from mining_star.ui.room import PATIENCE, Room

SIZE, NEAR = (400, 56), (800, 860)
STAR = Rect(760, 800, 88, 88)


@pytest.fixture
def room(driver):
    return Room(driver.game.paint)


def places(room, ticks, taken=(), paths=()):
    found = []
    for time in ticks:
        room.begin(time, taken, paths)
        found.append(tuple(room.find("plate", SIZE, NEAR)))
    return [Rect(box) for box in dict.fromkeys(found)]


def test_a_clear_place_is_given_as_it_is_wished_for(room):
    assert [box.center for box in places(room, range(99))] == [NEAR]


def test_a_plate_keeps_off_a_star_and_does_not_go_back_when_that_has_gone(room):
    (first,) = places(room, range(99), [STAR])
    assert not first.colliderect(STAR)
    assert places(room, range(99, 200)) == [first]


def test_it_moves_once_for_what_stays_in_front_and_not_for_what_passes(room):
    (first,) = places(room, [0])
    assert places(room, range(1, PATIENCE), [STAR]) == [first]
    assert places(room, range(PATIENCE, 99), paths=[STAR]) == [first]
    before, after = places(room, range(99, 200), [STAR])
    assert (before, after.colliderect(STAR)) == (first, False)


def test_two_never_share_a_place_however_crowded_the_field(room):
    room.begin(0, [FIELD], [])
    assert not room.find("one", SIZE, NEAR).colliderect(room.find("other", SIZE, NEAR))


def test_a_place_that_is_no_longer_asked_for_is_free(room):
    places(room, [0])
    for time in (1, 2):
        room.begin(time, [], [])
    assert room.find("other", SIZE, NEAR).center == NEAR


def test_it_makes_do_with_a_path_before_it_goes_behind_a_player(room):
    room.begin(0, [], [FIELD], players=[STAR])
    assert not room.find("shout", SIZE, NEAR).colliderect(STAR)


def test_on_a_full_field_words_still_keep_off_the_hud(room):
    hud = Rect(0, 0, 440, 240)
    room.begin(0, [FIELD], [], panels=[hud])
    assert not room.find("note", (400, 60), (0, 0)).colliderect(hud)
