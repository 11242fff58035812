"""What the sectors put on the field and on the star map: hulks, rails, the flare and emblems."""

import numpy as np

from .canvas import Canvas, grids, strip
from .noise import noise
from .sector_emblems import emblems
from .sector_hulks import hulks
from .space import HEIGHT, WIDTH

__all__ = ["emblems", "flare", "glare", "hulks", "rail"]

FLARE_WIDTH, FLARE_FRONT, FLARE_FRAMES = 40, 34, 4
GLARE_HEIGHT = 76

RAIL = grids("""
    .kkkk.......  ............  .......kkkk.
    kaaatk......  ............  ......kaaatk
    kaTTskkkkkkk  kkkkkkkkkkkk  kkkkkkkaTTsk
    ktTcskattttt  tttttttttttt  tttttaktTcsk
    ktccsttsssss  ssssssssssss  ssssstttccsk
    ktcTskskktsk  kkksskkkktsk  kkksskktcTsk
    ktTTskskskks  kkskkskkskks  kkskksktTTsk
    ktTcsttskkkk  sskkkksskkkk  sskkktttTcsk
    ktccskssssss  ssssssssssss  sssssskttcsk
    ktcTskkkkkkk  kkkkkkkkkkkk  kkkkkkktcTsk
    kssssk......  ............  ......kssssk
    .kkkk.......  ............  .......kkkk.
""")


def rail() -> Canvas:
    return strip(RAIL)


def _flare(step: int) -> Canvas:
    """The wall's waves travel along it, and are back where they began after the last frame."""
    frame = Canvas(FLARE_WIDTH, HEIGHT)
    x, y = frame.pen.x, frame.pen.y
    phase = 2 * np.pi * step / FLARE_FRAMES
    behind = FLARE_FRONT + 0.5 + 0.9 * np.sin(y / 6 + phase) + 0.6 * np.sin(y / 15 - phase) - x
    curl = y + behind / 9 * np.sin(behind / 4.5 - phase + y / 13)
    tongues = noise(curl / 4.2, behind / 40, 70, octaves=2)
    flicker = noise(curl / 3 + 0.6 * np.cos(phase), behind / 8 + 0.6 * np.sin(phase), 71, 1)
    spent = behind / np.clip(24 + 10 * tongues + 5 * flicker, 13, 32)
    heat = np.interp(spent, (0, 0.16, 0.27, 0.5, 0.8, 1.05), (5.9, 5, 4, 3, 2, 0.5))
    frame.blend(behind > 0, heat, ".1234w", dither=0.55)
    gauze = Canvas(FLARE_WIDTH, HEIGHT)
    gauze.blend(behind > 0, (spent - 0.55) * 1.7 + 0.5, ".w", dither=1)
    frame.fill(gauze.painted, ".")
    frame.fill((behind > 0) & (behind < 1), "4")
    frame.fill((behind > -1) & (behind <= 0), "3")
    return frame


def flare() -> Canvas:
    return strip(_flare(step) for step in range(FLARE_FRAMES))


def glare() -> Canvas:
    """Rays from the left, in a strip that repeats downwards without a seam."""
    frame = Canvas(WIDTH, GLARE_HEIGHT)
    x, turn = frame.pen.x, 2 * np.pi * frame.pen.y / GLARE_HEIGHT
    rays = np.sin(2 * turn) + 0.7 * np.sin(5 * turn + 1) + 0.5 * np.sin(9 * turn + 2)
    heat = 3.2 - 2.2 * (x / WIDTH) ** 0.7 + 0.3 * np.round(rays, 4)
    frame.blend(x > 0, heat, "ErRR", dither=0.9)
    return frame
