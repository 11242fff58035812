"""What every kind of armour can do."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.field.stars import Stars
from mining_star.model.field.turrets import Turrets
from mining_star.model.geometry import Spot
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import Rules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import GuardianRules, Phase
from mining_star.model.star import Piece, Star, star_as
from mining_star.model.turret import Turret


class Arena(NamedTuple):
    """What armour is handed in each tick."""

    rules: Rules
    guardian: GuardianRules
    phase: Phase
    stars: Stars
    turrets: Turrets
    astronaut: Astronaut  # who has broken a piece, or was hit
    events: list[Event]

    @property
    def place(self) -> Place:
        return self.guardian.place_in(self.phase)

    @property
    def marks(self) -> tuple[Place, ...]:
        return self.guardian.marks_in(self.phase)

    def add_piece(self, place: Spot, role: Piece) -> Star:
        assert self.rules.blocks
        work = self.phase.blocks * self.rules.blocks.bite
        piece = star_as(role, place, work)
        self.stars.all.append(piece)
        self.tell(Kind.STAR_APPEARED, piece, piece.mineral.name)
        return piece

    def shatter(self, piece: Star) -> None:
        self.stars.all.remove(piece)
        self.tell(Kind.ARMOUR_BROKEN, piece, piece.mineral.name)

    def tell(self, kind: Kind, place: Spot, name: str = "") -> None:
        self.events.append(Event(kind, place.x, place.y, name))


class Armour(ABC):
    """What stands between the astronaut and a guardian's core."""

    def __init__(self, place: Place) -> None:
        self.x, self.y = place.x, place.y  # of the core
        self.whole = 1  # how many breaks this phase takes
        self.left = 0  # ... and how many are still to come

    @abstractmethod
    def put_on(self, arena: Arena, mounted: list[Turret]) -> None:
        """Begin a phase. The mounted guns are those that have no place of their own."""

    @abstractmethod
    def step(self, arena: Arena) -> None:
        """One tick, while any of it is left."""

    @abstractmethod
    def give_way(self, piece: Star, arena: Arena) -> None:
        """A piece has had all its blocks."""

    def carry(self, dx: float, dy: float, arena: Arena) -> None:
        """The body has moved by so much, and whatever is fixed to it goes along."""
        return

    def rest(self, arena: Arena) -> None:
        """One tick before a phase."""
        return

    def notice_hit(self, arena: Arena) -> None:
        """The astronaut was hit."""
        return
