"""What follows from the events of the player's own run."""

from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.scenes.requests import NewRun, Resume
from tests.helpers import MINERAL, add_star, flown, lost_run, put, read_trace
from tests.pictures import words


def buy_the_ticket(driver):
    put(driver.world, 1400, 150)
    driver.world.purse.gold = 15_000
    driver.tap("space", "6")
    assert driver.scene == "ending"


def test_an_achievement_is_kept_and_told_once(playing):
    buy_the_ticket(playing)
    assert "homeward" in playing.game.profile.records.achievements
    assert playing.game.toasts.showing.values == {"name": "Homeward", "badge": "homeward"}
    assert not playing.game.profile.award("homeward")


def test_practice_earns_no_achievement(driver):
    driver.app.follow(Resume(Run(new_setup(("escape", "normal"), 1)), practice=True))
    driver.tap("1")
    buy_the_ticket(driver)
    assert driver.game.profile.records.achievements == ()


def test_the_lead_on_the_ghost_counts_the_bag(driver):
    driver.app.follow(NewRun(new_setup(("escape", "normal"), 1), rival=lost_run().replay()))
    driver.wait()
    driver.world.purse.earned = 100
    driver.world.player.bag.append(MINERAL["diamond"])
    assert "400 G ahead" in words(driver)


def test_and_the_ghosts_bag(driver):
    rival = flown(800, skill="expert")
    driver.game.change(no_damage=True)
    driver.app.follow(NewRun(rival.setup, rival=rival.replay()))
    driver.wait(800)
    assert rival.world.player.bag_worth > 0 == rival.world.purse.earned
    assert f"{rival.world.player.bag_worth} G behind" in words(driver)


def test_events_are_traced_and_heard(start, tmp_path, monkeypatch):
    driver, heard = start(trace=tmp_path / "trace"), []
    driver.tap("enter")
    monkeypatch.setattr(driver.game.audio, "play", lambda *how: heard.append(how))
    add_star(driver.world, "coal", dx=50)
    driver.key("space", True)
    driver.wait(3 * driver.world.rules.stars.work_ticks)
    (mined,) = (line for line in read_trace(tmp_path / "trace") if line["event"] == "mined")
    assert mined == {
        "tick": driver.world.tick,
        "event": "mined",
        "x": 850,
        "y": 480,
        "name": "coal",
        "amount": 20,
    }
    assert ("mined_coal", 850) in heard
