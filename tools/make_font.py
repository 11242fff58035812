"""Make the fonts in ``assets/fonts`` from those of three npm packages.

They are ``galmuri`` 2.40.3, and ``@fontsource/fusion-pixel-12px-proportional-sc`` and ``-tc``
5.3.0. What is cut from a font is a modified version, so it takes a name of its own.

Star Pixel has the letters of English, Hangul and common symbols. The others are for what it
lacks, or for a text that is too long in it, and are redrawn dot by dot to stand on its line. In
all of them a missing character leaves no ink, which is how the game knows to try the next.
"""

import argparse
import gzip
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
ALPHABETS = f"21-FF,2010-2027,2212,{EUROPEAN}"
SYMBOLS_AND_KANA = "2010-27BF,3001-312F,FF01-FF9F"
HAN = range(0x4E00, 0xA000)

GRID, ASCENT, DESCENT = 12, 16, 4  # dots
TALLEST = 13  # dots that the game leaves above the line
UNITS = 4  # to a dot
WEIGHT = 2  # units added to the upright strokes of Han and kana, where a whole dot would close gaps
LEGAL_NAMES = {0: "copyright", 13: "licenseDescription", 14: "licenseInfoURL"}

Dots = set[tuple[int, int]]  # rightward and upward from the start of the line
Letter = tuple[Dots, int]  # and how far it moves the pen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("galmuri", type=Path, help="the folder with Galmuri11.ttf and its kin")
    for script in ("simplified", "traditional"):
        parser.add_argument(script, type=Path, help="Fusion Pixel's latin-400-normal.woff")
    arguments = parser.parse_args()
    regular, thick, light, narrow = (
        arguments.galmuri / f"Galmuri{name}.ttf" for name in ("11", "11-Bold", "9", "11-Condensed")
    )
    cut(thick, "Star Pixel")
    write(regular, "Star Pixel European", european(regular, thick))
    for source, name, grid, space in ((light, "Light", 10, 4), (narrow, "Narrow", GRID, 3)):
        letters = read(source, subset.parse_unicodes(ALPHABETS), grid=grid)
        letters = {code: (shortened(dots), advance) for code, (dots, advance) in letters.items()}
        write(source, f"Star Pixel {name}", letters | {ord(" "): (set(), space)})
    symbols = subset.parse_unicodes(SYMBOLS_AND_KANA)
    for source, name, encoding, raised in (
        (regular, "Star Pixel Japanese", "cp932", 0),
        (arguments.simplified, "Star Pixel Simplified", "gb2312", 1),
        (arguments.traditional, "Star Pixel Traditional", "big5", 1),
    ):
        write(source, name, read(source, [*symbols, *han_of(encoding)], raised), WEIGHT)
        pack(path_of(name))


def pack(path: Path) -> None:
    path.with_suffix(".ttf.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    path.unlink()


def path_of(name: str) -> Path:
    return FONTS / f"{name.replace(' ', '')}.ttf"


def han_of(encoding: str) -> list[int]:
    return [code for code in HAN if chr(code).encode(encoding, errors="ignore")]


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


def read(
    source: Path, codes: Iterable[int], raised: int = 0, grid: int = GRID
) -> dict[int, Letter]:
    """Those of the characters that the font has, less the accents that stand on another."""
    font = ImageFont.truetype(source, grid, layout_engine=ImageFont.Layout.BASIC)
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


def outline(dots: Dots, weight: int) -> object:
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
        pen.lineTo((x * UNITS, top * UNITS))
        pen.lineTo((right * UNITS + weight, top * UNITS))
        pen.lineTo((right * UNITS + weight, y * UNITS))
        pen.closePath()
    return pen.glyph()


def write(source: Path, name: str, letters: dict[int, Letter], weight: int = 0) -> None:
    original, names = TTFont(source), {code: f"uni{code:04X}" for code in letters}
    glyphs: dict[str, Letter] = {".notdef": (set(), GRID)}
    glyphs |= {names[code]: letter for code, letter in letters.items()}
    builder = FontBuilder(GRID * UNITS)
    builder.updateHead(created=original["head"].created, modified=original["head"].modified)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({glyph: outline(dots, weight) for glyph, (dots, _) in glyphs.items()})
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
