"""Two pilots who play through the real scenes, each on a pad or on half of the keyboard."""

import math

from mining_star.model.command import Act
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.crew import second_pilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.shop import BEFORE_CARDS
from mining_star.storage.bindings import DEFAULTS, Action, Device
from tests.helpers import until_over
from tests.virtual_pad import BUTTONS


class Person:
    """One who plays on a virtual pad if one is given, and else on that half."""

    def __init__(self, driver, device, pad=None):
        self.driver, self.pad, self.held = driver, pad, set()
        self.controls = {action: bound[0] for action, bound in DEFAULTS[device].items()}
        self.controls["back"] = "b" if device is Device.PAD else "esc"

    def hold(self, *actions):
        for action in self.held ^ set(actions):
            control, down = self.controls[action], action in actions
            if self.pad:
                self.pad.sdl.SDL_JoystickSetVirtualButton(
                    self.pad.handle, BUTTONS[control], int(down)
                )
            else:
                self.driver.key(control, down)
        self.held = set(actions)

    def tap(self, *actions):
        for action in actions:
            for held in ((action,), ()):
                self.hold(*held)
                self.driver.wait()

    def select(self, index):
        """Steer to a button of the menu, and press it."""
        menu = self.driver.app.flow.scene.menu
        for _ in range(20):
            here, there = menu.boxes[menu.index], menu.boxes[index]
            if here is there:
                return self.tap(Action.MINE)
            if there.left >= here.right or there.right <= here.left:
                self.tap(Action.RIGHT if there.left > here.left else Action.LEFT)
            else:
                self.tap(Action.DOWN if there.top > here.top else Action.UP)
        raise AssertionError(f"button {index} cannot be reached")


def fly_together(driver, people):
    """Until the run is over. Yields the seat of whoever works a menu."""
    world = driver.world
    pilots = Autopilot(SKILLS["expert"], 1), second_pilot(SKILLS["expert"], 1)
    for _ in until_over(world):
        for pilot, own in zip(pilots, people, strict=True):
            command = pilot.command(world)
            if command.act is Act.FLY:
                own.hold(*_actions(world, pilot.seat, command))
                continue
            for each in people:
                each.hold()
            driver.wait(60 if command.act is Act.CHOOSE else 1)
            yield from _work_the_menus(driver, pilot, own, command)
        driver.wait()
        driver.sit_out_hit_stop()
    for each in people:
        each.hold()


def _actions(world, seat, command):
    me, field = world.players[seat].astronaut, world.rules.field
    would_open_the_shop = math.dist((me.x, me.y), (field.alien_x, field.alien_y)) < 250
    wanted = {
        Action.LEFT: command.x < 0,
        Action.RIGHT: command.x > 0,
        Action.UP: command.y < 0,
        Action.DOWN: command.y > 0,
        Action.MINE: command.mine and not (world.has_alien and would_open_the_shop),
    }
    return [action for action in wanted if wanted[action]]


def _work_the_menus(driver, pilot, own, command):
    for _ in range(100):
        yield pilot.seat, driver.scene
        if command.act in (Act.BUY, Act.CHOOSE):
            own.select(command.offer + BEFORE_CARDS * (command.act is Act.BUY))
        else:
            taps = {Act.OPEN_SHOP: Action.MINE, Act.SELL: Action.SELL, Act.CLOSE_SHOP: "back"}
            own.tap(taps[command.act])
        while driver.scene == "tow":
            own.tap(Action.MINE)
        if driver.scene != "shop":
            return
        command = pilot.command(driver.world)
    raise AssertionError("the pilot never leaves the shop")
