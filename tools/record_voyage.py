"""Record again the voyages in tests/data/replays, after a change to Voyage's rules."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from voyage.trials import fight

from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import encode_replay

REPLAYS = Path(__file__).resolve().parent.parent / "tests" / "data" / "replays"


def record(
    name: str, skill: str, start: Callable[[int], Run], will_do: Callable[[World], bool]
) -> None:
    """The first seed on which the pilot's run will do."""
    for seed in count():
        run, pilot = start(seed), Autopilot(SKILLS[skill], seed)
        while not run.world.outcome:
            run.step(pilot.command(run.world))
        if will_do(run.world):
            (REPLAYS / f"{name}.msr").write_bytes(encode_replay(run.replay()))
            print(f"{name}: seed {seed}")
            return


def voyage(seed: int) -> Run:
    return Run(new_setup(("voyage", "normal"), seed))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    record("voyage-expert", "expert", voyage, lambda world: world.outcome == "escaped")
    record(
        "voyage-novice",
        "novice",
        voyage,
        lambda world: world.field.guardian is not None and world.outcome == "dead",
    )
    for sector in SECTORS:
        record(
            f"fight-{sector.guardian.name}",
            "expert",
            partial(fight, sector.name),
            lambda world: (
                world.outcome == "escaped"
                and world.astronaut.hearts == world.astronaut.rules.hearts
            ),
        )


if __name__ == "__main__":
    main()
