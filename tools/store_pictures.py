"""Make the pictures for an itch.io page, in build/store/."""

import argparse
import shutil
from pathlib import Path

from PIL import Image
from release import BUILD, ROOT
from release.posters import banner, cover

from mining_star.model.units import HEIGHT, WIDTH

MANUAL = ROOT / "docs/images"  # which the task `screenshots` keeps up to date


def write_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cover().save(folder / "cover.png")
    banner().save(folder / "banner.png")
    shutil.copy(MANUAL / "clip.gif", folder)
    for path in MANUAL.glob("*.png"):
        with Image.open(path) as picture:
            if picture.size == (WIDTH, HEIGHT):
                shutil.copy(path, folder / f"screenshot-{path.name}")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    write_pictures(BUILD / "store")
    print(f"The pictures are in {BUILD / 'store'}")
