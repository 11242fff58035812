"""Record again the voyages in tests/data/replays, after a change to Voyage's rules."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from voyage.trials import fight

from mining_star.model.command import Act, Command
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE
from mining_star.model.world import World
from mining_star.pilot.autopilot import USUAL_HABITS
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS, Habits, Skill
from mining_star.storage.replay_file import encode_replay

REPLAYS = Path(__file__).resolve().parent.parent / "tests" / "data" / "replays"
SEEDS = 20
# The expert flies straight from flaw to flaw, past the orrery's eye, too slow to dodge there.
QUICKER = replace(SKILLS["expert"], reaction=5, glance=3)


def record(
    name: str,
    skills: list[Skill],
    start: Callable[[int], Run],
    will_do: Callable[[World], bool],
    habits: Habits = USUAL_HABITS,
) -> None:
    """The first seed on which a pilot's run will do."""
    for skill, seed in product(skills, range(SEEDS)):
        run = start(seed)
        for command, seat in orders(run.world, skill, seed, habits):
            run.step(command, seat)
        if will_do(run.world):
            (REPLAYS / f"{name}.msr").write_bytes(encode_replay(run.replay()))
            print(f"{name}: seed {seed}, reaction {skill.reaction}")
            return
    raise SystemExit(f"{name}: none of {SEEDS} seeds gave such a run. Have the rules grown unfair?")


def voyage(seed: int) -> Run:
    return Run(new_setup(("voyage", "normal"), seed))


def hardest_for_two(seed: int) -> Run:
    """The benchmark's busiest run. With no damage, so that it goes all the way."""
    run = Run(new_setup(("voyage", "normal"), seed, players=2, suit="diver", rank=TOP_RANK))
    for seat in (0, 1):
        run.step(Command(act=Act.SHIELD_ON), seat)
    return run


def normal_for_two(seed: int) -> Run:
    return Run(new_setup(("escape", "normal"), seed, players=2))


def is_home(world: World) -> bool:
    return world.outcome == "escaped"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    record("voyage-expert", [SKILLS["expert"]], voyage, is_home)
    record(
        "voyage-20-minutes",
        [SKILLS["average"]],
        voyage,
        lambda world: world.tick >= 20 * MINUTE,
        Habits(chooses_stars=False),  # which is slower
    )
    record("pair-rank-8", [SKILLS["average"]], hardest_for_two, is_home)
    record(
        "pair-novices", [SKILLS["novice"]], normal_for_two, lambda world: world.outcome == "dead"
    )
    record(
        "voyage-novice",
        [SKILLS["novice"]],
        voyage,
        lambda world: world.guardian is not None and world.outcome == "dead",
    )
    for sector in SECTORS:
        record(
            f"fight-{sector.guardian.name}",
            [SKILLS["expert"], QUICKER],
            partial(fight, sector.name),
            lambda world: (
                world.outcome == "escaped"
                and world.astronaut.hearts == world.astronaut.rules.hearts
            ),
        )


if __name__ == "__main__":
    main()
