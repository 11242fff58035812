"""The list of languages, each in its own name."""

from functools import partial

from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.text.font import MEDIUM
from mining_star.text.own import OWN
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, grid, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import CREAM, MIST, SKY
from mining_star.ui.sheets import Icon, Style

PANEL = inside(FIELD, width=1360, top=48, bottom=80)
LIST = inside(PANEL, left=48, right=48, top=112, height=440)
NOTE = inside(PANEL, left=48, right=48, top=564, height=3 * LINE_HEIGHT)
BUTTONS = inside(PANEL, width=880, bottom=32, height=56)
COLUMNS, LEAST_ROWS = 3, 4


class LanguagesScene(MenuScene):
    """Choosing one speaks it at once. Nothing has to be read but the name of one's own."""

    name = "languages"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._spoken = spoken = game.texts.by_name()
        buttons = [Button(code, partial(self._choose, code)) for code in spoken]
        boxes = grid(LIST, COLUMNS, max(LEAST_ROWS, -(-len(spoken) // COLUMNS)))[: len(spoken)]
        buttons += [
            Button("languages.system", partial(self._choose, "auto")),
            Button("menu.back", self.going(Go.BACK)),
        ]
        self.menu = Menu(game.audio, buttons, [*boxes, *row(BUTTONS, 2)], flat=False)
        self.menu.focus_on(game.texts.language)

    def _choose(self, language: str) -> None:
        self.game.change(language=language)
        self.go(Go.BACK)

    def draw(self, blend: float) -> None:
        paint, menu, texts = self.paint, self.menu, self.game.texts
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "option.language")
        for x in (LIST.left + 24, LIST.right - 24):
            paint.picture(paint.art.frame(sheets.GLOBE), x, PANEL.top + 56)
        for index, (button, box) in enumerate(zip(menu.buttons, menu.boxes, strict=True)):
            if button.key in self._spoken:
                name, han = self._spoken[button.key]
                focused = index == menu.index
                paint.panel(Style.FOCUS if focused else Style.CARD, box)
                with paint.in_forms_of(han):
                    words = box.inflate(-104, -4)
                    paint.write(name, words, CREAM if focused else MIST, MEDIUM, "centre")
                if button.key == texts.language:
                    paint.icon(Icon.CHECK, box.left + 32, box.centery)
            else:
                menu.draw_button(paint, index)
        note = "languages.own" if menu.focus.key in texts.own else "languages.about"
        paint.say(note, NOTE, SKY, align="centre", folder=OWN)
        paint.footer("hint.menu")
