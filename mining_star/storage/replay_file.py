"""The replay format, which is also that of the saved run. See docs/formats.md."""

import gzip
import io
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mining_star.model.command import ORDER_OF_BYTE
from mining_star.model.result import Checksum, Count, Result
from mining_star.model.run import CHECKPOINT_EVERY, MOST_COMMANDS, Replay
from mining_star.model.setup import Setup
from mining_star.model.weight import too_heavy
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError, TooHeavyError, TooLargeError
from mining_star.storage.schema import FORMAT, parse_json

MAGIC = b"MINING-STAR-REPLAY\n"
LARGEST_FILE = 6 * 1024 * 1024  # the longest replay fits even when it is not packed
LARGEST_HEADER = 256 * 1024


@dataclass(frozen=True)
class Header:
    """The line of JSON before the commands."""

    setup: Setup
    checkpoints: tuple[Checksum, ...]
    result: Result | None
    runs_before: Count | None = None
    order: Count = 0


class SavedRun(NamedTuple):
    """A run that Continue can go on with."""

    replay: Replay
    runs_before: int | None = None  # how many runs the records held when it was saved
    order: int = 0  # among the saved runs; the highest was played last


def encode_replay(replay: Replay) -> bytes:
    return encode_saved_run(SavedRun(replay))


def decode_replay(data: bytes) -> Replay:
    return decode_saved_run(data).replay


def encode_saved_run(saved: SavedRun) -> bytes:
    replay = saved.replay
    header = Header(replay.setup, replay.checkpoints, replay.result, saved.runs_before, saved.order)
    table = {"format": FORMAT, **vars(header)}
    line = json.dumps(table, separators=(",", ":"), default=vars).encode()
    return gzip.compress(MAGIC + line + b"\n" + replay.commands, compresslevel=6, mtime=0)


def decode_saved_run(data: bytes) -> SavedRun:
    packed = not data.startswith(MAGIC)  # browsers and mail programs may unpack it on its way
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) if packed else io.BytesIO(data) as file:
            if file.read(len(MAGIC)) != MAGIC:
                raise BadFileError("it is not a Mining Star replay")
            line = file.readline(LARGEST_HEADER + 1)
            commands = file.read(MOST_COMMANDS + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFileError(f"it is damaged, or not a Mining Star replay ({error})") from error
    if len(line) > LARGEST_HEADER:
        raise TooLargeError(f"its header is larger than {LARGEST_HEADER:,} bytes")
    header = parse_json(line, Header)
    if why := too_heavy(header.setup.rules):
        raise TooHeavyError(f"its rules are too heavy: {why}")
    if len(commands) > MOST_COMMANDS:
        raise TooLargeError(f"it has more than {MOST_COMMANDS:,} commands")
    if commands.translate(None, delete=bytes(ORDER_OF_BYTE)):
        raise BadFileError("it holds an unknown command")
    if len(header.checkpoints) != len(commands) // CHECKPOINT_EVERY:
        raise BadFileError("its checkpoints do not fit its length")
    replay = Replay(header.setup, commands, header.checkpoints, header.result)
    return SavedRun(replay, header.runs_before, header.order)


def read_replay(path: Path) -> Replay:
    return decode_replay(read_limited(path, LARGEST_FILE))
