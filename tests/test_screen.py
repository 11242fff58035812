"""The programs behind a private screen cannot keep a test or a tool waiting."""

import os
import signal
import sys

import pytest
import screen

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to ignore")

DEAF = """
import pathlib, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
pathlib.Path(sys.argv[1]).touch()
time.sleep(20)
"""


def python(script, *arguments):
    return screen.running([sys.executable, "-c", script, *arguments], dict(os.environ))


def test_a_program_is_first_asked_to_end():
    with python("import time; time.sleep(20)") as program:
        assert program.poll() is None
    assert program.returncode == -signal.SIGTERM


def test_a_program_that_ignores_sigterm_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "TO_END", 0.5)
    with python(DEAF, tmp_path / "deaf") as program:
        screen.await_start(program, (tmp_path / "deaf").exists)
    assert program.returncode == -signal.SIGKILL


def test_a_program_that_never_gets_ready_is_given_up(monkeypatch):
    monkeypatch.setattr(screen, "TO_START", 0.1)
    with python("import time; time.sleep(20)") as program:
        with pytest.raises(SystemExit, match="did not start"):
            screen.await_start(program, lambda: False)
        assert program.poll() is None


def test_so_is_one_that_has_ended():
    with python("") as program, pytest.raises(SystemExit, match="did not start"):
        screen.await_start(program, lambda: False)
