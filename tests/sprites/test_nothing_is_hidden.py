"""Through recorded runs, what hurts or pays shows on the screen, and the words can be read.

Each picture that is drawn is looked for in the finished frame, pixel by pixel. Such things may
pass in front of each other and behind an astronaut, but behind nothing else.
"""

from collections import Counter
from itertools import combinations
from math import dist
from typing import NamedTuple

import pygame
import pytest
from pygame import Rect
from voyage.trials import one_sector

from mining_star.model.command import Command
from mining_star.model.field.asteroids import Asteroid
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.model.units import SECOND
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.menus import replay as replay_viewer
from mining_star.scenes.requests import Resume, Watch
from mining_star.sprites import aim_line
from mining_star.sprites.diving import is_submerged
from mining_star.sprites.guardian import BODIES
from mining_star.sprites.star import APPEARING
from mining_star.storage.errors import Notice
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD
from tests.pictures import look, which
from tests.sweeps import visits_recorded_runs
from tests.visiting import RECORDED, follow_replay, recorded, visit

HURTS = {
    *(sheets.ASTEROID, sheets.WARNING, sheets.FLARE, sheets.MUZZLE_FLASH),
    *(sheets.TURRET_BASE, sheets.TURRET_GUN, sheets.TURRET_OTHER_GUNS, sheets.TURRET_WARP),
}
PAYS = {
    *(sheets.STARS, sheets.HULK, sheets.SLAB, sheets.SHARD, sheets.MIRROR, sheets.RAM),
    *(sheets.PLATE, sheets.CAR, sheets.CELL, sheets.BAIT),
}
GUARDIANS = {form for body in BODIES.values() for form in (body.sheet, *body.later)}
MARKS = {sheets.SEAT_MARKS, sheets.BOUNTY_MARK, sheets.SPARKLE, sheets.POINTER}
MARKS |= {sheets.GUN_NUMBERS, sheets.SIDE_MARKS, sheets.PITON, sheets.HOLLOW_ARROW, sheets.BEADS}
MARKS |= {sheets.HONEY, sheets.TIMES, sheets.HUNTER_WINGS}
HELPERS = {sheets.PEBBLE, sheets.DRONE}
MAY_BE_IN_FRONT = HURTS | PAYS | MARKS | HELPERS
ROUND_AN_ASTRONAUT = 176, 176
CORE = 112  # the middle of a guardian, which is its eye or its core

LEAST_OF_A_DANGER = 0.9  # a gadget's dotted ring may cross it
LEAST_OF_A_STAR = 0.6  # ... and chips fly from this
MOST_DOTS_HIDDEN = 8  # of the aim lines, where a gadget's ring or rope crosses them
LEAST_READABLE = 0.95  # the share of all words written that have no star or turret in front

# The longest is left out, since it is slow to play and shows nothing that the others do not.
RUNS = sorted({path.stem for path in RECORDED.glob("*.msr")} - {"voyage-20-minutes"})
AN_ACHIEVEMENT = {"name": "Unbroken", "badge": "long_chain"}


class Drawn(NamedTuple):
    sheet: sheets.Sheet | None
    frame: pygame.Surface
    box: Rect


class Watcher:
    """Notes what each frame draws, and then looks at what is left of it."""

    def __init__(self, driver, monkeypatch):
        self.driver, self.faults, self.seen = driver, [], Counter()
        self._drawn, self._words, self._sheets, self._pixels = [], [], {}, {}
        paint = driver.game.paint
        frame, picture, write = paint.art.frame, paint.picture, paint.write

        def note_frame(sheet, *how, **named):
            found = frame(sheet, *how, **named)
            self._sheets[found] = None if named.get("shade") else sheet  # a trail is not the thing
            return found

        def note_picture(found, x, y):
            box = found.get_rect(center=(round(x), round(y)))
            self._drawn.append(Drawn(self._sheets.get(found), found, box))
            picture(found, x, y)

        def note_words(text, *how, **named):
            self._words.append((text, write(text, *how, **named)))
            return self._words[-1][1]

        monkeypatch.setattr(paint.art, "frame", note_frame)
        monkeypatch.setattr(paint, "picture", note_picture)
        monkeypatch.setattr(paint, "write", note_words)
        self._bullet = frame(sheets.BULLET)
        self._dots, draw_dots = [], aim_line.draw_dots

        def note_dots(canvas, colour, places):
            self._dots += [(int(x), int(y), canvas.map_rgb(colour) & 0xFFFFFF) for x, y in places]
            draw_dots(canvas, colour, places)

        monkeypatch.setattr(aim_line, "draw_dots", note_dots)

    def look(self):
        self._drawn.clear()
        self._words.clear()
        self._dots.clear()
        world, canvas = self.driver.world, self.driver.picture()
        drawn, words = self._drawn.copy(), self._words.copy()
        screen = pygame.surfarray.pixels2d(canvas)
        bullets = [self._bullet.get_rect(center=place) for place in _bullets(world)]
        astronauts = [_round(one, ROUND_AN_ASTRONAUT) for one in world.astronauts]
        excused = [*astronauts, *(box.inflate(4, 4) for box in bullets)]
        for index, thing in enumerate(drawn):
            if least := _least_of(thing.sheet, world):
                in_front = [one for one in drawn[index + 1 :] if one.sheet in MAY_BE_IN_FRONT]
                self._look_for(thing, screen, least, in_front, excused)
        for box in bullets:
            if FIELD.contains(box) and not _has_a_core(screen, box, self._array(self._bullet)[0]):
                self._fault("a bullet is hidden")
        self._look_for_aim_lines(screen, drawn, excused)
        del screen
        self._check_all_is_drawn(world, drawn)
        self._read(world, words, drawn)

    def _look_for(self, thing, screen, least, in_front, excused):
        area = thing.box.clip(FIELD)
        if thing.sheet in GUARDIANS:
            area = area.clip(Rect(thing.box.center, (0, 0)).inflate(CORE, CORE))
        colours, solid = (_part(layer, thing.box, area) for layer in self._array(thing.frame))
        whole, solid = solid.sum(), solid.copy()
        dots = [Rect(x - 2, y - 2, 5, 5) for x, y, _ in self._dots if area.collidepoint(x, y)]
        for box in (*excused, *dots):
            _part(solid, area, box.clip(area))[:] = False
        for other in in_front:
            both = other.box.clip(area)
            _part(solid, area, both)[_part(self._array(other.frame)[1], other.box, both)] = False
        hidden = (solid & (_part(screen, FIELD, area) & 0xFFFFFF != colours)).sum()
        self.seen[thing.sheet.file] += 1
        if hidden > (1 - least) * whole:
            self._fault(f"{hidden / whole:.0%} of {thing.sheet.file} at {area.center} is hidden")

    def _look_for_aim_lines(self, screen, drawn, excused):
        in_front = [*excused, *(one.box for one in drawn if one.sheet in MAY_BE_IN_FRONT)]
        colours = {colour for _, _, colour in self._dots}  # since lines cross
        hidden = [
            (x, y)
            for x, y, _ in self._dots
            if FIELD.collidepoint(x, y)
            and screen[x, y] & 0xFFFFFF not in colours
            and Rect(x, y, 1, 1).collidelist(in_front) < 0
        ]
        if len(hidden) > MOST_DOTS_HIDDEN:
            self._fault(f"{len(hidden)} dots of an aim line are hidden, from {hidden[0]}")

    def _check_all_is_drawn(self, world, drawn):
        """So that nothing passes by being left out. A fading star has a picture of its own."""
        if world.rush and world.outcome == "escaped":  # and all has gone up in sparks
            return
        places = [one.box.center for one in drawn if one.sheet in {*HURTS, *PAYS, *GUARDIANS}]
        guns = [gun for gun in world.field.turrets.all if not is_submerged(world, gun)]
        things = [*guns, *world.field.asteroids.all]
        things += [
            star
            for star in world.field.stars.all
            if world.tick - star.born >= APPEARING and not star.is_fading(world.tick)
        ]
        for thing in things:
            if all(dist(place, (thing.x, thing.y)) > 100 for place in places):
                self._fault(f"{thing} is not drawn")

    def _read(self, world, words, drawn):
        for (one, here), (other, there) in combinations(words, 2):
            if here.inflate(0, -8).colliderect(there.inflate(0, -8)):
                self._fault(f"{one!r} is printed over {other!r}")
        lasting = [one.box.inflate(-24, -24) for one in drawn if one.sheet in PAYS]
        lasting += [one.box.inflate(-24, -24) for one in drawn if one.sheet is sheets.TURRET_BASE]
        chains = [self.driver.game.texts("field.chain", chain=p.chain) for p in world.players]
        for text, box in words:
            if box.right > 440 or box.bottom > 240:  # not the HUD's, which would flatter the count
                self.seen["words"] += 1
                self.seen["readable"] += box.collidelist(lasting) < 0
            if text.startswith("Chain") and text.endswith("!") and text not in chains:
                self._fault(f"the shout is {text!r}, and the HUD has {chains}")

    def _array(self, frame):
        """Its colours, and where it is solid."""
        if frame not in self._pixels:
            colours = pygame.surfarray.array2d(frame) & 0xFFFFFF
            self._pixels[frame] = colours, colours != frame.map_rgb(frame.get_colorkey()[:3])
        return self._pixels[frame]

    def _fault(self, what):
        self.faults.append(f"tick {self.driver.world.tick}: {what}")


def _least_of(sheet, world):
    if sheet in (*GUARDIANS, sheets.PLATE):  # blasts cover them only while they do nothing
        return LEAST_OF_A_STAR if world.guardian.state in ("armoured", "open") else 0
    if sheet is sheets.CAR and not world.guardian.armour.tail:
        return 0
    if sheet is sheets.FLARE:
        return LEAST_OF_A_STAR  # since stars stand in front of it
    if sheet in (sheets.HONEY, sheets.TIMES):
        return LEAST_OF_A_STAR
    return LEAST_OF_A_DANGER if sheet in HURTS else LEAST_OF_A_STAR if sheet in PAYS else 0


def _bullets(world):
    volleys = world.field.bullets.volleys
    return [volley.place_of(way) for volley in volleys for way in volley.directions]


def _has_a_core(screen, box, colours):
    """Or a bullet's colours at least, since one may be in front of another."""
    return screen[box.center] & 0xFFFFFF in colours


def _round(spot, size):
    return Rect((spot.x - size[0] / 2, spot.y - size[1] / 2), size)


def _part(pixels, whole, part):
    left, top = max(0, part.x - whole.x), max(0, part.y - whole.y)
    return pixels[left : left + part.width, top : top + part.height]


def watch(driver, monkeypatch, name, every, start=0, commands=None):
    """As a newcomer's practice, with a toast always on show: the most words that there can be."""
    replay = recorded(name)
    driver.game.change(shake=False)
    visit(driver, replay, start, practice=True)
    driver.settle()
    watcher, session = Watcher(driver, monkeypatch), driver.app.flow.session
    for _ in range(min(commands or len(replay.commands), len(replay.commands) - start) // every):
        follow_replay(driver, replay, every)
        if not session.world.is_waiting:
            session.lessons.tick(Command())
            driver.game.toasts.showing = Notice("toast.achievement", AN_ACHIEVEMENT)
            watcher.look()
    return watcher


@pytest.mark.sweep
@visits_recorded_runs
@pytest.mark.parametrize(
    ("name", "first"), [("normal-expert", 3_000), ("pair-novices", 3_000), ("fight-sentry", 0)]
)
def test_in_a_part_of_some_runs(driver, monkeypatch, name, first):
    watcher = watch(driver, monkeypatch, name, 29, first, commands=2_400)
    assert watcher.faults == []
    assert min(watcher.seen["turret_base"] + watcher.seen["sentry"], watcher.seen["words"]) > 40


@pytest.mark.sweep
@pytest.mark.parametrize(("sector", "mark"), [("hive", "honey"), ("maelstrom", "times")])
def test_among_hunters_and_in_the_whirlpool(driver, monkeypatch, sector, mark):
    """Whichever way the recorded voyages go. What adds to a star's price shows too."""
    driver.game.change(shake=False)
    run = Run(Setup("voyage", "normal", 2, one_sector(sector)))
    driver.app.follow(Resume(run, practice=True, paused=False))
    driver.settle()
    watcher, session = Watcher(driver, monkeypatch), driver.app.flow.session
    pilot, world = Autopilot(SKILLS["expert"], 2), session.world
    for step in range(5_000):
        session.stage.tick()
        session.send(pilot.command(world), 0)
        if step % 41 == 0 and not world.is_waiting:
            watcher.look()
    assert (watcher.faults, watcher.seen[mark] > 20) == ([], True)


@pytest.mark.sweep
@pytest.mark.parametrize("name", RUNS)
def test_in_whole_runs(driver, monkeypatch, name):
    watcher = watch(driver, monkeypatch, name, 127)
    assert watcher.faults == []
    assert watcher.seen["readable"] >= LEAST_READABLE * watcher.seen["words"]


@pytest.mark.sweep
def test_the_replays_picture_draws_back_from_its_controls(driver):
    driver.app.follow(Watch(recorded("normal-expert")))
    asteroids = driver.app.flow.scene.playback.world.field.asteroids.all
    without = look(driver).copy()
    asteroids.append(Asteroid(800, 840, 7, 0))
    rows, _ = (look(driver) != without).any(axis=2).nonzero()
    assert rows.size > 2_000 and rows.max() < replay_viewer.PLATE.top
    driver.wait(5 * SECOND)
    asteroids.append(Asteroid(500, 840, 7, 0))
    assert which(look(driver), "asteroid", 16, 3, 500, 840, least=0.99)
