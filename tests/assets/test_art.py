"""The shipped pictures keep to the palette, and what matters can be told apart by everyone.

Colour blindness is simulated in linear RGB with the full-severity matrices of Machado, Oliveira
and Fernandes (2009). Colour differences are CIE76 distances in L*a*b*, where about 2 is just
noticeable. Contrast is the WCAG ratio of luminances.
"""

import re
from functools import cache
from itertools import combinations, pairwise, product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mining_star.sprites.guardian import BODIES
from mining_star.ui import palette, sheets
from mining_star.ui.sheets import (
    EARTH_NEAR,
    GADGET_MOUNTS,
    GADGET_NAMES,
    LOOKS,
    MINERAL_NAMES,
    PATTERN_NAMES,
    POSES,
)

IMAGES = Path(__file__).resolve().parents[2] / "assets" / "images"

# What WCAG asks of graphics. The brightest tenth of a sprite must reach it against the nebula.
MIN_CONTRAST = 3
# Between the average colours of two minerals, whatever their shapes.
MIN_TONE_DIFFERENCE = 7
# Between two sprites laid on top of each other, averaged over the pixels that either covers.
MIN_PICTURE_DIFFERENCE = 20
# Between the average colours of two skies.
MIN_SKY_DIFFERENCE = 5
# Pixels in both silhouettes, as a share of the pixels in either.
MAX_SILHOUETTE_OVERLAP = 0.75
# The same for two suits, which share a pose, a jet and an arm.
MAX_SUIT_OVERLAP = 0.8
# Pixels in the second player's silhouette and not in the first's.
MIN_PLAYER_DIFFERENCE = 30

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
    "corona",
    "engine",
    "flare",
    "leviathan",
    "muzzle_flash",
    "orrery",
    "queen",
    "sentry",
    "turret_base",
    "turret_gun",
    "turret_other_guns",
    "turret_warp",
    "warden",
    "warning",
}
EYES = {  # each guardian's sheet, and its eye's radius
    "corona": (sheets.CORONA, 17),
    "engine": (sheets.ENGINE, 8),
    "orrery": (sheets.ORRERY, 12),
    "sentry": (sheets.SENTRY, 15),
    "warden": (sheets.WARDEN, 18),
}
EYES |= {
    form.file: (form, EYES[body.sheet.file][1]) for body in BODIES.values() for form in body.later
}
DANGEROUS |= {*EYES, "fist", "warden_limbs"}
TURRET_ICON = 10
NAMES = sorted(path.stem for path in IMAGES.glob("*.png"))
COMMON_MINERALS = ["coal", "gold", "diamond", "emerald"]
MINERALS = [*COMMON_MINERALS, "frost", "relic", "sunstone", "moonstone", "amber", "pearl"]
TURRETS = [f"{state} {kind}" for kind in PATTERN_NAMES for state in ("idle", "charged")]
HAZARDS = ["bullet", "asteroid 0", "asteroid 1", "asteroid 2", *TURRETS]
SKIES = ["backdrop", "sky_ice", "sky_wrecks", "sky_solar", "sky_blockade"]
SKIES += ["sky_hive", "sky_maelstrom"]
EARTH_SKY = "sky_blockade with Earth"
SUITS = ["miner", "anchor", "wrecker", "diver"]
ASTRONAUTS = [f"{suit}_{player}" for suit in SUITS for player in (1, 2)]
# Columns, rows, and a frame's width and height.
LAYOUTS = {
    "astronaut": (POSES, len(ASTRONAUTS), 40, 40),
    "badges": (22, 1, 18, 18),
    "frozen": (4, 1, 40, 40),
    "ranks": (9, 1, 14, 14),
    "seat_devices": (6, 1, 44, 26),
    "seat_marks": (2, 2, 11, 11),
}
STAGE = 40

every_vision = pytest.mark.parametrize("vision", VISIONS)
every_sky = pytest.mark.parametrize("sky", [*SKIES, EARTH_SKY])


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


def overlap(first, second):
    return (solid(first) & solid(second)).sum() / (solid(first) | solid(second)).sum()


def astronaut(name, pose=0):
    return frame("astronaut", 40, pose, ASTRONAUTS.index(name))


def turret(name):
    state, kind = name.split()
    row = PATTERN_NAMES.index(kind)
    gun = frame("turret_other_guns", 36, row - 1) if row else frame("turret_gun", 36)
    return over(gun, frame("turret_base", 28, 3 if state == "charged" else 0, row))


@cache
def sky_picture(name):
    if name != EARTH_SKY:
        return load(name)
    earth = np.hsplit(load("earth_near"), EARTH_NEAR.across)[-1]
    return over(np.pad(earth, ((12, 13), (100, 100), (0, 0))), load("sky_blockade"))


@cache
def sprites():
    return {
        **{name: frame("stars", 22, row=row) for row, name in enumerate(MINERAL_NAMES)},
        **{f"{name} icon": frame("minerals", 14, at) for at, name in enumerate(MINERAL_NAMES)},
        **{f"asteroid {row}": frame("asteroid", 22, row=row) for row in range(3)},
        "bullet": frame("bullet", 7),
        **{name: turret(name) for name in TURRETS},
        "return shot": frame("return_shot", 7),
        **{name: astronaut(name) for name in ASTRONAUTS},
        "far star": frame("far_stars", 5, column=2, row=2),
    }


def colours(picture):
    used = Image.fromarray(picture).getcolors(picture.size)
    return {colour[:3] for _, colour in used if colour[3]}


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


def tone(picture, vision):
    return lab(picture[solid(picture)], vision).mean(axis=0)


def tone_difference(first, second, vision):
    return np.linalg.norm(tone(first, vision) - tone(second, vision))


@cache
def sky_tone(sky):
    return tone(load(sky), "typical")


@cache
def sky_luminances(sky, vision):
    return luminances(sky_picture(sky), vision)


@cache
def nebula(sky, vision):
    return np.percentile(sky_luminances(sky, vision), 99)


def contrast(picture, sky, vision):
    """Of a sprite's brightest tenth with the brightest of the sky, bar a hundredth for stars."""
    return (np.percentile(luminances(picture, vision), 90) + 0.05) / (nebula(sky, vision) + 0.05)


def picture_difference(first, second, vision):
    space = np.array([*palette.NIGHT, 255])
    either = solid(first) | solid(second)
    gap = lab(over(first[either], space), vision) - lab(over(second[either], space), vision)
    return np.linalg.norm(gap, axis=-1).mean()


@pytest.mark.parametrize("name", NAMES)
def test_pictures_use_only_the_palette_and_no_partial_alpha(name):
    assert colours(load(name)) <= PALETTE
    assert set(np.unique(load(name)[..., 3])) <= {0, 255}


@pytest.mark.parametrize("name", [*SKIES, "home", "reunion", "shop_interior"])
def test_full_screen_pictures_are_opaque(name):
    assert load(name).shape[:2] == (225, 400)
    assert solid(load(name)).all()


@pytest.mark.parametrize("name", NAMES)
def test_danger_colours_are_on_danger_and_nothing_else(name):
    picture = load(name)
    if name == "icons":
        picture = np.delete(picture, np.s_[TURRET_ICON * 9 : (TURRET_ICON + 1) * 9], axis=1)
    assert bool(colours(picture) & DANGER) == (name in DANGEROUS)


@pytest.mark.parametrize("name", EYES)
def test_a_guardian_is_pink_only_in_the_eye_that_fires(name):
    sheet, radius = EYES[name]
    for look, row in zip(LOOKS, np.vsplit(load(name), sheet.down), strict=True):
        for picture in np.hsplit(row, sheet.across):
            y, x = np.indices(picture.shape[:2]) + 0.5
            in_the_eye = np.hypot(x - picture.shape[1] / 2, y - picture.shape[0] / 2) <= radius
            harmless = ~in_the_eye | (look == "open")
            assert not colours(picture * harmless[..., None]) & DANGER, look


@pytest.mark.parametrize("sheet", [sheets.QUEEN, sheets.LEVIATHAN], ids=lambda sheet: sheet.file)
def test_a_beast_is_pink_only_while_it_can_fire(sheet):
    for name, row in zip(sheet.rows, np.vsplit(load(sheet.file), sheet.down), strict=True):
        can_fire = name.startswith(("awake", "charging", "gaping"))
        assert bool(colours(row) & DANGER) == can_fire, name


def test_no_code_draws_in_a_danger_colour_but_the_line_of_a_shot():
    sources = Path(palette.__file__).parents[1].rglob("*.py")
    pink = {
        path.name
        for path in sources
        if re.search(r"\bDANGER(_[A-Z]+)?\b", path.read_text(encoding="utf-8"))
    }
    # The title and the editor show that line too, and a guardian's attack is drawn in code.
    editor = {"field_view.py", "side_panel.py"}
    assert pink <= {"palette.py", "aim_line.py", "attack.py", "previews.py", *editor}


@every_vision
@every_sky
def test_what_matters_stands_out_from_the_sky(sky, vision):
    for name in [*MINERALS, *HAZARDS, *ASTRONAUTS]:
        sprite = sprites()[name]
        assert luminances(sprite, vision).mean() > sky_luminances(sky, vision).max(), name
        assert contrast(sprite, sky, vision) >= MIN_CONTRAST, name


@every_vision
@every_sky
def test_a_bullet_is_the_clearest_thing_on_the_sky(sky, vision):
    bullet = sprites()["bullet"]
    assert luminances(bullet, vision).mean() >= 2 * sky_luminances(sky, vision).max()
    for name, sprite in sprites().items():
        assert contrast(bullet, sky, vision) >= contrast(sprite, sky, vision), name


@pytest.mark.parametrize("pair", list(combinations(SKIES, 2)), ids="-".join)
def test_skies_differ_in_tone(pair):
    assert np.linalg.norm(np.subtract(*map(sky_tone, pair))) >= MIN_SKY_DIFFERENCE


@every_vision
def test_a_bullet_is_twice_as_bright_as_any_far_star_and_larger(vision):
    bullet, star = sprites()["bullet"], sprites()["far star"]
    assert luminances(bullet, vision).max() >= 2 * luminances(load("far_stars"), vision).max()
    assert solid(bullet).sum() >= 3 * solid(star).sum()


@pytest.mark.parametrize("form", ["", " icon"])
@pytest.mark.parametrize("pair", list(combinations(MINERALS, 2)), ids="-".join)
def test_minerals_differ_in_silhouette(pair, form):
    assert overlap(*(sprites()[name + form] for name in pair)) <= MAX_SILHOUETTE_OVERLAP


@every_vision
@pytest.mark.parametrize("form", ["", " icon"])
def test_minerals_differ_in_tone_and_as_pictures(form, vision):
    for pair in combinations(MINERALS, 2):
        first, second = (sprites()[name + form] for name in pair)
        # Between coal and diamond there is no room for eight greys this far apart.
        if vision != "greyscale" or set(pair) <= set(COMMON_MINERALS):
            assert tone_difference(first, second, vision) >= MIN_TONE_DIFFERENCE, pair
        assert picture_difference(first, second, vision) >= MIN_PICTURE_DIFFERENCE, pair


@every_vision
@pytest.mark.parametrize("hazard", HAZARDS)
def test_hazards_look_like_nothing_harmless(hazard, vision):
    for harmless in [*MINERALS, *ASTRONAUTS, "far star", "return shot"]:
        difference = picture_difference(sprites()[hazard], sprites()[harmless], vision)
        assert difference >= MIN_PICTURE_DIFFERENCE, harmless


@pytest.mark.parametrize("pair", list(combinations(PATTERN_NAMES, 2)), ids="-".join)
def test_each_kind_of_turret_has_its_own_silhouette(pair):
    bases = (frame("turret_base", 28, row=PATTERN_NAMES.index(kind)) for kind in pair)
    assert overlap(*bases) <= 0.85


@pytest.mark.parametrize("name", MINERALS)
def test_every_stage_of_cracking_shows(name):
    stages = [frame("stars", 22, stage, MINERAL_NAMES.index(name)) for stage in range(4)]
    for before, after in pairwise(stages):
        assert (before != after).any(axis=-1).sum() >= 5


def test_a_return_shot_is_not_shaped_like_a_bullet():
    assert overlap(sprites()["return shot"], sprites()["bullet"]) <= MAX_SILHOUETTE_OVERLAP


@every_vision
def test_gadget_icons_differ_as_pictures(vision):
    icons = {name: frame("gadgets", 16, column) for column, name in enumerate(GADGET_NAMES)}
    for first, second in combinations(icons, 2):
        difference = picture_difference(icons[first], icons[second], vision)
        assert difference >= MIN_PICTURE_DIFFERENCE, (first, second)


@every_vision
@every_sky
def test_bare_gadget_icons_stand_out_from_the_sky(sky, vision):
    for column, name in enumerate(GADGET_NAMES):
        assert contrast(frame("gadgets", 16, column), sky, vision) >= MIN_CONTRAST, name


def test_each_family_of_gadgets_has_its_own_shape_of_mount():
    mounts = [frame("gadget_mounts", 24, column) for column in range(GADGET_MOUNTS.across)]
    for first, second in combinations(mounts, 2):
        assert (solid(first) != solid(second)).sum() >= 24


@pytest.mark.parametrize("name", LAYOUTS)
def test_sheets_hold_their_frames(name):
    columns, rows, width, height = LAYOUTS[name]
    assert load(name).shape[:2] == (rows * height, columns * width)


@every_vision
@every_sky
def test_most_of_every_suit_is_bright_against_the_sky(sky, vision):
    """Not only its highlights: the median of all but its outline."""
    for name, pose in product(ASTRONAUTS, range(POSES)):
        figure = astronaut(name, pose)
        body = figure[solid(figure) & (figure[..., :3] != palette.INK).any(axis=-1)]
        middle = np.median(seen(body, vision) @ LUMINANCE)
        assert (middle + 0.05) / (nebula(sky, vision) + 0.05) >= MIN_CONTRAST, name


@pytest.mark.parametrize("suit", SUITS)
def test_the_two_players_differ_in_silhouette(suit):
    for pose in range(POSES):
        first, second = (solid(astronaut(f"{suit}_{n}", pose)) for n in (1, 2))
        assert (second & ~first).sum() >= MIN_PLAYER_DIFFERENCE, pose


@pytest.mark.parametrize("pair", list(combinations(SUITS, 2)), ids="-".join)
def test_suits_differ_in_silhouette(pair):
    for pose in range(POSES):
        assert overlap(*(astronaut(f"{suit}_1", pose) for suit in pair)) <= MAX_SUIT_OVERLAP, pose


@pytest.mark.parametrize("row", [0, 1])
def test_the_players_marks_differ_in_silhouette(row):
    marks = (frame("seat_marks", 11, column, row) for column in (0, 1))
    assert overlap(*marks) <= 0.85


@pytest.mark.parametrize("name", ASTRONAUTS)
def test_a_frozen_astronaut_shows_through_the_ice(name):
    figure = solid(astronaut(name, POSES - 1))
    for stage in range(4):
        assert (figure & ~solid(frame("frozen", 40, stage))).sum() >= figure.sum() / 2, stage


@pytest.mark.parametrize(("name", "size"), [("frozen", 40), ("ranks", 14)])
def test_each_step_of_a_series_changes_its_shape(name, size):
    steps = [frame(name, size, column) for column in range(LAYOUTS[name][0])]
    for before, after in pairwise(steps):
        assert (solid(before) != solid(after)).sum() >= 20
