"""What is said on the field to the player: the alien's bubbles, and arrows that show the way."""

from collections.abc import Hashable

from mining_star.model.geometry import Vector
from mining_star.model.rules import FieldRules
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.palette import INK
from mining_star.ui.room import Room
from mining_star.ui.sheets import Style

SPEECH_WIDTH = 640
BESIDE_THE_SHIP = 150  # from the alien to the right edge of its bubble
UNDER_THE_SHIP = 136
CORNER = 28  # of a bubble, which its tail keeps off
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def draw_speech(paint: Painter, room: Room, field: FieldRules, words: str) -> None:
    """The alien's bubble, to the left of its ship if there is room."""
    width = paint.typeset(words, SPEECH_WIDTH, INK, align="centre").get_width() + 40
    near = field.alien_x - BESIDE_THE_SHIP - width / 2, field.alien_y
    draw_bubble(paint, room, "speech", words, near, (field.alien_x, field.alien_y))


def draw_call(paint: Painter, room: Room, field: FieldRules, words: str) -> None:
    """A few words of the alien's, under its ship."""
    near = field.alien_x, field.alien_y + UNDER_THE_SHIP
    draw_bubble(paint, room, "call", words, near, (field.alien_x, field.alien_y))


def draw_bubble(
    paint: Painter, room: Room, name: Hashable, words: str, near: Vector, speaker: Vector
) -> None:
    """With its tail on the side that faces the speaker, wherever it has found room."""
    bubble = room.label(name, words, near, Style.BUBBLE, INK, width=SPEECH_WIDTH)
    (x, y), sides = speaker, bubble.inflate(-2 * CORNER, -2 * CORNER)
    if max(bubble.left - x, x - bubble.right) > max(bubble.top - y, y - bubble.bottom):
        tail = paint.art.frame(sheets.BUBBLE_TAIL, "left", mirrored=x > bubble.centerx)
        x = bubble.right + 6 if x > bubble.centerx else bubble.left - 6
        y = min(max(y, sides.top), sides.bottom)
    else:
        tail = paint.art.frame(sheets.BUBBLE_TAIL, "down" if y > bubble.centery else "up")
        x = min(max(x, sides.left), sides.right)
        y = bubble.bottom + 6 if y > bubble.centery else bubble.top - 6
    paint.picture(tail, x, y)


def draw_arrow_at(paint: Painter, x: float, y: float, side: tuple[int, int], far: float) -> None:
    """An arrow that stands so far to one side of a place, and points at it."""
    dx, dy = side
    arrow = paint.art.frame(sheets.POINTER, heading((-dx, -dy), sheets.POINTER.across))
    paint.picture(arrow, x + dx * far, y + dy * far)


def draw_finder(paint: Painter, x: float, y: float, part: float) -> None:
    """Four arrows that close in on a place as ``part`` goes from 1 to 0."""
    for side in SIDES:
        draw_arrow_at(paint, x, y, side, 84 + 160 * part * part)
