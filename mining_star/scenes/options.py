"""Options and assists, applied at once and remembered."""

from dataclasses import replace

from pygame import Rect

from mining_star.devices.labels import fullscreen_keys
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go
from mining_star.scenes.scene import MenuScene
from mining_star.storage.settings import limits_of
from mining_star.storage.texts import languages
from mining_star.ui.menu import Button, Menu, column
from mining_star.ui.palette import MIST, SKY

PANEL = Rect(56, 32, 1488, 804)
LEFT, RIGHT, WIDTH, TOP = 96, 812, 692, 168
STEP = 10
SWITCHES = ("no_damage", "auto_mine", "show_hit_box", "shake", "flashes", "rumble")


class Options(MenuScene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        general = [
            self._slider("music_volume"),
            self._slider("effects_volume"),
            Button("option.language", turn=self._turn_language, value=self._language),
            self._switch("fullscreen"),
            replace(self._slider("window_size"), value=self._window_size),
            self._slider("dead_zone"),
            Button("option.controls", self.going(Go.CONTROLS)),
        ]
        assists = [self._slider("game_speed"), *map(self._switch, SWITCHES)]
        back = Button("menu.back", self.going(Go.BACK))
        boxes = column(LEFT, TOP, WIDTH, len(general)) + column(RIGHT, TOP, WIDTH, len(assists))
        self.menu = Menu(game.audio, [*general, *assists, back], [*boxes, Rect(620, 748, 360, 56)])

    def _slider(self, name: str) -> Button:
        low, high = limits_of(name)

        def turn(step: int) -> None:
            value = getattr(self.game.settings, name) + step * STEP
            self.game.change(**{name: min(max(value, low), high)})

        def value() -> str:
            return f"{getattr(self.game.settings, name)}%"

        return Button(f"option.{name}", turn=turn, value=value)

    def _switch(self, name: str) -> Button:
        def turn(_step: int) -> None:
            self.game.change(**{name: not getattr(self.game.settings, name)})

        def value() -> str:
            return self.game.texts(
                "option.on" if getattr(self.game.settings, name) else "option.off"
            )

        return Button(f"option.{name}", turn=turn, value=value)

    def _turn_language(self, step: int) -> None:
        spoken = languages()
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
        paint.say("option.general", Rect(LEFT + 20, TOP - 44, 400, 36), SKY)
        paint.say("option.assists", Rect(RIGHT + 20, TOP - 44, 400, 36), SKY)
        self.menu.draw(paint)
        topic, name = self.menu.focus.key.split(".")
        if topic == "option":
            paint.say(
                f"explain.{name}",
                Rect(LEFT, 672, 1408, 68),
                MIST,
                align="centre",
                keys=fullscreen_keys(),
            )
        paint.footer("hint.options")
