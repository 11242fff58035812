"""Measure Rush with the autopilot, and search for lazy ways to play it. See docs/balance.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from rush.honest import pairs, phrases, pilots, stars
from rush.lazy import ducking, lazy
from rush.outings import Band

TABLES = {table.__name__: table for table in (pilots, phrases, stars, pairs, ducking, lazy)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9300, help="the first seed")
    parser.add_argument("--runs", type=int, default=40, help="in each row")
    parser.add_argument("--only", choices=TABLES, nargs="+")
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in flags.only or TABLES:
            TABLES[name](Band(pool, range(flags.seed, flags.seed + flags.runs)))


if __name__ == "__main__":
    main()
