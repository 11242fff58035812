"""The last dash's sky, one long picture: the broken blockade, the Moon, a station, and dawn."""

import numpy as np

from .canvas import Canvas
from .earth import geography
from .machinery import angles
from .noise import noise, scatter
from .shapes import Pen, edge, union
from .sky_blockade import warship
from .sky_parts import bell, bulge, specks
from .space import HEIGHT

LENGTH = 1400
EARTH, EARTH_RADIUS = (1390, 400), 385
MOON, MOON_RADIUS = (560, 66), 92
# The middle of each burning ship, its tilt and its size.
HULKS = ((70, 150, 24, 1.3), (215, 60, -17, 0.9), (320, 178, 160, 0.7), (372, 96, 40, 0.45))


def _night(canvas: Canvas) -> None:
    """The blockade's purple gives way to the blue of home."""
    pen = canvas.pen
    billows = noise(pen.x / 110, pen.y / 22, 70, octaves=4)
    band = bell(pen.y - 112 - 46 * np.sin(pen.x / 150), 62)
    level = 1.0 + 1.7 * band + 0.7 * billows
    side = Canvas(LENGTH, HEIGHT)
    side.blend(canvas.painted, 1 + (pen.x + 110 * billows - 420) / 150, "Pn", dither=1)
    is_far = side.where("P")
    canvas.blend(is_far, level, "kvPP", dither=0.9)
    level += 2.6 * bell(pen.disc(*EARTH, EARTH_RADIUS), 70)
    canvas.blend(~is_far, level * 0.9, "kvnde", dither=0.9)
    canvas.swap(specks(canvas, 1100, seed=71), "kvnP", "ddss")


def _hulks() -> Canvas:
    canvas = Canvas(MOON[0], HEIGHT)
    for x, y, tilt, size in HULKS:
        pen = canvas.pen.at(x, y, 0, size)
        smoke = noise(pen.x / 16, pen.y / 6, 72, octaves=3)
        heat = 3.1 * bell(pen.y + pen.x * 0.1, 17) * bell(pen.x + 18, 46) + smoke * 0.8
        ship = Canvas(canvas.width, HEIGHT)
        ship.blend(heat > 0.5, heat, ".MME", dither=0.9)
        canvas.stamp(ship, 0, 0)
        ship = Canvas(canvas.width, HEIGHT)
        lying = canvas.pen.at(x, y, tilt, size)
        warship(ship, lying)
        gash = abs(lying.x - 4 + 3 * noise(lying.y / 2, lying.x / 9, 73))
        ship.fill(ship.painted & (gash < 4), "E")
        ship.fill(gash < 2.4, ".")
        canvas.stamp(ship, 0, 0)
    return canvas


def _moon() -> Canvas:
    canvas = Canvas(2 * MOON_RADIUS, 2 * MOON_RADIUS)
    pen = canvas.centre(scale=MOON_RADIUS)
    ball, height = pen.disc(0, 0, 1) < 0, bulge(pen)
    stretch = np.arccos(height) / np.maximum(np.hypot(pen.x, pen.y), 0.01) * 100
    ground = Pen(pen.x * stretch, pen.y * stretch)
    level = 2.0 + 1.9 * pen.x + 0.4 * pen.y + 0.7 * noise(ground.x / 34, ground.y / 34, 74, 4)
    for x, y in scatter(70, 260, 260, seed=75):
        radius = 3 + (x * y) % 5 + 12 * (x % 9 == 0)
        bowl = ground.disc(x - 130, y - 130, radius)
        shade = ground.disc(x - 130 - radius * 0.4, y - 130, radius) > 0
        level += np.where(bowl < 0, np.where(shade, -1.3, -0.4), 0.8 * (bowl < 1.8))
    canvas.blend(ball, level, "kvnds", dither=0.6)
    canvas.fill(edge(ball, 1, 0) & (pen.x > 0.3), "s")
    return canvas


def _station(canvas: Canvas, pen: Pen) -> None:
    panels = union(*(pen.box(x, y, 9, 20) for x in (-46, -34, 25, 37) for y in (-23, 3))) < 0
    canvas.fill(panels, "n", outline="k")
    canvas.fill(panels & ((pen.y + 24) % 4 > 1) & ((pen.x + 47) % 3 > 1), "e")
    spokes = (pen.at(0, 0, turn).box(-17, -0.7, 34, 1.4) for turn in (60, 120))
    wheel = abs(pen.disc(0, 0, 18)) - 2.2
    hull = union(pen.box(-48, -1, 96, 2), wheel, pen.disc(0, 0, 5), *spokes) < 0
    canvas.fill(hull, "d", outline="k")
    canvas.fill(edge(hull, 1, 0) | edge(hull, 0, -1), "s")
    canvas.fill((wheel < -1.6) & (angles(pen) % 15 < 4), "b")


def _earth(canvas: Canvas) -> None:
    flat = canvas.pen.at(*EARTH, 0, EARTH_RADIUS)
    altitude = flat.disc(0, 0, 1)
    ball = altitude < 0
    chart, _, coast, desert = geography(canvas.pen.at(*EARTH, -62, EARTH_RADIUS))
    relief = noise(chart.x / 3, chart.y / 3, 76)
    land = ball & (coast + relief < 0)
    dawn = 1.5 * bell(altitude, 46) + bell(flat.x + 0.2, 0.5)
    canvas.blend(ball, 0.7 + dawn, "vnd", dither=0.7)
    canvas.blend(land, 0.4 + dawn * 0.55 + relief * 0.5, "vep", dither=0.6)
    canvas.blend(land & desert, 0.9 + relief * 0.6, "Ou", dither=0.5)
    wind = chart.x + 7 * noise(chart.x / 14, chart.y / 12, 6, octaves=1)
    cover = noise(wind / 12, chart.y / 3, 14, octaves=4)
    canvas.blend(ball & (cover > 0.45), cover * 1.4 + dawn * 0.4 - 0.6, "ds", dither=0.6)
    towns = land & (cover < 0.45) & (coast > -4) & (relief > 0)
    canvas.fill(towns & specks(canvas, 30_000, seed=77), "b")
    around = angles(flat)
    curtain = 16 + 15 * noise(around / 0.5, altitude / 90, 78, 2) + 9 * np.sin(around / 3)
    glow = (1 - (altitude - 5) / np.maximum(curtain, 1)) * bell(around + 128, 24) * 2.6
    aurora = Canvas(LENGTH, HEIGHT)
    aurora.blend((altitude > 5) & (glow > 0), glow, ".ep", dither=0.9)
    canvas.stamp(aurora, 0, 0)
    canvas.blend(abs(altitude - 2) < 3.5, 2.2 - abs(altitude - 1) / 2.4, "dN", dither=0.7)
    sunrise = bell(around + 99, 13) * 3.2 - abs(altitude - 1) / 2.2
    canvas.blend(sunrise > 0.6, sunrise - 0.9, "PEb", dither=0.7)


def dash() -> Canvas:
    canvas = Canvas(LENGTH, HEIGHT, "k")
    _night(canvas)
    canvas.stamp(_hulks(), 0, 0)
    canvas.place(_moon(), *MOON)
    _station(canvas, canvas.pen.at(850, 150, -18, 1.15))
    _station(canvas, canvas.pen.at(985, 48, 30, 0.4))
    _earth(canvas)
    return canvas
