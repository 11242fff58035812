"""Measure Voyage with the autopilot, and search for ways to cheat it. See docs/balance.md."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from voyage.cheats import cheats
from voyage.first_sector import first_sector, habits
from voyage.flights import Fleet
from voyage.gadgets import gadgets
from voyage.lazy import lazy
from voyage.variants import pairs, ranks, suits
from voyage.way_home import branches, builds, climb, pilots

TABLES = {
    table.__name__: table
    for table in (
        pilots,
        climb,
        branches,
        builds,
        suits,
        ranks,
        pairs,
        gadgets,
        habits,
        first_sector,
        cheats,
        lazy,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9000, help="the first seed")
    parser.add_argument("--runs", type=int, default=40, help="in each row")
    parser.add_argument("--only", choices=TABLES, nargs="+")
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in flags.only or TABLES:
            TABLES[name](Fleet(pool, range(flags.seed, flags.seed + flags.runs)))


if __name__ == "__main__":
    main()
