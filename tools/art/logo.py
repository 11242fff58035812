"""The logo and the application icon."""

from .canvas import Canvas
from .effects import SPARKLES
from .facets import gold
from .items import pickaxe
from .shapes import Field, Pen, edge, grown, overlap, shifted

# Each letter is 24 units tall: its width, its outline, and then any hole.
LETTERS: dict[str, tuple[int, *tuple[str, ...]]] = {
    "M": (28, "0,0 8,0 14,8 20,0 28,0 28,24 20,24 20,12 14,19 8,12 8,24 0,24"),
    "I": (12, "0,0 12,0 12,5 10,5 10,19 12,19 12,24 0,24 0,19 2,19 2,5 0,5"),
    "N": (23, "0,0 8,0 15,10 15,0 23,0 23,24 15,24 8,14 8,24 0,24"),
    "G": (
        24,
        "5,0 21,0 24,3 24,7 10,7 8,9 8,16 10,18 16,18 16,15 13,15 13,10 24,10 24,21 21,24 "
        "5,24 0,19 0,5",
    ),
    "S": (
        28,
        "4,0 28,0 28,6 10,6 9,7 9,8 10,9 24,9 28,13 28,20 24,24 0,24 0,18 18,18 19,17 19,16 "
        "18,15 4,15 0,11 0,4",
    ),
    "T": (28, "0,0 28,0 28,7 19,7 19,24 9,24 9,7 0,7"),
    "A": (
        29,
        "7,0 22,0 29,7 29,24 20,24 20,19 9,19 9,24 0,24 0,7",
        "11,6 18,6 20,8 20,13 9,13 9,8",
    ),
    "R": (
        29,
        "0,0 24,0 28,4 28,12 24,15 29,20 29,24 20,24 13,17 9,17 9,24 0,24",
        "9,6 18,6 19,7 19,10 18,11 9,11",
    ),
}


def _letter(pen: Pen, letter: str) -> Field:
    _, *paths = LETTERS[letter]
    outline, *holes = (pen.polygon(*map(float, path.replace(",", " ").split())) for path in paths)
    return overlap(outline, *(-hole for hole in holes))


def _word(canvas: Canvas, word: str, pen: Pen, gap: int) -> None:
    face = canvas.where("")
    x = 0
    for letter in word:
        face |= _letter(pen.at(x, 0), letter) < 0
        x += LETTERS[letter][0] + gap
    sides = [shifted(face, 0, depth) for depth in (3, 2, 1)]
    canvas.fill(grown(grown(face | sides[0])), "k")
    for side, colour in zip(sides, "urr", strict=True):
        canvas.fill(side, colour)
    canvas.blend(face, 0.55 + pen.y / 12.5, "CGA", dither=0.3)
    canvas.swap(edge(face, 2, 0) | edge(face, 0, 2), "CG", "GA")
    canvas.swap(edge(face, 0, 1), "A", "R")
    canvas.swap(edge(face, -1, 0), "CGA", "wCG")
    canvas.swap(edge(face, 0, -1), "CGA", "wCC")


def logo() -> Canvas:
    canvas = Canvas(220, 64)
    pen = canvas.pen
    pickaxe(canvas, pen.at(33, 31, 42, 2.7), "BSIw")
    gold(canvas, pen.at(27, 38, -12, 1.9))
    canvas.outline()
    _word(canvas, "MINING", pen.at(70, 3), gap=4)
    _word(canvas, "STAR", pen.at(70, 32, 0, 1.125), gap=4)
    for x, y, size in ((71, 4, 2), (207, 35, 2), (7, 20, 2), (54, 55, 1)):
        canvas.place(SPARKLES[size], x, y)
    return canvas


def icon() -> Canvas:
    canvas = Canvas(32, 32)
    tile = canvas.pen.box(1, 1, 30, 30, 6)
    canvas.solid(tile, "ddVL", depth=2)
    pickaxe(canvas, canvas.pen.at(16.5, 15.5, 45, 1.2), "BSIw")
    gold(canvas, canvas.pen.at(13, 19, 0, 1.05))
    return canvas
