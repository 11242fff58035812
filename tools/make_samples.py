"""Play a little of everything, and keep what the game stores as tests/data/format-N.

Run it before a release that has raised the format, and never for a format that is released.
"""

import argparse
import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from mining_star.model.rules.modes import MODES
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.schema import FORMAT
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.text.own import OWN
from tests.driver import Driver
from tests.editing import a_clear, click_field, open_editor
from tests.rush_tour import a_rush, see_the_end_of
from tests.trial_tour import FRIENDS, clear_as, receive
from tests.visiting import recorded

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "data" / f"format-{FORMAT}"
NO_PART_OF_IT = shutil.ignore_patterns("*.bak", "*.cache", "lock", "reserve")
TRANSLATION = '[language]\nname = "Nederlands"\n\n[menu]\nback = "Terug"\n'


def finish_runs(driver: Driver) -> None:
    for run in (recorded("voyage-novice"), a_rush(("rush", "relaxed"), "expert", bars=2)):
        see_the_end_of(driver, run)


def leave_runs_unfinished(driver: Driver) -> None:
    """Voyage's saved run is the lost one, which can be continued."""
    for mode in MODES.keys() - {"voyage"}:
        rival = recorded("normal-expert") if mode == "escape" else None
        setup = rival.setup if rival else driver.game.new_setup((mode, "normal"))
        driver.app.follow(NewRun(setup, rival, confirmed=True))
        driver.wait(SECOND)
    driver.app.follow(Go.TITLE)


def play_and_make_trials(driver: Driver) -> None:
    clear_as(driver, shipped_trials()[0].author)
    driver.app.follow(Go.TRIALS)
    for dawdling in (60, 20):
        receive(driver, a_clear(FRIENDS, dawdling))
    draft = open_editor(driver).draft
    click_field(driver, 500, 460)
    draft.note_clear(a_clear(draft.trial))
    driver.choose("editor.share")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / OWN).mkdir()
        (folder / OWN / "nl.toml").write_text(TRANSLATION, encoding="utf-8")
        with closing(Driver(folder)) as driver:
            finish_runs(driver)
            leave_runs_unfinished(driver)
            play_and_make_trials(driver)
            driver.game.change(language="zh_CN", rush_difficulty="hard", second_suit="diver")
        shutil.rmtree(SAMPLES, ignore_errors=True)
        shutil.copytree(folder, SAMPLES, ignore=NO_PART_OF_IT)
    print(f"The samples are in {SAMPLES}")


if __name__ == "__main__":
    main()
