"""Render every screen in every language, and remake the README's pictures and clip."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from mining_star import cli
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.resources import FALLBACK, languages
from tests.driver import Driver
from tests.pseudo import PSEUDO, pseudo_translation
from tests.pupil import Pupil
from tests.tour import WHOLE_TOUR, tour
from tests.visiting import RECORDED, Stop

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs" / "images"
FOR_THE_DOCS = {
    ("en", "editor_turret"),
    ("en", "trials_medals"),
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


def photograph_in(driver: Driver, language: str) -> Image.Image:
    driver.game.texts.speak(language)
    driver.game.toasts.showing = None
    picture = photograph(driver)
    driver.game.texts.speak(FALLBACK)
    return picture


def a_few_screens(driver: Driver) -> Iterator[Stop]:
    """One of each kind, without playing a run to reach it."""
    yield "title", "title"
    driver.app.follow(Go.LESSON)
    Pupil(driver).play_until_step("swing")
    driver.wait(58)
    yield "lesson", "lesson"
    driver.app.follow(Go.TITLE)
    driver.app.follow(NewRun(driver.game.new_setup(("voyage", "normal")), confirmed=True))
    driver.app.follow(Go.SHOP)
    driver.wait(2 * SECOND)
    yield "shop", "shop"
    driver.tap("esc")
    assert driver.world.voyage
    driver.world.voyage.dealt = ["echo", "gills", "tow_hook", "drone", "refiner"]
    driver.world.voyage.state = "pick"
    driver.app.follow(Go.ONWARD)
    driver.wait(SECOND)
    yield "gadget_cards", "pick"
    driver.app.follow(NewRun(driver.game.new_setup(("escape", "normal")), confirmed=True))
    driver.wait_until(lambda: driver.scene != "play")
    yield "game_over", "game_over"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages, and nothing for the docs")
    parser.add_argument("--docs", action="store_true", help="only the pictures of the docs")
    parser.add_argument("--few", action="store_true", help="only five screens, in a few seconds")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screens")
    arguments = parser.parse_args()
    out, is_for_docs = arguments.out, not (arguments.codes or arguments.few)
    for code in set(arguments.codes) - {*languages(), PSEUDO}:
        parser.error(f"there is no assets/text/{code}.toml")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder))) as driver:
        if PSEUDO in arguments.codes:
            driver.game.texts.own = {PSEUDO: pseudo_translation()}
        for name in tour(driver, [a_few_screens] if arguments.few else WHOLE_TOUR):
            for language in arguments.codes or languages():
                if arguments.docs and (language, name) not in FOR_THE_DOCS:
                    continue
                picture = photograph_in(driver, language)
                picture.save(out / f"{language}_{name}.png", compress_level=1)
                if is_for_docs and (language, name) in FOR_THE_DOCS:
                    small = picture.quantize(64, dither=Image.Dither.NONE)
                    small.save(DOCS / f"{name}.png", optimize=True)
    if is_for_docs and cli.main(["clip", *CLIP, "--out", str(DOCS / "clip.gif")]):
        raise SystemExit(1)
    print(f"The screens are in {out}")


if __name__ == "__main__":
    main()
