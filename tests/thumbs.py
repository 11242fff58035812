"""A player who has nothing but a pad."""

from mining_star.devices.controls import HEADINGS
from mining_star.model.units import SECOND
from tests.virtual_pad import VirtualPad

MOST_PRESSES = 40
WAYS_OUT = {"play": "start", "lesson": "start", "turret_range": "start"}  # B, anywhere else


class Thumbs(VirtualPad):
    """Remembers the screens that it has been in, and has left."""

    def __init__(self, driver):
        super().__init__(driver)
        self.left = set()

    @property
    def menu(self):
        return self.driver.app.flow.scene.menu

    def tap(self, *buttons):
        for button in buttons:
            before = self.driver.scene
            super().tap(button)
            if self.driver.scene != before:
                self.left.add(before)

    def rest(self):
        """A screen that opens by itself takes no press at once."""
        self.driver.wait(SECOND)

    def ways(self):
        """The d-pad's presses to each button that it can reach from the one in focus."""
        menu = self.menu
        focus, ways = menu.index, {menu.index: []}
        for menu.index in (waiting := [focus]):
            for way in ("up", "down") if menu.focus.turn else ("up", "down", "left", "right"):
                if (there := menu._neighbour(*HEADINGS[way])) not in ways:
                    ways[there] = [*ways[menu.index], way]
                    waiting.append(there)
        menu.index = focus
        return ways

    def out_of_reach(self):
        buttons = getattr(self.driver.app.flow.scene, "menu", None) and self.menu.buttons
        return [b.key or b.label for i, b in enumerate(buttons or ()) if i not in self.ways()]

    def focus(self, name):
        """On the button with that key or label. A menu may be laid out anew on the way."""
        for _ in range(MOST_PRESSES):
            index = next(i for i, b in enumerate(self.menu.buttons) if name in (b.key, b.label))
            if not (way := self.ways()[index]):
                return
            self.tap(way[0])
        raise AssertionError(f"the d-pad does not get to {name} in {self.driver.scene}")

    def choose(self, *names):
        for name in names:
            self.focus(name)
            self.tap("a")

    def expect(self, scene):
        self.driver.wait_until(lambda: self.driver.scene == scene, 30 * SECOND)
        self.rest()
        assert self.driver.scene == scene
        assert self.out_of_reach() == [], scene

    def go_to_the_title(self):
        for _ in range(MOST_PRESSES):
            if self.driver.scene == "title":
                return
            self.rest()
            if self.driver.scene == "pause":
                self.choose("menu.title")
            else:
                self.tap(WAYS_OUT.get(self.driver.scene, "b"))
        raise AssertionError(f"the pad cannot leave {self.driver.scene}")
