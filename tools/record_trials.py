"""Record the author's run of each trial in assets/trials, and compare the plain way with it."""

import argparse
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
    setup, key = trial_setup(read_trial(path)), key_of(path)
    plain = search(setup, nearest)
    clever = search(setup, along(*routes_of(key)) if key in ROUTES else any_order)
    clears = [run for run in (clever, plain) if run and run.result and not run.result.hits]
    if not clears:
        raise SystemExit(f"{path.name}: no clear without a hit was found. Give it a route.")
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
    for key in parser.parse_args().keys or paths:
        if key not in paths:
            parser.error(f"there is no trial {key}")
        try:
            print(f"{paths[key].stem}: {record(paths[key])}", flush=True)
        except BadFileError as error:
            raise SystemExit(f"{paths[key].name}: {error}") from error


if __name__ == "__main__":
    main()
