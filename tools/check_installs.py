"""Build the wheel and the sdist, install the game in every way that a user can, and play each."""

import argparse
import os
import re
import shutil
import sys
import venv
import zipfile
from email import message_from_string
from pathlib import Path
from tempfile import TemporaryDirectory

from release import AWKWARD_FOLDER, ROOT
from release.checks import Command, Environment, require, run
from release.contents import require_every_asset
from release.download import weighed
from release.player import play_on_both_screens
from release.wheels import check_wheels
from screen import private_screen, private_wayland

MODULE = [sys.executable, "-m"]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
NO_COMPILER = "--only-binary=:all:"
RELATIVE_ADDRESS = re.compile(
    r"""(?:\]\(|^\[[^\]]+\]: +|(?:src|href)=["'])(?!https?:|#)[^\s)">]+""", re.M
)


def build(folder: Path) -> tuple[Path, Path]:
    run(*MODULE, "build", "--outdir", folder, ROOT)  # the sdist, and from that the wheel
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    run(*MODULE, "twine", "check", "--strict", wheel, sdist)
    with zipfile.ZipFile(wheel) as archive:
        require_every_asset(wheel.name, archive.namelist())
    broken = RELATIVE_ADDRESS.findall(description(wheel))
    require(not broken, f"these addresses in the README would be broken on PyPI: {broken}")
    for path in (wheel, sdist):
        weighed(path)
    return wheel, sdist


def description(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        return str(message_from_string(archive.read(name).decode()).get_payload())


def with_pip(source: str | Path, folder: Path) -> Command:
    venv.create(folder, symlinks=os.name != "nt")
    run(*MODULE, "pip", "--python", folder, "install", NO_COMPILER, source)
    return [folder / PROGRAMS / "mining-star"]


def with_pipx(wheel: Path, folder: Path) -> Command:
    places = {f"PIPX_{name}": str(folder / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(*MODULE, "pipx", "install", f"--pip-args={NO_COMPILER}", wheel, env=os.environ | places)
    return [folder / "BIN_DIR/mining-star"]


def with_uvx(wheel: Path, folder: Path) -> Command:
    uvx = Path(sys.executable).with_name("uvx")
    flags = ["--quiet", f"--cache-dir={folder}", f"--python={sys.executable}"]
    return [uvx, *flags, "--from", wheel, "mining-star"]


def play(way: str, game: Command, scratch: Path, env: Environment) -> None:
    folder = scratch / AWKWARD_FOLDER / way
    folder.mkdir(parents=True)
    play_on_both_screens(way, game, folder, env)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy the checked packages there")
    parser.add_argument(
        "--all-systems",
        action="store_true",
        help="also look for other systems' and Pythons' wheels",
    )
    flags = parser.parse_args()
    if flags.all_systems:
        check_wheels()
    with TemporaryDirectory(ignore_cleanup_errors=True) as name, private_screen() as env:
        scratch = Path(name)
        wheel, sdist = build(scratch / "packages")
        from_wheel = with_pip(wheel, scratch / "wheel")
        play("wheel", from_wheel, scratch, env)
        if shutil.which("weston"):
            with private_wayland() as wayland:
                play("wheel under Wayland", from_wheel, scratch, wayland)
        play("sdist", with_pip(sdist, scratch / "sdist"), scratch, env)
        play("git", with_pip(f"git+{ROOT.as_uri()}", scratch / "git"), scratch, env)
        play("pipx", with_pipx(wheel, scratch / "pipx"), scratch, env)
        play("uvx", with_uvx(wheel, scratch / "uvx"), scratch, env)
        if flags.keep:
            shutil.copytree(scratch / "packages", flags.keep, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
