"""Playing trials, and sending them to a friend."""

from contextlib import closing
from dataclasses import replace

from mining_star.model.rules.trial_shapes import Trial, TrialPlace, TrialStar
from mining_star.model.units import SECOND
from mining_star.scenes.requests import Go, OpenFile
from mining_star.session.trial_book import STUCK_AFTER, TrialBook
from mining_star.storage.replay_file import encode_replay, read_replay
from mining_star.storage.shipped_trials import shipped_trials
from tests.driver import Driver
from tests.editing import a_clear, walk
from tests.pictures import words
from tests.thumbs import Thumbs
from tests.trial_tour import begin, clear_as, receive

AUTHORS = [shipped.author for shipped in shipped_trials()]
EASY = Trial("../{0} [back] %s", (TrialPlace(400, 460),), (TrialStar(500, 460),))


def buttons(driver):
    return [button.key for button in driver.app.flow.scene.menu.buttons]


def best_of(driver, run):
    profile = driver.game.profile
    return TrialBook(profile).best_at(profile.trials.find(run.setup))


def test_the_field_waits_for_a_key_and_one_key_starts_it_again(driver):
    driver.choose("mode.trial")
    driver.tap("enter")
    driver.wait(3 * SECOND)
    assert (driver.scene, driver.world.tick) == ("trial", 0)
    driver.key("left", True)
    driver.wait(10)
    assert driver.world.tick == 10
    driver.tap("r")
    driver.wait(10)
    assert (driver.scene, driver.world.tick) == ("trial", 0), "a key still held starts nothing"


def test_the_best_is_kept_and_is_the_ghost(start):
    driver, (slow, quick) = start(), (a_clear(EASY, dawdling) for dawdling in (60, 20))
    for run in (slow, quick, slow):
        clear_as(driver, run)
    assert "0.67 s behind your best" in words(driver)
    driver = start()
    begin(driver, slow)
    assert driver.app.flow.session.raced.ticks == best_of(driver, slow) == quick.ticks


def test_any_three_medals_open_the_next_chapter(driver):
    for run in (AUTHORS[1], AUTHORS[4]):
        clear_as(driver, run)
    driver.app.follow(Go.TRIALS)
    driver.tap("2", "enter")
    assert driver.scene == "trials"
    clear_as(driver, AUTHORS[5])
    driver.app.follow(Go.TRIALS)
    driver.tap("2", "enter")
    assert (driver.scene, driver.world.rules.trial.name) == ("trial", "Doorman")


def test_the_authors_run_waits_until_the_player_is_stuck(driver):
    for _ in range(STUCK_AFTER):
        begin(driver, AUTHORS[0])
        driver.tap("p")
        assert "trial.race_author" not in buttons(driver)
        driver.tap("p")
        driver.key("left", True)
        driver.wait(2)
        driver.key("left", False)
    driver.tap("p")
    driver.choose("trial.race_author")
    assert driver.app.flow.session.raced == AUTHORS[0]


def test_a_time_that_the_commands_do_not_give_is_not_believed(driver):
    run = a_clear(EASY, 60)
    receive(driver, replace(run, result=replace(run.result, ticks=60)))
    assert (driver.scene, driver.game.profile.trials.friends) == ("title", [])


def test_a_friends_trial_is_kept_and_its_name_is_no_path(start, tmp_path):
    driver, sent = start(), tmp_path / "sent.msr"
    sent.write_bytes(encode_replay(a_clear(EASY, 60)))
    driver.app.follow(OpenFile(sent))
    driver.wait_until(lambda: driver.scene == "trial_card")
    (kept,) = start().game.profile.trials.friends
    assert (kept.setup.trial, kept.file) == (EASY, f"trials/friends/{kept.identity}.msr")


def test_a_trial_is_made_and_shared_with_a_pad_alone_and_comes_back_beaten(tmp_path):
    with closing(Driver(tmp_path / "author")) as driver:
        pad = Thumbs(driver)
        pad.choose("mode.trial", "trial_list.make")
        editor = driver.app.flow.scene
        walk(editor, pad.tap, 500, 460)
        pad.tap("a", "b", "rb")
        walk(editor, pad.tap, 1_000, 460)
        pad.tap("a", "b", "start")
        assert driver.scene == "trial_test"
        pad.tap("left")
        driver.wait(SECOND * 2)
        pad.hold("a")
        driver.wait_until(lambda: driver.scene == "editor", 10 * SECOND)
        pad.hold("a", down=False)
        while editor.menu.index == 0:
            pad.tap("up")
        pad.choose("editor.share")
        pad.unplug()
    (shared,) = (tmp_path / "author" / "shared").glob("*.msr")
    sent = read_replay(shared)
    assert (len(sent.setup.trial.guns), sent.result.outcome) == (1, "escaped")

    with closing(Driver(tmp_path / "friend")) as driver:
        receive(driver, sent)
        driver.choose("trial_card.play")
        driver.key("space", True)
        driver.wait_until(lambda: driver.scene == "trial_result")
        driver.wait(SECOND)
        assert best_of(driver, sent) < sent.ticks
        driver.choose("summary.share")
    (answer,) = (tmp_path / "friend" / "shared").glob("*.msr")

    with closing(Driver(tmp_path / "author")) as driver:
        receive(driver, read_replay(answer))
        assert any("beat your best" in text for text in words(driver))
        assert driver.game.profile.trials.friends == []
