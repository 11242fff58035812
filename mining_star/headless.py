"""The commands that need no window: ``simulate`` and ``replay --verify``."""

import json
import sys
from pathlib import Path

from tqdm import tqdm

from mining_star.console import complain, write_output
from mining_star.model.playback import MismatchError, Playback
from mining_star.model.result import Result
from mining_star.model.run import Replay
from mining_star.model.setup import Setup
from mining_star.pilot.simulation import fly_seeds
from mining_star.pilot.skills import SKILLS
from mining_star.storage.disk import write_atomically
from mining_star.storage.errors import reason
from mining_star.storage.replay_file import encode_replay

FIGURES = ("outcome", "cause", "ticks", "gold_earned", "hits", "checksum")


def simulate(pilot: str, setup: Setup, seeds: range, as_json: bool, record: Path | None) -> int:
    replays = fly_seeds(SKILLS[pilot], setup, seeds)
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    for replay in tqdm(replays, total=len(seeds), unit="run", leave=False, disable=not on_terminal):
        assert replay.result
        seed = replay.setup.seed
        with tqdm.external_write_mode():
            _print(seed, replay.result, as_json)
        if record:
            path = record_path(record, seed, seeds)
            try:
                write_atomically(path, encode_replay(replay))
            except OSError as error:
                complain(f"cannot write {path}: {reason(error)}")
                return 1
    return 0


def record_path(record: Path, seed: int, seeds: range) -> Path:
    return record.with_stem(f"{record.stem}-{seed}") if len(seeds) > 1 else record


def verify(replay: Replay, path: Path, as_json: bool) -> int:
    try:
        run = Playback(replay).verify()
    except MismatchError as error:
        complain(f"{path}: {error}")
        return 1
    _print(replay.setup.seed, run.figures(), as_json)
    return 0


def _print(seed: int, result: Result, as_json: bool) -> None:
    row = {"seed": seed, **{name: getattr(result, name) for name in FIGURES}}
    if result.sector:
        row.update(sector=result.sector, blocks=result.blocks, gadgets=list(result.gadgets))
    words = "  ".join(f"{name}: {value}" for name, value in row.items() if value is not None)
    write_output(f"{json.dumps(row) if as_json else words}\n")
