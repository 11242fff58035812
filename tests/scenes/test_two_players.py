"""Two players, through the real scenes."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame import Rect

from mining_star.model.events import Event, Kind
from mining_star.model.playback import Playback
from mining_star.model.referee import Referee
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, Watch
from mining_star.sprites.astronaut import draw_figure
from mining_star.storage.bindings import HALVES, Action, Device
from mining_star.storage.settings_file import decode_settings
from mining_star.ui import palette
from mining_star.ui.hud import PLATE
from tests.helpers import MINERAL, add_star, add_turret, fire, put, wait_for
from tests.pairs import Person, fly_together
from tests.pictures import count, cut, look, share, shows, words
from tests.sweeps import visits_recorded_runs
from tests.virtual_pad import PS5, VirtualPad
from tests.visiting import recorded, visit


def places(driver):
    return [(player.astronaut.x, player.astronaut.y) for player in driver.world.players]


def comes_to_all(steps, *wanted):
    """Takes no more steps than that needs."""
    missing = set(wanted)
    for step in steps:
        missing.discard(step)
        if not missing:
            return True
    return False


@pytest.fixture
def joining(driver):
    driver.tap("down", "down", "enter")
    assert driver.scene == "join"
    return driver


@pytest.fixture
def halves(joining):
    joining.tap("space", "/", "enter")
    assert (joining.scene, len(joining.world.players)) == ("play", 2)
    return joining


@pytest.fixture
def pads(joining):
    pads = VirtualPad(joining), VirtualPad(joining)
    for pad in (*pads, pads[0]):
        pad.tap("a")
    assert joining.scene == "play"
    return joining, *pads


def test_two_pads_each_work_the_shop(pads):
    driver, *both = pads
    worked = fly_together(driver, [Person(driver, Device.PAD, pad) for pad in both])
    assert comes_to_all(worked, (0, "shop"), (1, "shop"))


def test_two_halves_each_work_a_voyages_shop(joining):
    driver = joining
    driver.game.change(no_damage=True, second_no_damage=True)
    driver.tap("/", "space", "down", "left", "up", "enter")
    worked = fly_together(driver, [Person(driver, half) for half in reversed(HALVES)])
    assert comes_to_all(worked, (0, "shop"), (1, "shop"))
    assert driver.world.voyage


@pytest.mark.sweep
def test_two_pads_from_joining_to_the_ticket(pads):
    driver, *both = pads
    worked = set(fly_together(driver, [Person(driver, Device.PAD, pad) for pad in both]))
    wait_for(driver, "ending")
    assert {(0, "shop"), (1, "shop")} <= worked
    profile = driver.game.profile
    (entry,) = profile.records.table(("escape", "normal"), players=2)
    assert (entry.result.outcome, profile.records.table(("escape", "normal"))) == ("escaped", [])
    assert Playback(profile.runs.replay_of(entry)).verify().result() == entry.result


@pytest.mark.sweep
def test_one_keyboard_from_joining_to_earth(joining):
    driver = joining
    driver.game.change(no_damage=True, second_no_damage=True)
    driver.tap("/", "space", "down", "left", "up", "enter")
    worked = set(fly_together(driver, [Person(driver, half) for half in reversed(HALVES)]))
    wait_for(driver, "ending")
    driver.wait(17 * SECOND)
    assert {(0, "shop"), (1, "shop")} <= worked
    assert {"pick", "star_map"} <= {scene for _, scene in worked}
    assert {"Home together!", "Voyage, for two · seed 1"} <= words(driver).keys()


def test_a_run_does_not_start_with_an_empty_seat(joining):
    joining.tap("space", "space")
    assert (joining.scene, joining.game.toasts.showing.key) == ("join", "toast.empty_seat")


def test_each_half_steers_its_own_astronaut(halves):
    halves.key("a", True)
    halves.key("down", True)
    before = places(halves)
    halves.wait(3)
    assert np.subtract(places(halves), before).tolist() == [[-30, 0], [0, 30]]


def test_each_pad_steers_its_own_astronaut_and_feels_its_own_hits(pads, monkeypatch):
    driver, _, second = pads
    before, felt = places(driver), []
    second.tilt(0, 1, frames=3)
    second.tilt(0, 0)
    driver.tap("left")
    assert np.subtract(places(driver), before).tolist() == [[0, 0], [30, 0]]
    for seat in (0, 1):
        pad = driver.game.controls.pad_of(seat)
        monkeypatch.setattr(pad, "rumble", lambda *_, seat=seat: felt.append(seat))
    x, y = places(driver)[1]
    fire(driver.world, x + 100, y, [(-1, 0)])
    driver.wait(20)
    assert felt == [1]


def test_beside_a_pad_the_keyboard_has_all_its_usual_keys(joining):
    VirtualPad(joining).tap("a")
    joining.tap("z", "enter")
    before = places(joining)
    joining.tap("left", "w")
    assert np.subtract(places(joining), before).tolist() == [[0, 0], [-10, -10]]


def test_a_lost_pad_pauses_and_another_takes_its_place(pads):
    driver, _, lost = pads
    lost.unplug()
    tick = driver.world.tick
    driver.wait(60)
    driver.tap("esc", "1")
    driver.wait()
    assert (driver.scene, driver.world.tick) == ("seats", tick)
    spare = VirtualPad(driver, model=PS5)
    driver.wait(60)
    spare.tap("a", "a")
    assert driver.scene == "pause"
    driver.wait(60)
    spare.tap("a")
    before = places(driver)
    spare.tap("right")
    assert np.subtract(places(driver), before).tolist() == [[0, 0], [10, 0]]


def test_the_autopilot_digs_sells_and_frees_its_partner_but_buys_no_gear(joining):
    driver = joining
    driver.tap("space")
    driver.choose("join.autopilot")
    driver.tap("enter")
    world = driver.world
    world.purse.gold, world.astronaut.hearts = 9_000, 1
    Referee(world, world.player, []).hit("bullet")
    driver.wait(4 * SECOND)
    assert (world.astronaut.hearts, world.assisted, world.was_shielded) == (2, True, False)
    driver.game.change(no_damage=True)
    driver.wait(50 * SECOND)
    assert (driver.scene, world.purse.earned > 0, world.assisted) == ("play", True, True)
    assert world.purse.bought.keys() <= {"potion"}


def test_each_has_their_own_assists(halves):
    halves.tap("p", "4")
    halves.choose("option.two_players")
    halves.tap("down", "down", "down", "enter", "down", "enter", "esc", "esc", "esc", "k")
    first, second = halves.world.players
    second.astronaut.y = first.astronaut.y
    add_star(halves.world, "emerald")
    halves.wait(5)
    assert [(p.astronaut.shielded, bool(p.mining.star)) for p in (first, second)] == [
        (False, False),
        (True, True),
    ]


def test_the_halves_can_be_rebound_but_never_share_a_key(joining):
    joining.choose("option.two_players")
    joining.choose("controls.halves")
    joining.tap("enter", "/")
    assert any("other player" in text for text in words(joining))
    joining.tap("enter", "t", "esc", "esc", "space", "/")
    joining.tap("enter")
    y = places(joining)[0][1]
    joining.tap("w", "t")
    assert places(joining)[0][1] == y - 10
    settings, notices = decode_settings(b"[right_keys]\nmine = 'space'\nup = 'i'")
    right = settings.bindings[Device.RIGHT_KEYS]
    assert (right[Action.MINE][0], right[Action.UP], len(notices)) == ("/", ("i",), 1)


def test_only_one_beside_the_alien_opens_the_shop_and_then_either_steers(halves):
    far, near = halves.world.players
    near.astronaut.x, near.astronaut.y = 1_400.0, 150.0
    for player in (far, near):
        player.bag.append(MINERAL["gold"])
    halves.tap("space")
    assert halves.scene == "play"
    halves.tap("/", "space")  # the second of these was still meant for a star
    assert (halves.scene, halves.world.purse.gold) == ("shop", 0)
    halves.wait(SECOND)
    halves.tap("q", "s", "space")
    assert (halves.scene, halves.world.purse.gold, len(far.bag)) == ("play", 50, 1)


def test_beside_the_alien_mine_frees_a_partner_before_it_opens_the_shop(halves):
    world = halves.world
    for astronaut in world.astronauts:
        astronaut.x, astronaut.y, astronaut.hearts = 1_450.0, 150.0, 1
    Referee(world, world.player, []).hit("bullet")
    halves.key("/", True)
    halves.wait(2 * SECOND + 1)
    assert (halves.scene, len(world.flying)) == ("play", 2)


def test_the_bag_screen_opens_on_the_bag_of_whoever_asked(halves):
    halves.world.players[1].bag.append(MINERAL["gold"])
    halves.tap(".")
    assert "1 of 12 slots" in words(halves)
    halves.choose("inventory.other")
    assert "0 of 12 slots" in words(halves)


def test_the_field_marks_each_player_and_whom_a_turret_aims_at(halves):
    world = halves.world
    world.field.stars.all.clear()
    add_turret(world, 1_300, 300).age = add_turret(world, 300, 800).age = 100
    world.players[1].astronaut.hearts = 3
    halves.wait()
    screen = look(halves)
    for seat, (x, y) in enumerate(places(halves)):
        assert shows(
            screen, cut("seat_marks", 2, 2, seat, 0), x, y + (-92, 92)[seat]
        )  # not on the other
    for seat, (x, y) in enumerate(((1_300, 300), (300, 800))):
        assert shows(screen, cut("seat_marks", 2, 2, seat, 1), x, y - 64)
    shown = words(halves)
    assert all(PLATE.contains(shown[hearts]) for hearts in ("5", "3"))
    x, y = places(halves)[1]
    around = Rect(x - 80, y - 80, 160, 160)
    before = count(screen, palette.ICE, around)
    world.players[1].astronaut.hearts = 1
    Referee(world, world.players[1], []).hit("bullet")
    assert count(look(halves), palette.ICE, around) > before + 300
    assert "Adrift!" in words(halves)


def test_continue_asks_for_both_players_and_goes_on_where_they_were(halves, start):
    halves.key("left", True)
    halves.wait(700)
    halves.tap("r")
    checksum = halves.world.checksum()
    driver = start()
    driver.tap("enter")
    assert driver.scene == "seats"
    driver.tap("space", "/", "enter")
    assert (driver.scene, driver.world.checksum()) == ("pause", checksum)


def test_a_replay_of_two_runs_at_its_true_speed_and_can_be_taken_over(driver):
    whole = recorded("pair-novices")
    start = replace(
        whole, commands=whole.commands[:2_400], checkpoints=whole.checkpoints[:4], result=None
    )
    driver.app.follow(Watch(start))
    world = driver.app.flow.scene.playback.world
    driver.wait(10 * SECOND)
    assert world.tick == pytest.approx(10 * SECOND, abs=1)
    driver.choose("replay.take_over")
    driver.tap("space", "/", "enter")
    assert (driver.scene, driver.app.flow.session.practice) == ("pause", True)
    assert driver.world.checksum() == world.checksum()


def test_playing_alone_afterwards_has_every_key_again(halves):
    halves.app.follow(Go.TITLE)
    halves.choose("title.new_game")
    halves.choose("confirm.replace")
    halves.tap("a", "up")
    assert places(halves) == [(790, 470)]


def test_the_first_lesson_tells_each_player_their_own_keys(halves):
    halves.wait(2)
    (lesson,) = (text for text in words(halves) if "flies with" in text)
    assert "[move_1]" in lesson and "[move_2]" in lesson
    prompts = halves.game.paint.prompts
    assert ("".join(prompts["move_1"]), "".join(prompts["move_2"])) == ("WASD", "↑←↓→")


def test_two_alike_pads_share_that_lesson(pads):
    driver = pads[0]
    driver.wait(2)
    assert "Fly with [move]" in words(driver)


def test_news_of_a_turret_does_not_cover_the_shops_bubble(halves, monkeypatch):
    monkeypatch.setattr(halves.app.flow.scene, "_speech", lambda: None)
    put(halves.world, 1_400, 48)
    halves.app.flow.session.stage.show([Event(Kind.TURRET_ARRIVED, 0, 0, "fan", 3)])
    written = words(halves)
    assert not written["[mine] Shop"].colliderect(written["Turret warping in: 3-way"])


@pytest.mark.parametrize("pose", [0, 4, 10])
def test_the_second_player_has_none_of_the_firsts_coral(driver, pose):
    def coral(look):
        driver.game.window.canvas.fill("black")
        draw_figure(driver.game.paint, 200, 200, pose, pickaxe="steel_pickaxe", look=look)
        right_half = driver.game.window.canvas.subsurface(200, 100, 100, 200)  # not the flame
        return pygame.mask.from_threshold(right_half, palette.CORAL, (1, 1, 1)).count()

    assert coral("miner_1") > coral("miner_2") == 0


@pytest.mark.sweep
@visits_recorded_runs
@pytest.mark.parametrize(
    ("name", "picture", "x", "y", "is_there"),
    [
        ("pair-rank-8", "partner_on_the_beach", 836, 696, True),
        ("voyage-expert", "partner_on_the_beach", 836, 696, False),
        ("normal-expert", "partner_at_home", 516, 758, False),
    ],
)
def test_the_ending_shows_as_many_as_came_home(driver, name, picture, x, y, is_there):
    visit(driver, recorded(name), len(recorded(name).commands))
    driver.app.follow(Go.END_OF_RUN)
    driver.wait(17 * SECOND)
    assert (share(look(driver), cut(picture, 1), x, y) > 0.9) == is_there


@visits_recorded_runs
@pytest.mark.sweep
def test_both_are_at_home_after_an_escape_and_both_adrift_after_a_loss(halves):
    halves.world.outcome = "escaped"
    halves.app.follow(Go.END_OF_RUN)
    halves.wait(17 * SECOND)
    assert share(look(halves), cut("partner_at_home", 1), 516, 758) > 0.9
    visit(halves, recorded("pair-novices"), len(recorded("pair-novices").commands))
    halves.app.follow(Go.END_OF_RUN)
    assert count(look(halves), palette.LIME, Rect(0, 0, 380, 370)) > 500
