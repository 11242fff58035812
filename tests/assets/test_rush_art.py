"""Rush's sky keeps behind the play and within the limits on flashing, and its medals differ."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from mining_star.ui import sheets
from tests.assets.test_art import (
    ASTRONAUTS,
    COMMON_MINERALS,
    LUMINANCE,
    MIN_CONTRAST,
    MIN_PICTURE_DIFFERENCE,
    TURRETS,
    every_vision,
    frame,
    load,
    luminances,
    picture_difference,
    seen,
    solid,
    sprites,
)

SKY = sheets.SKY_ECLIPSE


def waves(vision="typical"):
    """The luminance of each frame of each wave. The last row is shown when play is over."""
    rows = np.vsplit(load(SKY.file), SKY.down)[:-1]
    return [np.array(np.hsplit(_luminance(row, vision), SKY.across)) for row in rows]


def _luminance(picture, vision):
    packed = np.ascontiguousarray(picture).view(np.uint32)[::2, ::2, 0]
    colours, where = np.unique(packed, return_inverse=True)
    return (seen(colours.view(np.uint8).reshape(-1, 4), vision) @ LUMINANCE)[where].reshape(
        packed.shape
    )


@every_vision
def test_what_matters_stands_out_from_every_frame(vision):
    brightest = max(wave.max() for wave in waves(vision))
    for name in [*COMMON_MINERALS, "bullet", *ASTRONAUTS[:2], *TURRETS]:
        light = luminances(sprites()[name], vision)
        assert light.mean() > brightest, name
    assert luminances(sprites()["bullet"], vision).mean() >= 2 * brightest


@every_vision
def test_most_of_every_frame_is_as_dark_as_contrast_asks(vision):
    sky = max(np.percentile(one, 80) for wave in waves(vision) for one in wave)
    for name in [*COMMON_MINERALS, "bullet", *ASTRONAUTS[:2], *TURRETS]:
        light = np.percentile(luminances(sprites()[name], vision), 90)
        assert (light + 0.05) / (sky + 0.05) >= MIN_CONTRAST, name


def test_each_wave_is_brighter_than_the_last_and_no_pixel_of_a_beat_swings_by_a_flash():
    means = [wave.mean() for wave in waves()]
    assert all(later > earlier for earlier, later in pairwise(means))
    for wave in waves():
        assert 0.02 < np.ptp(wave, axis=0).max() < 0.1
        assert wave[0].mean() > wave[-1].mean()  # it is on the beat that it swells


@pytest.mark.parametrize("row", [0, 1])
def test_medals_differ_without_colour(row):
    medals = [frame("medals", 32, column, row) for column in range(sheets.MEDALS.across)]
    for first, second in combinations(medals, 2):
        assert picture_difference(first, second, "greyscale") >= MIN_PICTURE_DIFFERENCE / 2
    for first, second in combinations(medals[1:], 2):
        assert (solid(first) != solid(second)).sum() >= 12
