"""The Earth by night, at each size it grows through behind the blockade."""

from .canvas import Canvas, strip
from .earth import geography
from .noise import noise
from .shapes import edge
from .sky_parts import bulge, specks

SIZE = 200
DIAMETERS = (36, 52, 70, 90, 112, 138, 166, 198)


def night_earth(diameter: int) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    air = 1.5 + diameter / 80
    radius = diameter / 2 - air
    flat = canvas.centre(scale=radius)
    altitude = flat.disc(0, 0, 1)
    ball = altitude < 0
    sunward = -0.75 * flat.x - 0.66 * flat.y
    sun = sunward * 0.95 - 0.12 * bulge(flat)
    chart, _, coast, desert = geography(canvas.centre(turn=12, scale=radius))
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
