"""What has to be measured in a real window, each program in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from screen import LAPTOP, private_desktop

from bench.rows import Row, at_least, at_most, ms

SUBJECT = [sys.executable, "-m", "bench.subject"]
TOOLS = Path(__file__).resolve().parent.parent
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


@contextmanager
def screen(size: tuple[int, int]) -> Iterator[tuple[dict[str, str], str]]:
    """The environment for a virtual desktop, and a data folder."""
    with private_desktop(size) as env, tempfile.TemporaryDirectory() as folder:
        env["PYTHONPATH"] = os.pathsep.join(map(str, (TOOLS, TOOLS.parent)))
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game starts from bytecode
        yield env, folder


def _ask(env: dict[str, str], *arguments: object) -> Any:
    return json.loads(subprocess.check_output([*SUBJECT, *map(str, arguments)], env=env))


def presenting() -> Iterator[Row]:
    for size in (LAPTOP, FULL_HD, ULTRA_HD):
        with screen(size) as (env, _):
            ours, scaled = (_ask(env, "present", way, *size) for way in ("game", "scaled"))
        name = f"{size[0]} x {size[1]}: getting a frame on screen, times pygame.SCALED"
        yield at_most(name, ours / scaled, 1, f"{ms(ours)} against {ms(scaled)}")


def pacing() -> Iterator[Row]:
    for size, duration, display in (
        (LAPTOP, 60, "none"),
        (FULL_HD, 20, "none"),
        (LAPTOP, 20, "vsync"),
    ):
        with screen(size) as (env, folder):
            played = _ask(env, "paced", folder, duration, display)
        shown = played["shown"]
        took, gaps = shown[-1] - shown[0], sorted(b - a for a, b in pairwise(shown))
        case = f"{size[0]} x {size[1]}{', acted vsync' if display == 'vsync' else ''}"
        if duration == 60:
            rate = played["ticks"] / took
            yield Row(
                "ticks a second over a minute",
                round(rate, 3),
                "60.0",
                round(rate, 1) == 60,
                f"{played['ticks']} ticks",
            )
            yield at_most(
                "key presses not in the next frame", played["late_keys"], 0, f"of {len(gaps) // 30}"
            )
        yield at_least(f"{case}: frames a second", len(gaps) / took, 59.5, f"over {duration} s")
        slowest = gaps[len(gaps) * 99 // 100]
        detail = f"{ms(slowest)}; the longest {ms(gaps[-1])}"
        yield at_most(f"{case}: 99th percentile gap, in frames", slowest * 60, 1.25, detail)


def _start(env: dict[str, str], *arguments: object) -> tuple[float, float]:
    """The seconds until a program's first frame, and its memory then."""
    started, pipe = time.time(), subprocess.PIPE
    with subprocess.Popen(
        [*SUBJECT, *map(str, arguments)], env=env, stdin=pipe, stdout=pipe
    ) as child:
        assert child.stdout
        return json.loads(child.stdout.readline()) - started, psutil.Process(
            child.pid
        ).memory_info().rss / 1e6


def starting() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        # pygame imports numpy and pkg_resources if it finds them. A player has neither, and they
        # would flatter the ratios. The bare window is opened the same quick way as the game's.
        for module in ("numpy", "pkg_resources"):
            (Path(folder) / f"{module}.py").write_text("raise ImportError", encoding="ascii")
        env.update(
            PYTHONPATH=folder + os.pathsep + env["PYTHONPATH"], SDL_FRAMEBUFFER_ACCELERATION="0"
        )
        pairs = [(*_start(env, "game", folder), *_start(env, "bare", 1536, 864)) for _ in range(9)]
        playing = _start(env, "game", folder, "play")[1]
    our_time, our_size, bare_time, bare_size = (
        median(column) for column in zip(*pairs, strict=True)
    )
    yield at_most(
        "start to title, times a bare program",
        our_time / bare_time,
        2,
        f"{ms(our_time)} against {ms(bare_time)}",
    )
    yield at_most(
        "memory at the title, times a bare program",
        our_size / bare_size,
        2,
        f"{our_size:.0f} MB against {bare_size:.0f} MB",
    )
    yield at_most(
        "memory in play, times a bare program", playing / bare_size, 2, f"{playing:.0f} MB"
    )


def idling() -> Iterator[Row]:
    with screen(FULL_HD) as (env, folder):
        (Path(folder) / "settings.toml").write_text("no_damage = true", encoding="ascii")
        game = psutil.Popen([sys.executable, "-m", "mining_star", "--data-dir", folder], env=env)

        def load_after(*xdotool: str) -> float:
            subprocess.run(["xdotool", *xdotool], env=env, check=True)
            time.sleep(1)
            return game.cpu_percent(interval=4)

        time.sleep(3)
        playing = load_after("key", "Return")
        paused = load_after("key", "p")
        minimised = load_after("key", "p", "getactivewindow", "windowminimize")
        game.terminate()
        game.wait()
    for name, load in (("paused", paused), ("minimised", minimised)):
        yield at_most(
            f"CPU when {name}, share of play's",
            load / playing,
            0.25,
            f"{load:.1f} % of a core against {playing:.1f} %",
        )
