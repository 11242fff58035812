"""Record again the Rushes in tests/data: a pass of every phrase, and two whole runs."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from typing import get_args

from rush.trials import is_a_pass, trial

from mining_star.model.rules.names import PhraseName
from mining_star.model.run import Replay
from mining_star.model.setup import Setup, new_setup
from mining_star.pilot.simulation import fly
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import encode_replay

DATA = Path(__file__).resolve().parent.parent / "tests" / "data"
SEEDS = 20


def record(
    name: str, pilots: list[str], setup: Callable[[int], Setup], will_do: Callable[[Replay], bool]
) -> None:
    """The first pilot and seed whose run will do."""
    for pilot, seed in product(pilots, range(SEEDS)):
        replay = fly(SKILLS[pilot], setup(seed))
        if will_do(replay):
            (DATA / f"{name}.msr").write_bytes(encode_replay(replay))
            print(f"{name}: {replay.setup.difficulty}, the {pilot} pilot, seed {seed}")
            return
    raise SystemExit(f"{name}: none of {SEEDS} seeds gave such a run. Have the rules grown unfair?")


def has_lasted(replay: Replay) -> bool:
    return replay.result is not None and replay.result.outcome == "escaped"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("phrases", "runs"))
    only = parser.parse_args().only
    if only != "runs":
        for name in get_args(PhraseName):
            record(f"phrases/{name}", ["average", "expert"], partial(trial, name), is_a_pass)
    if only != "phrases":
        record(
            "replays/rush-expert", ["expert"], partial(new_setup, ("rush", "normal")), has_lasted
        )
        for_two = partial(new_setup, ("rush", "hard"), players=2)
        record("replays/rush-hard-pair", ["expert"], for_two, has_lasted)


if __name__ == "__main__":
    main()
