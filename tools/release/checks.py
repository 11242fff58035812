"""Running a step of a release, and stopping with its output when it fails."""

import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]
Environment = Mapping[str, str]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {problem}")


def passed(what: str) -> None:
    print(f"ok: {what}", flush=True)


def run(*command: str | Path, env: Environment | None = None, status: int = 0) -> str:
    """Run a program that must end with this status. Returns what it printed."""
    done = subprocess.run(
        command,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    line = shlex.join(map(str, command))
    require(done.returncode == status, f"{line} ended with {done.returncode}\n{done.stdout}")
    return done.stdout
