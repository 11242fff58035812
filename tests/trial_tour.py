"""The trials' part of the tour: their list, each field, the last screens, and a friend's file."""

from collections.abc import Iterator

from mining_star.model.command import Command
from mining_star.model.rules.trial_shapes import LONGEST_NAME, Trial, TrialPlace, TrialStar
from mining_star.model.run import Replay
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, NewRun, Receive, TryTrial, Watch
from mining_star.storage.bindings import HALVES
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.storage.trial_library import OWN
from tests.driver import Driver
from tests.editing import a_clear
from tests.visiting import ANY_KEY, Stop, follow_replay

FRIENDS = Trial("W" * LONGEST_NAME, (TrialPlace(400, 460),), (TrialStar(500, 460),))


def begin(driver: Driver, run: Replay) -> None:
    driver.game.controls.seats.sources = [*HALVES] if run.setup.players == 2 else []
    driver.app.follow(NewRun(run.setup))


def clear_as(driver: Driver, run: Replay) -> None:
    """With the commands of that run, as far as the last screen."""
    begin(driver, run)
    follow_replay(driver, run, len(run.commands))
    driver.wait_until(lambda: driver.scene != "trial")
    driver.wait(SECOND)


def receive(driver: Driver, run: Replay) -> None:
    driver.app.follow(Receive(run))
    driver.wait_until(lambda: driver.scene != "trial_arrival")


def _playing(driver: Driver) -> Iterator[Stop]:
    trials = shipped_trials()
    driver.app.follow(Go.TITLE)
    driver.app.follow(Go.TRIALS)
    yield "trials_first", "trials"
    driver.tap("2")
    yield "trials_locked", "trials"
    for number, trial in enumerate(trials[:3]):
        clear_as(driver, trial.author)
        yield f"trial_result_{number}", "trial_result"
    begin(driver, trials[2].author)
    driver.app.flow.scene.press(ANY_KEY._replace(menu="up"))
    follow_replay(driver, trials[2].author, 4 * SECOND)
    yield "trial_play", "trial"
    driver.tap("p")
    yield "trial_pause", "trial_pause"
    begin(driver, trials[3].author)
    assert driver.app.flow.session
    while not driver.world.outcome:
        driver.app.flow.session.send(Command(-2, 0) if driver.world.tick < 100 else Command())
    driver.wait(3 * SECOND)
    yield "trial_lost", "trial_result"
    driver.app.follow(Go.TRIALS)
    driver.tap("1")
    yield "trials_medals", "trials"
    driver.tap("e")
    yield "trial_card", "trial_card"
    driver.app.follow(Watch(trials[0].author, 3 * SECOND))
    driver.wait(SECOND)
    yield "trial_replay", "replay"


def _every_field(driver: Driver) -> Iterator[Stop]:
    was_open = driver.game.settings.open_all
    driver.game.change(open_all=True)
    for trial in shipped_trials():
        begin(driver, trial.author)
        driver.wait(2 * SECOND)
        yield f"trial_{trial.key}", "trial"
    driver.app.follow(Go.TRIALS)
    for shelf in "234567":
        driver.tap(shelf)
        yield f"trials_shelf_{shelf}", "trials"
    driver.game.change(open_all=was_open)


def _sharing(driver: Driver) -> Iterator[Stop]:
    slow, quick = a_clear(FRIENDS, dawdling=60), a_clear(FRIENDS)
    driver.app.follow(Receive(slow))
    yield "trial_arrival", "trial_arrival"
    driver.wait_until(lambda: driver.scene != "trial_arrival")
    yield "trial_card_new", "trial_card"
    clear_as(driver, a_clear(FRIENDS, dawdling=30))
    yield "trial_send_back", "trial_result"
    driver.app.follow(Go.TRIALS)
    receive(driver, quick)
    yield "trial_card_beaten", "trial_card"
    own = driver.game.profile.folder.path / OWN
    (own / "slip.toml").write_text('name = "Slip"\nstarts = [{ x = 9, y = 460 }]\n')
    driver.app.follow(Go.BACK)
    yield "trials_friends", "trials"
    driver.tap("6")
    yield "trials_slip", "trials"
    driver.app.follow(TryTrial(quick.setup, lambda run: None))
    yield "trial_test", "trial_test"
    driver.app.follow(Go.TITLE)


def the_trials(driver: Driver) -> Iterator[Stop]:
    for part in (_playing, _every_field, _sharing):
        yield from part(driver)
