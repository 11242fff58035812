"""Rush, from the title to its last screen and round again."""

import pygame
import pytest

from mining_star.model.rules.modes import daily_date, daily_seed
from mining_star.model.rush.conductor import Link
from mining_star.model.units import SECOND
from mining_star.progress.rush_advice import advise_on
from mining_star.scenes.requests import Go, Start
from mining_star.storage.bindings import HALVES
from mining_star.storage.daily import daily_today
from mining_star.ui.chain_chart import ChainChart
from mining_star.ui.layout import FIELD
from mining_star.ui.palette import CORAL, INK
from tests.rush_tour import a_rush, see_the_end_of
from tests.virtual_pad import VirtualPad
from tests.visiting import visit

NORMAL, DAILY = ("rush", "normal"), ("daily_rush", "normal")


def brief(board=NORMAL, seed=1):
    return a_rush(board, "expert", seed, bars=2)


def lose(driver):
    driver.world.astronaut.hearts = 1
    driver.wait_until(lambda: driver.scene != "play")
    assert driver.scene == "rush_result"


@pytest.fixture
def rushing(start):
    driver = start(seed=None)
    driver.tap("right", "right", "enter")
    driver.wait(20)
    assert driver.world.rush
    return driver


def test_a_first_rush_goes_through_the_lesson(start):
    driver = start(knows_the_swing=False)
    driver.choose("mode.rush")
    assert driver.scene == "lesson"


def test_its_difficulty_is_not_escapes(driver):
    driver.tap("right", "right", "down", "right", "enter")
    assert driver.app.flow.session.run.setup.board == ("rush", "hard")
    assert driver.game.settings.difficulty == "normal"


@pytest.mark.parametrize("keys", [["r"], ["backspace"], ["p", "r"], ["p", "6"]])
def test_a_restart_asks_nothing_and_waits_for_nothing(rushing, keys):
    before = rushing.world
    rushing.tap(*keys)
    assert (rushing.scene, rushing.world.tick) == ("play", 1)
    assert rushing.world is not before


def test_a_pad_and_the_mouse_restart_too(rushing):
    pad, worlds = VirtualPad(rushing), [rushing.world]
    pad.tap("back")
    worlds.append(rushing.world)
    rushing.click(800, 400, pygame.BUTTON_MIDDLE)
    assert rushing.scene == "play"
    assert len({*map(id, worlds), id(rushing.world)}) == 3


def test_of_two_players_each_has_a_key_and_pause_stays_pause(driver):
    driver.game.controls.seats.arrange(*HALVES)
    driver.app.follow(Start(NORMAL, players=2))
    for key in ("t", "backspace"):
        driver.wait(10)
        driver.tap(key)
        assert (driver.world.tick, len(driver.world.players)) == (1, 2)
    driver.tap("r")
    assert driver.scene == "pause"


def test_the_key_does_nothing_in_escape(playing):
    before = playing.world
    playing.tap("r", "p", "r")
    assert (playing.scene, playing.world) == ("pause", before)


def test_a_restart_deals_anew_unless_the_seed_was_chosen(rushing, monkeypatch):
    monkeypatch.setattr(rushing.game, "new_seed", lambda: 77)
    rushing.tap("r")
    assert rushing.world.seed == 77
    rushing.app.follow(Start(("rush", "hard"), seed=5))
    rushing.choose("confirm.replace")
    rushing.tap("r")
    assert rushing.world.seed == 5


def test_there_is_no_bag(rushing):
    rushing.tap("e")
    assert rushing.scene == "play"
    rushing.tap("p", "7")
    assert rushing.scene == "pause"


def test_only_its_own_tips_show(rushing):
    lessons, seen = rushing.app.flow.session.lessons, set()
    rushing.wait_until(lambda: seen.add(lessons.current) or rushing.world.tick > 300)
    rushing.game.profile.learn("rush")
    rushing.wait()
    assert (seen, lessons.current) == ({"rush"}, None)
    rushing.world.rush.links.append(Link(300, 0, 3, "miss"))
    rushing.wait()
    assert lessons.current == "miss"


def test_a_mashed_mine_does_not_skip_the_last_screen_but_restart_works_at_once(rushing):
    rushing.world.astronaut.hearts = 1
    rushing.wait_until(lambda: rushing.world.outcome)
    for _ in range(25):
        rushing.tap("space")
        rushing.wait(6)
    assert rushing.scene == "rush_result"
    rushing.tap("r")
    assert (rushing.scene, rushing.world.tick) == ("play", 1)


def test_an_early_loss_offers_relaxed_and_is_none_of_escapes(rushing):
    lose(rushing)
    assert rushing.game.profile.records.early_losses == 0
    rushing.choose("summary.try_relaxed")
    assert rushing.app.flow.session.run.setup.board == ("rush", "relaxed")


def test_lasting_is_no_escape(driver):
    see_the_end_of(driver, brief())
    records = driver.game.profile.records
    assert (driver.scene, records.latest.result.outcome) == ("rush_result", "escaped")
    assert (records.achievements, records.lifetime.escapes) == ((), 0)


def test_the_next_rush_follows_the_best_score_and_can_race_it(start):
    driver, best = start(seed=9), brief()
    see_the_end_of(driver, best)
    driver.tap("r")
    driver.wait(5)
    ghost = driver.app.flow.session.ghost
    assert (driver.world.seed, ghost.world.seed) == (9, 1)
    assert ghost.lead_of(driver.world) == 0
    assert not ghost.is_beside(driver.world)
    lose(driver)
    driver.choose("rush.race_best")
    driver.tap("r")
    assert driver.app.flow.session.ghost.is_beside(driver.world)


def test_the_daily_has_its_own_streak_and_line(driver):
    seed = daily_seed(daily_today())
    driver.app.follow(Start(DAILY))
    driver.tap("r")
    replay = brief(DAILY, seed)
    see_the_end_of(driver, replay)
    records, line = driver.game.profile.records, driver.app.flow.scene.share_line()
    assert (records.daily_of("daily_rush").streak, records.daily.streak) == (1, 0)
    assert line.startswith(
        f"Mining Star · Daily Rush {daily_date(seed)} · {replay.result.gold_earned:,} G, "
    )
    assert line.endswith(f"best chain {replay.result.best_chain}, survived (try 2)")


def test_continue_starts_from_the_cache(start):
    driver = start()
    visit(driver, brief(), 620)
    checksum = driver.world.checksum()
    driver.app.follow(Go.TITLE)
    driver = start()
    assert driver.game.profile.runs.slots["rush"].playback().position == 600
    driver.tap("enter")
    driver.wait_until(lambda: driver.scene == "pause")
    assert driver.world.checksum() == checksum


def test_the_advice_and_the_chart_say_where_it_broke(rushing):
    world, rush = rushing.world, rushing.world.rush
    second, fourth = (rush.waves[index] for index in (1, 3))
    assert advise_on(rush).topic == "no_blocks"
    rush.links.append(Link(200, 0, 1))
    assert advise_on(rush).topic == "unbroken"
    rush.links.append(Link(second.ticks[300], 0, 1, "miss"))
    for into in (300, 600):
        rush.links += [Link(fourth.ticks[into], 0, 1), Link(fourth.ticks[into + 36], 0, 1, "hit")]
    assert advise_on(rush) == ("hit", fourth.phrase.name, 2, 3)

    world.tick, canvas = rush.rules.length, rushing.game.paint.canvas
    canvas.fill(INK)
    chart = ChainChart(world, rush, FIELD)
    chart.draw(rushing.game.paint, 1)
    plot = chart._plot
    marked = [
        x for x in range(plot.x, plot.right, 4) if canvas.get_at((x, plot.bottom - 2)) == CORAL
    ]
    breaks = [link.tick for link in rush.links if link.broken_by]
    assert [(x - plot.x) / plot.width * world.tick for x in marked] == pytest.approx(breaks, abs=36)


def test_the_worst_break_can_be_watched_and_taken_over(driver):
    replay = brief()
    visit(driver, replay, len(replay.commands))
    driver.world.rush.links[:] = [Link(400, 0, 2, "miss"), Link(900, 0, 7, "hit")]
    driver.wait_until(lambda: driver.scene != "play")
    driver.choose("rush.see_break")
    driver.wait_until(lambda: not driver.app.flow.scene.is_seeking)
    driver.choose("replay.take_over")
    taken_at = driver.world.tick
    assert taken_at == pytest.approx(900 - 4 * SECOND, abs=3)
    driver.tap("esc", "x")
    driver.wait(30)
    driver.tap("r")
    assert driver.app.flow.session.practice
    assert driver.world.tick == taken_at


def test_a_slow_rush_has_its_own_table(rushing):
    rushing.game.change(game_speed=90)
    lose(rushing)
    records = rushing.game.profile.records
    assert (len(records.table(NORMAL, assisted=True)), records.table(NORMAL)) == (1, [])
