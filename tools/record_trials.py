"""Record the author's run of each trial in assets/trials, and compare the plain way with it."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from authors.routes import ROUTES, routes_of
from authors.search import along, any_order, nearest, search

from mining_star.model.rules.trial_times import medal_for, time_text
from mining_star.model.setup import trial_setup
from mining_star.storage.errors import BadFileError
from mining_star.storage.replay_file import encode_replay
from mining_star.storage.shipped_trials import FOLDER
from mining_star.storage.trial_file import read_trial


def key_of(path: Path) -> str:
    return path.stem.split("-")[-1]


def record(path: Path) -> str:
    """The fastest of its route, or any order if it has none, and the plain way."""
    try:
        setup, key = trial_setup(read_trial(path)), key_of(path)
    except BadFileError as error:
        return str(error)
    plain = search(setup, nearest)
    clever = search(setup, along(*routes_of(key)) if key in ROUTES else any_order)
    clears = [run for run in (clever, plain) if run and run.result and not run.result.hits]
    if not clears:
        return "no clear without a hit was found. Give it a route."
    best = min(clears, key=lambda run: run.ticks)
    path.with_suffix(".msr").write_bytes(encode_replay(best))
    if not plain:
        return f"{time_text(best.ticks)}, and the plain way fails"
    medal = medal_for(plain.ticks, best.ticks) or "no medal"
    return f"{time_text(best.ticks)}, and the plain way {time_text(plain.ticks)} ({medal})"


def main() -> None:
    paths = {key_of(path): path for path in sorted(FOLDER.glob("[0-9]*.toml"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="KEY", help="such as single_file; or else all")
    keys = parser.parse_args().keys or list(paths)
    if unknown := set(keys) - set(paths):
        parser.error(f"there is no trial {unknown.pop()}")
    chosen = [paths[key] for key in keys]
    with ProcessPoolExecutor() as pool:
        for path, line in zip(chosen, pool.map(record, chosen), strict=True):
            print(f"{path.stem}: {line}", flush=True)


if __name__ == "__main__":
    main()
