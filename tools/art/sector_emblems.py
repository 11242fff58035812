"""The star map's picture of each sector, and of the Earth at the end of the way."""

import numpy as np

from .canvas import Canvas, grid, strip
from .earth import geography
from .noise import noise
from .shapes import edge, grown, overlap, union

SIZE = 48
GLINT = grid("..I.. ..w.. IwwwI ..w.. ..I..")
DIAMOND = grid("..IwwIS.. .IwIISSB. IIIISSSBB .SIISSBN. ..SISBN.. ...SBN... ....B....").outlined()
EMERALD = grid("..l.. .lCg. llCgp llggp llggp lggpp .ggp.").outlined()
BEE = grid(".Iw.I.. ..II... GGkGkG. kGkGkGw .AkAk..").outlined()
FIGHTER = grid(".m...... mmmmma.. Stttttss .ss.....").outlined()


def _drift(frame: Canvas) -> None:
    pen = frame.centre(turn=-28)
    puffs = ((-13, 2, 9), (-4, -6, 11), (8, -5, 10), (15, 1, 7), (5, 7, 10), (-6, 8, 8))
    for puff in puffs:
        frame.solid(pen.disc(*puff), "dNNB" if puff[1] > 1 else "dVVL", outline="")
    frame.swap(noise(pen.x / 9, pen.y / 2.5, 90, octaves=2) > 0.45, "NV", "BL")
    middle = frame.pen.at(23, 24, -8)
    star = middle.radial(*(12.5, 6) * 5)
    frame.solid(star, "AAGC", depth=4)
    frame.place(DIAMOND, 38, 33)
    frame.place(EMERALD, 9, 20)
    frame.place(GLINT, 35, 12)
    frame.place(grid(".I. IwI .I."), 16, 37)


def _ice(frame: Canvas) -> None:
    pen = frame.centre(turn=-20)
    reach = np.hypot(pen.x, pen.y * 2.9)
    ring = (reach > 17) & (reach < 23.3)
    ball = pen.disc(0, 0, 14.5)
    frame.blend(ring, (reach - 17) / 2.3, "BSI")
    frame.solid(ball, "NBSI")
    latitude = pen.y + pen.x**2 / 55
    bands = (abs(latitude + 7) < 0.9) | (abs(latitude + 2) < 1.4) | (abs(latitude - 11) < 1)
    frame.swap((ball < 0) & bands, "BSI", "NBS")
    front = Canvas(SIZE, SIZE)
    front.blend(ring & (pen.y > 0), (reach - 17) / 2.3, "SIw")
    frame.fill(front.outlined().framed(SIZE, SIZE).painted & (ball < 0), "d")
    frame.stamp(front, 0, 0)
    frame.place(GLINT, 9, 10)
    frame.place(GLINT, 39, 37)


def _wrecks(frame: Canvas) -> None:
    stern, bow = frame.pen.at(17, 29, 16), frame.pen.at(33, 26, -42)
    for y in (-4, 0, 4):
        frame.solid(stern.stroke(0.8, 0, y, 8 + y / 4, y), "bbTT")
        frame.solid(bow.stroke(0.8, 0, y, -7, y), "bbTT")
    frame.solid(stern.polygon(-10, -4, -14, -5, -14, 5, -10, 4), "cooa")
    for side in (-1, 1):
        frame.solid(stern.polygon(-8, 6 * side, -12, 14 * side, -6, 13 * side, 0, 6 * side), "urrR")
    aft = stern.polygon(-10, -6, 5, -8, 2, -4, 5, -1, 1, 2, 4, 8, -10, 6)
    fore = overlap(
        bow.oval(-3, 0, 20, 8), -bow.polygon(-30, -9, -1, -9, -4, -3, 0, 1, -3, 9, -30, 9)
    )
    for half in (aft, fore):
        frame.solid(half, "tamw", depth=5)
        rust = noise(frame.pen.x / 3.5, frame.pen.y / 3.5, 91, octaves=2) > 0.35
        frame.swap((half < 0) & rust, "tamw", "ubTT")
    frame.swap((fore < 0) & (bow.x > 10), "tamwbT", "urRRrR")
    frame.solid(bow.disc(5, 0, 2.6), "ddNB")
    frame.solid(frame.pen.at(19, 9, 30).box(-4, -2, 8, 4), "bbTC")
    frame.solid(frame.pen.at(31, 41, -20).polygon(-4, -2, 4, -2, 1, 3, -3, 2), "tamw")
    frame.solid(frame.pen.disc(41, 36, 2), "bAGC")


def _solar(frame: Canvas) -> None:
    pen = frame.centre()
    reach = pen.disc(0, 0, 0)
    bearing = np.arctan2(pen.y, pen.x) + 0.12 * np.sin(reach / 2.2)
    tongue = abs((bearing * 10 / (2 * np.pi)) % 1 - 0.5) * 2
    flames = reach - 14.5 - 8.3 * tongue**1.4
    frame.blend(flames, 0.7 - flames / 2.6, "rRA")
    frame.fill(pen.disc(0, 0, 14.5), "r")
    ball = pen.disc(0, 0, 13.5)
    mottle = noise(pen.x / 3, pen.y / 3, 92, octaves=1) * 0.35
    frame.blend(ball, 4.2 - pen.disc(-3, -3, 0) / 4.6 + mottle, "RAGCw", dither=0.3)


def _hive(frame: Canvas) -> None:
    pen = frame.centre()
    frame.solid(pen.box(-2, -22, 4, 6, 1), "ubTT")
    for y, half in ((16, 9), (10, 15), (3, 18), (-4, 17), (-10, 13), (-15, 8)):
        frame.solid(pen.box(-half, y - 4.5, 2 * half, 9, 4.5), "bAGC", depth=4, outline="u")
    frame.fill(pen.at(1, 7).radial(*[5] * 6), "k", outline="b")
    frame.solid(pen.stroke(1.3, 8, 15, 8, 21), "AGCw")
    frame.place(BEE, 40, 9)
    frame.place(BEE.mirrored(), 7, 39)


def _maelstrom(frame: Canvas) -> None:
    pen = frame.centre(turn=-15)
    far = np.maximum(np.hypot(pen.x, pen.y * 1.25), 0.5)
    crest = (3 * (np.arctan2(pen.y * 1.25, pen.x) + 2 * np.log(far)) / (2 * np.pi)).round(5) % 1
    level = crest * 4.6 * np.clip(far / 13, 0, 1) + 0.3
    frame.blend(far < 17 + 6 * crest, level, "KpgSw")
    frame.fill(far < 3.6, "k")
    frame.solid(frame.pen.disc(35, 15, 3.6), "Lmww")
    frame.place(GLINT, 8, 9)


def _blockade(frame: Canvas) -> None:
    pen = frame.centre()
    moon = pen.disc(0, 0, 19)
    frame.solid(moon, "PVVL")
    for crater in ((-8, -12, 3), (9, 12, 3.5), (-5, 14, 2), (8, -13, 2)):
        frame.darken(pen.disc(*crater))
    ship = frame.pen.at(23, 25, -8)
    for x, y in ((-2, -7), (7, -5)):
        frame.solid(ship.stroke(0.7, x + 3, y, x + 10, y - 3), "aamw")
        frame.solid(ship.box(x, y - 1, 6, 5, 1), "stam")
    frame.solid(ship.polygon(-15, 4, -18, 11, -13, 11, -5, 4), "dsst")
    frame.solid(ship.polygon(-14, -3, -12, -13, -7, -13, -4, -3), "stam")
    frame.solid(ship.box(-15, -15, 11, 4, 1), "tamw")
    frame.fill(ship.box(-12, -13.5, 7, 1), "A")
    frame.solid(ship.box(-21, -2, 5, 6, 1), "BSSI")
    hull = ship.polygon(-18, -4, -4, -5, 23, 1, 6, 6, -18, 6) < 0
    frame.fill(hull, "m", outline="k")
    frame.fill(hull & (ship.x % 7 < 1), "a")
    frame.fill(hull & (ship.y > 1), "s")
    frame.fill(edge(hull, 0, -1), "w")
    frame.fill(hull & (abs(ship.y - 3) < 0.5) & (ship.x % 3 < 1.5) & (ship.x < 8), "G")
    frame.place(FIGHTER, 35, 39)
    frame.place(FIGHTER, 38, 9)


def _earth(frame: Canvas) -> None:
    pen = frame.centre()
    frame.blend(pen.disc(0, 0, 21.5), 1.4 - (pen.x + pen.y) / 24, "NSI")
    ball = pen.disc(0, 0, 20.3) < 0
    chart, _, coast, desert = geography(frame.centre(turn=12, scale=20.3))
    frame.fill(ball, "B")
    land = ball & (coast < 0)
    frame.fill(land, "g")
    frame.fill(edge(land, -1, -1), "l")
    frame.fill(land & desert, "G")
    frame.fill(land & (chart.y > 62), "w")
    for x, y, length in ((-4, -9, 8), (-15, -1, 6), (1, 12, 9), (-2, 2, 5)):
        frame.fill(union(pen.box(x, y, length, 1), pen.box(x + 2, y - 1, length - 3, 1)), "w")
    frame.swap(ball & (pen.disc(-4, -4, 20.5) > 0), "BglGw", "NpgTa")


def emblems() -> Canvas:
    frames = []
    for draw in (_drift, _ice, _wrecks, _solar, _hive, _maelstrom, _blockade, _earth):
        frame = Canvas(SIZE, SIZE)
        draw(frame)
        frame.fill(grown(frame.painted & ~frame.where("k")) & ~frame.painted, "k")
        frames.append(frame)
    return strip(frames)
