"""Render every screen in every language, and remake the README's pictures and clip."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from mining_star import cli
from mining_star.storage.resources import languages
from tests.driver import Driver
from tests.tour import tour
from tests.visiting import RECORDED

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
CLIP = str(RECORDED / "rush-expert.msr"), "--at", "1:05", "--lang", "en"


def photograph(driver: Driver) -> Image.Image:
    canvas = driver.picture()
    return Image.frombytes("RGB", canvas.get_size(), pygame.image.tobytes(canvas, "RGB"))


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
            driver.close()
    if cli.main(["clip", *CLIP, "--out", str(DOCS / "clip.gif")]):
        raise SystemExit(1)
    print(f"Every screen is in {out}; the README's pictures are in {DOCS}")


if __name__ == "__main__":
    main()
