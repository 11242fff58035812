"""Where the editor's parts are. The field is shown at three quarters, so nothing covers it."""

from pygame import Rect

from mining_star.model.units import HEIGHT, WIDTH
from mining_star.scenes.editor.pieces import Point
from mining_star.ui.layout import FIELD, column, inside, row

SCALE = 3 / 4
VIEW = Rect(20, 92, WIDTH * SCALE, HEIGHT * SCALE)
FRAME = VIEW.inflate(16, 16)

TOP = inside(FIELD, left=12, right=12, top=12, height=64)
LEAVE = inside(TOP, left=0, width=64)
NAME = inside(TOP, left=72, width=420)
UNDO, REDO = row(inside(TOP, left=500, width=136), 2, gap=8)
STATUS = inside(TOP, left=644, right=360)
SHARE = inside(TOP, right=0, width=352)

BOTTOM = Rect(FRAME.left, FRAME.bottom + 5, FRAME.width, 64)
TOOLS = row(inside(BOTTOM, left=0, width=688), 3, gap=8)
WHOLE_FIELD = inside(BOTTOM, left=696, width=224)
PLAY = inside(BOTTOM, left=928, right=0)

SIDE = Rect(SHARE.left, FRAME.top, SHARE.width, BOTTOM.bottom - FRAME.top)
HEADING = inside(SIDE, left=24, right=84, top=14, height=56)
DELETE = inside(SIDE, right=16, width=60, top=14, height=56)
DIALS = column(inside(SIDE, left=16, right=16, top=76, height=80), 6, gap=4)
TURNS = inside(SIDE, left=16, right=16, bottom=16, height=120)


def to_view(x: float, y: float) -> Point:
    return round(VIEW.x + x * SCALE), round(VIEW.y + y * SCALE)


def to_field(place: Point) -> Point:
    return round((place[0] - VIEW.x) / SCALE), round((place[1] - VIEW.y) / SCALE)
