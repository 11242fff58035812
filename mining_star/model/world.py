"""The order in which a command, and a tick, change a run."""

from mining_star.model import passage, views
from mining_star.model.checksum import checksum
from mining_star.model.command import Act, Command
from mining_star.model.continues import ARRIVALS, Arrival
from mining_star.model.events import Event, Kind
from mining_star.model.field.asteroids import room_for
from mining_star.model.field.layout import lay_out
from mining_star.model.history import NOTED, Happening
from mining_star.model.player import rescue
from mining_star.model.player.player import Player
from mining_star.model.referee import Referee
from mining_star.model.rules import BlockRules, Rules
from mining_star.model.rush_referee import RushReferee
from mining_star.model.shop.shop import Shop
from mining_star.model.state import WorldState
from mining_star.model.units import MINUTE
from mining_star.model.voyage import first_block


class World(WorldState):
    """A run, which goes on by one command at a time."""

    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules, seed)
        if self.is_teaching:
            first_block.set_up(self.field, self.rules)
        else:
            self.field.furnish(self.rules)
        if trial := self.rules.trial:
            lay_out(self.field, self.rules)
            for astronaut, start in zip(self.astronauts, trial.starts, strict=True):
                astronaut.put(start.x, start.y)
                astronaut.last_x, astronaut.last_y = astronaut.x, astronaut.y
        self._arrival = Arrival(self) if self.voyage else None

    @property
    def shop(self) -> Shop:
        """As the first player stands at it."""
        return Shop(self, self.player)

    def step(self, command: Command, seat: int = 0) -> list[Event]:
        """Carry out one player's command. One that makes no sense just now changes nothing.

        Only the first player's flying takes a tick. The second's holds until it is given anew.
        """
        events: list[Event] = []
        is_over = self.outcome and command.act is not Act.CONTINUE
        if is_over or seat >= len(self.players):
            return events
        player = self.players[seat]
        if command.act is not Act.FLY:
            self._act(command, player, events)
        else:
            player.command = command
            if not (seat or self.stands_still_at(command)):
                self._tick(events)
        for event in events:
            if event.kind in NOTED:
                self.history.append(Happening(self.tick, event.kind, event.name, self.purse.gold))
            elif event.kind in ARRIVALS:
                self._arrival = Arrival(self)
        return events

    def checksum(self) -> str:
        return checksum(self)

    def _tick(self, events: list[Event]) -> None:
        judge = RushReferee if self.rush else Referee
        referees = [judge(self, player, events) for player in self.flying]
        self.tick += 1
        for referee in referees:
            referee.fly_and_mine()
            if self.rules.crew:
                self._work_together(referee.player)
        self._change_the_field(referees[0])
        is_calm = self.is_calm
        self._move_hazards(is_calm, events)
        if self.rules.blocks:
            self._block(self.rules.blocks, referees, events)
        for referee in referees:
            referee.take_hits()
        self._work_turrets(is_calm, events)
        for referee in referees:
            referee.breathe()
        if not self.outcome:
            self._see_if_over(events)

    def _work_together(self, player: Player) -> None:
        assert self.rules.crew
        partner = self.players[1 - player.seat]
        if partner.ice:
            rescue.drift(partner, player, self.rules.crew)
        else:
            player.mining.share_with(partner.mining)

    def _change_the_field(self, referee: Referee) -> None:
        rules, field = self.rules, self.field
        if self.is_teaching:
            self._teach()
            return
        field.ticks += 1
        if self.guardian:
            self.guardian.step(referee.arena, field.bullets)
        elif self.dash:
            self.dash.step(field.stars)
        else:
            field.grow_stars(self.tick, self.players, rules, referee.events)

    def _teach(self) -> None:
        assert self.rules.first_block
        for astronaut in self.astronauts:
            first_block.protect(astronaut)
        if self.blocks or self.tick >= self.rules.first_block.longest:
            self.is_teaching = False
            first_block.finish(self.field, self.astronauts, self.rules)

    def _move_hazards(self, is_calm: bool, events: list[Event]) -> None:
        """And perhaps send another asteroid."""
        asteroids, rules = self.field.asteroids, self.rules.asteroids
        asteroids.step(rules)
        self.field.bullets.step()
        if self.is_won:
            asteroids.all.clear()
        elif not is_calm:
            asteroids.send(room_for(self.purse.earned, rules), rules, events)
        elif self.guardian and (escort := self.rules.hardships.escort):
            asteroids.send(escort, rules, events, haste=escort)

    def _block(self, rules: BlockRules, referees: list[Referee], events: list[Event]) -> None:
        """Bullets that end on stars, then what gadgets do, a guardian's attack, and the flare."""
        field = self.field
        for block in field.stop_bullets(self.flying, rules, events):
            players = [referee.player for referee in referees]
            for referee in [one for one in referees if one.claims(block, players)]:
                referee.block(block)
        for referee in referees:
            for gadget in referee.gadgets:
                gadget.step(referee)
        if self.guardian and self.guardian.attack:
            blows = self.guardian.strike(referees[0].arena, self.flying)
            for referee in referees:
                referee.meet_attack(blows)
        if field.flare and (flare := self.rules.twist.flare):
            astronauts = [referee.astronaut for referee in referees]
            reached = field.flare.step(flare, astronauts, field.turrets, events)
            for referee in referees:
                if referee.astronaut in reached:
                    referee.meet_flare(flare)

    def _work_turrets(self, is_calm: bool, events: list[Event]) -> None:
        rules, field, astronauts = self.rules, self.field, self.astronauts
        if self.rush:
            self.rush.step(self.tick, self.flying, field, rules, events)
            return
        is_fixed = is_calm or self.dash or rules.trial
        if not is_fixed and self.tick >= rules.turrets.first_arrival:
            for_time = self.tick * rules.turrets.gold_a_minute // MINUTE
            field.escalate(self.purse.earned + for_time, astronauts, rules, events)
        field.work_turrets(astronauts, rules, events)

    def _see_if_over(self, events: list[Event]) -> None:
        """The run, or its time on this field."""
        guardian, dash = self.guardian, self.dash
        if self.rush and self.tick >= self.rush.rules.length:
            self.outcome = "escaped"
            events.append(Event(Kind.LASTED, self.astronaut.x, self.astronaut.y))
        elif self.rules.trial and self.is_won:
            self.outcome = "escaped"
            events.append(Event(Kind.CLEARED, self.astronaut.x, self.astronaut.y, amount=self.tick))
        elif self.tick >= self.rules.time_limit or self.field.has_lost_a_mark:
            self.outcome = "timeout"
        elif guardian and guardian.state == "gone":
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
            case Act.CONTINUE if self._arrival and self.can_continue:
                self._arrival.bring_back(self)
                self.continues += 1
                at = self.astronaut
                events.append(Event(Kind.CONTINUED, at.x, at.y, self.stage, self.continues))
            case Act.SHIELD_ON:
                player.astronaut.shielded = self.was_shielded = self.assisted = True
            case Act.SHIELD_OFF:
                player.astronaut.shielded = False
            case Act.NOTE_SLOW:
                self.assisted = True

    # The names by which bots and scripts know the parts. The game does not use them.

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
