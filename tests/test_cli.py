import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pygame
import pytest
from screen import running

from mining_star import __version__
from mining_star.cli import main
from mining_star.model.rules.gadgets import GADGETS
from mining_star.storage.replay_file import encode_replay, read_replay
from tests.desk import needs, until
from tests.helpers import DATA, GAME, ROOT, command_line, environment, lost_run, read_trace
from tests.sweeps import quick_and_swept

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
def faulty(self, *command):
    if self.tick == 30:
        1 / (ending == "close")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
    return step(self, *command)
world.World.step = faulty
run = app.App.run
def with_enter(self, told_to_quit):
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=40))
    run(self, told_to_quit)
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
        (["--lang", "tlh"], "--lang"),
        (["--fullscreen", "--windowed"], "--windowed"),
        (["--data-dir", __file__], "--data-dir"),
        (["--trace", ROOT / "no" / "folder"], "--trace"),
        (["simulate", "--runs", "0"], "--runs"),
        (["simulate", "--pilot", "ace"], "--pilot"),
        (["simulate", "--record", ROOT / "no" / "folder"], "--record"),
        (["simulate", "--record", "n" * 300], "--record"),
        (["simulate", "--runs", 2, "--record", "n" * 255], "--record"),
        (["--data-dir", ""], "--data-dir"),
        (["--trace="], "--trace"),
        (["--renderer", "vulkan"], "--renderer"),
        (["simulate", "--mode", "voyage", "--difficulty", "hard"], "--difficulty"),
        (["simulate", "--suit", "diver"], "--suit needs --mode voyage"),
        (["simulate", "--mode", "endless", "--rank", 1], "--rank needs --mode voyage"),
        (["simulate", "--mode", "voyage", "--rank", 9], "from 0 to 8"),
        (["simulate", "--mode", "voyage", "--suit", "tuxedo"], "--suit"),
        (["simulate", "--mode", "voyage", "--difficulty", "relaxed", "--rank", 1], "normal"),
        (["simulate", "--mode", "daily_voyage", "--suit", "diver"], "--suit needs --mode voyage"),
        (["simulate", "--mode", "voyage", "--second-suit", "diver"], "needs --players 2"),
        (["simulate", "--players", 3], "from 1 to 2"),
        (["replay", ROOT / "tests/data/heavy.msr", "--verify"], "rules are too heavy"),
        (["simulat"], "invalid choice"),
        (["--seed", 1, "missing.msr"], "cannot read missing.msr"),
        (["replay"], "FILE"),
        (["replay", "missing.msr"], "missing.msr"),
        (["replay", __file__, "--verify"], "not a Mining Star replay"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(capsys, arguments, named):
    with pytest.raises(SystemExit) as ending:
        sys.exit(main(list(map(str, arguments))))
    done = subprocess.CompletedProcess(arguments, ending.value.code, *capsys.readouterr())
    assert named in one_line(done, 2)


def test_so_does_the_program_itself():
    assert "--bogus" in one_line(command_line("--bogus"), 2)


@pytest.mark.sweep
def test_simulate_takes_a_suit_a_rank_and_two_players(tmp_path):
    flags = (
        "--mode",
        "voyage",
        "--suit",
        "diver",
        "--rank",
        8,
        "--players",
        2,
        "--pilot",
        "novice",
    )
    done = command_line("simulate", *flags, "--json", "--record", tmp_path / "run.msr")
    setup = read_replay(tmp_path / "run.msr").setup
    assert (setup.suit, setup.rank, setup.players) == ("diver", 8, 2)
    assert command_line("replay", tmp_path / "run.msr", "--verify", "--json").stdout == done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display(tmp_path):
    unset = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"))
    done = command_line("--data-dir", tmp_path, XDG_RUNTIME_DIR=None, **unset)
    assert "no display" in one_line(done, 1)


@pytest.fixture(scope="module")
def second_copy(tmp_path_factory):
    place = tmp_path_factory.mktemp("copy")
    shutil.copytree(ROOT / "mining_star", place / "mining_star")
    return place


@pytest.mark.sweep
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
def test_a_missing_or_broken_asset_is_named(second_copy, tmp_path, name, contents):
    shutil.copytree(ROOT / "assets", second_copy / "assets", dirs_exist_ok=True)
    path = second_copy / "assets" / name
    path.write_bytes(contents) if contents else path.unlink()
    done = command_line("--data-dir", tmp_path / "data", cwd=second_copy)
    assert path.name in one_line(done, 1)


@pytest.mark.sweep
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


@pytest.mark.sweep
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


@pytest.mark.sweep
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


@pytest.mark.sweep
def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path):
    home = {"HOME": tmp_path / "home", "USERPROFILE": tmp_path / "home"}
    assert scripted("close", "yes", "--data-dir=~/x", cwd=tmp_path, **home).returncode == 0
    assert (tmp_path / "home/x/run.msr").exists()
    assert not (tmp_path / "~").exists()


@pytest.mark.sweep
def test_with_no_console_a_bad_replay_is_refused_in_the_window(tmp_path):
    flags = (__file__, "--data-dir", tmp_path, "--trace", tmp_path / "trace")
    assert scripted("close", "none", *flags).returncode == 0
    assert read_trace(tmp_path / "trace")[0]["name"] == "title"
    assert read_replay(tmp_path / "run.msr").commands


@pytest.mark.sweep
@needs("localedef")
def test_installed_under_a_hangul_folder_in_a_korean_code_page(tmp_path):
    make = ["localedef", "-f", "EUC-KR", "-i", "ko_KR", tmp_path / "ko_KR.EUC-KR"]
    if subprocess.run(make, capture_output=True, timeout=60).returncode:
        pytest.skip("needs the sources of the system's locales")
    place = tmp_path / os.fsdecode("게임".encode("euc-kr"))
    for folder in ("mining_star", "assets"):
        shutil.copytree(ROOT / folder, place / folder)
    korean = {"LOCPATH": tmp_path, "LC_ALL": "ko_KR.EUC-KR", "PYTHONUTF8": 0}
    done = scripted("close", "yes", "--data-dir", place / "data", cwd=place, **korean)
    assert done.returncode == 0
    assert read_replay(place / "data/run.msr").commands


@pytest.mark.parametrize(
    "removed", quick_and_swept(["_sdl2"], ["*", "__init__.py", "_sdl2", "font.*", "transform.*"])
)
def test_a_pygame_that_is_half_removed_gets_one_line_with_the_repair(tmp_path, removed):
    installed = Path(pygame.__file__).parent
    shutil.copytree(installed, tmp_path / "pygame", ignore=shutil.ignore_patterns(removed, "docs"))
    for libraries in installed.parent.glob("pygame*.libs"):
        (tmp_path / libraries.name).symlink_to(libraries)
    python = [sys.executable, "-S", "-m", "mining_star"]
    line = one_line(command_line(program=python, cwd=tmp_path), 1)
    assert f"pip install --force-reinstall pygame{'-ce' * hasattr(pygame, 'IS_CE')}" in line


def test_any_other_missing_library_is_named_too():
    done = command_line("simulate", program=[sys.executable, "-S", "-m", "mining_star"])
    assert one_line(done, 1).endswith("--force-reinstall tqdm")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments", [["--help"], ["--version"], [DATA / "replays/hard-average.msr", "--verify"]]
)
def test_a_full_stdout(arguments):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [*GAME, *arguments], stdout=full, stderr=subprocess.PIPE, env=environment(), timeout=60
        )
    assert done.returncode == 1
    assert done.stderr == b"mining-star: cannot write the output: No space left on device\n"


def test_killing_simulate_ends_its_workers(tmp_path):
    command = [*GAME, "simulate", "--pilot=novice", "--difficulty=hard", "--runs=5000"]
    rows = tmp_path / "rows"
    with rows.open("wb") as output, running(command, environment(), output.fileno()) as simulate:
        until(rows.read_bytes)
        workers = psutil.Process(simulate.pid).children(recursive=True)
        simulate.kill()

    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert workers
    until(lambda: not any(map(alive, workers)))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("mode", "more"),
    [("endless", []), ("voyage", ["sector", "blocks", "gadgets"])],
)
def test_simulate_other_modes(tmp_path, mode, more):
    flags = ["--mode", mode, "--pilot", "novice", "--json", "--record", tmp_path / "a.msr"]
    row = json.loads(command_line("simulate", *flags).stdout)
    assert (list(row)[7:], read_replay(tmp_path / "a.msr").setup.mode) == (more, mode)
    assert json.loads(command_line(tmp_path / "a.msr", "--verify", "--json").stdout) == row
    if more:
        assert (row["sector"] >= 1, row["blocks"] > 0) == (True, True)
        assert set(row["gadgets"]) < {gadget.name for gadget in GADGETS}
