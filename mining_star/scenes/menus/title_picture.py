"""How the title looks. It needs no rules and no scene, so it shows before those are loaded."""

from collections.abc import Callable
from functools import cache, partial
from math import sin

from mining_star import __version__
from mining_star.devices.audio import Audio
from mining_star.model.units import WIDTH
from mining_star.scenes.menus.standing import draw_standing
from mining_star.sprites.props import draw_ship, draw_star
from mining_star.sprites.sky import Sky
from mining_star.storage.profile import Profile
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, LINE_HEIGHT, column, inside
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, GOLD, MIST

MENU = inside(FIELD, left=112, width=520, top=296, height=548)  # the buttons are in its middle
HINT = inside(MENU, top=548, height=44)
LOADING_BAR = inside(HINT, height=28)
VERSION = inside(FIELD, left=16, width=100, bottom=16, height=LINE_HEIGHT)
STANDING = inside(FIELD, right=24, width=720, bottom=16, height=128)
LOGO, HERO = (56, 32), (WIDTH - 680, 140)  # their top left corners
EARTH, SHIP = (1072, 96), (1432, 116)
FLOATING = (("gold", 772, 452), ("diamond", 852, 640), ("emerald", 744, 776))
OTHER_ITEMS = (
    "board.voyage_normal",
    "title.two_players",
    "title.modes",
    "title.records",
    "title.how_to_play",
    "title.options",
    "title.quit",
)


class TitlePicture:
    """Lays out the title's menu, and draws it with all that is round it."""

    def __init__(self, paint: Painter, profile: Profile) -> None:
        self._paint, self._profile, self._sky = paint, profile, Sky(paint)
        # The poses are too large for the art to keep them all, and go with this picture.
        self._hero = cache(partial(paint.art.frame, sheets.TITLE_HERO))

    def menu(
        self,
        audio: Audio,
        can_continue: bool,
        choose: Callable[[str], object] = id,
        turn: Callable[[int], object] = id,
    ) -> Menu:
        """``choose`` is told an item's key, and ``turn`` which way the difficulty is turned."""
        keys = ["title.continue"] * can_continue + ["title.new_game", *OTHER_ITEMS]
        buttons = [Button(key, partial(choose, key)) for key in keys]
        new_game = buttons[keys.index("title.new_game")]
        new_game.turn, new_game.value, new_game.value_width = turn, self._difficulty, 216
        first = inside(MENU, top=MENU.height // 2 - 30 * len(buttons), height=56)
        return Menu(audio, buttons, column(first, len(buttons), gap=4))

    def draw(self, menu: Menu, time: float, loaded: float | None = None) -> None:
        """``loaded`` is how far Continue has come."""
        paint = self._paint
        self._sky.draw(time, earth=False)
        paint.picture(paint.art.frame(sheets.EARTH_FAR), *EARTH)
        draw_ship(paint, *SHIP, time, waving=True)
        for number, (mineral, x, y) in enumerate(FLOATING, 1):
            draw_star(paint, mineral, x, y + 10 * sin(time / 50 + 4 * number))
        pose = int(time) // 16 % sheets.TITLE_HERO.across
        paint.canvas.blit(self._hero(pose), HERO)
        paint.canvas.blit(paint.art.frame(sheets.LOGO), LOGO)
        draw_standing(paint, self._profile.records, STANDING)
        menu.draw(paint, MEDIUM)
        if loaded is not None:
            paint.bar(LOADING_BAR, loaded, GOLD)
        else:
            paint.say("hint.title", HINT, MIST, align="centre")
        paint.write(__version__, VERSION, ASH)

    def _difficulty(self) -> str:
        return self._paint.texts(f"difficulty.{self._profile.settings.difficulty}")
