"""Oolo, the astronaut and the gramophone, as they sit together on the beach."""

import numpy as np

from . import alien
from .canvas import Canvas, from_rows, grid
from .colours import BRASS, PURPLE, SILVER, WOOD
from .shapes import edge, grown, overlap, union

WIDTH, HEIGHT = 72, 86
SUIT = "amww"
TRIM = "rrRR"

HAPPY_EYE = grid("..kkk.. .kkkkk. kk...kk")
LAUGH = grid("kkkkkkkk kwwwwwwk .kuuuuk. .kuRRuk. ..kkkk..")
CHEST_PANEL = grid("ssssssssss sSSISsRRss sSSSSsRRss ssssssssss slslsGGGss ssssssssss").outlined(
    "t"
)
MUG = grid("wuuuuw.. wwwwwmmm BBBBBN.m wwwwwmmm wwwwma.. .mmma...").outlined()
STEAM = grid(".w. w.. .w. ..w .w.")


def oolo() -> Canvas:
    """The shopkeeper's happy portrait, with a lap and feet."""
    frame = Canvas(WIDTH, HEIGHT)
    pen = frame.pen.at(WIDTH / 2, 0)
    frame.solid(pen.oval(0, 71, 19, 8), PURPLE, depth=5)
    size = alien.SIZE
    frame.stamp(from_rows(alien.portraits().pixels[size : 2 * size, :size].tolist()), 0, 0)
    frame.solid(pen.polygon(-10, 71, 10, 71, 7, 77, -7, 77), "TGCC", depth=2, outline="")
    for side in (-1, 1):
        frame.solid(pen.stroke(4.5, side * 10, 75, side * 14, 78), PURPLE)
        foot = pen.at(side * 16, 78, side * 22)
        toes = union(*(foot.disc(x, y, 1.9) for x, y in ((-3.4, -4), (0, -5.4), (3.4, -4))))
        frame.solid(union(foot.oval(0, 0.5, 4.6, 5.5), toes), alien.SKIN)
        frame.fill(foot.oval(0, 1.5, 2, 2.4), "g")
    return frame


def _head(frame: Canvas) -> None:
    pen = frame.pen.at(36, 29)
    frame.solid(pen.oval(0, -4, 17.5, 15), "uubb")
    frame.solid(pen.doubled().oval(16, 4, 3, 3.6), "TTCC")
    face = union(pen.oval(0, 1, 15, 14), pen.oval(0, 5, 15.5, 10.5))
    frame.fill(face, "T", outline="k")
    frame.fill(overlap(face, pen.oval(-1, 1, 15.6, 14.2)), "C")
    fringe = pen.polygon(
        *(-17, 1, -16, -10, -8, -17, -3, -18, 0, -22, 2, -18, 8, -20, 8, -17, 16, -10, 17, 1),
        *(13, -2, 11, -7, 7, -4, 4, -8, -2, -3, -2, -7, -10, -3, -11, -6, -14, -2),
    )
    frame.swap(edge(face < 0, 0, -1) | (fringe < 1.3), "C", "T")
    frame.solid(fringe, "ubbT", depth=4, outline="")
    for x, y in ((-9, -11), (-2, -13), (6, -12)):
        frame.fill(pen.stroke(0.6, x, y, x + 3, y - 2), "T")
    for x in (29, 42):
        frame.place(HAPPY_EYE, x, 32)
    for x in (25, 46):
        frame.place(grid(".RRR. RRRRR"), x, 37)
    frame.place(LAUGH, 36, 39)


def astronaut() -> Canvas:
    frame = Canvas(WIDTH, HEIGHT)
    pen = frame.pen.at(WIDTH / 2, 0)
    frame.solid(pen.stroke(4.4, 14, 53, 21, 62, 24, 71), SUIT)
    frame.solid(pen.oval(26, 75, 5.5, 3.5), TRIM)
    frame.solid(pen.box(-16, 46, 32, 32, 10), SUIT, depth=7)
    frame.fill(pen.box(-15, 67, 30, 3), "t")
    frame.solid(pen.box(-3, 66, 6, 5, 1), BRASS, outline="s")
    frame.place(CHEST_PANEL, 37, 59)
    frame.solid(pen.oval(0, 46.5, 13.5, 5), TRIM)
    _head(frame)
    frame.solid(pen.stroke(4.2, -14, 54, -20, 62, -25, 57), SUIT)
    frame.stamp(MUG.mirrored(), 3, 45)
    frame.solid(pen.disc(-25, 55, 3.8), TRIM)
    for side in (-1, 1):
        frame.solid(pen.stroke(5.4, side * 8, 75, side * 13, 77), SUIT)
        boot = pen.at(side * 15, 76.5, side * 18)
        frame.solid(boot.box(-5.5, -7.5, 11, 15, 5), TRIM)
        sole = boot.box(-3.6, -5, 7.2, 11, 3) < 0
        frame.fill(sole, "s")
        frame.fill(sole & (boot.y % 3 < 1), "t")
    frame.fill(grown(frame.painted & ~frame.where("k")) & ~frame.painted, "k")
    frame.stamp(STEAM, 7, 39)
    return frame


def gramophone() -> Canvas:
    frame = Canvas(58, 84)
    pen = frame.pen.at(28, 0)
    frame.solid(pen.stroke(0.8, 16, 70, 22, 70, 22, 74, 25, 74), SILVER)
    frame.solid(pen.box(-17, 64, 34, 13, 1), WOOD, depth=2)
    frame.fill(pen.box(-13, 68, 26, 6), "u")
    frame.fill((pen.box(-12, 69, 24, 4) < 0) & (pen.x % 3 < 2), "T")
    frame.solid(pen.box(-19, 76, 38, 3), "ubTT", depth=1.5)
    frame.fill(pen.polygon(-16, 47, 16, 47, 19, 65, -19, 65), "u", outline="k")
    frame.fill(pen.box(-19, 64, 38, 1), "T")
    record = pen.oval(-1, 55, 15, 6.8)
    frame.fill(pen.oval(-1, 56, 15, 6.8), "A")
    frame.fill(record, "G")
    frame.fill(abs(record + 2) < 0.33, "A")
    sheen = abs(pen.x + 1 + (pen.y - 55) * 2.2) < abs(pen.x + 1) * 0.6
    frame.swap((record < 0) & sheen, "GA", "CG")
    frame.fill(pen.oval(-1, 55, 4, 1.9), "r")
    frame.fill(pen.box(-2, 53, 1, 2), "w")
    frame.solid(pen.stroke(0.9, 15, 49, 12, 53, 9, 56), SILVER)
    frame.solid(pen.stroke(2, 15, 49, 17, 44, 16, 39, 12, 35), BRASS)
    horn = pen.at(-2, 22, 38)
    cone = horn.polygon(0, -16, 7, -8, 13, -4, 20, -1, 20, 3.5, 13, 5, 7, 8, 0, 16)
    frame.solid(cone, "urrR", depth=4)
    flutes = np.arctan2(horn.y / 18, horn.x / 12) * 8 / (2 * np.pi) % 1
    mouth = horn.oval(0, 0, 12, 18) + abs(flutes - 0.5) ** 2 * 4
    frame.fill(mouth, "G", outline="k")
    frame.blend(mouth < -1.2, 3.9 + horn.oval(3, 0, 12, 18) / 3.6, "kurR", dither=0.3)
    frame.darken((mouth < -1.2) & (abs(flutes - 0.5) > 0.43))
    return frame


def helmet() -> Canvas:
    frame = Canvas(30, 28)
    pen = frame.centre(turn=-12)
    frame.solid(pen.box(-8, 7, 16, 5, 2), TRIM)
    frame.solid(pen.oval(0, -1, 13, 11.5), SUIT)
    frame.solid(pen.oval(-3, 0, 8.5, 7), "dNNB", outline="d")
    frame.fill(pen.oval(-6, -3, 2, 1.5), "I")
    frame.solid(pen.disc(10, 1, 2.8), TRIM, outline="")
    return frame
