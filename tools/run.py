"""Set up a virtual environment in .venv, and run something in it. Needs only Python 3.11 or later.

    python3 tools/run.py play [FLAGS]       the game
    python3 tools/run.py test [FLAGS]       the tests
    python3 tools/run.py lint               ruff, mypy and the import layers
    python3 tools/run.py TOOL [FLAGS]       any other script in tools/, such as benchmark

MINING_STAR_VENV names another folder for the environment.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / os.environ.get("MINING_STAR_VENV", ".venv")
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
RELEASE_TOOLS = ("build_app", "check_installs", "check_windows")


def belongs_here() -> bool:
    """Whether the environment's Python starts, and takes the game from this clone."""
    ask = "import importlib.util as u; print(ascii(u.find_spec('mining_star').origin))"
    try:
        answer = subprocess.run([PYTHON, "-I", "-c", ask], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    return answer.strip().decode() == ascii(str(ROOT / "mining_star" / "__init__.py"))


def install(extra: str) -> None:
    """Install the project with an extra, unless that was done here for this pyproject.toml."""
    stamps = list(ENVIRONMENT.glob("installed-*"))
    place = os.fsencode(ENVIRONMENT) + b"\n"  # the environment's own scripts name it
    sound = any(old.read_bytes().startswith(place) for old in stamps) and belongs_here()
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}"
    wanted = place + (ROOT / "pyproject.toml").read_bytes()
    if sound and stamp in stamps and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT} ...", flush=True)
    if not sound:
        # It was moved or copied, or its Python has changed. Only one that is ours is emptied.
        ours = (ENVIRONMENT / "pyvenv.cfg").is_file() and (stamps or ENVIRONMENT == ROOT / ".venv")
        venv.create(ENVIRONMENT, clear=bool(ours), with_pip=True, symlinks=os.name != "nt")
    project = f".[{extra}]" if extra else "."
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", project], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)


def main() -> int:
    task, *flags = sys.argv[1:] or ["--help"]
    script = ROOT / "tools" / f"{task}.py"
    if task == "play":  # -P, or the copy in the current folder would be the one to run
        extra, commands = "", [[PYTHON, "-P", "-m", "mining_star", *flags]]
    elif task == "test":
        extra, commands = "test", [[PYTHON, "-m", "pytest", "-n", "auto", *flags]]
    elif task == "lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        extra, commands = "dev", [[str(PROGRAMS / name), *rest] for name, *rest in checks]
    elif script.is_file():
        extra = "release" if task in RELEASE_TOOLS else "dev"
        commands = [[PYTHON, str(script), *flags]]
    else:
        print(__doc__)
        return 0 if task in ("-h", "--help") else 2
    try:
        install(extra)
        for command in commands:
            subprocess.run(command, cwd=ROOT if task in ("test", "lint") else None, check=True)
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is where an old Python is met)
        sys.exit("Mining Star needs Python 3.11 or later.")
    sys.exit(main())
