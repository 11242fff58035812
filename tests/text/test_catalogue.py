"""Every text that the game can ask for is there, in every language, and the font can draw it."""

import ast
import re
import shutil
import string
from typing import Literal, get_args

import proofread
import pytest
from proofread import faults_in_file

from mining_star.devices.labels import ARROWS, PAD_LABELS
from mining_star.model.result import Cause, Outcome
from mining_star.model.rules import VOYAGE, trial_shapes
from mining_star.model.rules.modes import BOARDS, DIFFICULTIES
from mining_star.model.rules.names import (
    GadgetName,
    GuardianName,
    ItemName,
    PatternName,
    PhraseName,
    SectorName,
)
from mining_star.model.rules.ranks import RANKS
from mining_star.model.rules.suits import SUITS
from mining_star.model.rules.trial_shapes import TwistName
from mining_star.model.rules.trial_times import TrialMedal
from mining_star.model.shop.items import ITEMS, Refusal
from mining_star.model.voyage.gadgets.gadget import Family
from mining_star.progress.achievements import ACHIEVEMENTS
from mining_star.progress.advice import Topic
from mining_star.progress.feats import FEATS
from mining_star.progress.logbook import PAGES
from mining_star.progress.rush_advice import RushTopic
from mining_star.progress.tale import AHEAD, BEHIND, CHAPTERS
from mining_star.scenes.menus import options, records
from mining_star.session import trial_book
from mining_star.session.alien_talk import Farewell, Greeting, SmallTalk
from mining_star.session.coach import Tip
from mining_star.session.lessons import Lesson
from mining_star.session.story import LINES
from mining_star.session.swing_lesson import Step
from mining_star.session.turret_range import DIALS
from mining_star.sprites.alien import Errand
from mining_star.sprites.illustrations import BASICS, RUSH_RULES, VOYAGE_AND_PAIRS
from mining_star.storage import resources
from mining_star.storage.bindings import SLOTS, Action, Device, Verdict
from mining_star.storage.resources import ASSETS, languages
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.text.catalogue import read_texts
from mining_star.text.font import Fonts
from tests.helpers import ROOT
from tests.sweeps import quick_and_swept

CODE = [
    node
    for path in ROOT.glob("mining_star/**/*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
TABLES = {key.split(".")[0] for key in read_texts("en")}
SETTINGS = (
    "music_volume",
    "effects_volume",
    "window_size",
    "dead_zone",
    "game_speed",
    *options.SWITCHES,
    "fullscreen",
)
SECTORS = get_args(SectorName)
ACHIEVED = [achievement.name for achievement in (*ACHIEVEMENTS, *FEATS)]
MODES = [f"{mode}_{difficulty}" for mode, difficulty in BOARDS]

# How each key that the code puts together begins, and every way in which it can end.
FAMILIES = {
    "about.": MODES,
    "achievement.": ACHIEVED,
    "action.": Action,
    "advice.": get_args(Topic),
    "alien.": [
        *Refusal,
        "greeting",
        "rescue",
        "sold",
        "bought",
        *get_args(Literal[Greeting, SmallTalk, Farewell]),
    ],
    "board.": MODES,
    "card.": set(Refusal) - {Refusal.TOO_DEAR, Refusal.NOTHING_TO_SELL},
    "cause.": [*get_args(Cause), "timeout"],
    "chart_of.": SECTORS,
    "risk_of.": SECTORS,
    "family.": get_args(Family),
    "guardian.": get_args(GuardianName),
    "guardian_of.": get_args(GuardianName),
    "chapter.": CHAPTERS,
    "ahead.": AHEAD,
    "behind.": BEHIND,
    "to_both.": ["greeting", "ticket", "again_2"],
    "sector.": [*SECTORS, "earth"],
    "twist.": SECTORS,
    "column.": [
        *(column.name for column in (*records.COLUMNS, *records.RUSH_COLUMNS)),
        "continues",
    ],
    "controls.": [
        *get_args(Verdict),
        *(f"{device}_{slot + 1}" for device in Device for slot in range(SLOTS[device])),
    ],
    "dial.": DIALS,
    "difficulty.": DIFFICULTIES,
    "editor.about_": ["stars", "guns", "hulks", "starts"],
    "editor.most_": ["stars", "guns", "hulks"],
    "editor.piece_": ["stars", "guns", "hulks", "starts"],
    "editor_kind.": get_args(PatternName),
    "editor_twist.": get_args(TwistName),
    "editor_twist_of.": get_args(TwistName),
    "effect.": ["weak_potion", *(item.card(VOYAGE).effect for item in ITEMS.values())],
    "ending_of.": [*get_args(Cause), *get_args(Outcome)],
    "explain.": [*SETTINGS, "language", "controls", "two_players"],
    "feat.": ACHIEVED,
    "field.call_": get_args(Errand),
    "figure.": [
        *("runs", "escapes", "time", "gold", "minerals", "hits"),
        *("streak", "rush_streak", "voyage_streak"),
    ],
    "how.": [*BASICS, *VOYAGE_AND_PAIRS, *RUSH_RULES],
    "medal.": get_args(TrialMedal),
    "trial_chapter.": trial_book.CHAPTERS,
    "trial_fault.": ["damaged", "too_large", "too_heavy", "newer", "unreadable"],
    "trial_twist.": trial_shapes.TWISTS[1:],
    "phrase.": get_args(PhraseName),
    "phrase_of.": get_args(PhraseName),
    "rush_advice.": get_args(RushTopic),
    "hud.": ["turret_arrived", "turret_widened"],
    "item.": get_args(ItemName),
    "lesson.": get_args(Literal[Lesson, Tip]),
    "notice.replay_": [
        *("damaged", "too_large", "too_heavy", "newer", "unreadable"),
        *("overloads", "differs"),
    ],
    "option.": SETTINGS,
    "pattern.": get_args(PatternName),
    "promise.": get_args(GadgetName),
    "reading.": DIALS.keys() - {"pattern"},
    "story.": LINES,
    "swing.": get_args(Step),
    "suit.": SUITS,
    "suit_of.": SUITS,
    "rank.": RANKS,
    "rank_of.": RANKS,
    "logbook.": PAGES,
    "mode.": {mode for mode, _ in BOARDS},
    "mineral.": PAGES["minerals"],
    "mineral_of.": PAGES["minerals"],
    "trial_name.": [trial.key for trial in shipped_trials()],
    "trial_hint.": [trial.key for trial in shipped_trials()],
    "turret_of.": PAGES["turrets"],
    "voyage.": [],  # its own wordings of other texts
    "turret.": get_args(PatternName),
}


def is_key(node):
    text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
    return bool(re.fullmatch(r"\w+\.(?!ogg)\w*", text)) and text.split(".")[0] in TABLES


def test_every_key_that_the_code_puts_together_is_of_a_known_family():
    starts = [node.values[0] for node in CODE if isinstance(node, ast.JoinedStr) and node.values]
    assert {start.value for start in starts if is_key(start)} - FAMILIES.keys() == set()


def test_the_code_and_the_catalogue_name_the_same_texts():
    spelt_out = {node.value for node in CODE if is_key(node)} - FAMILIES.keys()
    put_together = {f"{start}{end}" for start, ends in FAMILIES.items() for end in ends}
    wanted = (spelt_out | put_together) - {"records.json", "crash.log", "notice."}
    assert wanted - read_texts("en").keys() == set()
    own_lines = {f"alien.{item}" for item in ITEMS}  # which an item may have
    own_lines |= {f"voyage.{key.replace('.', '_')}" for key in wanted}
    assert read_texts("en").keys() - wanted - own_lines == {"crash.log"}


@pytest.mark.parametrize("language", quick_and_swept(["en", "ko"], languages()))
def test_each_language_has_every_text_placeholder_and_glyph(language):
    assert list(faults_in_file(language)) == []


def test_the_check_of_a_file_names_each_fault(tmp_path, monkeypatch):
    text = (ASSETS / "text" / "en.toml").read_text("utf-8")
    for right, wrong in (
        ('close = "Close"', 'shut = "Close"'),
        ('"Saved {time}"', '"Saved"'),
        ('"Quit"', '"Quit \U0001f642"'),
        ("slot|slots", "a|b|c|d"),
    ):
        text = text.replace(right, wrong)
    shutil.copytree(ASSETS / "fonts", tmp_path / "fonts")
    (tmp_path / "text").mkdir()
    (tmp_path / "text" / "nl.toml").write_text(text, "utf-8")
    for module in (proofread, resources):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    faults = "\n".join(faults_in_file("nl"))
    for key in ("menu.shut", "menu.close", "title.saved", "title.quit", "inventory.load"):
        assert key in faults


def test_the_font_has_what_the_code_itself_writes():
    from_code = string.printable[:95] + "".join(ARROWS.values()) + "\u00d7\u00b7\u2013\u2026"
    from_code += "".join(label for labels in PAD_LABELS.values() for label in labels.values())
    assert all(map(Fonts().has, from_code))


@pytest.mark.parametrize("language", languages())
def test_the_list_of_languages_needs_only_the_head_of_a_file(language):
    whole = read_texts(language)
    head = {key: text for key, text in whole.items() if key.startswith("language.")}
    assert read_texts(language, before="unit") == head != {}
