"""Coming back to Voyage: the hangar, the end of a run, the logbook, practice and the demo."""

import pytest

from mining_star.model.units import SECOND
from mining_star.progress.logbook import PAGES
from mining_star.scenes.menus import hangar
from mining_star.scenes.menus.title import IDLE_TICKS
from mining_star.scenes.requests import Go
from mining_star.ui import palette
from tests.helpers import wait_for
from tests.pictures import count, cut, look, share, words
from tests.sweeps import visits_recorded_runs
from tests.visiting import recorded, visit
from tests.voyaging import stage_a_block

pytestmark = visits_recorded_runs


def says(driver, part):
    return any(part in text for text in words(driver))


def setup_of(driver):
    setup = driver.app.flow.session.run.setup
    return setup.suit, setup.rank


@pytest.fixture
def home(driver):
    """At the end of a first voyage that was won."""
    replay = recorded("voyage-expert")
    visit(driver, replay, len(replay.commands))
    wait_for(driver, "ending")
    driver.wait(17 * SECOND)
    return driver


def test_a_first_voyage_asks_nothing_and_the_second_shows_what_is_locked(driver):
    assert not says(driver, "logbook")
    driver.choose("board.voyage_normal")
    assert (driver.scene, setup_of(driver)) == ("play", ("miner", 0))
    wait_for(driver, "game_over", 9_000)
    assert says(driver, "Nothing was unlocked")
    driver.choose("menu.title")
    assert says(driver, "rank 0 · suits 1/4")
    driver.choose("board.voyage_normal")
    assert {"Make a chain of 20.", "Mine 10 turrets in one voyage.", "0/10"} <= words(driver).keys()
    driver.tap("down", "right", "down", "right")
    driver.click(*hangar.CARDS[2].center)
    driver.click(*hangar.INSIGNIA[1].center)
    driver.choose("hangar.launch")
    assert (driver.scene, setup_of(driver)) == ("play", ("miner", 0))


def test_the_end_shows_the_route_the_gadgets_the_chain_and_what_opened(home):
    world, shown, screen = home.world, words(home), look(home)
    route = [home.game.texts(f"sector.{sector.name}") for sector in world.voyage.route]
    assert sorted(route, key=lambda name: shown[name].x) == route
    assert f"Best chain: {world.best_chain}" in shown
    assert says(home, "Unlocked: Rank 1 (Short fuse), Anchor suit")
    assert says(home, "Next · Diver suit: Block 5") or says(home, "Next · Wrecker suit: Mine 10")
    for index, gadget in enumerate(world.gadgets):
        icon = cut("gadgets", 24, column=PAGES["gadgets"].index(gadget.name))
        assert share(screen, icon, 100 + 64 * index, 168) == 1
    beach = cut("reunion", 1)[500:, :900, :3]
    assert (screen[500:, :900] == beach).all()  # so nothing covers those who sit there


def test_what_opened_can_be_chosen_is_worn_and_is_there_after_a_kill(home, start):
    home.choose("summary.play_again")
    home.tap("down", "right", "down", "right", "right", "right", "up", "up", "enter")
    assert (home.scene, setup_of(home)) == ("play", ("anchor", 1))
    home.wait(SECOND // 2)  # for the shake of the first turret's arrival
    anchors = [cut("astronaut", 14, 8, column, row=2) for column in range(4)]
    assert max(share(look(home), frame, 560, 480) for frame in anchors) > 0.7
    driver = start()
    assert says(driver, f"rank 1 · suits {2 + home.game.is_open('wrecker')}/4")
    assert (driver.game.suit, driver.game.rank) == ("anchor", 1)


def test_a_feat_opens_its_suit_at_once(driver):
    driver.choose("board.voyage_normal")
    driver.world.player.chain = 19
    stage_a_block(driver.world)
    driver.key("space", True)
    driver.wait_until(lambda: driver.world.blocks)
    driver.wait()
    assert (driver.game.is_open("anchor"), driver.game.toasts.showing.values["suit"]) == (
        True,
        "Anchor",
    )


def test_the_assist_opens_every_suit_and_rank_for_as_long_as_it_is_on(driver):
    driver.choose("title.options")
    driver.choose("option.open_all")
    driver.tap("esc")
    driver.choose("board.voyage_normal")
    driver.tap("down", "left", "down", "left")
    driver.choose("hangar.launch")
    assert setup_of(driver) == ("diver", 8)
    driver.game.change(open_all=False)
    assert (driver.game.suit, driver.game.rank) == ("miner", 0)


def test_the_logbook_shows_what_was_met_and_the_rest_in_silhouette(driver):
    driver.game.profile.meet(["gadgets/red_rag"])
    driver.app.follow(Go.LOGBOOK)
    echo, red_rag = (box.inflate(-24, -24) for box in driver.app.flow.scene.menu.boxes[1:3])
    assert [count(look(driver), palette.CORAL, box) > 0 for box in (echo, red_rag)] == [False, True]
    assert count(look(driver), palette.SLATE, echo) > 500
    assert {"Gadgets 1/24", "? ? ?"} <= words(driver).keys()
    driver.tap("down", "right")
    assert "Red rag" in words(driver)


def test_only_what_was_met_can_be_practised_and_it_leaves_no_trace(playing):
    profile = playing.game.profile
    profile.meet(["guardians/orrery"])
    playing.tap("p", "5")
    before = profile.records, profile.runs.saved
    playing.app.follow(Go.LOGBOOK)
    playing.tap("left", "left", "left", "down", "enter")
    assert playing.scene == "logbook"
    playing.tap("down", "enter")
    assert (playing.scene, playing.world.rules.guardian.name) == ("play", "orrery")
    wait_for(playing, "game_over")
    playing.choose("summary.try_again")
    assert (playing.world.guardian.state, playing.world.tick) == ("waking", 0)
    assert (profile.records.progress, profile.runs.saved) == (before[0].progress, before[1])


def test_the_demo_shows_voyage_and_escape_by_turns(driver):
    shown = []
    for _ in range(2):
        driver.wait(IDLE_TICKS + 10 * SECOND)
        shown.append(driver.app.flow.scene.world.blocks > 0)
        driver.tap("enter")
    assert (shown, driver.game.profile.records.progress.met) == ([True, False], ())
