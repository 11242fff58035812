"""Giving a trial its name."""

from mining_star.model.rules.trial_shapes import LONGEST_NAME
from mining_star.scenes.requests import Go, NameTrial
from mining_star.scenes.text_entry import TextEntry, TypingScene
from mining_star.session.game import Game
from mining_star.storage.bindings import Device
from mining_star.ui.layout import BUTTON_HEIGHT, FIELD, inside, row
from mining_star.ui.menu import Button
from mining_star.ui.painter import FOOTER
from mining_star.ui.palette import MIST
from mining_star.ui.typesetter import cap

PANEL = inside(FIELD, width=1240, top=56, height=764)
ENTRY = inside(PANEL, left=48, right=48, top=104, height=512)
BUTTONS = inside(PANEL, width=760, bottom=44, height=BUTTON_HEIGHT)
PAD_KEYS = {"erase": "x", "space": "y", "shift": "lt", "page": "rb", "done": "start"}


class NamingScene(TypingScene):
    """The name so far, and the keyboard. An empty name leaves the old one."""

    name = "trial_name"
    done_key = "editor.name_done"

    def __init__(self, game: Game, request: NameTrial) -> None:
        super().__init__(game)
        self._on_done = request.on_done
        self.entry = TextEntry(
            game, ENTRY, lambda text: len(text) <= LONGEST_NAME, text=request.name
        )
        self.menu = self.entry.menu
        done, back = row(BUTTONS, 2)
        self.menu.add(Button(self.done_key, self._finish), done)
        self.menu.add(Button("menu.back", self.going(Go.BACK)), back)

    def _finish(self) -> None:
        if name := self.entry.text.strip():
            self._on_done(name)
        self.go(Go.BACK)

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "editor.name_heading")
        self.entry.draw("editor.name_empty")
        self.menu.draw(paint)
        if paint.device is Device.PAD:
            caps = {does: cap(self.game.labels.of(Device.PAD, on)) for does, on in PAD_KEYS.items()}
            paint.write(paint.texts("editor.hint_name_pad", **caps), FOOTER, MIST, align="centre")
        else:
            paint.footer("editor.hint_name")
