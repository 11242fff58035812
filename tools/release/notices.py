"""LICENCES.txt, written from the list of what a build really holds."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from release import HERE, NAME, ROOT
from release.checks import require

LIBRARIES = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
LICENCE_FILES = ("LICEN[CS]E*", "COPYING*", "LGPL.txt")
PILLOWS_FOLDERS = ("PIL", "pillow.libs")  # its licence file covers the libraries in them
PREFACE = f"""{NAME} is distributed with the software below, each part under its own licence.
None of it has been changed. The source of each part is at the address given. To use another
version of a library under the LGPL, install the game's Python package beside that version.
Portions of this software are copyright The FreeType Project. All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""

Notice = tuple[str, list[Path]]  # a title, and the licence texts that go under it


def licences(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """The licences for these Python modules and native libraries. A shared text is given once."""
    notices = [
        (NAME, [ROOT / "LICENSE"]),
        ("The Star Pixel font, a subset of Galmuri", [ROOT / "assets/fonts/OFL.txt"]),
        (
            "The Star Pixel Chinese font, a subset of Fusion Pixel",
            [ROOT / "assets/fonts/OFL-Fusion.txt"],
        ),
        _python(),
        *_packages(modules),
        *_libraries(libraries),
    ]
    parts = [PREFACE]
    given_under: dict[str, str] = {}
    for title, paths in notices:
        require(paths, f"found no licence text for {title}")
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n")
        for text in (path.read_text("utf-8").strip("\n") for path in paths):
            earlier = given_under.get(text)
            parts.append(f"See the licence text under {earlier}\n" if earlier else f"{text}\n")
            given_under.setdefault(text, title)
    return "\n".join(parts)


def projects_in(library: str) -> list[str]:
    """The entries of libraries.toml that cover a file such as libpng16-bb793e21.so.16."""
    stem = re.split(r"[-.]", Path(library).name.lower().removeprefix("lib"))[0]
    projects = [
        project
        for project, entry in LIBRARIES.items()
        if any(fnmatch(stem, pattern) for pattern in entry["files"])
    ]
    require(projects, f"{library} is bundled, but tools/release/libraries.toml has no entry for it")
    return projects


def _python() -> Notice:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    paths = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return f"Python {sys.version.split()[0]} (https://www.python.org)", paths[:1]


def _packages(modules: Iterable[str]) -> Iterator[Notice]:
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"mining_star"}
    names = {name for top in tops for name in owners.get(top, [])}
    for name in sorted({"pyinstaller", *names}):  # its bootloader starts the game
        package = metadata.distribution(name)
        paths = [
            Path(file.locate())
            for file in package.files or []
            if any(fnmatch(file.name, pattern) for pattern in LICENCE_FILES)
        ]
        yield f"{name} {package.version} (https://pypi.org/project/{name})", paths


def _libraries(libraries: Iterable[str]) -> Iterator[Notice]:
    others = (file for file in libraries if Path(file).parts[0] not in PILLOWS_FOLDERS)
    for project in sorted({name for file in others for name in projects_in(file)}):
        entry = LIBRARIES[project]
        paths = [HERE / "licences" / f"{text}.txt" for text in entry["texts"]]
        yield f"{project} ({entry['source']})", paths
