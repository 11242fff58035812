"""Checking that the dependencies have wheels, so need no compiler, wherever the game is offered."""

import re
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from release import ROOT
from release.checks import passed, require, run

PYPROJECT = ROOT / "pyproject.toml"
SYSTEMS = ("manylinux_2_28", "pc-windows-msvc", "apple-darwin")
MACHINES = ("x86_64", "aarch64")


def supported_pythons() -> list[str]:
    classifiers = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]["classifiers"]
    return re.findall(r"Python :: (3\.\d+)", "\n".join(classifiers))


def check_wheels() -> None:
    pythons = supported_pythons()
    with ThreadPoolExecutor(6) as pool:  # the time goes on waiting for the package index
        list(pool.map(_resolve, product(pythons, MACHINES, SYSTEMS)))
    passed(f"wheels for Python {', '.join(pythons)} on three systems, x86-64 and Arm")


def _resolve(target: tuple[str, str, str]) -> None:
    """This asks uv, because ``pip --platform`` reads the markers for the machine it is on."""
    python, machine, system = target
    flags = [f"--python-version={python}", f"--python-platform={machine}-{system}"]
    pins = run(
        sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", *flags, PYPROJECT
    )
    found = re.findall(r"^pygame(?:-ce)?==", pins, re.MULTILINE)
    require(len(found) == 1, f"{target} needs exactly one pygame, and gets {found}")
