"""The commands that need no window: ``simulate`` and ``replay --verify``."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from mining_star.console import complain, refuse, write_output
from mining_star.model.playback import MismatchError, OverloadError, Playback
from mining_star.model.result import Result
from mining_star.model.rules.modes import BOARDS, LARGEST_SEED, MODES, has_ranks, has_suits
from mining_star.model.run import Replay
from mining_star.model.setup import Setup, new_setup
from mining_star.pilot.simulation import fly_seeds
from mining_star.pilot.skills import SKILLS
from mining_star.storage.disk import write_atomically
from mining_star.storage.errors import reason
from mining_star.storage.replay_file import encode_replay

REPORTED = ("outcome", "cause", "ticks", "gold_earned", "hits", "checksum")
VARIANTS = ("players", "suit", "second_suit", "rank")


def simulate(flags: dict[str, Any]) -> int:
    seeds = range(flags.get("seed", 0), flags.get("seed", 0) + flags["runs"])
    if seeds[-1] > LARGEST_SEED:
        refuse(f"--seed and --runs go past the largest seed, {LARGEST_SEED}")
    setup, record = _setup_of(flags, seeds[0]), flags.get("record")
    if record:
        _check_record(record, seeds)
    replays = fly_seeds(SKILLS[flags["pilot"]], setup, seeds)
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    for replay in tqdm(replays, total=len(seeds), unit="run", leave=False, disable=not on_terminal):
        assert replay.result
        with tqdm.external_write_mode():
            _print(replay.setup, replay.result, "json" in flags)
        if record:
            path = _record_path(record, replay.setup.seed, seeds)
            try:
                write_atomically(path, encode_replay(replay))
            except OSError as error:
                complain(f"cannot write {path}: {reason(error)}")
                return 1
    return 0


def _setup_of(flags: dict[str, Any], seed: int) -> Setup:
    board = flags["mode"], flags["difficulty"]
    if board not in BOARDS:
        refuse(f"--difficulty: {board[0]} has only {', '.join(MODES[board[0]].difficulties)}")
    for flag, usual in (("suit", "miner"), ("second_suit", "miner"), ("rank", 0)):
        if flags.get(flag, usual) != usual and not has_suits(board):
            refuse(f"--{flag.replace('_', '-')} needs --mode voyage")
    if flags["rank"] and not has_ranks(board):
        refuse("--rank needs --difficulty normal")
    if "second_suit" in flags and flags["players"] < 2:
        refuse("--second-suit needs --players 2")
    variant = {name: flags[name] for name in VARIANTS if name in flags}
    return new_setup(board, seed, **variant)


def _check_record(record: Path, seeds: range) -> None:
    """Refuse a name that cannot be written, before any run is flown."""
    try:
        if record.is_dir() or not record.parent.is_dir():
            refuse(f"--record: {record} must name a file in a folder that exists")
        with suppress(FileNotFoundError):
            _record_path(record, seeds[-1], seeds).stat()
    except OSError as error:
        refuse(f"--record: cannot write {record}: {reason(error)}")


def _record_path(record: Path, seed: int, seeds: range) -> Path:
    return record.with_stem(f"{record.stem}-{seed}") if len(seeds) > 1 else record


def verify(replay: Replay, path: Path, as_json: bool) -> int:
    try:
        run = Playback(replay).verify()
    except OverloadError as error:
        refuse(f"cannot use {path}: {error}")
    except MismatchError as error:
        complain(f"{path}: {error}")
        return 1
    _print(replay.setup, run.figures(), as_json)
    return 0


def _print(setup: Setup, result: Result, as_json: bool) -> None:
    row = {"seed": setup.seed, **{name: getattr(result, name) for name in REPORTED}}
    if result.sector:
        row.update(sector=result.sector, blocks=result.blocks, gadgets=list(result.gadgets))
    if result.continues:
        row.update(continues=result.continues)
    if rush := setup.rules.rush:
        medal = rush.medals.won_by(result.gold_earned)
        row.update(blocks=result.blocks, best_chain=result.best_chain, medal=medal)
    words = "  ".join(f"{name}: {value}" for name, value in row.items() if value is not None)
    write_output(f"{json.dumps(row) if as_json else words}\n")
