"""The Earth, seen from above the Atlantic."""

import numpy as np

from .canvas import LIGHT, Canvas, grid
from .noise import noise
from .shapes import Field, Mask, Pen, edge, grown, shifted, union
from .sky_parts import bulge

# Coasts as "longitude,latitude" in degrees.
COASTS = (
    "-17,15 -16,22 -7,34 10,37 12,33 20,31 32,31 37,19 43,11 51,12 47,4 39,-5 40,-15 33,-26 "
    "26,-34 19,-34 12,-18 13,-9 9,-1 9,4 -8,4",
    "-9,38 -9,43 -1,44 -4,48 8,54 22,55 28,60 20,61 14,56 5,60 20,70 110,75 110,20 80,10 70,22 "
    "56,26 58,20 45,14 36,31 35,38 23,39 14,45 16,39 8,44 0,39",
    "-80,0 -76,10 -62,10 -51,4 -49,-1 -35,-6 -40,-21 -48,-26 -57,-37 -65,-42 -68,-55 -75,-50 "
    "-70,-19 -76,-14",
    "-78,8 -88,15 -88,21 -96,19 -97,28 -84,30 -80,25 -80,32 -70,43 -55,49 -64,60 -77,62 -80,52 "
    "-94,59 -85,70 -150,70 -124,45 -116,30 -104,18 -90,13",
    "-45,60 -22,70 -20,82 -65,80 -53,70",
    "-6,50 2,51 -3,59 -9,54",
    "44,-25 48,-25 50,-13 44,-17",
    "-84,22 -76,23 -67,18 -76,19",
)
VIEW_LONGITUDE, VIEW_LATITUDE = -28, 14


def geography(pen: Pen) -> tuple[Pen, Field, Field, Mask]:
    """For a globe of radius 1: longitude and latitude, relief, distance from land, the Sahara."""
    height = bulge(pen)
    cos, sin = np.cos(np.radians(VIEW_LATITUDE)), np.sin(np.radians(VIEW_LATITUDE))
    latitude = np.degrees(np.arcsin(np.clip(height * sin - pen.y * cos, -1, 1)))
    longitude = np.degrees(np.arctan2(pen.x, height * cos + pen.y * sin)) + VIEW_LONGITUDE
    chart = Pen(longitude, latitude)
    relief = noise(longitude / 9, latitude / 9, 2)
    paths = [[float(number) for number in coast.replace(",", " ").split()] for coast in COASTS]
    coast = union(*(chart.polygon(*path) for path in paths)) + relief * 1.1 - 0.4
    return chart, relief, coast, chart.oval(20, 23, 42, 9) + relief * 3 < 0


def _globe(canvas: Canvas, radius: float) -> None:
    pen = canvas.centre(turn=12, scale=radius)
    ball = pen.disc(0, 0, 1) < 0
    height = bulge(pen)
    chart, relief, coast, sahara = geography(pen)
    longitude, latitude = chart.x, chart.y
    flat = canvas.centre(scale=radius)
    sun = flat.x * LIGHT[0] + flat.y * LIGHT[1] + height * LIGHT[2]

    canvas.blend(ball, sun * 1.5 + 0.35, "NB", dither=0.2)
    canvas.swap(ball & (coast < 1.5), "NB", "BS")
    land = ball & (coast < 0)
    canvas.blend(land, 0.85 + sun * 1.1 + relief * 0.55, "pgl")
    desert = land & sahara
    canvas.blend(desert, 0.5 + sun * 0.9 + relief * 0.5, "TGC")
    canvas.fill(land & (latitude + relief * 5 > 63), "I")
    canvas.darken(edge(land, 0, 1))

    wind = longitude + 10 * noise(longitude / 26, latitude / 20, 6, octaves=1)
    drift = latitude + 8 * noise(longitude / 26, latitude / 30, 7, octaves=1)
    wisps = noise(pen.x * 22, pen.y * 28, 1, octaves=1)
    cover = noise(wind / 28, drift / 8, 14, octaves=2) + 0.22 * wisps
    cloud = ball & (cover > 0.42)
    canvas.darken(shifted(cloud, 1, 2) & ball)
    canvas.blend(cloud, cover * 1.7, "Iw")

    night = Canvas(canvas.width, canvas.height)
    night.blend(ball, (sun + 0.42) * 3.8, "kv.", dither=0.4)
    canvas.swap(night.painted, "wIGCTlSBN", "aaTTbgBNN")
    canvas.swap(night.where("k"), "aTbgpBNA", "suueeddu")
    canvas.swap(ball & (height < 0.3) & (sun > 0.15), "NBpg", "BSgl")


def earth() -> Canvas:
    canvas = Canvas(200, 200)
    pen = canvas.centre()
    sunward = -(pen.x + pen.y) / 140
    for radius, ramp in ((99.5, "nnd"), (97.5, "ndN"), (95.5, "NBS"), (94, "NSI")):
        canvas.blend(pen.disc(0, 0, radius), 1.6 + sunward * 1.5, ramp, dither=0.3)
    _globe(canvas, 93)
    return canvas


def earth_far() -> Canvas:
    canvas = Canvas(18, 18)
    pen = canvas.centre()
    ball = pen.disc(0, 0, 7.7) < 0
    canvas.fill(grown(ball), "d")
    canvas.fill(ball, "N")
    west = pen.polygon(-6, -5, -1, -6, -3, -1, 0, 2, -2, 7, -4, 1)
    east = pen.polygon(2, -3, 7, -4, 7, 3, 4, 5, 4, 1, 1, 0)
    canvas.fill(ball & (union(west, east) < 0), "p")
    clouds = union(pen.box(-1, -5, 4, 1), pen.box(-6, 1, 3, 1), pen.box(-1, 4, 4, 1))
    canvas.fill(clouds, "a")
    canvas.fill(edge(ball, -1, -1) & (pen.x + pen.y < -4), "t")
    canvas.swap(ball & (pen.disc(-2.5, -2.5, 8) > 0), "Npa", "des")
    return canvas


def earth_speck() -> Canvas:
    """Earth and the Moon from the field: a dull crescent, far smaller than anything to mine."""
    return grid("""
        ..NNd....
        .NNpdn...
        NtNdnnn..
        NNpdnnn..
        Npednnn..
        .Nddnn...
        ..dnn...t
    """)
