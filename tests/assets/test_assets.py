import re
import string

import pytest
from fontTools.ttLib import TTFont

from mining_star.devices import audio
from mining_star.devices.labels import ARROWS, PAD_LABELS
from mining_star.model.achievements import ACHIEVEMENTS
from mining_star.storage.resources import ASSETS
from mining_star.storage.texts import languages, read_texts
from mining_star.ui.art import ITEMS, SHEETS
from tests.helpers import ROOT

SHIPPED = {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*") if path.is_file()}
SOURCE = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("mining_star/**/*.py"))


def slots(text):
    return set(re.findall(r"\{\w+\}|\[\w+\]", text))


@pytest.mark.parametrize("language", languages())
def test_each_language_has_the_same_keys_and_placeholders(language):
    english, other = read_texts("en"), read_texts(language)
    assert {key: slots(other[key]) for key in other} == {
        key: slots(english[key]) for key in english
    }


@pytest.mark.parametrize("language", languages())
def test_the_font_has_every_glyph(language):
    glyphs = TTFont(ASSETS / "fonts" / "StarPixel.ttf").getBestCmap()
    from_code = string.printable[:95] + "".join(ARROWS.values()) + "\u00d7\u00b7\u2013\u2026ÙÖÑ"
    from_code += "".join(label for labels in PAD_LABELS.values() for label in labels.values())
    used = set("".join(read_texts(language).values()) + from_code) - {"\n"}
    assert {character for character in used if ord(character) not in glyphs} == set()


def test_every_text_that_the_code_names_exists():
    texts = read_texts("en")
    tables = "|".join({key.split(".")[0] for key in texts})
    named = set(re.findall(rf'"((?:{tables})\.\w+)"', SOURCE)) - {"records.json", "crash.log"}
    named |= {f"item.{item}" for item in ITEMS}
    named |= {f"{table}.{a.name}" for a in ACHIEVEMENTS for table in ("achievement", "feat")}
    assert named - texts.keys() == set()


def test_every_shipped_asset_is_used():
    listed = {f"images/{name}.png" for name in SHEETS}
    listed |= {f"music/{name}.ogg" for name in audio.TUNES}
    listed |= {
        f"sounds/{n}_{i + 1}.ogg" for n, takes in audio.EFFECTS.items() for i in range(takes)
    }
    listed |= {f"text/{language}.toml" for language in languages()}
    assert listed | {"fonts/StarPixel.ttf", "fonts/OFL.txt", "CREDITS.md"} == SHIPPED
    # Once in its table, and at least once where it is drawn or played.
    played = [name for name in (*audio.EFFECTS, *audio.TUNES) if not name.startswith("mined_")]
    assert [name for name in (*SHEETS, *played) if SOURCE.count(f'"{name}"') < 2] == []


def test_the_assets_are_small_and_each_is_credited():
    assert sum((ASSETS / name).stat().st_size for name in SHIPPED) < 8_000_000
    patterns = re.findall(r"^\| `(.+?)`", (ASSETS / "CREDITS.md").read_text("utf-8"), re.MULTILINE)
    credited = {path.relative_to(ASSETS).as_posix() for p in patterns for path in ASSETS.glob(p)}
    assert SHIPPED - credited == {"CREDITS.md"}
