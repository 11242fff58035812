"""Measure Rush with the autopilot, and search for lazy ways to play it. See docs/balance.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from rush.honest import pairs, phrases, pilots, stars
from rush.lazy import ducking, lazy
from rush.outings import Band

from mining_star.model.rules.modes import DIFFICULTIES

TABLES = {table.__name__: table for table in (pilots, phrases, stars, pairs, ducking, lazy)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9300, help="the first seed")
    parser.add_argument("--runs", type=int, default=40, help="in each row")
    parser.add_argument("--only", choices=TABLES, nargs="+")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, nargs="+", default=DIFFICULTIES)
    flags = parser.parse_args()
    seeds = range(flags.seed, flags.seed + flags.runs)
    with ProcessPoolExecutor() as pool:
        for name in flags.only or TABLES:
            TABLES[name](Band(pool, seeds, tuple(flags.difficulty)))


if __name__ == "__main__":
    main()
