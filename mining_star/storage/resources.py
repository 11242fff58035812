"""Finding the files in ``assets/``."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or a frozen app has them inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
FALLBACK = "en"  # the language that has every text


class AssetError(Exception):
    """A file that comes with the game is missing or broken."""

    def __init__(self, path: Path, problem: object) -> None:
        super().__init__(f"cannot use the asset {path}: {problem}")


def asset(name: str) -> Path:
    path = ASSETS / name
    if not path.is_file():
        raise AssetError(path, "it is missing")
    return path


def require_assets(folder: str, names: Iterable[str]) -> None:
    """So that a missing file is reported at the start, and not in the middle of a run."""
    there = {path.name for path in (ASSETS / folder).glob("*")}
    for name in sorted(set(names) - there):
        raise AssetError(ASSETS / folder / name, "it is missing")


def language_code(name: str) -> str | None:
    """As the files spell it, if the name is of that form: ``zh-cn`` is ``zh_CN``."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,8}))?", name.lower())
    return match and (f"{match[1]}_{match[2].upper()}" if match[2] else match[1])


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({FALLBACK, *(path.stem for path in (ASSETS / "text").glob("*.toml"))}))
