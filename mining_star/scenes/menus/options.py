"""Options and assists, applied at once and remembered."""

from dataclasses import replace

from mining_star.devices.labels import fullscreen_keys
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.session.game import Game
from mining_star.storage.settings import limits_of
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, back_button, column, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.palette import MIST, SKY

PANEL = inside(FIELD, width=1488, top=32, bottom=64)
FIRST_GENERAL, FIRST_ASSIST = row(
    inside(PANEL, left=40, right=40, top=136, height=56), count=2, gap=24
)
EXPLANATION = inside(PANEL, left=40, right=40, bottom=96, height=68)
STEP, GAP = 10, 6
SWITCHES = ("no_damage", "auto_mine", "show_hit_box", "open_all", "shake", "flashes", "rumble")


def switch(game: Game, name: str, setting: str | None = None) -> Button:
    """A button that turns a setting on and off: the one named as its label, or another."""
    setting = setting or name

    def turn(_step: int) -> None:
        game.change(**{setting: not getattr(game.settings, setting)})

    def value() -> str:
        return game.texts("option.on" if getattr(game.settings, setting) else "option.off")

    return Button(f"option.{name}", turn=turn, value=value)


class OptionsScene(MenuScene):
    """Two columns of settings, and a line on the one in focus."""

    name = "options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        general = [
            self._slider("music_volume"),
            self._slider("effects_volume"),
            Button(
                "option.language",
                self.going(Go.LANGUAGES),
                self._turn_language,
                self._language,
                value_width=360,
                sign=sheets.GLOBE,
            ),
            switch(game, "fullscreen"),
            replace(self._slider("window_size"), value=self._window_size),
            self._slider("dead_zone"),
            Button("option.controls", self.going(Go.CONTROLS)),
            Button("option.two_players", self.going(Go.PAIR_OPTIONS)),
        ]
        assists = [self._slider("game_speed"), *(switch(game, name) for name in SWITCHES)]
        back = Button("menu.back", self.going(Go.BACK))
        boxes = column(FIRST_GENERAL, len(general), GAP) + column(FIRST_ASSIST, len(assists), GAP)
        self.menu = Menu(game.audio, [*general, *assists, back], [*boxes, back_button(PANEL)])

    def _slider(self, name: str) -> Button:
        low, high = limits_of(name)

        def turn(step: int) -> None:
            value = getattr(self.game.settings, name) + step * STEP
            self.game.change(**{name: min(max(value, low), high)})

        def value() -> str:
            return self.game.texts.percent(getattr(self.game.settings, name))

        return Button(f"option.{name}", turn=turn, value=value)

    def _turn_language(self, step: int) -> None:
        spoken = list(self.game.texts.by_name())
        index = spoken.index(self.game.texts.language) + step
        self.game.change(language=spoken[index % len(spoken)])

    def _language(self) -> str:
        return self.game.texts("language.name")

    def _window_size(self) -> str:
        placement = self.game.window.placement
        return f"{placement.width} \u00d7 {placement.height}"

    def draw(self, blend: float) -> None:
        paint = self.paint
        self.game.sky.draw(self.game.time + blend)
        paint.window(PANEL, "title.options")
        for key, first in (("option.general", FIRST_GENERAL), ("option.assists", FIRST_ASSIST)):
            paint.say(key, inside(first, left=20, top=-44, height=36), SKY)
        self.menu.draw(paint)
        topic, name = self.menu.focus.key.split(".")
        if topic == "option":
            paint.say(
                f"explain.{name}",
                EXPLANATION,
                MIST,
                align="centre",
                keys=fullscreen_keys(),
            )
        paint.footer("hint.options")
