"""Rush's sky: an eclipse, whose corona grows with each wave and swells on each beat.

The moon is where the play is, and stays dark. A row of frames is one beat of one wave, and the
last row is the sun coming out.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from .canvas import BAYER, Canvas, sheet
from .noise import noise, scatter
from .shapes import Field, Mask, polar
from .sky_parts import bell, bulge, specks
from .space import HEIGHT, WIDTH

MIDDLE, RADIUS = (200, 121), 79
FRAMES = 8
SPOKES = 60
DIAMOND = -38  # the bearing at which the sun comes out

# From the dark of space to the brightest that play stands out from.
NIGHT, SEA, AZURE, AMETHYST, DAWN = "kvnds", "kvnep", "kvndN", "kvnPV", "kvndNBSICw"


class Corona(NamedTuple):
    """How it looks in one wave."""

    reach: float  # of its streamers, from the limb
    ramps: tuple[str, ...]  # of its colours, which take turns round the moon
    spokes: float = 0  # how far they leap on the beat
    whirl: float = 0  # how strong its turning arms are


WAVES = (
    Corona(34, (NIGHT,)),
    Corona(46, (SEA,), spokes=12),
    Corona(68, (AZURE,), spokes=22),
    Corona(92, (AMETHYST,), spokes=34),
    Corona(112, (AZURE, AMETHYST), spokes=48, whirl=0.3),
    Corona(180, (AZURE, SEA, AZURE, AMETHYST, AMETHYST), spokes=74, whirl=1),
)

SKY = Canvas(WIDTH, HEIGHT, "k")
PEN = SKY.pen.at(*MIDDLE)
HEIGHT_OF = np.maximum(PEN.disc(0, 0, RADIUS), 0)  # each pixel, over the limb
ANGLE = np.arctan2(PEN.y, PEN.x)
GRAIN = BAYER[SKY.pen.x.astype(int) % 4, SKY.pen.y.astype(int) % 4]  # which mingles two ramps
MOON = PEN.disc(0, 0, RADIUS) < 0


def _round_the_limb(features: float, stretch: float, seed: int, octaves: int = 2) -> Field:
    """Noise that is drawn out into rays, and has no seam."""
    bent = ANGLE - 0.22 * np.sin(2 * ANGLE + 0.5) * (1 - np.exp(-HEIGHT_OF / 70))
    far = features * (1 + HEIGHT_OF / stretch)
    return noise(far * np.cos(bent), far * np.sin(bent), seed, octaves)


@cache
def _streamers() -> Field:
    """How far the corona reaches along each ray, about 1. It is longest to the sides."""
    broad, threads = _round_the_limb(2.6, 900, 61), _round_the_limb(15, 2400, 62, octaves=1)
    reach: Field = 0.85 + 0.3 * np.cos(2 * ANGLE + 0.5) + 0.42 * (broad + threads)
    return np.maximum(reach, 0.25)


@cache
def _moon() -> Canvas:
    moon = Canvas(WIDTH, HEIGHT)
    globe = PEN.at(0, 0, scale=RADIUS)
    height = bulge(globe)
    across, down = globe.x / (0.7 + height), globe.y / (0.7 + height)
    level = 1.0 + 0.7 * noise(across * 3.2 + 7, down * 3.2, 63, octaves=4) + bell(height, 0.42)
    for number, (x, y) in enumerate(scatter(34, 240, 240, seed=64)):
        size = 0.035 + 0.13 * (number / 34) ** 3
        dx, dy = across - x / 100 + 1.2, down - y / 100 + 1.2
        level += 1.5 * bell(np.hypot(dx, dy) - size, 0.018) * (dx + dy) / size
    moon.blend(MOON, level, "kvn", dither=0.5)
    return moon


@cache
def _dust() -> Mask:
    return specks(SKY, 380, seed=65) & ~MOON


def _spokes(leap: float, swell: float) -> Field:
    """Bars of light round the limb, as on a meter of sound: 1 on them, and 0 elsewhere."""
    turn = (ANGLE / (2 * np.pi) * SPOKES) % SPOKES
    number = np.floor(turn)
    shares = np.array([x for x, _ in scatter(SPOKES, 100, 1, seed=66)]) / 100
    length = leap * (0.3 + 0.7 * shares[number.astype(int) % SPOKES]) * (0.3 + 0.7 * swell)
    length *= 0.75 + 0.25 * np.cos(2 * ANGLE)
    aside = np.abs(turn - number - 0.5) * 2 * np.pi / SPOKES * (RADIUS + HEIGHT_OF)
    along = (HEIGHT_OF - 4) / np.maximum(length, 1e-3)
    return np.asarray((along > 0) & (aside < 1.7 * (1 - along**2)), dtype=float)


def _beat(corona: Corona, phase: float) -> Canvas:
    """So far through a beat, from 0 to 1."""
    swell = (1 - phase) ** 2
    glow = np.exp(-HEIGHT_OF / (corona.reach * _streamers() * (1 + 0.14 * swell)))
    level = 0.55 + 3.5 * glow
    ripple = bell(HEIGHT_OF - 10 - phase * (30 + corona.reach * 0.8), 3 + 5 * phase)
    level += 1.1 * ripple * (1 - phase) * np.sqrt(glow)
    twist = ANGLE + 1.15 * np.log(1 + HEIGHT_OF / RADIUS)
    arms = np.sin(20 * twist - 2 * np.pi * phase)
    level += corona.whirl * (0.85 * arms - 0.1) * (1 - np.exp(-HEIGHT_OF / 24))
    level = np.minimum(level, 3.6) + 4 * corona.whirl * np.maximum(arms - 0.8, 0) * glow
    level += 3 * _spokes(corona.spokes, swell) + 3 * (1.2 + swell > HEIGHT_OF)
    canvas = SKY.copy()
    turn = twist / np.pi * len(corona.ramps) + 0.3 * _streamers() + 0.5 * GRAIN
    turn %= len(corona.ramps)
    for number, ramp in enumerate(corona.ramps):
        canvas.blend(np.floor(turn) == number, level, ramp, dither=0.55)
    canvas.swap(_dust(), "kvn", "dds")
    canvas.stamp(_moon(), 0, 0)
    return canvas


def _sunrise(share: float) -> Canvas:
    """The diamond ring, so far risen."""
    canvas = SKY.copy()
    gem = PEN.at(*polar(RADIUS, DIAMOND), 12)
    away = gem.disc(0, 0, 0)
    glow = np.exp(-HEIGHT_OF / ((70 + 30 * share) * _streamers()))
    limb = bell(PEN.disc(0, 0, RADIUS + 0.6), 1.6) * (1.5 + 4 * bell(away, 30 + 120 * share))
    long, short = np.maximum(abs(gem.x), abs(gem.y)), np.minimum(abs(gem.x), abs(gem.y))
    flare = 8 * bell(short, 0.7 + 2.6 * np.exp(-long / 14)) * np.exp(-long / (8 + 62 * share))
    light = 11 * np.exp(-away / (4 + 22 * share)) + flare + limb
    canvas.blend(~MOON, 0.45 + (3 + 1.9 * share) * glow + light, DAWN, dither=0.55)
    canvas.stamp(_moon(), 0, 0)
    canvas.blend(MOON & (light > 1.6), light + 0.6, DAWN, dither=0.55)
    return canvas


def eclipse() -> Canvas:
    beats = [[_beat(corona, step / FRAMES) for step in range(FRAMES)] for corona in WAVES]
    return sheet([*beats, [_sunrise((step + 1) / FRAMES) for step in range(FRAMES)]])
