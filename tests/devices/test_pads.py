import pygame
import pytest

from mining_star.devices.pad_mappings import face_letters
from mining_star.devices.workarounds.sdl import library, pad_mapping, platform_name
from mining_star.model.field.asteroids import Asteroid
from mining_star.storage.bindings import Action, Device
from tests.helpers import add_star, place
from tests.virtual_pad import PS5, SWITCH_PRO, UNKNOWN, VirtualPad, attach


def used_pad(driver):
    pad = VirtualPad(driver)
    pad.tap("lb")
    return pad


def test_a_pad_that_comes_and_goes_between_two_frames_costs_no_key(playing):
    playing.key("right", True)
    playing.wait()
    library().SDL_JoystickDetachVirtual(attach())
    playing.key("right", False)
    playing.wait(10)
    assert (playing.scene, place(playing)) == ("play", (810, 480))


def test_events_that_pygame_cannot_convert_pause_and_let_go_of_the_keys(playing, monkeypatch):
    def broken(**_):
        raise SystemError

    playing.key("right", True)
    playing.wait()
    with monkeypatch.context() as patch:
        patch.setattr(pygame.event, "get", broken)
        playing.wait()
    assert playing.scene == "pause"
    playing.tap("1")
    playing.wait(90)
    assert place(playing) == (810, 480)


@pytest.mark.parametrize("rest", [0.28, 0.5])
def test_a_pad_that_nobody_has_used_does_not_steer(playing, rest):
    in_use, on_the_desk = used_pad(playing), VirtualPad(playing)
    on_the_desk.tilt(0, rest, frames=10)
    assert place(playing) == (800, 480)
    in_use.tilt(0, -1, frames=5)
    on_the_desk.tilt(0, rest + 0.01, frames=5)
    assert place(playing) == (700, 480)
    on_the_desk.unplug()
    assert (playing.scene, place(playing)) == ("play", (690, 480))


def test_a_firm_tilt_is_use_enough(playing):
    VirtualPad(playing).tilt(0, 0.9, frames=10)
    assert place(playing) == (900, 480)


@pytest.mark.parametrize(
    ("dead_zone", "tilt", "speed"),
    [(30, 0.28, 0), (30, -0.4, -5), (30, 0.7, 10), (30, -1, -10), (50, 0.4, 0), (20, 0.28, 5)],
)
def test_the_stick_has_a_dead_zone_and_two_speeds(playing, dead_zone, tilt, speed):
    if dead_zone != 30:
        playing.game.change(dead_zone=dead_zone)
    used_pad(playing).tilt(0, tilt, frames=10)
    assert place(playing) == (800 + 10 * speed, 480)


def test_one_pads_tap_neither_cancels_nor_prolongs_what_another_holds(playing):
    first, second = VirtualPad(playing), VirtualPad(playing)
    first.tilt(0, -1)
    second.tap("lb")
    first.tilt(0, 0, frames=10)
    assert place(playing) == (770, 480)
    add_star(playing.world, "emerald")
    first.hold("a")
    second.tap("a")
    playing.wait(7)
    assert playing.world.player.mining.ticks == 10


@pytest.mark.parametrize(
    ("model", "labels"),
    [((0, 0), "A B X Start"), (PS5, "\u00d7 \u25cb \u25a1 Options"), (SWITCH_PRO, "A B X +")],
)
def test_prompts_follow_the_pad_last_used(driver, model, labels):
    used_pad(driver)
    VirtualPad(driver, model=model).tap("lb")
    prompts = driver.game.paint.prompts
    assert " ".join(prompts[name][0] for name in ("confirm", "back", "sell", "pause")) == labels


def test_prompts_follow_a_list_that_maps_a_switch_pad_by_place(start, tmp_path):
    VirtualPad(start(), model=SWITCH_PRO)
    guid = pygame.joystick.Joystick(0).get_guid()
    (tmp_path / "data/gamecontrollerdb.txt").write_text(f"{guid},Pro,a:b1,b:b0,x:b3,y:b2,", "utf-8")
    driver = start()
    VirtualPad(driver, model=SWITCH_PRO).tap("b")
    prompts = driver.game.paint.prompts
    shown = "".join(prompts[name][0] for name in ("mine", "confirm", "back", "sell", "inventory"))
    assert (driver.scene, shown) == ("play", "BBAYX")


@pytest.mark.skipif(platform_name() != "Linux", reason="these are SDL's lines for Linux")
@pytest.mark.parametrize(
    ("guid", "is_nintendo", "buttons", "letters"),
    [
        ("030000007e0500000920000011810000", True, "a:b0,b:b1,x:b3,y:b2", "bayx"),  # Switch Pro
        ("030000007e0500000920000011810000", True, "a:b1,b:b0,x:b2,y:b3", "abxy"),
        ("03000000c82d00000160000011010000", False, "a:b1,b:b0,x:b4,y:b3", "bayx"),  # 8BitDo
        ("030000005e0400008e02000014010000", False, "a:b1,b:b0,x:b3,y:b2", "abxy"),  # Xbox 360
    ],
)
def test_the_letters_are_those_of_the_mapping_in_force(
    start, tmp_path, guid, is_nintendo, buttons, letters
):
    start()
    assert face_letters(guid, is_nintendo) == "abxy"
    (tmp_path / "data/gamecontrollerdb.txt").write_text(f"{guid},Listed,{buttons}", "utf-8")
    start()
    assert buttons in pad_mapping(guid)
    assert face_letters(guid, is_nintendo) == letters


def unknown_pad(driver, product):
    """SDL remembers a mapping until it quits, and knows a pad by its product number."""
    return VirtualPad(driver, model=(0x1234, product), kind=UNKNOWN, axes=2, buttons=10, hats=1)


def test_a_pad_with_no_mapping_gets_a_plain_one_and_a_notice(playing):
    pad = unknown_pad(playing, 1)
    assert playing.game.toasts.showing == ("notice.plain_pad", {"name": "Test pad"})
    pad.hat(2)
    pad.hat(0)
    pad.tilt(1, 1)
    assert place(playing) == (810, 490)
    pad.tap(9)
    assert playing.scene == "pause"


def test_a_device_that_cannot_steer_is_left_alone(playing):
    VirtualPad(playing, model=(0x1234, 2), kind=UNKNOWN, axes=0, buttons=4).tap(0, 1, 2, 3)
    assert (playing.scene, playing.game.toasts.showing) == ("play", None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_mappings_are_read_from_the_data_folder(start, tmp_path, encoding):
    unknown_pad(start(), 3)
    guid = pygame.joystick.Joystick(0).get_guid()
    lines = [
        f"{guid},Mine,a:b7,platform:{platform_name()},",
        "# a comment",
        f"{guid},Mine elsewhere,a:b8,platform:Android,",
        "nonsense",
    ]
    (tmp_path / "data/gamecontrollerdb.txt").write_bytes("\r\n".join(lines).encode(encoding))
    driver = start()
    assert driver.game.toasts.showing.values == {"file": "gamecontrollerdb.txt", "line": 4}
    pad = unknown_pad(driver, 3)
    pad.tap(0, 8)
    assert driver.scene == "title"
    pad.tap(7)
    assert driver.scene == "play"


def test_the_whole_game_with_a_pad_alone(driver):
    pad = VirtualPad(driver)
    pad.tap("down")
    # Once, though SDL reports it in two ways.
    assert driver.app.flow.scene.menu.focus.key == "title.difficulty"
    pad.tap("up", "a")
    world = driver.world
    assert (driver.scene, driver.game.paint.prompts["mine"]) == ("play", ["A"])
    add_star(world, "coal")
    pad.hold("a")
    driver.wait(120)
    pad.hold("a", False)
    for button, scene in (("y", "inventory"), ("b", "play"), ("start", "pause"), ("start", "play")):
        pad.tap(button)
        assert driver.scene == scene
    pad.tilt(0, 0.7)
    pad.tilt(1, -0.7, frames=70)
    pad.tilt(0, 0)
    pad.tilt(1, 0)
    pad.tap("a", "x")
    assert (driver.scene, world.purse.gold) == ("shop", 20)
    world.purse.gold = 15_000
    pad.tap("right", "right", "right", "a")
    driver.wait(30)
    assert driver.scene == "ending"
    driver.wait(45)
    pad.tap("a")
    driver.wait(45)
    pad.tap("b", "up", "a")
    assert not driver.app.running


def test_unplugging_pauses_and_plugging_in_again_works(playing):
    pad = VirtualPad(playing)
    pad.hold("right")
    pad.unplug()
    assert playing.scene == "pause"
    VirtualPad(playing).tap("a")
    playing.wait(10)
    assert (playing.scene, place(playing)) == ("play", (810, 480))
    playing.tap("left")
    assert playing.game.paint.prompts["mine"] == ["Space"]


def test_a_trigger_can_be_bound_with_the_pad_alone(driver):
    pad = VirtualPad(driver)
    pad.tap("up", "left", "a", *["down"] * 6, "a", "right", "right", *["down"] * 4, "a")
    pad.tilt(5, 1)
    assert driver.game.settings.bindings[Device.PAD][Action.MINE] == ("rt",)
    assert driver.game.paint.prompts["mine"] == ["RT"]


@pytest.mark.parametrize("rumble", [True, False])
def test_a_hit_rumbles_the_pad_in_use_unless_that_is_off(playing, rumble):
    class Motor(list):
        def rumble(self, *how):
            self.append(how)

    playing.game.change(rumble=rumble)
    VirtualPad(playing).tap("lb")
    pad = playing.game.controls.pads.in_use
    real, pad.device = pad.device, Motor()
    playing.world.field.asteroids.all.append(Asteroid(790, 480, 7, 0))
    playing.wait()
    assert pad.device == [(0.8, 0.8, 200)] * rumble
    pad.device = real
