"""Draws a screen in each of some languages, and notes what does not fit, overlaps or is faint."""

import os
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from pygame import Rect, Surface

from mining_star.storage.bindings import Device
from mining_star.storage.resources import languages
from mining_star.text.font import SMALL
from mining_star.ui.layout import FIELD
from mining_star.ui.palette import WHITE
from tests.pseudo import PSEUDO, pseudo_translation
from tests.sweeps import in_the_sweep

# tools/proofread.py names the languages that it was asked for.
ASKED_FOR = os.environ.get("PROOFREAD", "").split()
EVERY_LANGUAGE = ASKED_FOR or sorted(languages(), key=lambda code: code != "en")
in_all_languages = pytest.mark.parametrize(
    "languages",
    [ASKED_FOR] if ASKED_FOR else [["en"], in_the_sweep(EVERY_LANGUAGE)],
    ids=lambda codes: codes[0] if len(codes) == 1 else "all",
)
OUTLANDISH = re.compile(r"(\S)\1{9}")


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    """As WCAG 2 defines it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Proofreader:
    """Colours are the same in every language, so all but English are only laid out, not drawn."""

    def __init__(self, driver, monkeypatch, languages=None):
        self.driver, self.faults, self.written = driver, set(), []
        paint = self.paint = driver.game.paint
        self.languages = languages or [paint.texts.language]
        if PSEUDO in self.languages:
            paint.texts.own = {PSEUDO: pseudo_translation()}
        self._write, veil, typesetter = paint.write, paint.veil, paint.typesetter
        self._picture, self._blank = typesetter.picture, cache(lambda size: Surface(size, 0, 8))
        self._is_drawing = True
        monkeypatch.setattr(paint, "write", self.write)
        monkeypatch.setattr(paint, "veil", lambda: (veil(), self.written.clear()))
        monkeypatch.setattr(typesetter, "picture", self._picture_or_blank)
        for name in ("layout", "fitting"):  # the game's own memory is for one language
            monkeypatch.setattr(typesetter, name, cache(getattr(typesetter, name).__wrapped__))

    def read(self, prepare=None):
        """``prepare`` is called in each language, for what a screen looks up only once."""
        game, spoken = self.driver.game, self.paint.texts.language
        game.toasts.showing = None
        for language in self.languages:
            game.texts.speak(language)
            self._is_drawing = language == "en"
            self.paint.canvas.set_clip(None if self._is_drawing else (0, 0, 0, 0))
            if prepare:
                prepare()
            for game.controls.device in (Device.PAD, Device.KEYS):
                self._read_screen()
        game.texts.speak(spoken)
        self._is_drawing = True
        self.paint.canvas.set_clip(None)

    def write(self, text, box, colour=WHITE, size=SMALL, align="left"):
        paint = self.paint
        type_ = paint.type_for(text, box, size)
        layout = paint.typesetter.layout(paint.with_caps(text), box.width, type_)
        if self._is_drawing:
            self._check_contrast(text, box, layout.size, colour, align)
        area = self._write(text, box, colour, size, align)
        if not (box.contains(area) and FIELD.contains(area)):
            self._note(f"{text!r} takes {area.size} in a box of {box.size}")
        elif self.driver.scene == "open_replay" or OUTLANDISH.search(text):
            pass  # a player's own text, which need only fit
        elif layout.cuts_a_word:
            self._note(f"{text!r} has a word that is too long for a box of {box.size}")
        elif paint.texts.language == "en" and (type_.size, type_.face) != (size, "bold"):
            self._note(f"{text!r} had to shrink for a box of {box.size}, even in English")
        self.written.append((text, area.inflate(0, -8)))
        return area

    def _read_screen(self):
        self.driver.game.refresh_prompts()
        self.written.clear()
        self.driver.picture()
        for (one, here), (other, there) in combinations(self.written, 2):
            if here.colliderect(there):
                self._note(f"{one!r} overlaps {other!r}")

    def _check_contrast(self, text, box, size, colour, align):
        if box.size == size or text.startswith("\ue000"):
            return  # a shout, which has only its outline behind it, or a key cap
        inside = Rect((0, 0), size)
        inside.center = box.center
        inside = (inside if align == "centre" else box).clip(FIELD)
        spots = [(x, inside.centery) for x in range(inside.left, inside.right, 9)]
        grounds = Counter(tuple(self.paint.canvas.get_at(spot)) for spot in spots)
        for ground, _ in grounds.most_common(1):
            if contrast(colour, ground) < 4.5:
                self._note(f"{text!r} in {colour} is faint on {ground}")

    def _picture_or_blank(self, text, width, type_, *look):
        if self._is_drawing:
            return self._picture(text, width, type_, *look)
        return self._blank(self.paint.typesetter.layout(text, width, type_).size)

    def _note(self, fault):
        self.faults.add(f"{self.paint.texts.language}, {self.driver.scene}: {fault}")

    def assert_no_faults(self):
        if self.faults:
            pytest.fail("\n".join(sorted(self.faults)), pytrace=False)
