"""What marks a star that a trial asks for: a turning hoop of four arcs, and a pennant."""

import numpy as np

from .canvas import Canvas, grids, strip

SIZE, RADIUS, FRAMES = 40, 14.5, 4
PENNANTS = """
    wllll... wll..... wl...... wlll..l.
    wlllllll wlllll.. wllllll. wlllllll
    wllllgg. wlllllll wlllllgg wllllgg.
    wggg.... wggggg.. wgggg... wggg....
    m....... m....... m....... m.......
    m....... m....... m....... m.......
    a....... a....... a....... a.......
"""


def _mark(step: int, pennant: Canvas) -> Canvas:
    frame = Canvas(SIZE, SIZE)
    pen = frame.centre(turn=step * 90 / FRAMES)
    hoop = np.abs(pen.disc(0, 0, RADIUS)) < 0.6
    frame.fill(hoop & (np.round(np.cos(4 * np.arctan2(pen.y, pen.x)), 6) > -0.5), "l", outline="k")
    frame.stamp(pennant.outlined(), SIZE // 2 - 2, 0)
    return frame


def marks() -> Canvas:
    return strip(_mark(step, pennant) for step, pennant in enumerate(grids(PENNANTS)))


def pennant() -> Canvas:
    return grids(PENNANTS)[0].outlined()
