"""What has to be measured in a real window, each program in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from screen import LAPTOP, private_desktop, running

from bench.rows import Row, at_least, at_most, ms

SUBJECT = [sys.executable, "-m", "bench.subject"]
TOOLS = Path(__file__).resolve().parent.parent
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
PATIENCE = 1200  # seconds for one program; playing a twelve-hour run through takes minutes
STARTS = 31  # of each program, by turns
RENDERERS = ("software", "gpu")
BARE = ("bare", 1536, 864)  # the size of the game's window there


@contextmanager
def screen(size: tuple[int, int]) -> Iterator[tuple[dict[str, str], str]]:
    """The environment for a virtual desktop, and a data folder."""
    with private_desktop(size) as env, tempfile.TemporaryDirectory() as folder:
        env["PYTHONPATH"] = os.pathsep.join(map(str, (TOOLS, TOOLS.parent)))
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game starts from bytecode
        yield env, folder


def ask(env: dict[str, str], *arguments: object) -> Any:
    command = [*SUBJECT, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env=env, timeout=PATIENCE))


def as_a_player(env: dict[str, str], folder: str) -> None:
    """pygame imports numpy and pkg_resources if it finds them, which would flatter the ratios.

    A player has neither. The bare window is opened the same quick way as the game's.
    """
    for module in ("numpy", "pkg_resources"):
        (Path(folder) / f"{module}.py").write_text("raise ImportError", encoding="ascii")
    env.update(PYTHONPATH=folder + os.pathsep + env["PYTHONPATH"], SDL_FRAMEBUFFER_ACCELERATION="0")


def presenting() -> Iterator[Row]:
    for size in (LAPTOP, FULL_HD, ULTRA_HD):
        with screen(size) as (env, _):
            scaled = ask(env, "present", "scaled", *size)
            for renderer in RENDERERS:
                ours = ask(env, "present", renderer, *size)
                name = f"{renderer}, {size[0]} x {size[1]}: a frame on screen, times pygame.SCALED"
                yield at_most(name, ours / scaled, 1, f"{ms(ours)} against {ms(scaled)}")


def pacing() -> Iterator[Row]:
    cases = ((LAPTOP, 60, "none"), (FULL_HD, 20, "none"), (LAPTOP, 20, "vsync"))
    largest = ("software", (ULTRA_HD, 20, "none"))
    for renderer, (size, duration, display) in (*product(RENDERERS, cases), largest):
        with screen(size) as (env, folder):
            played = ask(env, "paced", folder, duration, display, renderer)
        shown = played["shown"]
        took, gaps = shown[-1] - shown[0], sorted(b - a for a, b in pairwise(shown))
        case = f"{renderer}, {size[0]} x {size[1]}{', acted vsync' if display == 'vsync' else ''}"
        if duration == 60:
            rate = played["ticks"] / took
            yield Row(
                f"{renderer}: ticks a second over a minute",
                round(rate, 3),
                "60.0",
                round(rate, 1) == 60,
                f"{played['ticks']} ticks",
            )
            yield at_most(
                f"{renderer}: key presses not in the next frame",
                played["late_keys"],
                0,
                f"of {len(gaps) // 30}",
            )
        yield at_least(f"{case}: frames a second", len(gaps) / took, 59.5, f"over {duration} s")
        slowest = gaps[len(gaps) * 99 // 100]
        detail = f"{ms(slowest)}; the longest {ms(gaps[-1])}"
        yield at_most(f"{case}: 99th percentile gap, in frames", slowest * 60, 1.25, detail)


def time_to_start(env: dict[str, str], *arguments: object) -> float:
    started = time.time()
    return float(ask(env, *arguments)["at"] - started)


def starting() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        as_a_player(env, folder)
        used, samples = Path(folder, "used"), TOOLS.parent / "tests/data/format-2"
        shutil.copytree(samples, used, ignore=shutil.ignore_patterns("window.*"))
        rounds = [
            (time_to_start(env, *BARE), time_to_start(env, "ready", used)) for _ in range(STARTS)
        ]
    bare, ours = (median(column) for column in zip(*rounds, strict=True))
    # Round by round, since the machine's speed changes from one second to the next.
    ratio = median(ours / bare for bare, ours in rounds)
    name = "start to the first key answered, times a bare program"
    yield at_most(name, ratio, 3, f"{ms(ours)} against {ms(bare)}")


def memory() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        as_a_player(env, folder)
        bare = ask(env, *BARE)["megabytes"]
        voyages = ask(env, "voyaged", folder, 10)
        restarts = ask(env, "restarted", folder, 200)
    first, most = voyages[0], [max(voyage.values()) for voyage in voyages]
    sectors = ", ".join(f"{name} {size:.0f}" for name, size in first.items())
    yield at_most(
        "memory in the fullest sector, times a bare program",
        most[0] / bare,
        3.5,
        f"MB: {sectors}; bare {bare:.0f}",
    )
    each = " ".join(f"{size:.0f}" for size in most)
    yield at_most("memory gained over ten voyages, MB", most[-1] - most[0], 5, f"MB: {each}")
    for name, seen in restarts.items():
        before, after = seen["megabytes"][10], seen["megabytes"][-1]
        detail = f"{before:.0f} MB after ten, and {after:.0f} MB"
        yield at_most(f"memory gained over 200 times {name}, MB", after - before, 5, detail)


def idling() -> Iterator[Row]:
    for renderer in RENDERERS:
        yield from _idling(renderer)


def _idling(renderer: str) -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        (Path(folder) / "settings.toml").write_text("no_damage = true", encoding="ascii")
        flags = ["--data-dir", folder, "--renderer", renderer]
        with running([sys.executable, "-m", "mining_star", *flags], env) as game:

            def load_after(*xdotool: str) -> float:
                subprocess.run(["xdotool", *xdotool], env=env, check=True, timeout=PATIENCE)
                time.sleep(1)
                return psutil.Process(game.pid).cpu_percent(interval=4)

            time.sleep(3)
            title = load_after("sleep", "0")
            playing = load_after("key", "Return")
            paused = load_after("key", "p")
            minimised = load_after("key", "p", "getactivewindow", "windowminimize")
    loads = (
        ("on the title", title, 0.35),
        ("paused", paused, 0.25),
        ("minimised", minimised, 0.25),
    )
    for name, load, most in loads:
        yield at_most(
            f"{renderer}: CPU when {name}, share of play's",
            load / playing,
            most,
            f"{load:.1f} % of a core against {playing:.1f} %",
        )
