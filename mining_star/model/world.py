"""The whole state of a run, and the order in which a tick changes it."""

from collections import Counter
from typing import Literal

from mining_star.model import first_block, views
from mining_star.model.astronaut import Astronaut
from mining_star.model.checksum import checksum
from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.field import Field, Hazard
from mining_star.model.geometry import Vector
from mining_star.model.guardian import Guardian
from mining_star.model.history import NOTED, Happening
from mining_star.model.player import Player
from mining_star.model.purse import Purse
from mining_star.model.rules import MINUTE, MineralName, Rules
from mining_star.model.shop import Shop
from mining_star.model.stars import Star

Outcome = Literal["escaped", "dead", "timeout"]
Cause = Literal[Hazard, "suffocation"]


class World:
    """A run: its rules, purse and progress, its player, and the field that the player is on."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.player = Player(rules)
        self.field = Field(seed)
        self.purse = Purse()
        self.rules = rules
        self.tick = 0
        self.in_shop = False
        self.mined: Counter[MineralName] = Counter()
        self.hits = self.blocks = self.best_chain = 0
        self.history: list[Happening] = []
        self.assisted = False
        self.was_shielded = False  # the no-damage assist has been on
        self.outcome: Outcome | None = None
        self.cause: Cause | None = None
        self.is_teaching = rules.first_block is not None  # the first block
        self.taught_for = 0  # ticks
        if self.is_teaching:
            first_block.set_up(self.field, rules)

    @property
    def rules(self) -> Rules:
        """They may be replaced during a run: every part is handed them anew in each tick."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._rules = rules
        self.player.astronaut.rules = rules.astronaut

    @property
    def astronaut(self) -> Astronaut:
        return self.player.astronaut

    @property
    def shop(self) -> Shop:
        return Shop(self, self.player)

    @property
    def is_calm(self) -> bool:
        """Whether no asteroid or turret may come: in the opening, and in a guardian's fight."""
        opening = self.tick < self._rules.calm and not self.mined
        return opening or self.is_teaching or self.field.guardian is not None

    def step(self, command: Command) -> list[Event]:
        """Carry out one command. One that makes no sense just now changes nothing."""
        events: list[Event] = []
        if self.outcome:
            return events
        if command.act is not Act.FLY:
            self._act(command, events)
        elif not self.in_shop:
            self._tick(command, events)
        for event in events:
            if event.kind in NOTED:
                self.history.append(Happening(self.tick, event.kind, event.name, self.purse.gold))
        return events

    def checksum(self) -> str:
        return checksum(self)

    def _tick(self, command: Command, events: list[Event]) -> None:
        rules, field, player, astronaut = self._rules, self.field, self.player, self.astronaut
        self.tick += 1
        player.fly(command, rules.blocks)
        if star := player.mine(command.mine, field.minable(), rules.stars, events):
            self._take(star, events)
        if self.is_teaching:
            self._teach()
        elif field.guardian:
            self._fight(field.guardian, events)
        else:
            field.grow_stars(self.tick, player.mining.star, rules, events)

        field.move_hazards(rules)
        if not self.is_calm:
            field.asteroids.send(self.purse.earned, rules.asteroids, events)
        if rules.blocks:
            for place in field.stop_bullets(astronaut, player.mining.star, rules.blocks, events):
                self._block(place, events)
        if not astronaut.safety and (hazard := field.strike(astronaut, rules)):
            self._hit(hazard, events)
        if not self.is_calm and self.tick >= rules.turrets.first_arrival:
            field.escalate(self._pressure(), astronaut, rules, events)
        field.work_turrets(astronaut, rules, events)

        if not self.outcome:
            astronaut.breathe(events)
            if not astronaut.hearts:
                self._die("suffocation", events)
            elif self.tick >= rules.time_limit:
                self.outcome = "timeout"

    def _take(self, star: Star, events: list[Event]) -> None:
        self.field.take(star, events)
        if star.goes_in_the_bag:
            self.player.pocket(star, self._rules.blocks, events)
            self.mined[star.mineral.name] += 1
            return
        self.astronaut.refill()  # the shop is shut, so the guardian's parts give the air
        if star.role == "armour":
            events.append(Event(Kind.ARMOUR_BROKEN, star.x, star.y))

    def _teach(self) -> None:
        assert self._rules.first_block
        first_block.protect(self.astronaut)
        self.taught_for = self.tick
        if self.blocks or self.tick >= self._rules.first_block.longest:
            self.is_teaching = False
            first_block.finish(self.field, self.astronaut, self._rules)

    def _fight(self, guardian: Guardian, events: list[Event]) -> None:
        field = self.field
        guardian.step(field.stars, field.turrets, field.bullets, self._rules, events)
        if guardian.stage == "gone":
            self.outcome = "escaped"

    def _pressure(self) -> int:
        """What brings turrets on, as a sum of gold."""
        rules = self._rules.turrets
        for_time = (self.tick - self.taught_for) * rules.gold_a_minute // MINUTE
        return for_time if rules.by_time_alone else for_time + self.purse.earned

    def _block(self, place: Vector, events: list[Event]) -> None:
        player = self.player
        assert player.mining.star
        self.blocks += 1
        player.chain += 1
        self.best_chain = max(self.best_chain, player.chain)
        events.append(Event(Kind.BLOCKED, *place, player.mining.star.mineral.name, player.chain))

    def _act(self, command: Command, events: list[Event]) -> None:
        shop, offers = self.shop, self.rules.offers
        match command.act:
            case Act.OPEN_SHOP if shop.in_reach and not shop.is_open:
                shop.open(events)
            case Act.CLOSE_SHOP if shop.is_open:
                shop.close(events)
            case Act.SELL if shop.is_open:
                shop.sell(events)
            case Act.BUY if shop.is_open and 0 <= command.offer < len(offers):
                shop.buy(offers[command.offer], events)
            case Act.SHIELD_ON:
                self.astronaut.shielded = self.was_shielded = self.assisted = True
            case Act.SHIELD_OFF:
                self.astronaut.shielded = False
            case Act.NOTE_SLOW:
                self.assisted = True

    def _hit(self, hazard: Hazard, events: list[Event]) -> None:
        self.hits += 1
        self.astronaut.take_hit()
        events.append(Event(Kind.HIT, self.astronaut.x, self.astronaut.y, hazard))
        if chain := self.player.chain:
            self.player.chain = 0
            events.append(
                Event(Kind.CHAIN_BROKEN, self.astronaut.x, self.astronaut.y, amount=chain)
            )
        if not self.astronaut.hearts:
            self._die(hazard, events)

    def _die(self, cause: Cause, events: list[Event]) -> None:
        self.outcome, self.cause = "dead", cause
        events.append(Event(Kind.DIED, self.astronaut.x, self.astronaut.y, cause))

    # The public names of the parts, for bots and scripts.

    @property
    def inventory(self) -> views.InventoryView:
        return views.InventoryView(self)

    @property
    def mining(self) -> views.MiningView:
        return views.MiningView(self)

    @property
    def stars(self) -> views.StarsView:
        return views.StarsView(self)

    @property
    def asteroids(self) -> views.AsteroidsView:
        return views.AsteroidsView(self)

    @property
    def battery(self) -> views.TurretsView:
        return views.TurretsView(self)

    @property
    def bullets(self) -> views.BulletsView:
        return views.BulletsView(self)
