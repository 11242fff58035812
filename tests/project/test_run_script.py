"""tools/run.py, with real environments but a pip that only points them at the clone."""

import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT

WITHOUT_PIP = """
import runpy, subprocess, sys, venv
create, run = venv.create, subprocess.run
venv.create = lambda folder, **how: create(folder, **{**how, "with_pip": False})
def fake_pip(command, **how):
    if "pip" not in command:
        return run(command, **how)
    point = "import os, sysconfig as s; print(os.getcwd(), file=open(s.get_path('purelib')"
    return run([command[0], "-c", point + " + '/clone.pth', 'w'))"], **how)
subprocess.run = fake_pip
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def play(clone, cwd):
    command = [sys.executable, "-c", WITHOUT_PIP, clone / "tools/run.py", "play"]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=True)
    *set_up, played = done.stdout.splitlines()
    return bool(set_up), played


@pytest.fixture
def clone(tmp_path, monkeypatch):
    for name in ("MINING_STAR_VENV", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    clone = tmp_path / "first"
    for folder in ("tools", "mining_star"):
        (clone / folder).mkdir(parents=True)
    shutil.copy(ROOT / "tools/run.py", clone / "tools")
    for name in ("pyproject.toml", "mining_star/__init__.py"):
        (clone / name).touch()
    where = "import pathlib; print(pathlib.Path(__file__).parts[-3])"
    (clone / "mining_star/__main__.py").write_text(where, "utf-8")
    assert play(clone, tmp_path) == (True, "first")
    assert play(clone, tmp_path) == (False, "first")
    return clone


def test_a_moved_clone(clone, tmp_path):
    assert play(clone.rename(tmp_path / "moved"), tmp_path) == (True, "moved")


def test_a_copied_clone_runs_its_own_code_even_from_inside_the_original(clone, tmp_path):
    copy = shutil.copytree(clone, tmp_path / "copy", symlinks=True)
    assert play(copy, cwd=clone) == (True, "copy")


@pytest.mark.parametrize("gone", ["*/python*", "**/site-packages/*.pth"])
def test_a_python_that_has_gone_or_has_a_new_version(clone, tmp_path, gone):
    for path in (clone / ".venv").glob(gone):
        if not path.is_dir():
            path.unlink()
    assert play(clone, tmp_path) == (True, "first")
