"""Replays and clips that go to friends, and replays that come from them."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

import platformdirs

from mining_star.model.run import Replay
from mining_star.model.units import SECOND
from mining_star.storage.disk import write_atomically
from mining_star.storage.replay_file import encode_replay

SHARED = "shared"  # in the data folder. Unlike replays/, nothing here is ever deleted.
MOST_LISTED = 200


def save_to_share(replay: Replay, data_folder: Path) -> Path:
    """Returns the file. One run always gets the same name, and no other run gets it."""
    return _save(encode_replay(replay), f"{_name_of(replay)}.msr", data_folder)


def save_clip(gif: bytes, replay: Replay, first_tick: int, data_folder: Path) -> Path:
    """Returns the file, which is named for the run and the second at which the clip starts."""
    return _save(gif, f"{_name_of(replay)}-{first_tick // SECOND}s.gif", data_folder)


def _name_of(replay: Replay) -> str:
    kind = "-".join(replay.setup.board).removeprefix("escape-").removesuffix("-normal")
    return f"mining-star-{kind}-{replay.setup.seed}-{crc32(encode_replay(replay)):08x}"


def _save(data: bytes, name: str, data_folder: Path) -> Path:
    path = data_folder / SHARED / name
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
    return path


def replays_at_hand(data_folder: Path) -> list[Path]:
    """Those in the places where a friend's file is likely to be, newest first."""
    places = (
        data_folder / SHARED,
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    )
    changed = {}
    for place in places:
        with suppress(OSError):
            for path in place.iterdir():
                if path.suffix.lower() == ".msr" and path.is_file():
                    changed[path] = path.stat().st_mtime
    return sorted(changed, key=lambda path: (-changed[path], path))[:MOST_LISTED]
