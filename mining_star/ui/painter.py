"""One object that draws on the canvas in the game's style and the player's language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect, Surface

from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.storage.bindings import Device
from mining_star.text.catalogue import Texts
from mining_star.text.font import LARGE, SMALL
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, Art
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.palette import GOLD, INK, MIST, SLATE, VOID, WHITE, Colour
from mining_star.ui.panel import load_borders
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.typesetter import Align, Type, Typesetter, cap

FOOTER = inside(FIELD, left=40, right=40, bottom=10, height=44)
LABEL_WIDTH = 760
PROMPT = re.compile(r"\[(\w+)\]")


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // SECOND, 60)
    return f"{minutes}:{seconds:02}"


class Painter:
    """Draws pictures, panels, bars and text."""

    def __init__(self, canvas: Surface, texts: Texts) -> None:
        self.canvas = canvas
        self.texts = texts
        self.art = Art(canvas)
        self.device = Device.KEYS
        self.prompts: dict[str, list[str]] = {}  # the key caps that stand for each [name] in a text
        self._borders = load_borders()
        self.typesetter = Typesetter()
        self._han: str | None = None
        self._veil = Surface((WIDTH, HEIGHT), 0, 32)
        self._veil.fill(INK)
        self._veil.set_alpha(168)

    def picture(self, frame: Surface, x: float, y: float) -> None:
        """Draw a picture with its centre here."""
        width, height = frame.get_size()
        self.canvas.blit(frame, (round(x) - width // 2, round(y) - height // 2))

    def icon(self, icon: Icon, x: float, y: float) -> None:
        self.picture(self.art.frame(sheets.ICONS, icon), x, y)

    def panel(self, style: Style, box: Rect) -> None:
        self._borders[style].draw(self.canvas, box)

    def window(self, box: Rect, title_key: str) -> None:
        """A panel with a heading."""
        self.panel(Style.PANEL, box)
        self.say(
            title_key, inside(box, left=32, right=32, top=24, height=64), GOLD, LARGE, "centre"
        )

    def bar(self, box: Rect, part: float, colour: Colour) -> None:
        fill = self.canvas.fill
        fill(SLATE, box.inflate(0, -2 * PIXEL))
        fill(SLATE, box.inflate(-2 * PIXEL, 0))
        inside = box.inflate(-2 * PIXEL, -2 * PIXEL)
        fill(VOID, inside)
        inside.width = round(inside.width * min(1, part))
        fill(colour, inside)
        fill(WHITE, (inside.x, inside.y, inside.width, PIXEL // 2))

    def veil(self) -> None:
        """Darken all that is drawn so far."""
        self.canvas.blit(self._veil, (0, 0))

    def typeset(
        self, text: str, width: int, colour: Colour, size: int = SMALL, align: Align = "left"
    ) -> Surface:
        return self._picture(text, width, self._type(size), colour, align)

    def type_for(self, text: str, box: Rect, size: int) -> Type:
        """Smaller or thinner than is asked for, if the text would not fit otherwise."""
        return self.typesetter.fitting(self.with_caps(text), box.size, self._type(size))

    def measure(self, text: str, box: Rect, size: int = SMALL) -> tuple[int, int]:
        """The size of what ``write`` would put in the box."""
        type_ = self.type_for(text, box, size)
        return self.typesetter.layout(self.with_caps(text), box.width, type_).size

    @contextmanager
    def in_forms_of(self, han: str) -> Iterator[None]:
        """For words of another language than the one that is spoken."""
        self._han = han
        yield
        self._han = None

    def write(
        self, text: str, box: Rect, colour: Colour = WHITE, size: int = SMALL, align: Align = "left"
    ) -> Rect:
        """Write in a box, centred between its top and bottom. Returns the area covered."""
        picture = self._picture(text, box.width, self.type_for(text, box, size), colour, align)
        area = picture.get_rect(center=box.center)
        if align == "left":
            area.left = box.left
        elif align == "right":
            area.right = box.right
        self.canvas.blit(picture, area)
        return area

    def say(
        self,
        key: str,
        box: Rect,
        colour: Colour = WHITE,
        size: int = SMALL,
        align: Align = "left",
        **values: object,
    ) -> Rect:
        return self.write(self.texts(key, **values), box, colour, size, align)

    def row(
        self,
        name: str,
        value: str,
        box: Rect,
        colour: Colour,
        value_colour: Colour = GOLD,
        size: int = SMALL,
    ) -> None:
        """A value on the right, in this size, and its name in the room that is left."""
        taken = self.write(value, box, value_colour, size, "right")
        self.write(name, inside(box, right=taken.width + 8), colour)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = Style.PLATE,
        colour: Colour = WHITE,
        width: int = LABEL_WIDTH,
    ) -> Rect:
        """Text on a plate or in a bubble that fits it, as near here as the field allows."""
        colour = INK if style is Style.BUBBLE else colour
        plate = self.typeset(text, width, colour, SMALL, "centre").get_rect().inflate(40, 24)
        plate.center = round(x), round(y)
        plate.clamp_ip(FIELD.inflate(-16, -16))
        self.panel(style, plate)
        self.write(text, plate.inflate(width - plate.width, 0), colour, SMALL, "centre")
        return plate

    def footer(self, key: str) -> None:
        self.say(key, FOOTER, MIST, align="centre")

    def gold(self, amount: int) -> str:
        return self.texts("unit.gold", amount=amount)

    def with_caps(self, text: str) -> str:
        return PROMPT.sub(self._caps, text) if "[" in text else text

    def _type(self, size: int) -> Type:
        return Type(size, self._han or self.texts("language.han"))

    def _picture(self, text: str, width: int, type_: Type, colour: Colour, align: Align) -> Surface:
        caps = self._borders[Style.KEY if self.device is Device.KEYS else Style.PAD_BUTTON]
        return self.typesetter.picture(self.with_caps(text), width, type_, colour, align, caps)

    def _caps(self, match: re.Match[str]) -> str:
        return "".join(map(cap, self.prompts.get(match[1], []))) or match[0]
