"""The whole state of a run, and the order in which a tick changes it."""

from collections import Counter

from mining_star.model import passage, views
from mining_star.model.checksum import checksum
from mining_star.model.command import Act, Command
from mining_star.model.deeds import Deeds
from mining_star.model.events import Event
from mining_star.model.field.cover import Block
from mining_star.model.field.field import Field
from mining_star.model.field.stars import Star
from mining_star.model.geometry import Spot, apart
from mining_star.model.history import NOTED, Happening, History
from mining_star.model.player import rescue
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.mining import work_ticks
from mining_star.model.player.player import Player
from mining_star.model.player.purse import Purse
from mining_star.model.referee import Referee
from mining_star.model.result import Cause, Outcome
from mining_star.model.rules import BlockRules, Rules
from mining_star.model.rules.names import MineralName
from mining_star.model.shop.shop import Shop
from mining_star.model.units import MINUTE
from mining_star.model.voyage import first_block
from mining_star.model.voyage.gadgets import Gadget
from mining_star.model.voyage.route import Voyage


class World:
    """A run: its rules, purse and progress, its players, and the field that they are on."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.seed = seed
        self.voyage = Voyage(rules, seed) if rules.voyage else None
        if self.voyage:
            rules = self.voyage.rules()
        self.players = [Player(rules, seat) for seat in range(rules.players)]
        self.field = Field(seed)
        self.purse = Purse()
        self.rules = rules
        self.tick = 0
        self.in_shop = False
        self.mined: Counter[MineralName] = Counter()
        self.hits = self.blocks = self.best_chain = 0
        self.history, self.deeds = History(), Deeds()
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
        for player in self.players:
            player.astronaut.rules = rules.astronaut

    @property
    def flying(self) -> list[Player]:
        """The players who are not down. There is always one, even in a run that is lost."""
        return (
            [player for player in self.players if not player.ice]
            if self.field.ice
            else self.players
        )

    @property
    def astronauts(self) -> list[Astronaut]:
        return [player.astronaut for player in self.flying]

    @property
    def beside_alien(self) -> list[Player]:
        return [player for player in self.players if Shop(self, player).in_reach]

    def nearest_player(self, spot: Spot) -> Player:
        """Whom an event at this place is about."""
        return min(self.players, key=lambda player: apart(player.astronaut, spot))

    def miners_of(self, star: Star) -> list[Player]:
        return [player for player in self.players if player.mining.star is star]

    def progress_on(self, star: Star) -> float:
        """Of any star: the cracks that blocks have made stay when it is left."""
        if miners := self.miners_of(star):
            return miners[0].mining.progress
        return star.cracked / work_ticks(star, self.astronaut.pickaxe, self._rules.stars)

    @property
    def bags_worth(self) -> int:
        return sum(player.bag_worth for player in self.players)

    # These four are the first player's. Gear and gadgets are the same for all.

    @property
    def player(self) -> Player:
        return self.players[0]

    @property
    def astronaut(self) -> Astronaut:
        return self.players[0].astronaut

    @property
    def shop(self) -> Shop:
        return Shop(self, self.player)

    @property
    def gadgets(self) -> list[Gadget]:
        return self.players[0].gadgets

    @property
    def is_choosing(self) -> bool:
        """Whether it waits, between two sectors, for a gadget or a way to be chosen."""
        return self.voyage is not None and self.voyage.stage in ("pick", "map")

    @property
    def is_calm(self) -> bool:
        """Whether no asteroid or turret may come: in the opening, and in a guardian's fight."""
        opening = self.tick < self._rules.calm and not self.mined
        return opening or self.is_teaching or self.field.guardian is not None

    def step(self, command: Command, seat: int = 0) -> list[Event]:
        """Carry out one player's command. One that makes no sense just now changes nothing.

        Only the first player's flying takes a tick. The second's holds until it is given anew.
        """
        events: list[Event] = []
        if self.outcome or seat >= len(self.players):
            return events
        player = self.players[seat]
        if command.act is not Act.FLY:
            self._act(command, player, events)
        else:
            player.command = command
            if not (seat or self.in_shop or self.is_choosing):
                self._tick(events)
        for event in events:
            if event.kind in NOTED:
                self.history.append(Happening(self.tick, event.kind, event.name, self.purse.gold))
        return events

    def checksum(self) -> str:
        return checksum(self)

    def _tick(self, events: list[Event]) -> None:
        rules, field = self._rules, self.field
        referees = [Referee(self, player, events) for player in self.flying]
        self.tick += 1
        for referee in referees:
            referee.fly_and_mine()
            if rules.crew:
                self._work_together(referee.player)
        self._change_the_field(referees[0])
        is_calm = self.is_calm
        field.move_hazards(is_calm, self.purse.earned, rules, events)
        if rules.blocks:
            self._block(rules.blocks, referees, events)
        for referee in referees:
            referee.take_hits()
        self._work_turrets(is_calm, events)
        for referee in referees:
            referee.breathe()
        if not self.outcome:
            self._see_if_over(events)

    def _block(self, rules: BlockRules, referees: list[Referee], events: list[Event]) -> None:
        """Bullets that end on stars, then what gadgets do, and then the flare."""
        field = self.field
        for block in (
            field.stop_bullets(self.flying, rules, events) if field.bullets.volleys else ()
        ):
            _whose(block, referees).block(block)
        for referee in referees:
            for gadget in referee.player.gadgets:
                gadget.step(referee)
        if field.flare and self._rules.twist.flare:
            field.flare.step(self._rules.twist.flare, referees, events)

    def _work_turrets(self, is_calm: bool, events: list[Event]) -> None:
        rules, field, astronauts = self._rules, self.field, self.astronauts
        if not (is_calm or field.dash) and self.tick >= rules.turrets.first_arrival:
            for_time = self.tick * rules.turrets.gold_a_minute // MINUTE
            field.escalate(self.purse.earned + for_time, astronauts, rules, events)
        field.work_turrets(astronauts, rules, events)

    def _work_together(self, player: Player) -> None:
        assert self._rules.crew
        partner = self.players[1 - player.seat]
        if partner.ice:
            rescue.drift(partner, player, self._rules.crew)
        else:
            player.mining.share_with(partner.mining)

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
            field.grow_stars(self.tick, self.players, rules, referee.events)

    def _teach(self) -> None:
        assert self._rules.first_block
        for astronaut in self.astronauts:
            first_block.protect(astronaut)
        if self.blocks or self.tick >= self._rules.first_block.longest:
            self.is_teaching = False
            first_block.finish(self.field, self.astronauts, self._rules)

    def _see_if_over(self, events: list[Event]) -> None:
        """The run, or its time on this field."""
        guardian, dash = self.field.guardian, self.field.dash
        if self.tick >= self._rules.time_limit:
            self.outcome = "timeout"
        elif guardian and guardian.stage == "gone":
            passage.leave_sector(self, events)
        elif dash and dash.progress >= 1:
            passage.land(self, events)

    def _act(self, command: Command, player: Player, events: list[Event]) -> None:
        shop, offers = Shop(self, player), self.rules.offers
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
                player.astronaut.shielded = self.was_shielded = self.assisted = True
            case Act.SHIELD_OFF:
                player.astronaut.shielded = False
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


def _whose(block: Block, referees: list[Referee]) -> Referee:
    """A block is its star's miner's or, of two such or none, the nearer one's."""
    miners = [referee for referee in referees if referee.player.mining.star is block.star]
    return min(miners or referees, key=lambda referee: apart(referee.astronaut, block))
