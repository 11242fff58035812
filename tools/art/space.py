"""Deep space behind the field: nebula and distant stars."""

import numpy as np

from .canvas import Canvas, grid, grids, sheet
from .noise import noise, scatter

WIDTH, HEIGHT = 400, 225

FAR_STARS = (
    grids("s t a t"),
    grids("""
        ...  .d.  .s.  .d.
        .t.  dtd  sas  dad
        ...  .d.  .s.  .d.
    """),
    grids("""
        .....  ..d..  ..s..  ..d..
        ..s..  ..s..  ..t..  ..s..
        .sts.  dsasd  stats  dstsd
        ..s..  ..s..  ..t..  ..s..
        .....  ..d..  ..s..  ..d..
    """),
)


def _nebula(canvas: Canvas) -> None:
    x, y = canvas.pen.x, canvas.pen.y
    u = x + 24 * noise(x / 60, y / 60, 3)
    v = y + 18 * noise(x / 60, y / 60, 4)
    across = v - (200 - u * 0.43)
    billows = noise(u / 42, v / 28, 5, octaves=4)
    glow = np.exp(-((across / 62) ** 2))
    lane = np.exp(-(((across - 8 + 12 * billows) / 11) ** 2))
    level = 0.95 + glow * (2.35 + 0.8 * billows) - 1.25 * lane + 0.3 * billows
    canvas.blend(canvas.painted, level, "kvnd", dither=0.55)
    teal = np.exp(-(((u - 300) / 85) ** 2) - ((across + 22) / 26) ** 2)
    teal += np.exp(-(((u - 90) / 70) ** 2) - ((across - 32) / 18) ** 2)
    canvas.blend(canvas.where("d"), teal * (1.7 + billows), "de", dither=0.6)


def backdrop() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "k")
    _nebula(canvas)
    dust = np.zeros((HEIGHT, WIDTH), dtype=bool)
    for x, y in scatter(420, WIDTH, HEIGHT, seed=8):
        dust[y, x] = True
    canvas.swap(dust, "kvnde", "ddsss")
    for x, y in scatter(16, WIDTH, HEIGHT, seed=9):
        canvas.place(grid(".d. dsd .d."), x, y)
    return canvas


def far_stars() -> Canvas:
    return sheet([star.framed(5, 5) for star in row] for row in FAR_STARS)
