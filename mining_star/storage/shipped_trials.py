"""The trials that come with the game. A file's name gives its chapter, its place and its key."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mining_star.model.run import Replay
from mining_star.model.setup import Setup, trial_setup
from mining_star.storage.errors import BadFileError
from mining_star.storage.replay_file import read_replay
from mining_star.storage.resources import ASSETS, AssetError
from mining_star.storage.trial_file import read_trial

FOLDER = ASSETS / "trials"
FILE_NAME = re.compile(r"(\d)-\d-(\w+)")


class ShippedTrial(NamedTuple):
    """One of them, with its author's run."""

    key: str  # of its texts, under ``trial_name`` and ``trial_hint``
    chapter: int  # from 1
    setup: Setup
    author: Replay


@cache
def shipped_trials() -> tuple[ShippedTrial, ...]:
    """In the order in which they are listed."""
    return tuple(_read(path) for path in sorted(FOLDER.glob("[0-9]*.toml")))


def _read(path: Path) -> ShippedTrial:
    name = FILE_NAME.fullmatch(path.stem)
    if not name:
        raise AssetError(path, "its name is not like 1-2-some_key.toml")
    try:
        setup = trial_setup(read_trial(path))
        path = path.with_suffix(".msr")
        author = read_replay(path)
    except (BadFileError, OSError) as error:
        raise AssetError(path, error) from error
    return ShippedTrial(name[2], int(name[1]), setup, author)
