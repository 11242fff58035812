"""All that a run holds at one moment, and what can be read off that. ``world`` moves it on."""

from collections import Counter, deque
from typing import Literal

from mining_star.model.command import Command
from mining_star.model.field.field import Field
from mining_star.model.geometry import apart
from mining_star.model.history import MOST_NOTED, Happening
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.mining import work_ticks
from mining_star.model.player.player import Player
from mining_star.model.player.purse import Purse
from mining_star.model.result import Cause, Outcome
from mining_star.model.rules import Rules
from mining_star.model.rules.names import MineralName
from mining_star.model.rush.conductor import Conductor
from mining_star.model.star import Star
from mining_star.model.units import MOST_CONTINUES
from mining_star.model.voyage.dash import Dash
from mining_star.model.voyage.feat_counts import FeatCounts
from mining_star.model.voyage.gadgets import GADGET_CLASSES, Gadget
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.voyage.route import Voyage


class WorldState:
    """A run's rules, purse and progress, its players, and the field that they are on."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.seed = seed
        self.voyage = Voyage(rules, seed) if rules.voyage else None
        if self.voyage:
            rules = self.voyage.rules()
        lent = rules.kit.gadgets if rules.kit else ()
        self._lent = [[GADGET_CLASSES[row.name](row) for row in lent] for _ in range(rules.players)]
        for gadget in self._lent[0]:
            rules = gadget.adjust(rules)
        self.rush = Conductor(rules.rush, seed) if rules.rush else None
        self.players = [Player(rules.for_seat(seat), seat) for seat in range(rules.players)]
        self.field = Field(seed)
        self.purse = Purse()
        self.rules = rules
        self.tick = 0
        self.in_shop = False
        self.is_teaching = rules.first_block is not None  # the first block
        self.mined: Counter[MineralName] = Counter()
        self.hits = self.blocks = self.best_chain = self.continues = 0
        self.history: deque[Happening] = deque(maxlen=MOST_NOTED)
        self.feat_counts = FeatCounts()
        self.assisted = False
        self.was_shielded = False  # the no-damage assist has been on
        self.outcome: Outcome | None = None
        self.cause: Cause | None = None

    @property
    def rules(self) -> Rules:
        """They may be replaced during a run: every part is handed them anew in each tick."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._rules = rules
        self._rules_by_seat = [rules.for_seat(player.seat) for player in self.players]
        for player in self.players:
            player.astronaut.rules = self.rules_of(player).astronaut

    def rules_of(self, player: Player) -> Rules:
        """They differ only between two players in two suits."""
        return self._rules_by_seat[player.seat]

    # The players.

    @property
    def player(self) -> Player:
        """The first. Gear is the same for all."""
        return self.players[0]

    @property
    def astronaut(self) -> Astronaut:
        return self.player.astronaut

    @property
    def flying(self) -> list[Player]:
        """Those who are not down. There is always one, even in a run that is lost."""
        return [player for player in self.players if not player.ice]

    @property
    def astronauts(self) -> list[Astronaut]:
        return [player.astronaut for player in self.flying]

    @property
    def beside_alien(self) -> list[Player]:
        if not self.has_alien:
            return []
        alien, reach = self.rules.field.alien, self.rules.field.shop_reach
        return [player for player in self.flying if apart(player.astronaut, alien) <= reach]

    @property
    def bags_worth(self) -> int:
        return sum(player.bag_worth for player in self.players)

    # What there is to mine.

    @property
    def ice(self) -> list[Star]:
        """Round the player who is down, if one is."""
        return [player.ice for player in self.players if player.ice]

    def minable(self) -> list[Star]:
        stars = [star for star in self.field.stars.all if not star.locked]
        return stars + self.field.turrets.wrecks + self.ice

    def miners_of(self, star: Star) -> list[Player]:
        return [player for player in self.players if player.mining.star is star]

    def progress_on(self, star: Star) -> float:
        """Of any star: the cracks that blocks have made stay when it is left."""
        if miners := self.miners_of(star):
            return miners[0].mining.progress
        return star.cracked / work_ticks(star, self.astronaut.pickaxe, self.rules.stars)

    # How far the run has come. Outside a voyage there is no guardian or dash.

    @property
    def guardian(self) -> Guardian | None:
        return self.voyage.guardian if self.voyage else None

    @property
    def dash(self) -> Dash | None:
        return self.voyage.dash if self.voyage else None

    @property
    def gadgets(self) -> list[Gadget]:
        """The first player's. Each player has the same kinds."""
        return self.gadgets_of(self.player)

    def gadgets_of(self, player: Player) -> list[Gadget]:
        return self.voyage.gadgets[player.seat] if self.voyage else self._lent[player.seat]

    @property
    def has_alien(self) -> bool:
        return not (self.guardian or self.dash or self.rush or self.rules.trial)

    @property
    def stage(self) -> Literal["sector", "guardian", "dash"]:
        """What a continue would begin again."""
        return "dash" if self.dash else "guardian" if self.guardian else "sector"

    @property
    def can_continue(self) -> bool:
        is_lost = self.voyage is not None and self.outcome == "dead"
        has_time = self.tick < self.rules.time_limit
        return is_lost and has_time and self.continues < MOST_CONTINUES

    @property
    def is_choosing(self) -> bool:
        """Whether it waits, between two sectors, for a gadget or a way to be chosen."""
        return self.voyage is not None and self.voyage.state in ("pick", "map")

    @property
    def is_waiting(self) -> bool:
        """Whether time stands still."""
        return self.in_shop or self.is_choosing

    @property
    def is_studying(self) -> bool:
        """Whether this is a trial whose clock has not started."""
        return self.rules.trial is not None and self.tick == 0

    def stands_still_at(self, command: Command) -> bool:
        """Whether this flight of the first player's takes no tick. Any key starts a trial."""
        if not self.is_studying:
            return self.is_waiting
        return all(keys == Command() for keys in (command, *(p.command for p in self.players[1:])))

    @property
    def is_won(self) -> bool:
        """Whether the fight on this field is over, and nothing can hurt any more."""
        if trial := self.rules.trial:
            return not self.field.marks_left and trial.marks > 0
        is_beaten = self.guardian is not None and self.guardian.state in ("dying", "gone")
        has_arrived = self.dash is not None and self.dash.progress >= 1
        return self.voyage is not None and self.voyage.plan.truce and (is_beaten or has_arrived)

    @property
    def is_calm(self) -> bool:
        """Whether no asteroid or turret may come: in the opening, and in a guardian's fight."""
        opening = self.tick < self.rules.calm and not self.mined
        return opening or self.is_teaching or self.guardian is not None
