"""Cut the game's font down from Galmuri11-Bold.ttf (the npm package ``galmuri``, version 2.40.3).

What stays is Latin, all of Hangul and common symbols. The cut is a modified
version, so it takes a name of its own.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parent.parent / "assets" / "fonts" / "StarPixel.ttf"
KEPT = "20-24F,2010-2027,2190-2193,2212,221E,25A1,25B3,25CB,2605,3131-318E,AC00-D7A3,FFFD"
NAMES = {1: "Star Pixel", 3: "StarPixel", 4: "Star Pixel", 6: "StarPixel"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("galmuri", type=Path, help="path of Galmuri11-Bold.ttf")
    font = TTFont(parser.parse_args().galmuri, recalcTimestamp=False)
    options = subset.Options(layout_features=[], name_IDs=[0, 2, 5, 13, 14, *NAMES])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(KEPT))
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in NAMES:
            record.string = NAMES[record.nameID]
    font.save(TARGET)


if __name__ == "__main__":
    main()
