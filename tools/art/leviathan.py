"""The Maelstrom's guardian, from above: its head and its joints at every heading, and its bait."""

import numpy as np

from mining_star.ui.sheets import LEVIATHAN, LEVIATHAN_JOINT

from .canvas import Canvas, grid, sheet, strip
from .machinery import angles, both_sides, core, target
from .noise import noise
from .shapes import Mask, Pen, overlap, polar, union

# For each form: scales, then a spread of sails, then bare bone round a fire. The last is dead.
HIDES = ("epgl", "dNBS", "tamw", "csta")
SAILS = ("bAGC", "PVLm", "NBSI", "ccot")
TIMES = [
    grid("..... ..... w...w .w.w. ..w.. .w.w. w...w"),
    grid("wwww. ...ww ...ww .www. ww... ww... wwwww"),
    grid("wwww. ...ww ...ww .www. ...ww ...ww wwww."),
    grid("ww.ww ww.ww ww.ww wwwww ...ww ...ww ...ww"),
]


def _sail(frame: Canvas, pen: Pen, length: float, spread: float, form: int) -> None:
    """A fin of spines, with a web between them while it has flesh."""
    dark, base, light, shine = tuple(SAILS[form])
    turns = np.linspace(-spread, spread, 4)
    if form < 3:
        edge = [
            polar(length * (0.72 if step % 2 else 1), turn)
            for step, turn in enumerate(np.linspace(-spread, spread, 7))
        ]
        web = pen.polygon(0, 0, *(part for point in edge for part in point))
        frame.fill(web, base, outline="k")
        frame.blend(web, np.hypot(pen.x, pen.y) / length * 3.2, dark + base + light)
    for turn in turns:
        frame.fill(pen.stroke(0.55, 0, 0, *polar(length, turn)), shine)


def _jaws(frame: Canvas, pen: Pen, form: int, gape: float) -> None:
    """They open sideways, which is what shows from above."""
    jaw = both_sides(pen).at(5, 0, gape)
    if gape > 5:
        frame.fill(pen.polygon(4, 0, *polar(27, -gape), 20, 0, *polar(27, gape)), "E", outline="k")
    for x in (11, 16, 21, 25):
        frame.fill(jaw.polygon(x - 2, 2, x, -3 * (gape > 5), x + 2, 2), "w", outline="k")
        frame.fill(jaw.polygon(x - 4, 9 - x / 6, x - 5, 15 - x / 4.5, x, 8 - x / 6), "w", "k")
    snout = jaw.polygon(-4, -0.5, 27, -0.5, 28, 2.5, 24, 6, 15, 7.5, 6, 12, -4, 12)
    frame.solid(snout, HIDES[form], depth=5)
    frame.fill(jaw.at(22.5, 3, -20).oval(0, 0, 2.1, 1), "k")
    frame.swap(
        (snout < 0) & ((jaw.x - jaw.y) % 5 < 1) & (jaw.x < 19), HIDES[form][2], HIDES[form][1]
    )


def _eye(frame: Canvas, pen: Pen, look: str, form: int) -> None:
    upright = frame.centre()
    if look == "open":
        core(frame, upright, upright.radial(*[13.5, 11.8] * 7) + 0.5, 0)
        return
    socket = pen.oval(0, 0, 6.4, 8.2)
    frame.solid(socket - 1.8, SAILS[form], depth=1.5)
    frame.fill(socket, "k", outline="k")
    if look == "shut":
        frame.solid(socket, HIDES[form])
        frame.fill(overlap(socket, abs(pen.x - 1 + pen.y**2 / 30) - 0.6), "k")
    elif look != "wreck":
        distance = np.hypot(upright.x, upright.y)
        frame.blend(socket, (8.6 - distance) / 1.4, "344w" if look == "charging" else "12334")
        frame.fill(pen.oval(0.5, 0, 5.2, 1.5), "k")
        frame.fill(upright.disc(-3, -3, 1.1), "w")


def _head(row: str, heading: float) -> Canvas:
    look, _, number = row.partition("_")
    form = 3 if look == "wreck" else int(number or 1) - 1
    frame = Canvas(76, 76)
    pen = frame.centre(heading)
    sides = both_sides(pen)
    _sail(frame, sides.at(-4, 8, 118), (18, 27, 24, 20)[form], (26, 42, 32, 30)[form], form)
    if form < 2:
        whisker = sides.stroke(0.6, 27, 5, 28, 12, 22, 18, 14, 20, 10, 25)
        frame.fill(whisker, SAILS[form][2], outline="k")
    _jaws(frame, pen, form, {"gaping": 30, "charging": 11, "wreck": 20}.get(look, 0))
    skull = union(pen.oval(-2, 0, 15, 14.5), pen.polygon(-10, -9, -22, 0, -10, 9))
    frame.solid(skull, HIDES[form], depth=8, shadow=2)
    frame.darken((skull < -1) & _scales(pen) & (form < 2))
    long = 28 + 3 * min(form, 2)
    horn = sides.polygon(-6, 7, -9, 12, -19, 13.5, -long, 8, -19, 9.5, -12, 5)
    frame.solid(horn, "bTCw" if form < 2 else HIDES[form], depth=2, shadow=1)
    _eye(frame, pen, look, form)
    return frame


def heads() -> Canvas:
    assert isinstance(LEVIATHAN.rows, tuple)
    turns = [column * 360 / LEVIATHAN.across for column in range(LEVIATHAN.across)]
    return sheet([_head(row, turn) for turn in turns] for row in LEVIATHAN.rows)


def _scales(pen: Pen) -> Mask:
    return np.asarray((pen.x + 3 * abs(pen.y % 6 - 3) ** 2 / 9) % 4.5 < 1)


def _joint(row: str, heading: float) -> Canvas:
    part, _, number = row.partition("_")
    form, girth = int(number) - 1, {"thin": 7.5, "tail": 5}.get(part, 10.5)
    frame = Canvas(52, 52)
    pen = frame.centre(heading)
    sides = both_sides(pen)
    if part == "tail":
        _sail(frame, sides.at(0, 0, 148), 23, 24, form)
    elif part == "finned":
        _sail(frame, sides.at(2, 6, 122), (14, 19, 16, 13)[form], (20, 34, 22, 20)[form], form)
    body = pen.oval(0, 0, max(girth, 8.5), girth)
    if form < 2:
        frame.solid(body, HIDES[form], depth=girth)
        frame.darken((body < -0.5) & _scales(pen))
        frame.swap((body < 0) & (sides.y > girth - 2.6), HIDES[form], "bTTC")
        frame.solid(pen.polygon(4, 0, -2, -2.6, -9, 0, -2, 2.6), SAILS[form], depth=1.5)
        return frame
    if form == 2:
        frame.blend(
            body + 1.5, 3.4 * (1 - sides.y / girth) + noise(pen.x / 2, pen.y / 2, 5), "dNBS"
        )
    frame.solid(sides.stroke(1.3, 1, 0, 0, girth * 0.65, -4, girth), HIDES[form])
    frame.solid(pen.box(-4.5, -2.4, 9, 4.8, 1.6), HIDES[form], depth=2)
    return frame


def joints() -> Canvas:
    assert isinstance(LEVIATHAN_JOINT.rows, tuple)
    turns = [column * 360 / LEVIATHAN_JOINT.across for column in range(LEVIATHAN_JOINT.across)]
    return sheet([_joint(row, turn) for turn in turns] for row in LEVIATHAN_JOINT.rows)


def _bait(charge: int) -> Canvas:
    """A sea mine, whose horns light up two at a time."""
    frame = Canvas(40, 40)
    pen = frame.centre()
    for horn in range(8):
        spoke = pen.at(0, 0, horn * 45 - 67.5)
        frame.solid(spoke.box(10, -1.6, 5, 3.2), "stam", depth=1.5)
        frame.solid(spoke.disc(16, 0, 2.4), "GCww" if horn < 2 * charge else "dsta")
    shell = pen.disc(0, 0, 12.6)
    frame.solid(shell, "AGCw" if charge == 4 else "ubTC", depth=8)
    frame.darken((shell < 0) & (abs((angles(pen) + 45) % 90 - 45) < 4))
    target(frame, 6.4)
    return frame


def baits() -> Canvas:
    return strip(_bait(charge) for charge in range(5))


def _tag(times: int) -> Canvas:
    frame = Canvas(15, 11)
    frame.fill(frame.pen.box(0, 0, 15, 11, 2.5), "k")
    for x, figure in ((2, TIMES[0]), (8, TIMES[times - 1])):
        frame.stamp(figure.recoloured("w", "wGG"[times - 2]), x, 2)
    return frame


def tags() -> Canvas:
    """What a star's price is multiplied by, in each ring of the whirlpool."""
    return strip(_tag(times) for times in (2, 3, 4))
