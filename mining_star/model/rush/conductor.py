"""The conductor of a Rush, who brings on each wave's guns and fires them on the beat."""

from dataclasses import dataclass
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Volley
from mining_star.model.field.field import Field
from mining_star.model.geometry import Spot, apart
from mining_star.model.player.player import Player
from mining_star.model.rules import BulletRules, Rules
from mining_star.model.rules.rush_shapes import Bearing, RushRules
from mining_star.model.rush.gunnery import glide, station, timed
from mining_star.model.rush.programme import Cue, deal
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.units import HEIGHT, LONGEST_RUN, WIDTH


@dataclass(eq=False)
class Shot:
    """A volley that is on its way to a star."""

    volley: Volley
    star: Star
    lands_at: int
    owed_by: list[Player]  # who were on the star when it was fired, and have not yet blocked it


class Link(NamedTuple):
    """A change in a player's chain, for the chart of the run."""

    tick: int
    seat: int
    chain: int  # its new length, or that at which it broke
    broken_by: str = ""  # "hit" or "miss"


class Conductor:
    """A Rush's waves, its guns, and the shots that are still to be blocked."""

    def __init__(self, rules: RushRules, seed: int) -> None:
        self.rules = rules
        self.waves = deal(rules, seed)
        self.wave = self.waves[0]
        self.guns: dict[Bearing, Turret] = {}
        self.cues: list[Cue] = []  # of this wave, that are still to come
        self.shots: list[Shot] = []
        self.links: list[Link] = []
        self.respite_until = rules.bar + rules.respite

    def step(
        self, tick: int, players: list[Player], field: Field, rules: Rules, events: list[Event]
    ) -> None:
        """Call with those who fly, once the events hold this tick's blocks, misses and hits."""
        self._note_links(tick, events)
        self.shots = [shot for shot in self.shots if shot.lands_at > tick]
        target = self.target(tick, players)
        if tick == 1 or (tick == self.wave.ticks.stop and tick < self.rules.length):
            self.wave = next(wave for wave in self.waves if tick in wave.ticks)
            self._begin_wave(players, target, field, events)
        mark, ore = _mark(target), _ore_of(target)
        for bearing, gun in self.guns.items():
            glide(gun, station(bearing, mark, self.rules), self.rules.glide)
            gun.target, gun.mark = target.seat, ore
            gun.wait = self._wait(bearing, target, tick)
            if directions := gun.step(target.astronaut, rules.turrets, events):
                bullets = self._bullets_for(gun, target, rules)
                volley = field.bullets.fire(gun.x, gun.y, directions, bullets)
                if volley and ore:
                    miners = [player for player in players if player.mining.star is ore]
                    self.shots.append(Shot(volley, ore, tick + self.rules.beat, miners))
        while self.cues and self.cues[0].tick <= tick:
            del self.cues[0]

    def target(self, tick: int, players: list[Player]) -> Player:
        """Two take turns, though the guns prefer one who is on a star.

        A turn begins just after a beat, which leaves the guns the time to come round.
        """
        on_stars = [player for player in players if _ore_of(player)] or players
        return on_stars[(tick - 1) // (self.rules.turn * self.rules.bar) % len(on_stars)]

    def holds_fire_for(self, player: Player, tick: int) -> bool:
        """While they have the time to find a star, or to free a partner."""
        if _ore_of(player):
            return tick < self.respite_until and player.mining.ticks < self.rules.settle
        return tick < self.respite_until or player.mining.star is not None

    def give_respite(self, tick: int, field: Field) -> None:
        """A star has broken, or somebody was hit: all that is in flight bursts."""
        field.bullets.volleys.clear()
        self.shots.clear()
        self.respite_until = tick + self.rules.respite

    def note_block(self, volley: Spot | None, player: Player) -> None:
        for shot in self.shots:
            if shot.volley is volley and player in shot.owed_by:
                shot.owed_by.remove(player)

    def owed_now(self, player: Player, tick: int) -> list[Shot]:
        """Those that land in this tick, and that this player should have blocked."""
        return [shot for shot in self.shots if shot.lands_at <= tick and player in shot.owed_by]

    def _wait(self, bearing: Bearing, target: Player, tick: int) -> int:
        """Until a gun's next cue, counting this tick, which the gun has yet to step."""
        due = next((cue.tick for cue in self.cues if cue.bearing == bearing), None)
        if due is None or (due == tick and self.holds_fire_for(target, tick)):
            return LONGEST_RUN
        return due - tick + 1

    def _note_links(self, tick: int, events: list[Event]) -> None:
        for event in events:
            if event.kind is Kind.BLOCKED:
                self.links.append(Link(tick, event.seat or 0, event.amount))
            elif event.kind is Kind.CHAIN_BROKEN:
                self.links.append(Link(tick, event.seat or 0, event.amount, event.name or "hit"))

    def _begin_wave(
        self, players: list[Player], target: Player, field: Field, events: list[Event]
    ) -> None:
        wave = self.wave
        field.turrets.remove_all(events)
        self.guns, self.cues = {}, list(wave.cues)
        for bearing in wave.phrase.bearings:
            x, y = station(bearing, _mark(target), self.rules)
            self.guns[bearing] = Turret(x, y, wave.pattern, LONGEST_RUN, wait=0, duty="beat")
            field.turrets.enlist(self.guns[bearing])
        for player in players:
            if player.astronaut.hearts:  # or the run was lost in this very tick
                player.astronaut.mend(self.rules.mends)
        events.append(Event(Kind.WAVE_BEGAN, WIDTH / 2, HEIGHT / 2, wave.phrase.name, wave.number))

    def _bullets_for(self, gun: Turret, target: Player, rules: Rules) -> BulletRules:
        """They reach the rim of the star, or else the astronaut, on the next beat."""
        assert rules.blocks
        far = apart(gun, _mark(target)) - (rules.blocks.cover if gun.mark else 0)
        return timed(rules.bullets, far, self.rules.beat)


def _ore_of(player: Player) -> Star | None:
    """The star that they mine, unless that is the ice round their partner."""
    star = player.mining.star
    return star if star and star.traits.is_ore else None


def _mark(player: Player) -> Spot:
    return _ore_of(player) or player.astronaut
