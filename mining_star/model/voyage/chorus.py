"""Now and then a sector's turrets stop taking turns, and play one of Rush's phrases together.

Rush's guns slide to the bearings that a phrase names. These stand where they are, so each bearing
is given to the turret that is most nearly there.
"""

from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from mining_star.model.events import Event, Kind
from mining_star.model.field.field import Field
from mining_star.model.geometry import apart, direction
from mining_star.model.player.player import Player
from mining_star.model.rules import Rules
from mining_star.model.rules.rush_shapes import BEATS_A_BAR, Bearing, Phrase
from mining_star.model.rules.voyage_shapes import ChorusRules
from mining_star.model.rush.gunnery import timed, towards
from mining_star.model.rush.programme import Cue, cues_of
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.units import HEIGHT, LONGEST_RUN, WIDTH


class Chorus:
    """The phrase that is being played, or the wait for the next. Its ticks are the field's."""

    def __init__(self, rules: ChorusRules, seed: str) -> None:
        self.rules = rules
        self.phrase: Phrase | None = None  # from its silent bar until its last beat has landed
        self.ticks = range(0)  # of that
        self.guns: dict[Bearing, Turret] = {}
        self.cues: list[Cue] = []  # that are still to come
        self.mark: Star | None = None  # that it is played to just now
        self.due_at = rules.first
        self._to_deal: list[Phrase] = []  # none comes twice, while there is another
        self._random = Random(f"{seed}/chorus")

    def step(self, players: list[Player], field: Field, rules: Rules, events: list[Event]) -> None:
        """Call with those who fly, before the turrets take their turns."""
        _burst_strays(field)
        is_between_turns = field.turrets.until_turn <= 1
        if is_between_turns and (bars := self.bars_if_begun(0, field, rules)):
            self._begin(bars, field, events)
        if not self.phrase:
            return
        field.turrets.hold_fire()
        self.cues = [cue for cue in self.cues if cue.tick >= field.ticks]
        for gun in dict.fromkeys(self.guns.values()):
            if gun not in field.turrets.all:
                self._pass_on(gun, field)
        miner = self._miner(players, field.ticks)
        self.mark = miner.mining.star if miner else None
        for gun in dict.fromkeys(self.guns.values()):
            self._conduct(gun, miner, field.ticks, rules)
        if field.ticks >= self.ticks.stop - self.rules.beat:
            self.phrase, self.guns, self.due_at = None, {}, field.ticks + self.rules.rest

    def bars_if_begun(self, ticks: int, field: Field, rules: Rules) -> int:
        """Of a phrase that began so many ticks from now: none, if none could."""
        is_due = not self.phrase and field.ticks + ticks >= self.due_at
        if not is_due or len(field.turrets.free) < self.rules.fewest_guns:
            return 0
        room = (_until_a_twist(field, rules) - ticks) // self.rules.bar - 1
        return min(room, self.rules.bars) if room >= self.rules.fewest_bars else 0

    def _begin(self, bars: int, field: Field, events: list[Event]) -> None:
        rules = self.rules
        self._to_deal = self._to_deal or list(rules.phrases)
        self.phrase = self._to_deal.pop(int(self._random.random() * len(self._to_deal)))
        self.ticks = range(field.ticks, field.ticks + (1 + bars) * rules.bar)
        self.cues = list(cues_of(self.phrase, self.ticks, rules.beat))
        self.guns = _cast(self.phrase, field.turrets.free)
        events.append(Event(Kind.WAVE_BEGAN, WIDTH / 2, HEIGHT / 2, self.phrase.name))

    def _pass_on(self, gone: Turret, field: Field) -> None:
        """Its part goes to a turret that has none, after a beat to charge, or else falls silent."""
        part = [bearing for bearing, gun in self.guns.items() if gun is gone]
        self.guns = {bearing: gun for bearing, gun in self.guns.items() if gun is not gone}
        silent_until = LONGEST_RUN
        if idle := [gun for gun in field.turrets.free if gun not in self.guns.values()]:
            self.guns |= dict.fromkeys(part, max(idle, key=partial(_nearness, part[0])))
            silent_until = field.ticks + self.rules.beat
        self.cues = [c for c in self.cues if c.bearing not in part or c.tick >= silent_until]

    def _miner(self, players: list[Player], tick: int) -> Player | None:
        """It plays only to one who is on a star. Two take turns, of two bars each."""
        miners = [one for one in players if one.mining.star and one.mining.star.traits.is_ore]
        turn = (tick - self.ticks.start - 1) // self.rules.beat // (2 * BEATS_A_BAR)
        return miners[turn % len(miners)] if miners else None

    def _conduct(self, gun: Turret, miner: Player | None, tick: int, rules: Rules) -> None:
        """It charges for a beat, and its shot takes another to reach the star."""
        assert rules.blocks
        if gun.is_busy and not gun.mark:  # it has a turn to finish
            return
        beat = self.rules.beat
        due = (cue.tick - tick for cue in self.cues if self.guns[cue.bearing] is gun)
        wait = next(due, LONGEST_RUN)
        star = self._mark_for(gun, miner, wait) if miner else None
        if miner and star:
            far = apart(gun, star) - rules.blocks.cover
            usual = replace(rules.bullets, speed=1, top_speed=self.rules.top_speed)
            gun.mark, gun.target, gun.wait = star, miner.seat, wait + 1
            gun.beat, gun.timed = beat, timed(usual, far, beat)
        elif gun.mark:
            gun.mark, gun.beat, gun.timed, gun.wait = None, 0, None, rules.turrets.charge + 1

    def _mark_for(self, gun: Turret, miner: Player, wait: int) -> Star | None:
        """No shot is fired that they could not be ready for."""
        star, rules = self.mark, self.rules
        is_time = wait < rules.beat and miner.mining.ticks + wait >= rules.settle
        return star if star and is_time and apart(gun, star) >= rules.nearest else None


def _cast(phrase: Phrase, guns: list[Turret]) -> dict[Bearing, Turret]:
    """The best matches first. A gun takes a second bearing only if there are too few guns."""
    share = ceil(len(phrase.bearings) / len(guns))
    matches = [(bearing, gun) for bearing in phrase.bearings for gun in guns]
    cast: dict[Bearing, Turret] = {}
    for bearing, gun in sorted(matches, key=lambda match: _nearness(*match), reverse=True):
        if bearing not in cast and list(cast.values()).count(gun) < share:
            cast[bearing] = gun
    return cast


def _nearness(bearing: Bearing, gun: Turret) -> float:
    (x, y), (dx, dy) = towards(bearing), direction(gun.x - WIDTH / 2, gun.y - HEIGHT / 2)
    return x * dx + y * dy


def _until_a_twist(field: Field, rules: Rules) -> int:
    """Ticks, until a flare or a picket wants the field to itself."""
    waits = [LONGEST_RUN]
    if field.flare and rules.twist.flare:
        waits.append(field.flare.due_in - rules.twist.flare.quiet)
    if field.picket:
        waits += [gun.wait - rules.turrets.charge for gun in field.picket.guns]
    return min(waits)


def _burst_strays(field: Field) -> None:
    """A shot goes with its star, or it would fly on into whoever had been blocking it."""
    field.bullets.volleys[:] = [
        volley
        for volley in field.bullets.volleys
        if not volley.mark or any(star is volley.mark for star in field.stars.all)
    ]
