"""What the orrery becomes: a great clock, then a star of ice with its works flying round it."""

from .canvas import Canvas, grid
from .facets import crystal
from .machinery import angles, bevel, fracture, gear, looks, wreck
from .orrery import EYE_RADIUS, clockwork, eye, globe, hoop, icicle, moon
from .shapes import Pen, overlap, polar, union

BRASS = "ubAGC"
TWELVE, THREE, SIX, NINE = (
    grid("n.n.n.n n.n.n.n .n..n.n .n..n.n n.n.n.n n.n.n.n"),
    grid("n.n.n n.n.n n.n.n n.n.n n.n.n n.n.n"),
    grid("n.n.n n.n.n n.n.n n.n.n .n..n .n..n"),
    grid("n.n.n n.n.n n..n. n..n. n.n.n n.n.n"),
)


def _clock(look: str, step: int) -> Canvas:
    frame = Canvas(104, 104)
    pen = frame.centre()
    ringing = (0, 4, 0, -4)[step] * (2 if look == "charging" else 1)
    for side in (-1, 1):
        bell = pen.at(*polar(43, side * 40 - 90), side * 40 + ringing)
        frame.solid(bell.disc(0, -11, 2), "bAGC")
        frame.solid(overlap(bell.disc(0, 1, 11.5), bell.y - 2), "bAGC", depth=6)
        bevel(frame, bell.box(-12.5, 1, 25, 3, 1), BRASS)
        gear(frame, pen.at(*polar(38, 90 + side * 52), side * step * 9), 12, 10, "dstam")
    hammer = pen.at(0, -36, ringing * 3)
    frame.solid(union(hammer.box(-1, -11, 2, 11), hammer.box(-4, -14, 8, 4, 1)), "tamw", depth=2)
    for x, length in ((-17, 11), (-10, 9), (-3, 11), (5, 8), (12, 12), (19, 9)):
        icicle(frame, pen.at(x, round((40**2 - x * x) ** 0.5) - 1), length)
    bevel(frame, pen.disc(0, 0, 40), BRASS, width=2.5, shadow=2)
    dial = pen.disc(0, 0, 35.5)
    frame.fill(dial, "m", outline="u")
    frame.fill((dial < 0) & (pen.disc(2, 3, 35) > 0), "a")
    frame.fill((dial < -1) & (pen.disc(-2, -3, 35) > 0), "I")
    frame.fill((dial < 0) & (dial > -2) & (abs(angles(pen) % 7.5 - 3.75) > 2.8), "s")
    for hour in range(12):
        across, down = polar(28.5, hour * 30 - 90)
        if hour % 3:
            frame.fill(pen.at(across, down, hour * 30).polygon(0, -3.5, 2, 0, 0, 3.5, -2, 0), "N")
        else:
            frame.place((TWELVE, THREE, SIX, NINE)[hour // 3], 52 + round(across), 52 + round(down))
    fracture(frame, dial < 0, pen.stroke(0.55, 17, 13, 22, 20, 21, 24, 25, 26), "s", shade="w")
    frame.fill(pen.disc(0, 0, 22.5), "v", outline="b")
    clockwork(frame, pen.at(0, 0, 0, 0.86), step)
    frame.solid(pen.disc(0, 0, 15), "NBSw", depth=5)
    eye(frame, pen, step, look)
    return frame


def ice_star(frame: Canvas, pen: Pen, start: float, reach: float) -> None:
    """Six great crystals with barbs, and six small ones between."""
    for turn in range(0, 360, 60):
        crystal(frame, pen.at(*polar(start, turn - 60), turn + 30), 4, reach * 0.55, "dVLw")
    for turn in range(0, 360, 60):
        arm = pen.at(*polar(start, turn - 90), turn)
        for side in (-1, 1):
            crystal(frame, arm.at(0, -reach * 0.42, side * 52), 2.6, reach * 0.38, "NBSI")
        crystal(frame, arm, 5, reach, "BSIw")


def _star(look: str, step: int) -> Canvas:
    frame = Canvas(108, 108)
    pen = frame.centre()
    band = (pen.at(0, 0, -28 + (0, 1.2, 0, -1.2)[step]), 49.0, BRASS, step * 4)
    hoop(frame, *band, near=False)
    for turn in (15, 135, 255):  # what is left of its dial
        part = pen.at(0, 0, turn)
        arc = overlap(abs(pen.disc(0, 0, 37)) - 3, (abs(part.y) - part.x * 0.7) * 0.8)
        bevel(frame, arc, BRASS, width=1.5)
        frame.fill((arc < -1) & ((angles(pen) + step * 2.5) % 10 < 2), "u")
    ice_star(frame, pen, 15, 38)
    for index, turn in enumerate((0, 120, 240)):
        gear(frame, pen.at(*polar(23, turn), step * 11.25 + index * 9), 9, 8, "ubTAC")
    globe(frame, pen)
    ball = pen.disc(0, 0, 17) < 0
    for turn in (20, 130, 215, 300):
        fracture(frame, ball, pen.at(0, 0, turn).stroke(0.6, 12, 0, 15, 2, 18, 0), "w", shade="N")
    hoop(frame, *band, near=True)
    moon(frame, pen.at(*polar(48, 152)), 4.6, "NBSw")
    moon(frame, pen.at(*polar(48, -28)), 4, "rRGC")
    eye(frame, pen, step, look)
    return frame


def clock() -> Canvas:
    return looks(_clock)


def star() -> Canvas:
    return looks(_star)


def remains() -> Canvas:
    return wreck(_star("shut", 0), EYE_RADIUS)
