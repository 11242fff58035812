"""The shipped pictures keep to the palette, and what matters can be told apart by everyone.

Colour blindness is simulated in linear RGB with the full-severity matrices of Machado, Oliveira
and Fernandes (2009). Colour differences are CIE76 distances in L*a*b*, where about 2 is just
noticeable. Contrast is the WCAG ratio of luminances.
"""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mining_star.ui import palette

IMAGES = Path(__file__).resolve().parents[2] / "assets" / "images"

# What WCAG asks of graphics. The brightest tenth of a sprite must reach it against the nebula.
MIN_CONTRAST = 3
# Between the average colours of two minerals, whatever their shapes.
MIN_TONE_DIFFERENCE = 7
# Between two sprites laid on top of each other, averaged over the pixels that either covers.
MIN_PICTURE_DIFFERENCE = 20
# Pixels in both silhouettes, as a share of the pixels in either.
MAX_SILHOUETTE_OVERLAP = 0.75

RGB_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)
LUMINANCE = RGB_TO_XYZ[1]
VISIONS = {
    "typical": np.eye(3),
    "greyscale": np.array([LUMINANCE] * 3),
    "protanopia": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deuteranopia": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
}

PALETTE = {colour for name, colour in vars(palette).items() if name.isupper()}
DANGER = {palette.DANGER_DARK, palette.DANGER_DEEP, palette.DANGER, palette.DANGER_LIGHT}
DANGEROUS = {
    "asteroid",
    "bullet",
    "muzzle_flash",
    "sentry",
    "turret_base",
    "turret_gun",
    "turret_other_guns",
    "turret_warp",
    "warning",
}
TURRET_ICON = 10
NAMES = sorted(path.stem for path in IMAGES.glob("*.png"))
MINERALS = ["coal", "gold", "diamond", "emerald"]
HAZARDS = ["bullet", "asteroid 0", "asteroid 1", "asteroid 2", "turret", "charged turret"]
STAGE = 40

every_vision = pytest.mark.parametrize("vision", VISIONS)


@cache
def load(name):
    with Image.open(IMAGES / f"{name}.png") as image:
        return np.array(image.convert("RGBA"))


def frame(name, size, column=0, row=0):
    """One square frame of a sheet, in the middle of an empty stage."""
    pixels = load(name)[row * size : (row + 1) * size, column * size : (column + 1) * size]
    margin = ((STAGE - size) // 2, (STAGE - size + 1) // 2)
    return np.pad(pixels, (margin, margin, (0, 0)))


def solid(picture):
    return picture[..., 3] > 0


def over(top, bottom):
    return np.where(solid(top)[..., None], top, bottom)


@cache
def sprites():
    gun = frame("turret_gun", 36)
    return {
        **{name: frame("stars", 22, row=row) for row, name in enumerate(MINERALS)},
        **{f"{name} icon": frame("minerals", 14, column) for column, name in enumerate(MINERALS)},
        **{f"asteroid {row}": frame("asteroid", 22, row=row) for row in range(3)},
        "bullet": frame("bullet", 7),
        "turret": over(gun, frame("turret_base", 28)),
        "charged turret": over(gun, frame("turret_base", 28, column=3)),
        "astronaut": frame("astronaut", 40),
        "far star": frame("far_stars", 5, column=2, row=2),
    }


def colours(picture):
    return {tuple(colour) for colour in picture[solid(picture)][:, :3].tolist()}


def seen(picture, vision):
    """The picture in linear RGB, as it looks with this vision."""
    srgb = picture[..., :3] / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return np.clip(linear @ VISIONS[vision].T, 0, 1)


def lab(picture, vision):
    xyz = seen(picture, vision) @ RGB_TO_XYZ.T / RGB_TO_XYZ.sum(axis=1)
    curved = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    x, y, z = np.moveaxis(curved, -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def luminances(picture, vision):
    return seen(picture[solid(picture)], vision) @ LUMINANCE


@cache
def nebula_luminance(vision):
    """The brightest part of the backdrop, leaving out the one pixel in a hundred for stars."""
    return np.percentile(luminances(load("backdrop"), vision), 99)


def picture_difference(first, second, vision):
    space = np.array([*palette.NIGHT, 255])
    gap = lab(over(first, space), vision) - lab(over(second, space), vision)
    return np.linalg.norm(gap, axis=-1)[solid(first) | solid(second)].mean()


@pytest.mark.parametrize("name", NAMES)
def test_pictures_use_only_the_palette_and_no_partial_alpha(name):
    assert colours(load(name)) <= PALETTE
    assert set(np.unique(load(name)[..., 3])) <= {0, 255}


@pytest.mark.parametrize("name", ["backdrop", "home", "shop_interior"])
def test_full_screen_pictures_are_opaque(name):
    assert load(name).shape[:2] == (225, 400)
    assert solid(load(name)).all()


@pytest.mark.parametrize("name", NAMES)
def test_danger_colours_are_on_danger_and_nothing_else(name):
    picture = load(name)
    if name == "icons":
        picture = np.delete(picture, np.s_[TURRET_ICON * 9 : (TURRET_ICON + 1) * 9], axis=1)
    assert bool(colours(picture) & DANGER) == (name in DANGEROUS)


@every_vision
@pytest.mark.parametrize("name", [*MINERALS, *HAZARDS, "astronaut"])
def test_what_matters_stands_out_from_the_backdrop(name, vision):
    light = luminances(sprites()[name], vision)
    nebula = nebula_luminance(vision)
    assert light.mean() > luminances(load("backdrop"), vision).max()
    assert (np.percentile(light, 90) + 0.05) / (nebula + 0.05) >= MIN_CONTRAST


@every_vision
def test_a_bullet_is_twice_as_bright_as_any_far_star_and_larger(vision):
    bullet, star = sprites()["bullet"], sprites()["far star"]
    assert luminances(bullet, vision).max() >= 2 * luminances(load("far_stars"), vision).max()
    assert solid(bullet).sum() >= 3 * solid(star).sum()


@pytest.mark.parametrize("form", ["", " icon"])
@pytest.mark.parametrize("pair", list(combinations(MINERALS, 2)), ids="-".join)
def test_minerals_differ_in_silhouette(pair, form):
    first, second = (solid(sprites()[name + form]) for name in pair)
    assert (first & second).sum() / (first | second).sum() <= MAX_SILHOUETTE_OVERLAP


@every_vision
@pytest.mark.parametrize("form", ["", " icon"])
def test_minerals_differ_in_tone_and_as_pictures(form, vision):
    for pair in combinations(MINERALS, 2):
        first, second = (sprites()[name + form] for name in pair)
        tones = [lab(mineral[solid(mineral)], vision).mean(axis=0) for mineral in (first, second)]
        assert np.linalg.norm(tones[0] - tones[1]) >= MIN_TONE_DIFFERENCE, pair
        assert picture_difference(first, second, vision) >= MIN_PICTURE_DIFFERENCE, pair


@every_vision
@pytest.mark.parametrize("hazard", HAZARDS)
def test_hazards_look_like_nothing_harmless(hazard, vision):
    for harmless in [*MINERALS, "astronaut", "far star"]:
        difference = picture_difference(sprites()[hazard], sprites()[harmless], vision)
        assert difference >= MIN_PICTURE_DIFFERENCE, harmless


@pytest.mark.parametrize("pair", list(combinations(range(5), 2)), ids=str)
def test_each_kind_of_turret_has_its_own_silhouette(pair):
    first, second = (solid(frame("turret_base", 28, row=row)) for row in pair)
    assert (first & second).sum() / (first | second).sum() <= 0.85
