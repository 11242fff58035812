"""Make the fonts in ``assets/fonts`` from those of two npm packages.

They are ``galmuri`` 2.40.3 and ``@fontsource/fusion-pixel-12px-proportional-sc`` 5.3.0. What is
cut from a font is a modified version, so it takes a name of its own.

Star Pixel has the letters of English, Hangul and common symbols. The others are for what it
lacks, and are redrawn dot by dot to stand on its line. In all of them a missing character leaves
no ink, which is how the game knows to try the next.
"""

import argparse
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program
from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
# Without the accented capitals, which are too tall: SDL would lower the whole line to fit one.
MAIN = "20-B3,B5-BF,D7,DE-FF,"
MAIN += "2010-2027,2190-2193,2212,221E,25A1,25B3,25CB,2605,3131-318E,AC00-D7A3,FFFD"
EUROPEAN = "B4,C0-DD,100-24F,370-52F,1E00-1EFF,20A0-20BF,2116"
SYMBOLS_AND_KANA = "2010-27BF,3001-312F,FF01-FF9F"
HAN = range(0x4E00, 0xA000)
LAST_COMMON_IN_BIG5 = b"\xc6\x7e"

GRID, ASCENT, DESCENT = 12, 16, 4  # dots
TALLEST = 13  # dots that the game leaves above the line
UNITS = 4  # to a dot
LEGAL_NAMES = {0: "copyright", 13: "licenseDescription", 14: "licenseInfoURL"}

Dots = set[tuple[int, int]]  # rightward and upward from the start of the line
Letter = tuple[Dots, int]  # and how far it moves the pen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("galmuri", type=Path, help="the folder with Galmuri11.ttf and its bold")
    parser.add_argument("fusion", type=Path, help="Fusion Pixel's latin-400-normal.woff")
    arguments = parser.parse_args()
    regular, fusion = arguments.galmuri / "Galmuri11.ttf", arguments.fusion
    thick = arguments.galmuri / "Galmuri11-Bold.ttf"
    cut(thick, "Star Pixel")
    write(regular, "Star Pixel European", european(regular, thick))
    symbols = subset.parse_unicodes(SYMBOLS_AND_KANA)
    write(regular, "Star Pixel Japanese", read(regular, [*symbols, *han_of("cp932")]))
    chinese = [*symbols, *han_of("gb2312"), *han_of("big5", up_to=LAST_COMMON_IN_BIG5)]
    write(fusion, "Star Pixel Chinese", read(fusion, chinese, raised=1))


def path_of(name: str) -> Path:
    return FONTS / f"{name.replace(' ', '')}.ttf"


def han_of(encoding: str, up_to: bytes = b"\xff\xff") -> list[int]:
    return [code for code in HAN if b"" < chr(code).encode(encoding, errors="ignore") <= up_to]


def cut(source: Path, name: str) -> None:
    names = {1: name, 3: path_of(name).stem, 4: name, 6: path_of(name).stem}
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=[], name_IDs=[2, 5, *LEGAL_NAMES, *names])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(MAIN))
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in names:
            record.string = names[record.nameID]
    font.save(path_of(name))


def read(source: Path, codes: Iterable[int], raised: int = 0) -> dict[int, Letter]:
    """Those of the characters that the font has, less the accents that stand on another."""
    font = ImageFont.truetype(source, GRID, layout_engine=ImageFont.Layout.BASIC)
    width, letters = 3 * GRID, {}
    for code in sorted(TTFont(source).getBestCmap().keys() & codes):
        paper = Image.new("1", (width, ASCENT + DESCENT))
        ImageDraw.Draw(paper).text((GRID, ASCENT), chr(code), 255, font, anchor="ls")
        inked = [divmod(at, width) for at, ink in enumerate(paper.convert("L").tobytes()) if ink]
        dots = {(column - GRID, ASCENT - 1 - row + raised) for row, column in inked}
        if dots and not unicodedata.combining(chr(code)):
            letters[code] = dots, round(font.getlength(chr(code)))
    return letters


def european(regular: Path, thick: Path) -> dict[int, Letter]:
    """Bold letters. An accent is put on the bold font's own letter, where it has that."""
    codes = subset.parse_unicodes(EUROPEAN)
    thin, fat = read(regular, [*range(0x80), *codes]), read(thick, [*range(0x80), *codes])
    letters = {}
    for code in sorted(thin.keys() & codes):
        base = ord(unicodedata.normalize("NFD", chr(code))[0])
        if code in fat:
            dots, advance = fat[code]
        elif base in fat and thin[base][0] < thin[code][0]:
            dots, advance = fat[base]
            dots = dots | bold(thin[code][0] - thin[base][0])
        else:
            dots, advance = bold(thin[code][0]), thin[code][1] + 1
        letters[code] = shortened(dots), advance
    return letters


def shortened(dots: Dots) -> Dots:
    """Without a row that only repeats the one below it, for as long as it is too tall."""
    while max(y for _, y in dots) >= TALLEST:
        rows = [{x for x, y in dots if y == row} for row in range(GRID)]
        spare = next((row for row in range(1, GRID) if rows[row] == rows[row - 1]), 1)
        dots = {(x, y - (y > spare)) for x, y in dots if y != spare}
    return dots


def bold(dots: Dots) -> Dots:
    """Each stroke is a dot wider, unless that would close a gap."""
    return dots | {(x + 1, y) for x, y in dots if (x + 2, y) not in dots}


def outline(dots: Dots) -> object:
    """A rectangle for each stretch of dots in a row, and those straight above it."""
    pen, left = TTGlyphPen(None), set(dots)
    while left:
        x, y = min(left)
        right, top = x + 1, y + 1
        while (right, y) in left:
            right += 1
        while all((column, top) in left for column in range(x, right)):
            top += 1
        left -= {(column, row) for column in range(x, right) for row in range(y, top)}
        pen.moveTo((x * UNITS, y * UNITS))
        for corner_x, corner_y in ((x, top), (right, top), (right, y)):
            pen.lineTo((corner_x * UNITS, corner_y * UNITS))
        pen.closePath()
    return pen.glyph()


def write(source: Path, name: str, letters: dict[int, Letter]) -> None:
    original, names = TTFont(source), {code: f"uni{code:04X}" for code in letters}
    glyphs: dict[str, Letter] = {".notdef": (set(), GRID)}
    glyphs |= {names[code]: letter for code, letter in letters.items()}
    builder = FontBuilder(GRID * UNITS)
    builder.updateHead(created=original["head"].created, modified=original["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({glyph: outline(dots) for glyph, (dots, _) in glyphs.items()})
    builder.setupHorizontalMetrics(
        {
            glyph: (advance * UNITS, min(dots, default=(0, 0))[0] * UNITS)
            for glyph, (dots, advance) in glyphs.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ASCENT * UNITS, descent=-DESCENT * UNITS)
    legal = {key: original["name"].getDebugName(number) for number, key in LEGAL_NAMES.items()}
    own = {"familyName": name, "styleName": "Regular", "psName": path_of(name).stem}
    builder.setupNameTable(own | legal, mac=False)
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    # FreeType nudges the strokes of a font off the grid unless it has hints, even empty ones.
    builder.font["fpgm"] = hints = newTable("fpgm")
    hints.program = Program()
    hints.program.fromAssembly("PUSH[] 0 FDEF[] ENDF[]")
    builder.font["maxp"].maxFunctionDefs = builder.font["maxp"].maxStackElements = 1
    builder.save(path_of(name))


if __name__ == "__main__":
    main()
