"""Checking that the dependencies have wheels, so need no compiler, wherever the game is offered."""

import re
import sys
import tomllib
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
    """This asks uv, because ``pip --platform`` reads the markers for the machine it is on."""
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:"]
    pythons = supported_pythons()
    for python, machine, system in product(pythons, MACHINES, SYSTEMS):
        target = [f"--python-version={python}", f"--python-platform={machine}-{system}"]
        pins = run(*resolve, *target, PYPROJECT)
        found = re.findall(r"^pygame(?:-ce)?==", pins, re.MULTILINE)
        require(len(found) == 1, f"{target} needs exactly one pygame, and gets {found}")
    passed(f"wheels for Python {', '.join(pythons)} on three systems, x86-64 and Arm")
