"""Render every screen in every language, and remake the README's pictures and clip."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from mining_star.model.units import SECOND
from mining_star.storage.resources import languages
from tests.driver import Driver
from tests.tour import tour
from tests.visiting import follow_replay, moment, recorded, visit
from tests.voyage_tour import in_phase, is_a_fine_block

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs" / "images"
FOR_THE_DOCS = {
    ("en", "pair_voyage"),
    ("en", "hangar_rank_3"),
    ("en", "play"),
    ("en", "rush_storm"),
    ("en", "voyage_map_1"),
    ("en", "voyage_wrecks"),
    ("ko", "how_to_play"),
}
CLIP_EVERY = 3  # ticks


def photograph(driver: Driver) -> Image.Image:
    canvas = driver.picture()
    return Image.frombytes("RGB", canvas.get_size(), pygame.image.tobytes(canvas, "RGB"))


def film(driver: Driver) -> None:
    """A block, and then the first guardian."""
    voyage, fight = recorded("voyage-expert"), recorded("fight-sentry")
    shots = (
        (voyage, moment(voyage, is_a_fine_block) - 3 * SECOND, 5 * SECOND),
        (fight, moment(fight, in_phase(2)) + 3 * SECOND, 6 * SECOND),
    )
    frames = []
    for replay, start, ticks in shots:
        visit(driver, replay, start)
        driver.settle()
        for _ in range(ticks // CLIP_EVERY):
            follow_replay(driver, replay, CLIP_EVERY)
            picture = photograph(driver)
            half = picture.resize(
                (picture.width // 2, picture.height // 2), Image.Resampling.NEAREST
            )
            frames.append(half.quantize(64, dither=Image.Dither.NONE))
    delay = 1000 * CLIP_EVERY // SECOND
    frames[0].save(
        DOCS / "clip.gif", save_all=True, append_images=frames[1:], duration=delay, loop=0
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screens")
    out = parser.parse_args().out
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    out.mkdir(parents=True, exist_ok=True)
    DOCS.mkdir(parents=True, exist_ok=True)
    for language in languages():
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder), language=language)
            for name in tour(driver):
                driver.game.toasts.showing = None
                picture = photograph(driver)
                picture.save(out / f"{language}_{name}.png", compress_level=1)
                if (language, name) in FOR_THE_DOCS:
                    small = picture.quantize(64, dither=Image.Dither.NONE)
                    small.save(DOCS / f"{name}.png", optimize=True)
            if language == "en":
                driver.game.change(shake=False)  # which would make every frame of the clip new
                driver.game.toasts.showing = None
                film(driver)
            driver.close()
    print(f"Every screen is in {out}; the README's pictures are in {DOCS}")


if __name__ == "__main__":
    main()
