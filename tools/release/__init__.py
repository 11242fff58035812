"""What build_app.py, check_installs.py and check_windows.py share. See docs/releasing.md."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
NAME = "Mining Star"
AWKWARD_FOLDER = "my games 광산 별"
