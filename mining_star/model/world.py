"""The whole state of a run, and the order in which a tick changes it."""

from collections import Counter
from typing import Literal
from zlib import crc32

from mining_star.model.asteroids import Asteroids
from mining_star.model.astronaut import Astronaut
from mining_star.model.battery import Battery
from mining_star.model.bullets import Bullets
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.inventory import Inventory
from mining_star.model.mining import Mining
from mining_star.model.places import Circle
from mining_star.model.rules import MineralName, Rules
from mining_star.model.shop import Shop
from mining_star.model.stars import Stars

Outcome = Literal["escaped", "dead", "timeout"]
Cause = Literal["asteroid", "bullet", "suffocation"]


class World:
    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.tick = 0
        self.astronaut = Astronaut(rules)
        self.inventory = Inventory(rules.astronaut.bag_slots)
        self.stars = Stars(rules, seed)
        self.mining = Mining(self.astronaut, self.stars, self.inventory)
        self.asteroids = Asteroids(rules.asteroids, seed)
        self.battery = Battery(rules, seed, self.astronaut, self._taken)
        self.bullets = Bullets(rules)
        self.shop = Shop(rules, self.astronaut, self.inventory, self.battery)
        self.mined: Counter[MineralName] = Counter()
        self.hits = 0
        self.assisted = False
        self.outcome: Outcome | None = None
        self.cause: Cause | None = None

    def step(self, command: Command) -> list[Event]:
        """Carry out one command. One that makes no sense just now changes nothing."""
        events: list[Event] = []
        if self.outcome:
            return events
        if command.act is not Act.FLY:
            self._act(command, events)
        elif not self.shop.is_open:
            self._tick(command, events)
        return events

    def _tick(self, command: Command, events: list[Event]) -> None:
        astronaut = self.astronaut
        self.tick += 1
        astronaut.fly(command)
        if mineral := self.mining.step(command.mine, events):
            self.mined[mineral.name] += 1
        self.stars.step(self.tick, self._taken, events)

        self.asteroids.step(events)
        if not astronaut.safety and self.asteroids.strike(astronaut):
            self._hit("asteroid", events)
        if self.bullets.step(astronaut):
            self._hit("bullet", events)

        if self.tick >= self.rules.turrets.first_arrival:
            self.battery.escalate(self.inventory.earned, events)
        for turret in self.battery.turrets:
            turret.step(astronaut, self.bullets, events)

        if not self.outcome:
            astronaut.breathe(events)
            if not astronaut.hearts:
                self._die("suffocation", events)
            elif self.tick >= self.rules.time_limit:
                self.outcome = "timeout"

    def _act(self, command: Command, events: list[Event]) -> None:
        shop = self.shop
        match command.act:
            case Act.OPEN_SHOP if shop.in_reach and not shop.is_open:
                self.mining.stop()
                shop.open(events)
            case Act.CLOSE_SHOP if shop.is_open:
                shop.close(events)
            case Act.SELL if shop.is_open:
                shop.sell(events)
            case Act.BUY if shop.is_open and 0 <= command.offer < len(self.rules.offers):
                shop.buy(self.rules.offers[command.offer], events)
                if shop.bought["ticket"]:
                    self.outcome = "escaped"
                    events.append(Event(Kind.ESCAPED, self.astronaut.x, self.astronaut.y))
            case Act.SHIELD_ON:
                self.astronaut.shielded = self.assisted = True
            case Act.SHIELD_OFF:
                self.astronaut.shielded = False
            case Act.NOTE_SLOW:
                self.assisted = True

    def _hit(self, cause: Cause, events: list[Event]) -> None:
        self.hits += 1
        self.astronaut.take_hit()
        events.append(Event(Kind.HIT, self.astronaut.x, self.astronaut.y, cause))
        if not self.astronaut.hearts:
            self._die(cause, events)

    def _die(self, cause: Cause, events: list[Event]) -> None:
        self.outcome, self.cause = "dead", cause
        events.append(Event(Kind.DIED, self.astronaut.x, self.astronaut.y, cause))

    def _taken(self) -> list[Circle]:
        spacing = self.rules.field.spacing
        return [(star.x, star.y, spacing) for star in self.stars.all] + [
            (turret.x, turret.y, spacing) for turret in self.battery.turrets
        ]

    def checksum(self) -> str:
        """A fingerprint of the state. Stored replays hold these, so its recipe never changes."""
        astronaut, inventory = self.astronaut, self.inventory
        state = (
            (self.tick, self.hits, self.assisted, self.outcome, self.cause, self.shop.is_open),
            (astronaut.x, astronaut.y, astronaut.hearts, astronaut.safety, self.mining.ticks),
            (astronaut.oxygen, astronaut.breath, astronaut.pickaxe.name, astronaut.tank.name),
            (inventory.gold, inventory.earned, [mineral.name for mineral in inventory.bag]),
            [(star.x, star.y, star.mineral.name) for star in self.stars.all],
            [(asteroid.x, asteroid.y, asteroid.warning) for asteroid in self.asteroids.all],
            [(gun.x, gun.y, gun.wait, gun.pattern.ways) for gun in self.battery.turrets],
            sorted(self.bullets),
        )
        return f"{crc32(repr(state).encode()):08x}"
