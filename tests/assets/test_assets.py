"""Each thing in the game has its picture and its sound, and each file has its use and credit."""

import re
from typing import get_args

import pytest
from PIL import Image

from mining_star.devices.arrangement import every_sample
from mining_star.devices.sounds import EVENT_SOUNDS, NAMED_SOUNDS, SECTOR_TUNES, TAKES, TUNES
from mining_star.model.events import Kind
from mining_star.model.rules.gadgets import GADGETS
from mining_star.model.rules.guardian_shapes import ArmourName
from mining_star.model.rules.names import (
    GadgetName,
    GuardianName,
    ItemName,
    MineralName,
    SectorName,
)
from mining_star.model.shop.items import ITEMS
from mining_star.model.voyage.gadgets import GADGET_CLASSES
from mining_star.model.voyage.guardians.fight import ARMOURS
from mining_star.progress.achievements import ACHIEVEMENTS
from mining_star.sprites.guardian import BODIES
from mining_star.sprites.sky import SECTOR_SKIES
from mining_star.sprites.star import MINERAL_COLOURS
from mining_star.storage.resources import ASSETS, languages
from mining_star.text.font import FILES
from mining_star.ui import sheets
from tests.helpers import ROOT

SHIPPED = {path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*") if path.is_file()}
SOURCE = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("mining_star/**/*.py"))
MINERALS, ITEM_NAMES = get_args(MineralName), get_args(ItemName)

OBLONG = (sheets.SEAT_DEVICES, sheets.MOUSE_CAPS)
NAMED_DOWNWARD = (sheets.STARS, sheets.TURRET_BASE, sheets.TURRET_OTHER_GUNS)

# What has to be there for each, and where.
NEEDS = {
    "a mineral's colours": (MINERALS, MINERAL_COLOURS),
    "a mineral's sound": (MINERALS, [name for kind, name in NAMED_SOUNDS if kind is Kind.MINED]),
    "what a gadget does": (get_args(GadgetName), GADGET_CLASSES),
    "a gadget's figures": (get_args(GadgetName), [gadget.name for gadget in GADGETS]),
    "a sector's sky": (get_args(SectorName), SECTOR_SKIES),
    "a sector's tune": (get_args(SectorName), SECTOR_TUNES),
    "a guardian's armour": (get_args(ArmourName), ARMOURS),
    "a guardian's body": (get_args(GuardianName), BODIES),
    "what an item does": (ITEM_NAMES, ITEMS),
    "a badge": ([achievement.name for achievement in ACHIEVEMENTS], sheets.BADGES.columns),
    "an event's sound": (set(Kind) - {Kind.MINED}, EVENT_SOUNDS),
}


@pytest.mark.parametrize("need", NEEDS)
def test_nothing_lacks(need):
    things, provided = NEEDS[need]
    assert set(things) - set(provided) == set()


@pytest.mark.parametrize("sheet", sheets.ALL, ids=lambda sheet: sheet.file)
def test_each_file_has_the_frames_that_its_sheet_lists(sheet):
    with Image.open(ASSETS / "images" / f"{sheet.file}.png") as picture:
        assert (picture.width % sheet.across, picture.height % sheet.down) == (0, 0)
        is_named = isinstance(sheet.columns, tuple) and sheet.down == 1
        if (is_named and sheet not in OBLONG) or sheet in NAMED_DOWNWARD:
            assert picture.width * sheet.down == picture.height * sheet.across  # they are square


def test_every_shipped_asset_is_used():
    listed = {f"images/{sheet.file}.png" for sheet in sheets.ALL}
    listed |= {f"music/{name}.ogg" for name in TUNES}
    listed |= {f"sounds/{name}_{take + 1}.ogg" for name in TAKES for take in range(TAKES[name])}
    listed |= {f"notes/{sample.file}" for sample in every_sample()}
    listed |= {f"text/{language}.toml" for language in languages()}
    listed |= {f"fonts/{file}" for file in (*FILES, "OFL.txt", "OFL-Fusion.txt")}
    trials = [path.stem for path in ASSETS.glob("trials/[0-9]*.toml")]
    listed |= {f"trials/{name}.{kind}" for name in trials for kind in ("toml", "msr")}
    assert listed | {"CREDITS.md"} == SHIPPED
    drawn = [name for name, value in vars(sheets).items() if isinstance(value, sheets.Sheet)]
    assert [name for name in drawn if not re.search(rf"sheets\.{name}\b", SOURCE)] == []
    # Once in its list, and at least once where it is played.
    assert [name for name in (*TAKES, *TUNES) if SOURCE.count(f'"{name}"') < 2] == []


def test_the_assets_are_small_and_each_is_credited():
    assert sum((ASSETS / name).stat().st_size for name in SHIPPED) < 20_000_000
    patterns = re.findall(r"^\| `(.+?)`", (ASSETS / "CREDITS.md").read_text("utf-8"), re.MULTILINE)
    credited = {path.relative_to(ASSETS).as_posix() for p in patterns for path in ASSETS.glob(p)}
    assert SHIPPED - credited == {"CREDITS.md"}
