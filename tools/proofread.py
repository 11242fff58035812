"""Check translations: their files in a second or two, and then every screen."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from mining_star.storage.resources import ASSETS, FALLBACK, AssetError, languages
from mining_star.text.catalogue import Texts, read_texts
from mining_star.text.font import Fonts
from mining_star.text.grammar import FORM_BREAK, Grammar, is_plural_rule
from mining_star.text.own import placeholders, read_translation
from tests.pseudo import PSEUDO

ROOT = Path(__file__).resolve().parent.parent
SCREENS = ("tests/ui/test_proofreading.py", "tests/ui/test_rush_hud.py")
LONGEST_RUN = 1_800  # seconds


def faults_in_file(language: str) -> Iterator[str]:
    """What a player would be told of their own file, and what a shipped one may not lack."""
    path, say, english = ASSETS / "text" / f"{language}.toml", Texts(FALLBACK), read_texts(FALLBACK)
    texts, notices = read_translation(path.read_bytes(), path.name)
    yield from (say(notice.key, **notice.values) for notice in notices)
    try:
        given = read_texts(language)
    except AssetError as error:
        yield str(error)
        return
    yield from (f"{path.name}: {key} is missing" for key in english if key not in given)
    rule = texts.get("language.plural", "")
    forms = Grammar(english | texts).forms if is_plural_rule(rule) else 1
    fonts = Fonts()
    for key, text in texts.items():
        if lost := placeholders(english[key]) - placeholders(text):
            yield f"{path.name}: {key} lacks {' '.join(sorted(lost))}"
        if unknown := {letter for letter in text if letter != "\n" and not fonts.has(letter)}:
            yield f"{path.name}: {key} has {sorted(unknown)!a}, which no font can draw"
        for _, name, spec, _ in Formatter().parse(text):
            if spec and FORM_BREAK in spec and spec.count(FORM_BREAK) + 1 not in (forms, forms + 1):
                yield f"{path.name}: {key} needs {forms} forms for {{{name}}}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help=f"all by default; {PSEUDO} is longer English")
    parser.add_argument("--files", action="store_true", help="check only the files")
    arguments = parser.parse_args()
    codes = arguments.codes or languages()
    for code in set(codes) - {*languages(), PSEUDO}:
        parser.error(f"there is no assets/text/{code}.toml")
    faults = [fault for code in codes if code != PSEUDO for fault in faults_in_file(code)]
    print("\n".join(faults) or "The files are sound.", flush=True)
    if faults or arguments.files:
        return 1 if faults else 0
    tests = [sys.executable, "-m", "pytest", "-q", "-rN", "--sweeps", *SCREENS]
    env = os.environ | {"PROOFREAD": " ".join(codes)}
    return subprocess.run(tests, cwd=ROOT, env=env, timeout=LONGEST_RUN).returncode


if __name__ == "__main__":
    sys.exit(main())
