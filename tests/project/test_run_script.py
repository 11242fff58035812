"""tools/run.py, with real environments but a pip that only notes what it was asked for."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.desk import needs
from tests.helpers import ROOT, command_line

WITHOUT_PIP = """
import pathlib, runpy, subprocess, sys, sysconfig, venv
create, run = venv.create, subprocess.run
def create_with_empty_pip(folder, **how):
    create(folder, **{**how, "with_pip": False})
    pathlib.Path(sysconfig.get_path("purelib", "venv", {"base": folder}), "pip.py").touch()
def fake_pip(command, **how):
    if "pip" not in command:
        return run(command, **how)
    (how["cwd"] / "asked").write_text(" ".join(command[5:]), "utf-8")
venv.create, subprocess.run = create_with_empty_pip, fake_pip
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
"""
PYPROJECT = """
[project]
name = "mining-star"
dependencies = ["pygame"]
optional-dependencies = { test = ["pytest"], dev = ["mining-star[test]", "ruff[all]"] }
"""
WHERE = "import pathlib; print(pathlib.Path(__file__).parts[-3])"


def run_task(clone, task="play", cwd=None, **changes):
    """Whether it set the environment up, and which clone's game ran."""
    program = [sys.executable, "-c", WITHOUT_PIP, clone / "tools/run.py"]
    unset = {"MINING_STAR_VENV": None, "PYTHONPATH": None}
    done = command_line(task, program=program, cwd=cwd or clone.parent, **unset, **changes)
    assert done.returncode == 0, done.stderr
    *set_up, played = done.stdout.splitlines()
    return bool(set_up), played


def make_clone(clone):
    for folder in ("tools", "mining_star"):
        (clone / folder).mkdir(parents=True)
    shutil.copy(ROOT / "tools/run.py", clone / "tools")
    (clone / "pyproject.toml").write_text(PYPROJECT, "utf-8")
    (clone / "mining_star/__init__.py").touch()
    (clone / "mining_star/__main__.py").write_text(WHERE, "utf-8")
    return clone


@pytest.fixture
def clone(tmp_path):
    clone = make_clone(tmp_path / "first")
    assert run_task(clone) == (True, "first")
    assert run_task(clone) == (False, "first")
    return clone


def test_only_libraries_are_installed_and_a_tools_own_processes_find_the_game(clone):
    assert (clone / "asked").read_text("utf-8") == "pygame"
    tool = "import subprocess, sys; subprocess.run([sys.executable, '-m', 'mining_star'])"
    (clone / "tools/tool.py").write_text(tool, "utf-8")
    assert run_task(clone, "tool") == (True, "first")
    assert set((clone / "asked").read_text("utf-8").split()) == {"pygame", "pytest", "ruff[all]"}


def test_a_moved_clone(clone, tmp_path):
    assert run_task(clone.rename(tmp_path / "moved")) == (True, "moved")


def test_a_copied_clone_runs_its_own_code_even_from_inside_the_original(clone, tmp_path):
    copy = shutil.copytree(clone, tmp_path / "copy", symlinks=True)
    assert run_task(copy, cwd=clone) == (True, "copy")


@pytest.mark.parametrize("gone", ["*/python*", "**/site-packages/pip.py"])
def test_a_python_that_has_gone_or_has_a_new_version(clone, gone):
    for path in (clone / ".venv").glob(gone):
        if not path.is_dir():
            path.unlink()
    assert run_task(clone) == (True, "first")


@needs("localedef")
def test_a_hangul_folder_in_a_korean_code_page_even_after_an_editable_install(tmp_path):
    make = ["localedef", "-f", "EUC-KR", "-i", "ko_KR", tmp_path / "ko_KR.EUC-KR"]
    if subprocess.run(make, capture_output=True, timeout=60).returncode:
        pytest.skip("needs the sources of the system's locales")
    korean = {"LOCPATH": tmp_path, "LC_ALL": "ko_KR.EUC-KR", "PYTHONUTF8": 0}
    clone = make_clone(tmp_path / os.fsdecode("내 게임".encode("euc-kr")) / "first")
    assert run_task(clone, **korean) == (True, "first")
    assert run_task(clone, **korean) == (False, "first")
    packages = next(clone.glob(".venv/lib/*/site-packages"))
    (packages / "editable.pth").write_text(f"{tmp_path}/내 게임/first", "utf-8")
    assert run_task(clone, **korean)[1] == "first"
