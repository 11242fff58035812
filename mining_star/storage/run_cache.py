"""``run.cache``: the saved run's world at its latest checkpoint, which makes Continue quick.

It is only a cache. It is used if it was made by this very code from these very commands, and its
world has the checksum that the saved run records there. Otherwise the commands are played again.
"""

import io
import pickle
import sys
from pathlib import Path
from typing import Any
from zlib import crc32

from mining_star import __version__, model
from mining_star.model.playback import Playback
from mining_star.model.run import CHECKPOINT_EVERY, Replay
from mining_star.model.world import World

LARGEST_FILE = 16 * 1024 * 1024
CONTAINERS = {
    ("random", "Random"),
    ("collections", "Counter"),
    ("collections", "deque"),
    ("builtins", "range"),
}


class ModelOnly(pickle.Unpickler):
    """Makes nothing but the model's own classes, none of which can reach a file or the system."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in CONTAINERS:
            return super().find_class(module, name)
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, type) and found.__module__.startswith(f"{model.__name__}."):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a world")


def encode_cache(replay: Replay, position: int, world: bytes) -> bytes:
    return f"{position} {_seal(replay, position, world)}\n".encode() + world


def resume(replay: Replay, cache: bytes) -> Playback:
    """A playback that is as far into the replay as the cache can bring it."""
    playback = Playback(replay)
    try:
        header, _, pickled = cache.partition(b"\n")
        position, seal = map(int, header.split())
        if position > 0 and seal == _seal(replay, position, pickled):
            world = ModelOnly(io.BytesIO(pickled)).load()
            recorded = replay.checkpoints[position // CHECKPOINT_EVERY - 1]
            if isinstance(world, World) and world.checksum() == recorded:
                playback.world, playback.position = world, position
    except Exception:  # whatever is wrong with it, the commands are still there
        pass
    return playback


def _seal(replay: Replay, position: int, world: bytes) -> int:
    sources = [path.stat() for path in sorted(Path(model.__path__[0]).rglob("*.py"))]
    code = __version__, sys.version, [(source.st_size, source.st_mtime) for source in sources]
    return crc32(repr((code, replay.setup)).encode() + replay.commands[:position] + world)
