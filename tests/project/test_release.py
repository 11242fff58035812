"""The parts of the packaging that can be checked without a build."""

import re
import sys
import tomllib
from pathlib import Path

import pygame
import pytest
from check_installs import RELATIVE_ADDRESS
from packaging.requirements import Requirement
from PIL import Image
from release import HERE, ROOT
from release.branding import write_icon
from release.checks import run
from release.contents import always_bundled, is_wanted
from release.notices import LIBRARIES, licences, projects_in
from release.wheels import supported_pythons

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
BUILT_INTO_PYTHON = [
    "libedit, which some builds of Python hold",
    "ncurses, which some builds of Python hold",
    "Software built into Python",
]


@pytest.mark.parametrize(
    ("python", "machine", "library"),
    [
        ("3.11", "x86_64", "pygame"),
        ("3.13", "AMD64", "pygame"),
        ("3.13", "arm64", "pygame"),  # macOS
        ("3.11", "ARM64", "pygame-ce"),  # Windows
        ("3.14", "x86_64", "pygame-ce"),
        ("3.15", "aarch64", "pygame-ce"),
    ],
)
def test_each_python_gets_exactly_one_pygame(python, machine, library):
    where = {"python_version": python, "platform_machine": machine}
    needs = map(Requirement, PYPROJECT["project"]["dependencies"])
    assert [need.name for need in needs if need.marker and need.marker.evaluate(where)] == [library]


def test_the_workflow_tests_the_oldest_and_the_newest_python():
    oldest, *_, newest = supported_pythons()
    assert PYPROJECT["project"]["requires-python"] == f">={oldest}"
    assert f'["{oldest}", "{newest}"]' in (ROOT / ".github/workflows/ci.yml").read_text("utf-8")


def for_pypi(text):
    hook = PYPROJECT["tool"]["hatch"]["metadata"]["hooks"]["fancy-pypi-readme"]
    for rule in hook["substitutions"]:
        text = re.sub(rule["pattern"], rule["replacement"], text)
    return text


def test_only_relative_pictures_and_links_are_dropped_for_pypi():
    kept = "[web](https://example.org) [below](#install) ![badge](https://example.org/b.svg)"
    text = f'![Play](docs/a.png)<img width="9" src="docs/b.gif">[The manual](docs/m.md#keys) {kept}'
    assert len(RELATIVE_ADDRESS.findall(text)) == 3
    assert for_pypi(text) == f"The manual {kept}"


def test_the_readme_has_no_broken_address_on_pypi():
    assert not RELATIVE_ADDRESS.findall(for_pypi((ROOT / "README.md").read_text("utf-8")))


@pytest.mark.parametrize(
    ("file", "projects"),
    [
        ("pygame.libs/libpng16-bb793e21.so.16.37.0", ["libpng"]),
        ("SDL2_ttf.dll", ["FreeType", "HarfBuzz", "SDL_ttf"]),
        ("pygame/.dylibs/libz.1.2.11.zlib-ng.dylib", ["zlib"]),
        ("pygame_ce.libs/libxmp-35a4066c.so.4.7.2", ["libxmp"]),
        ("libwebpdemux-2.dll", ["libwebp"]),
        ("Python.framework/Versions/3.11/Python", BUILT_INTO_PYTHON),
    ],
)
def test_libraries_are_known_by_their_names_on_each_system(file, projects):
    assert projects_in(file) == projects


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(SystemExit, match="libmystery"):
        projects_in("libmystery.so.1")


def test_every_licence_text_is_there_and_used():
    named = {text for entry in LIBRARIES.values() for text in entry["texts"]}
    assert named == {path.stem for path in (HERE / "licences").iterdir()}


def test_the_licences_follow_what_is_bundled():
    pytest.importorskip("PyInstaller")
    text = licences(["tqdm.std", "json"], ["SDL2.dll", "libasound.so.2", "libmpg123.0.dylib"])
    for words in ("tqdm", "pyinstaller", "SIL OPEN FONT LICENSE", "PYTHON SOFTWARE", "Lantinga"):
        assert words in text
    assert "See the licence text under ALSA" in text
    assert "platformdirs" not in text


def test_system_libraries_are_left_out_but_pygames_own_stay(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert not is_wanted("libstdc++.so.6")
    assert not is_wanted("pygame/freesansbold.ttf")
    assert is_wanted("pygame.libs/libpcre-9513aab5.so.1.2.0")


@pytest.mark.parametrize("name", ["icon.png", "icon.ico", "icon.icns"])
def test_icons_keep_their_pixels_sharp(tmp_path, name):
    with Image.open(ROOT / "assets/images/icon.png") as art:
        colours = {colour for _, colour in art.convert("RGBA").getcolors()}
    with Image.open(write_icon(tmp_path / name)) as icon:
        assert icon.width >= 256
        assert {colour for _, colour in icon.convert("RGBA").getcolors()} == colours


def test_a_failed_step_stops_with_its_output():
    with pytest.raises(SystemExit, match="ended with 3\nhello"):
        run(sys.executable, "-c", "print('hello'); raise SystemExit(3)")


def test_every_library_of_this_pygame_has_its_licence():
    package = Path(pygame.__file__).parent
    folders = (package / ".dylibs", *package.parent.glob("pygame*.libs"))
    libraries = [*package.glob("*.dll"), *(path for f in folders for path in f.glob("*"))]
    assert len(libraries) > 10
    assert all(projects_in(library.name) for library in libraries)


def test_pygames_icon_is_bundled_whatever_its_hook_does():
    assert ("pygame_icon.bmp", "pygame") in [(Path(file).name, to) for file, to in always_bundled()]
