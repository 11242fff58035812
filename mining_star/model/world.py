"""The whole state of a run, and the order in which a tick changes it."""

from collections import Counter
from typing import Literal

from mining_star.model import first_block, passage, views
from mining_star.model.astronaut import Astronaut
from mining_star.model.checksum import checksum
from mining_star.model.command import Act, Command
from mining_star.model.events import Event
from mining_star.model.field import Field, Hazard
from mining_star.model.gadgets import Gadget
from mining_star.model.history import NOTED, Happening
from mining_star.model.player import Player
from mining_star.model.purse import Purse
from mining_star.model.referee import Referee
from mining_star.model.rules import MINUTE, MineralName, Rules
from mining_star.model.shop import Shop
from mining_star.model.voyage import Voyage

Outcome = Literal["escaped", "dead", "timeout"]
Cause = Literal[Hazard, "suffocation"]


class World:
    """A run: its rules, purse and progress, its player, and the field that the player is on."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.seed = seed
        self.voyage = Voyage(rules, seed) if rules.voyage else None
        if self.voyage:
            rules = self.voyage.rules()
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
        if self.is_teaching:
            first_block.set_up(self.field, rules)
        else:
            self.field.furnish(rules)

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
    def gadgets(self) -> list[Gadget]:
        return self.voyage.gadgets if self.voyage else []

    @property
    def is_choosing(self) -> bool:
        """Whether it waits, between two sectors, for a gadget or a way to be chosen."""
        return self.voyage is not None and self.voyage.is_choosing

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
        elif not (self.in_shop or self.is_choosing):
            self._tick(command, events)
        for event in events:
            if event.kind in NOTED:
                self.history.append(Happening(self.tick, event.kind, event.name, self.purse.gold))
        return events

    def checksum(self) -> str:
        return checksum(self)

    def _tick(self, command: Command, events: list[Event]) -> None:
        rules, field, player, astronaut = self._rules, self.field, self.player, self.astronaut
        referee = Referee(self, player, events)
        self.tick += 1
        player.fly(command, rules.blocks)
        if star := player.mine(command.mine, field.minable(), rules.stars, events):
            referee.finish(star)
        self._change_the_field(referee)

        field.move_hazards(rules)
        if not self.is_calm:
            field.asteroids.send(self.purse.earned, rules.asteroids, events)
        if rules.blocks:
            for block in field.stop_bullets(astronaut, player.mining.star, rules.blocks, events):
                referee.block(block)
        for gadget in self.gadgets:
            gadget.step(referee)
        if field.flare and rules.twist.flare:
            field.flare.step(rules.twist.flare, referee)
        if not astronaut.safety and (hazard := field.strike(astronaut, rules)):
            referee.hit(hazard)
        if not (self.is_calm or field.dash) and self.tick >= rules.turrets.first_arrival:
            for_time = self.tick * rules.turrets.gold_a_minute // MINUTE
            field.escalate(self.purse.earned + for_time, astronaut, rules, events)
        field.work_turrets(astronaut, rules, events)

        if not self.outcome:
            astronaut.breathe(events)
            self._see_if_over(referee)

    def _change_the_field(self, referee: Referee) -> None:
        rules, field = self._rules, self.field
        if self.is_teaching:
            self._teach()
            return
        field.ticks += 1
        if field.guardian:
            field.guardian.step(referee.arena, field.bullets)
        elif field.dash:
            field.dash.step(field.stars)
        else:
            field.grow_stars(self.tick, self.player.mining.star, rules, referee.events)

    def _teach(self) -> None:
        assert self._rules.first_block
        first_block.protect(self.astronaut)
        if self.blocks or self.tick >= self._rules.first_block.longest:
            self.is_teaching = False
            first_block.finish(self.field, self.astronaut, self._rules)

    def _see_if_over(self, referee: Referee) -> None:
        """The run, or its time on this field."""
        guardian, dash = self.field.guardian, self.field.dash
        if not self.astronaut.hearts:
            referee.die("suffocation")
        elif self.tick >= self._rules.time_limit:
            self.outcome = "timeout"
        elif guardian and guardian.stage == "gone":
            passage.leave_sector(self, referee.events)
        elif dash and dash.progress >= 1:
            passage.land(self, referee.events)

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
            case Act.CHOOSE if self.is_choosing:
                passage.choose(self, command.offer, events)
            case Act.SHIELD_ON:
                self.astronaut.shielded = self.was_shielded = self.assisted = True
            case Act.SHIELD_OFF:
                self.astronaut.shielded = False
            case Act.NOTE_SLOW:
                self.assisted = True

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
