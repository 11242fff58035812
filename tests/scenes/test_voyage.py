"""Voyage through the real scenes."""

from dataclasses import replace

import pytest
from pygame import Rect
from voyage.trials import holding

from mining_star.model.playback import Playback
from mining_star.model.star import Star
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.inventory import MOUNTS
from mining_star.scenes.requests import Go, NewRun, Watch
from mining_star.ui import palette
from tests.helpers import MINERAL, fly_by_keyboard, put, wait_for
from tests.pictures import count, look, which, words
from tests.sweeps import visits_recorded_runs
from tests.visiting import moment, recorded, visit
from tests.voyage_tour import is_choosing
from tests.voyaging import stage_a_block

UNHIT = recorded("fight-sentry")


@pytest.fixture
def voyaging(driver):
    driver.choose("board.voyage_normal")
    assert driver.app.flow.session.run.setup.mode == "voyage"
    return driver


def says(driver, part):
    return any(part in text for text in words(driver))


def until_block(driver, count=1):
    stage_a_block(driver.world)
    driver.key("space", True)
    driver.wait_until(lambda: driver.world.blocks >= count)


def test_from_the_title_to_the_second_sector_by_keyboard(voyaging):
    driver, met = voyaging, set()
    driver.game.change(no_damage=True)
    for _ in fly_by_keyboard(driver, Autopilot(SKILLS["expert"], 1)):
        met.add((driver.scene, driver.game.audio.tune))
        if driver.scene == "play" and ("star_map", "shop") in met:
            break
    assert {("play", "play"), ("play", "guardian"), ("pick", "shop"), ("star_map", "shop")} <= met
    assert {"block", "sentry"} <= set(driver.game.profile.records.lessons)


@visits_recorded_runs
@pytest.mark.sweep
def test_each_later_sector_and_the_dash_have_their_tunes(driver):
    replay, tunes, at = recorded("voyage-expert"), [], 0
    for _ in range(5):
        at = moment(replay, lambda world: world.guardian, at)
        at = moment(replay, lambda world: not world.guardian, at) + 60
        visit(driver, replay, at)
        tunes.append(driver.game.audio.tune)
    assert tunes == [*(sector.name for sector in driver.world.voyage.route[1:]), "dash"]


@visits_recorded_runs
def test_the_end_of_a_voyage_is_celebrated_and_recorded(driver):
    replay = recorded("voyage-expert")
    visit(driver, replay, len(replay.commands))
    world = driver.world
    wait_for(driver, "ending")
    driver.wait(17 * 60)
    assert {"Home together!", f"{world.blocks} ({world.best_chain})"} <= words(driver).keys()
    assert driver.game.audio.tune == "reunion"
    (entry,) = driver.game.profile.records.table(("voyage", "normal"))
    assert entry.result == replay.result
    driver.app.follow(Go.RECORDS)
    assert "Home · Miner" in words(driver)


@pytest.mark.sweep
def test_from_the_title_to_earth_by_keyboard(voyaging):
    driver, world = voyaging, voyaging.world
    driver.game.change(no_damage=True)
    met = {
        (driver.scene, driver.game.audio.tune)
        for _ in fly_by_keyboard(driver, Autopilot(SKILLS["expert"], 1))
    }
    wait_for(driver, "ending")
    driver.wait(17 * 60)
    assert {"Home together!", f"{world.blocks} ({world.best_chain})"} <= words(driver).keys()
    tunes = ("play", *(sector.name for sector in world.voyage.route[1:]), "guardian", "dash")
    assert {("pick", "shop"), ("star_map", "shop"), *(("play", tune) for tune in tunes)} <= met
    assert driver.game.audio.tune == "reunion"
    profile = driver.game.profile
    assert {"block", "sentry", "warden", "dash"} <= set(profile.records.lessons)
    assert "homeward" not in profile.records.achievements
    (entry,) = profile.records.table(("voyage", "normal"), assisted=True)
    assert (
        Playback(profile.runs.replay_of(entry)).verify().world.blocks == entry.result.blocks > 100
    )
    driver.app.follow(Go.RECORDS)
    assert "Home · Miner" in words(driver)


def test_the_ghost_blocks_too(voyaging):
    voyaging.app.follow(
        NewRun(recorded("voyage-novice").setup, recorded("voyage-novice"), confirmed=True)
    )
    voyaging.wait(600)
    assert voyaging.app.flow.session.ghost.world.blocks > voyaging.world.blocks == 0


@pytest.mark.sweep
@visits_recorded_runs
def test_a_choice_survives_mashing_the_bag_a_pause_and_a_restart(start):
    driver, replay = start(), recorded("voyage-expert")
    visit(driver, replay, moment(replay, is_choosing) - 3)
    for _ in range(10):
        driver.tap("space")
    assert (driver.scene, offered := driver.world.voyage.choices) == ("pick", offered)
    driver.wait(60)
    for key, scene in (("e", "inventory"), ("e", "pick"), ("esc", "pause"), ("esc", "pick")):
        driver.tap(key)
        assert driver.scene == scene
    driver.wait(60)
    driver.tap("right", "enter")
    assert (driver.scene, driver.world.gadgets[-1].name) == ("star_map", offered[1])

    driver = start()
    driver.tap("enter")
    wait_for(driver, "star_map")
    driver.wait(60)
    lower = driver.world.voyage.choices[1]
    driver.click(*driver.app.flow.scene.menu.boxes[1].center)
    driver.sit_out_the_tow()
    assert (driver.scene, driver.game.audio.tune, says(driver, "Sector 2 of 5")) == (
        "play",
        lower,
        True,
    )


def test_the_inventory_shows_each_gadget_with_its_card(voyaging):
    holding(voyaging.world, "press", "gills")
    voyaging.tap("e")
    screen = look(voyaging)
    shown = [which(screen, "gadgets", 24, 1, *box.center, least=0.99) for box in MOUNTS[:3]]
    assert shown == [(18, 0), (12, 0), None]
    assert says(voyaging, "s of air for each block")
    voyaging.click(*MOUNTS[0].center)
    assert says(voyaging, "Coal into diamonds")


def test_the_tips_recall_the_block_and_explain_the_chain(voyaging):
    voyaging.game.change(no_damage=True)
    for lesson in ("move", "mine", "asteroid", "breathe"):
        voyaging.game.profile.learn(lesson)
    voyaging.wait(2)
    assert says(voyaging, "swing away from the turret")
    voyaging.world.blocks = voyaging.world.player.chain = 2
    until_block(voyaging, 3)
    assert {"Chain 3!", "\u00d71.30"} <= words(voyaging).keys()
    voyaging.wait(20)
    assert says(voyaging, "The chain counts your blocks")
    voyaging.wait(480)
    assert {"block", "chain"} <= set(voyaging.game.profile.records.lessons)


@pytest.mark.parametrize("on", [True, False])
def test_the_switches_cover_the_hit_stop_and_the_flash(voyaging, on):
    voyaging.game.change(shake=on, flashes=on)
    until_block(voyaging)
    tick = voyaging.world.tick
    flash = count(look(voyaging), palette.WHITE, Rect(690, 460, 40, 40))
    voyaging.wait(5)
    assert (voyaging.world.tick - tick, flash > 300) == (1 if on else 5, on)


@pytest.mark.sweep
def test_a_fight_is_continued_and_taken_over_where_it_was(start):
    at = moment(UNHIT, lambda world: world.guardian and world.guardian.phase == 1) + 400
    playback = Playback(UNHIT)
    playback.advance(at)
    start().game.profile.runs.save(
        replace(
            UNHIT,
            commands=UNHIT.commands[:at],
            checkpoints=UNHIT.checkpoints[: at // 600],
            result=None,
        )
    )
    driver = start(no_damage=True)
    driver.tap("enter")
    wait_for(driver, "pause")
    assert (driver.world.checksum(), driver.game.audio.tune) == (
        playback.world.checksum(),
        "guardian",
    )
    driver.tap("1", "k")
    put(driver.world, 900, 450)
    driver.wait(900)
    assert (driver.world.hits > 0, driver.world.astronaut.hearts) == (True, 5)

    driver.app.follow(Watch(UNHIT, start=at))
    driver.tap("enter")
    driver.wait(20)
    driver.choose("replay.take_over")
    assert driver.world.checksum() == playback.world.checksum()
    driver.game.change(no_damage=False)
    driver.tap("1")
    wait_for(driver, "game_over")
    assert says(driver, "phase 2 of the guardian's 3")


def test_the_sentry_its_slabs_and_its_strength_are_drawn(driver):
    def show(stage, phase, later):
        at = moment(UNHIT, lambda w: (g := w.guardian) and (g.state, g.phase) == (stage, phase))
        visit(driver, UNHIT, at + later)
        screen, body = look(driver), driver.world.guardian.armour
        form = "sentry_furnace" if phase else "sentry"
        fits = (which(screen, form, 4, 4, body.x, body.y + bob, least=0.7) for bob in range(-3, 4))
        eye = next((at[1] for at in fits if at), None)
        return screen, eye, count(screen, palette.CORAL, Rect(80, 170, 340, 1))

    _, _, whole = show("waking", 0, 150)
    assert "The Sentry" in words(driver)
    screen, eye, _ = show("armoured", 0, 30)
    assert eye == 1
    assert any(which(screen, "slab", 4, 1, 820, y) for y in range(566, 575))
    _, eye, left = show("open", 2, 30)
    assert (eye, 0 < left < whole / 6) == (3, True)
    screen, eye, left = show("dying", 2, 235)
    assert (eye, left) == (None, 0)


def test_a_star_that_is_about_to_go_is_seen_to_fade_and_the_alien_tells_of_the_end_of_ore(voyaging):
    until_block(voyaging)
    voyaging.wait(60)
    world, box = voyaging.world, Rect(260, 660, 80, 80)
    seen = []
    for left in (4 * 60, 2 * 60):
        star = Star(300, 700, MINERAL["gold"], 0, fades_at=world.tick + left)
        star.fades_from = star.fades_at - world.rules.stars.fading
        world.field.stars.all = [star]
        seen.append(count(look(voyaging), palette.GOLD, box))
    whole, fading = seen
    assert fading == pytest.approx(whole / 2, rel=0.2)
    world.tick = world.field.ticks = world.rules.stars.mined_out
    assert says(voyaging, "mined out")
