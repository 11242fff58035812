"""Set up a virtual environment in .venv, and run something in it. Needs only Python 3.11 or later.

    python3 tools/run.py play [FLAGS]       the game
    python3 tools/run.py test [FLAGS]       the tests
    python3 tools/run.py lint               ruff, mypy and the import layers
    python3 tools/run.py TOOL [FLAGS]       any other script in tools/, such as benchmark

The environment holds only the libraries. The game is found through PYTHONPATH, because the .pth
file of an editable install fails under a Hangul folder on Korean Windows, or when macOS hides it.
MINING_STAR_VENV names another folder for the environment.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this script is where an old Python is met)
    sys.exit("Mining Star needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / os.environ.get("MINING_STAR_VENV", ".venv")
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
RELEASE_TOOLS = ("build_app", "build_installer", "check_installs", "check_windows")
TO_START, TO_INSTALL = 60, 3600  # seconds


def has_working_python() -> bool:
    """Whether it starts and finds its packages, which another version of Python would not."""
    ask = [PYTHON, "-I", "-c", "import pip"]
    try:
        subprocess.run(ask, capture_output=True, check=True, timeout=TO_START)
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def libraries(extra: str) -> list[str]:
    """What pyproject.toml asks for, with one of its extras or none."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = list(project["dependencies"])
    for requirement in project["optional-dependencies"].get(extra, []):
        name, _, other_extra = requirement.removesuffix("]").partition("[")
        wanted += libraries(other_extra) if name == project["name"] else [requirement]
    return wanted


def install(extra: str) -> None:
    """Install the libraries of an extra, unless that was done here for this pyproject.toml."""
    stamps = list(ENVIRONMENT.glob("installed-*"))
    place = os.fsencode(ENVIRONMENT) + b"\n"  # the environment's own scripts name it
    sound = any(old.read_bytes().startswith(place) for old in stamps) and has_working_python()
    stamp = ENVIRONMENT / f"installed-{extra or 'game'}"
    wanted = place + (ROOT / "pyproject.toml").read_bytes()
    if sound and stamp in stamps and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT} ...", flush=True)
    if not sound:
        # It was moved or copied, or its Python does not work. Only one that is ours is emptied.
        ours = (ENVIRONMENT / "pyvenv.cfg").is_file() and (stamps or ENVIRONMENT == ROOT / ".venv")
        venv.create(ENVIRONMENT, clear=bool(ours), with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "-q", *libraries(extra)]
    subprocess.run(pip, cwd=ROOT, check=True, timeout=TO_INSTALL)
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
    folder = ROOT if task in ("test", "lint") else None
    search_path = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    env = os.environ | {"PYTHONPATH": search_path}
    try:
        install(extra)
        for command in commands:
            subprocess.run(command, cwd=folder, env=env, check=True)
    except subprocess.TimeoutExpired:
        sys.exit(f"pip has not finished in {TO_INSTALL // 60} minutes. Is the network down?")
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
