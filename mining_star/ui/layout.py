"""Boxes on the field, given by their margins within other boxes, or by dividing those."""

from pygame import Rect

from mining_star.model.units import HEIGHT, WIDTH

FIELD = Rect(0, 0, WIDTH, HEIGHT)
BUTTON_HEIGHT, LINE_HEIGHT = 64, 32


def inside(
    box: Rect,
    *,
    left: int | None = None,
    right: int | None = None,
    width: int | None = None,
    top: int | None = None,
    bottom: int | None = None,
    height: int | None = None,
) -> Rect:
    """A part of a box. On each axis give two of the margins and the size; a size alone centres."""
    x, width = _span(box.left, box.width, left, right, width)
    y, height = _span(box.top, box.height, top, bottom, height)
    return Rect(x, y, width, height)


def _span(
    start: int, room: int, before: int | None, after: int | None, size: int | None
) -> tuple[int, int]:
    if size is None:
        size = room - (before or 0) - (after or 0)
    elif before is None:
        before = (room - size) // 2 if after is None else room - after - size
    return start + (before or 0), size


def column(first: Rect, count: int, gap: int = 8) -> list[Rect]:
    """So many boxes like the first, going down."""
    return [first.move(0, index * (first.height + gap)) for index in range(count)]


def row(box: Rect, count: int, gap: int = 12) -> list[Rect]:
    """The box divided into so many, side by side."""
    width = (box.width + gap) // count - gap
    return [inside(box, left=index * (width + gap), width=width) for index in range(count)]


def grid(box: Rect, columns: int, rows: int, gap: int = 12) -> list[Rect]:
    """The box divided into cells, row by row."""
    first_row = inside(box, top=0, height=(box.height + gap) // rows - gap)
    return [cell for line in column(first_row, rows, gap) for cell in row(line, columns, gap)]


def back_button(panel: Rect, bottom: int = 32) -> Rect:
    return inside(panel, width=360, bottom=bottom, height=56)
