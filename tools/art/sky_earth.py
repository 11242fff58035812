"""The Earth by night, at each size it grows through behind the blockade."""

import numpy as np

from .canvas import Canvas, strip
from .earth import COASTS, VIEW_LATITUDE, VIEW_LONGITUDE
from .noise import noise
from .shapes import Field, Mask, Pen, edge, union
from .sky_parts import bulge, specks

SIZE = 200
DIAMETERS = (36, 52, 70, 90, 112, 138, 166, 198)


def geography(pen: Pen) -> tuple[Pen, Field, Mask]:
    """For a globe of radius 1: longitude and latitude, distance from land, and the Sahara."""
    height = bulge(pen)
    cos, sin = np.cos(np.radians(VIEW_LATITUDE)), np.sin(np.radians(VIEW_LATITUDE))
    latitude = np.degrees(np.arcsin(np.clip(height * sin - pen.y * cos, -1, 1)))
    longitude = np.degrees(np.arctan2(pen.x, height * cos + pen.y * sin)) + VIEW_LONGITUDE
    chart = Pen(longitude, latitude)
    relief = noise(longitude / 9, latitude / 9, 2)
    paths = [[float(number) for number in coast.replace(",", " ").split()] for coast in COASTS]
    coast = union(*(chart.polygon(*path) for path in paths)) + relief * 1.1 - 0.4
    return chart, coast, chart.oval(20, 23, 42, 9) + relief * 3 < 0


def night_earth(diameter: int) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    air = 1.5 + diameter / 80
    radius = diameter / 2 - air
    flat = canvas.centre(scale=radius)
    altitude = flat.disc(0, 0, 1)
    ball = altitude < 0
    sunward = -0.75 * flat.x - 0.66 * flat.y
    sun = sunward * 0.95 - 0.12 * bulge(flat)
    chart, coast, desert = geography(canvas.centre(turn=12, scale=radius))
    relief = noise(chart.x / 9, chart.y / 9, 2)
    land = ball & (coast < 0)

    canvas.blend(ball, 1.45 + sun * 1.25, "vnd", dither=0.45)
    canvas.fill(ball & (coast < 150 / diameter + 0.5), "v")
    canvas.fill(land, "e")
    canvas.blend(land & desert, 0.9 + relief * 0.6, "Ou", dither=0.5)
    # The larger the globe, the less of its coast is lit, so that its bright pixels stay few.
    canvas.fill(edge(land, -1, -1) & ~desert & (sun > diameter / 92 - 1.35), "p")
    canvas.fill(land & (chart.y + relief * 5 > 64), "d")

    wind = chart.x + 10 * noise(chart.x / 26, chart.y / 20, 6, octaves=1)
    drift = chart.y + 8 * noise(chart.x / 26, chart.y / 30, 7, octaves=1)
    cover = noise(wind / 28, drift / 7, 14, octaves=3)
    cloud = ball & (cover > 0.52)
    canvas.fill(cloud & ~land, "d")
    canvas.fill(cloud & land & (cover > 0.7), "d")

    towns = land & ~cloud & (coast > -3) & (sun < 0.25) & (relief > -0.1)
    canvas.fill(towns & specks(canvas, 3600, seed=60), "b")

    halo = ~ball & (altitude < air)
    canvas.blend(halo, 1.7 + sunward * 0.6 - altitude / air * 1.1, "nd", dither=0.4)
    canvas.blend(abs(altitude) < 0.5, 0.9 + sunward * 1.5, "dN", dither=0.2)
    return canvas


def earth_near() -> Canvas:
    return strip(night_earth(diameter) for diameter in DIAMETERS)
