"""What the tasks that build and check a release share. See docs/releasing.md."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
NAME = "Mining Star"
WINDOWS_CONTENTS = "mining-star-files"  # the folder beside the program, with all else that it needs
AWKWARD_FOLDER = "my games 광산 별"
