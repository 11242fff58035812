"""What is said on the field to the player: the alien's bubbles, and arrows that show the way."""

from pygame import Rect

from mining_star.model.rules import FieldRules
from mining_star.sprites.turret import heading
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD
from mining_star.ui.painter import Painter
from mining_star.ui.palette import INK
from mining_star.ui.sheets import Style

SPEECH_WIDTH = 640
BESIDE_THE_SHIP = 150  # from the alien to the right edge of its bubble
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def draw_speech(paint: Painter, field: FieldRules, words: str) -> None:
    """A bubble to the left of the alien's ship."""
    bubble = paint.typeset(words, SPEECH_WIDTH, INK).get_rect().inflate(48, 32)
    bubble.midright = round(field.alien_x) - BESIDE_THE_SHIP, round(field.alien_y)
    bubble.clamp_ip(FIELD)
    paint.panel(Style.BUBBLE, bubble)
    tail = paint.art.frame(sheets.BUBBLE_TAIL, "left", mirrored=True)
    paint.picture(tail, bubble.right + 6, bubble.centery)
    paint.write(words, Rect(bubble.x + 24, bubble.y, SPEECH_WIDTH, bubble.height), INK)


def draw_arrow_at(paint: Painter, x: float, y: float, side: tuple[int, int], far: float) -> None:
    """An arrow that stands so far to one side of a place, and points at it."""
    dx, dy = side
    arrow = paint.art.frame(sheets.POINTER, heading((-dx, -dy), sheets.POINTER.across))
    paint.picture(arrow, x + dx * far, y + dy * far)


def draw_finder(paint: Painter, x: float, y: float, part: float) -> None:
    """Four arrows that close in on a place as ``part`` goes from 1 to 0."""
    for side in SIDES:
        draw_arrow_at(paint, x, y, side, 84 + 160 * part * part)
