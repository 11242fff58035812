import json
import shutil
import sys
from dataclasses import replace

import pytest
from helpers import ROOT, command_line, lost_run, read_trace

from mining_star import __version__
from mining_star.storage.replay_file import encode_replay, read_replay

# Starts a run through the real command line, and then meets an error or a closed window.
SCRIPTED = """
import sys, pygame
from mining_star import app, cli
from mining_star.model import world
ending, console = sys.argv.pop(1), sys.argv.pop(1)
if console == "none":
    sys.stdout = sys.stderr = None
    from mining_star import launch
    launch.show_error = lambda message: print(ascii(message), file=sys.__stdout__)
step = world.World.step
def faulty(self, command):
    if self.tick == 30:
        1 / (ending == "close")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
    return step(self, command)
world.World.step = faulty
run = app.App.run
def with_enter(self, pacer):
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=40))
    run(self, pacer)
app.App.run = with_enter
sys.exit(cli.main())
"""


def scripted(*arguments, **changes):
    python = [sys.executable, "-X", "warn_default_encoding", "-c", SCRIPTED]
    return command_line(*arguments, program=python, **changes)


def one_line(done, status):
    assert (done.returncode, done.stdout) == (status, "")
    (line,) = done.stderr.splitlines()
    return line


def test_help_and_version_need_no_pygame():
    python = [sys.executable, "-X", "importtime", "-m", "mining_star"]
    done = command_line("--version", program=python)
    assert (done.returncode, done.stdout) == (0, f"mining-star {__version__}\n")
    assert "pygame" not in done.stderr
    assert command_line("--help").stdout.startswith("usage: mining-star")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--bogus"], "--bogus"),
        (["--seed", "x"], "--seed"),
        (["--seed", "-1"], "--seed"),
        (["--lang", "fr"], "--lang"),
        (["--fullscreen", "--windowed"], "--windowed"),
        (["--data-dir", __file__], "--data-dir"),
        (["--trace", ROOT / "no" / "folder"], "--trace"),
        (["simulate", "--runs", "0"], "--runs"),
        (["simulate", "--pilot", "ace"], "--pilot"),
        (["simulate", "--record", ROOT / "no" / "folder"], "--record"),
        (["replay"], "FILE"),
        (["replay", "missing.msr"], "missing.msr"),
        (["replay", __file__, "--verify"], "not a Mining Star replay"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(arguments, named):
    assert named in one_line(command_line(*arguments), 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display(tmp_path):
    unset = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"))
    done = command_line("--data-dir", tmp_path, XDG_RUNTIME_DIR=None, **unset)
    assert "no display" in one_line(done, 1)


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("images/earth.png", None),
        ("sounds/hit_2.ogg", None),
        ("music/ending.ogg", None),
        ("fonts/StarPixel.ttf", None),
        ("text/en.toml", None),
        ("images/logo.png", b"junk"),
        ("music/title.ogg", b"junk"),
        ("fonts/StarPixel.ttf", b"junk"),
        ("text/en.toml", b"junk"),
    ],
)
def test_a_missing_or_broken_asset_is_named(tmp_path, name, contents):
    for folder in ("mining_star", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = tmp_path / "assets" / name
    path.write_bytes(contents) if contents else path.unlink()
    done = command_line("--data-dir", tmp_path / "data", cwd=tmp_path)
    assert path.name in one_line(done, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="HOME and the locale work this way on Linux")
def test_a_hangul_home_in_an_ascii_locale(tmp_path):
    home = tmp_path / "우주 비행사"
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    flags = ("--lang", "ko", "--seed", 5, "--trace", tmp_path / "기록")
    done = scripted("close", "yes", *flags, HOME=home, XDG_DATA_HOME=None, **ascii_only)
    assert done.returncode == 0
    assert "mining_star" not in done.stderr
    assert read_replay(home / ".local/share/mining-star/run.msr").setup.seed == 5
    assert read_trace(tmp_path / "기록")[1]["name"] == "play"


@pytest.mark.parametrize("console", ["yes", "none"])
def test_an_unexpected_error_saves_the_run_and_says_where_the_log_is(tmp_path, console):
    done = scripted("fail", console, "--data-dir", tmp_path, "--lang", "en")
    assert done.returncode == 1
    message = done.stdout if console == "none" else done.stderr
    assert "Your run is saved." in message
    assert "crash.log" in message
    assert "Traceback" not in done.stderr
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert len(read_replay(tmp_path / "run.msr").commands) == 30


def test_no_console(tmp_path):
    assert scripted("close", "none", "--data-dir", tmp_path).returncode == 0
    assert read_replay(tmp_path / "run.msr").commands


def test_simulate_records_runs_that_verify(tmp_path):
    flags = ["--pilot", "novice", "--difficulty", "hard", "--json"]
    done = command_line(
        "simulate", *flags, "--seed", 4, "--runs", 2, "--record", tmp_path / "a.msr"
    )
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr, [row["seed"] for row in rows]) == (0, "", [4, 5])
    assert list(rows[0]) == ["seed", "outcome", "cause", "ticks", "gold_earned", "hits", "checksum"]
    alone = command_line("simulate", *flags, "--seed", 5, "--record", tmp_path / "b.msr")
    verified = command_line("replay", tmp_path / "a-5.msr", "--verify", "--json")
    assert json.loads(alone.stdout) == json.loads(verified.stdout) == rows[1]
    assert read_replay(tmp_path / "b.msr") == read_replay(tmp_path / "a-5.msr")


def test_verify_names_the_first_checkpoint_that_differs(tmp_path):
    replay = lost_run().replay()
    commands = replay.commands[:700] + bytes(20) + replay.commands[720:]
    (tmp_path / "a.msr").write_bytes(encode_replay(replace(replay, commands=commands)))
    line = one_line(command_line("replay", tmp_path / "a.msr", "--verify"), 1)
    assert "checkpoint 2 (tick 1200) differs" in line
