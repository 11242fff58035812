"""The player's own translations, in the data folder. See docs/formats.md."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Formatter

from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError, Notice, reason
from mining_star.storage.folder import Folder
from mining_star.storage.profile import Profile
from mining_star.storage.resources import FALLBACK, language_code, languages
from mining_star.storage.settings_text import decode_text
from mining_star.text.catalogue import Catalogue, Texts, read_texts
from mining_star.text.font import HAN
from mining_star.text.grammar import FORM_BREAK, is_plural_rule

OWN = "languages"  # the folder
LARGEST_FILE, LONGEST_TEXT = 256 * 1024, 500
MOST_FILES, MOST_NOTICES = 8, 3  # the second is for each file

HEADING = re.compile(r"\s*\[\s*(\w+)\s*\]\s*(#.*)?")
PROMPT = re.compile(r"\[(\w+)\]")
MARKUP = re.compile("[\0-\t\v-\x1f\ue000-\uf8ff]")
RULES: dict[str, Callable[[str], object]] = {
    "language.name": re.compile(r"[^][{}\s][^][{}\n]{0,23}").fullmatch,
    "language.plural": is_plural_rule,
    "language.thousands": lambda mark: len(mark) <= 1,
    "language.decimal": lambda mark: len(mark) == 1,
    "language.least_grouped": re.compile("[0-9]{1,9}").fullmatch,
    "language.han": HAN.__contains__,
}


def texts_for(profile: Profile) -> Texts:
    """In the language of the settings, with the player's own translations to hand."""
    wanted = profile.settings.language
    texts = Texts(wanted, own_translations(profile.folder))
    if wanted not in ("auto", texts.language):
        profile.folder.tell("notice.language_gone", key=wanted)
    return texts


def own_translations(folder: Folder) -> dict[str, Catalogue]:
    """By their codes. The player is told of each file or line that cannot be used."""
    found: dict[str, Catalogue] = {}
    for path in _files_in(folder):
        file, code = f"{OWN}/{path.name}", language_code(path.stem)
        if not code or code in found or len(found) == MOST_FILES:
            folder.tell("notice.language_name", file=file, most=MOST_FILES)
            continue
        try:
            data = read_limited(path, LARGEST_FILE)
        except OSError as error:
            folder.tell("notice.no_mappings", file=file, reason=reason(error))
        except BadFileError:
            folder.tell("notice.language_too_large", file=file, size=LARGEST_FILE // 1024)
        else:
            found[code], notices = read_translation(data, file)
            if code not in languages():
                found[code] = {"language.name": code, **found[code]}
            folder.notices.extend(notices[:MOST_NOTICES])
    return found


def read_translation(data: bytes, file: str) -> tuple[dict[str, str], list[Notice]]:
    """Line by line, so that one slip costs one text."""
    texts, notices = {}, []
    for number, key, text in _entries(decode_text(data)):
        if text is None:
            fault: str | None = "notice.language_line"
        elif not (fault := fault_of(key, text)):
            texts[key] = text
        if fault:
            notices.append(Notice(fault, {"file": file, "line": str(number), "key": key[:40]}))
    return texts, notices


def fault_of(key: str, text: str) -> str | None:
    """The key of the notice that says what is wrong with this translation, if anything is."""
    english = read_texts(FALLBACK).get(key)
    if english is None:
        return "notice.language_key"
    if len(text) > LONGEST_TEXT or MARKUP.search(text) or (key in RULES and not RULES[key](text)):
        return "notice.language_value"
    try:
        return None if placeholders(text) <= placeholders(english) else "notice.language_slot"
    except ValueError:
        return "notice.language_slot"


def placeholders(text: str) -> set[str]:
    """Each ``{name}`` and ``[name]``. A placeholder that is not well formed is a ``ValueError``."""
    found = {f"[{name}]" for name in PROMPT.findall(text)}
    for _, name, spec, conversion in Formatter().parse(text):
        is_plural = spec and FORM_BREAK in spec and "{" not in spec
        if conversion or not (is_plural or spec in (None, "", "g", ".2f")):
            raise ValueError(f"{{{name}}} has a format that is not known")
        if name is not None:
            found.add(f"{{{name}}}")
    return found


def _files_in(folder: Folder) -> list[Path]:
    try:
        paths = sorted((folder.path / OWN).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        folder.tell("notice.no_mappings", file=OWN, reason=reason(error))
        return []
    wanted = [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."]
    return wanted[: MOST_FILES + MOST_NOTICES]


def _entries(document: str) -> Iterator[tuple[int, str, str | None]]:
    """The number, key and text of each line. One that cannot be read has no text."""
    table = ""
    for number, line in enumerate(re.split("\r\n|\r|\n", document), 1):
        if heading := HEADING.fullmatch(line):
            table = heading[1]
            continue
        try:
            for name, text in tomllib.loads(line[: 8 * LONGEST_TEXT]).items():
                if not isinstance(text, str) or "\ufffd" in text:  # the second: not Unicode
                    raise ValueError
                yield number, f"{table}.{name}", unicodedata.normalize("NFC", text)
        except (ValueError, RecursionError):
            yield number, line.strip(), None
