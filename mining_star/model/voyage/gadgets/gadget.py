"""The moments at which a gadget may act."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from mining_star.model.events import Kind
from mining_star.model.field.cover import Block
from mining_star.model.geometry import Spot
from mining_star.model.rules import Mineral, Rules
from mining_star.model.rules.names import GadgetName
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.star import Star

if TYPE_CHECKING:
    from mining_star.model.referee import Referee

Family = Literal["block", "rock", "air", "trade"]


class Gadget:
    """Does nothing at any of these moments. Each kind overrides the one or two that it needs."""

    name: ClassVar[GadgetName]

    def __init__(self, rules: GadgetRules) -> None:
        self.rules = rules

    def counters(self) -> tuple[int, int]:
        """What it keeps count of, for the checksum. Stored replays fix each kind's answer."""
        return 0, 0

    def show(self, referee: Referee, place: Spot, reach: float = 0) -> None:
        """Let the player see that it acts here."""
        referee.tell(Kind.GADGET_ACTED, place, self.name, int(reach))

    def adjust(self, rules: Rules) -> Rules:
        return rules

    def step(self, referee: Referee) -> None:
        """In each tick, after the blocks and before anything hits."""

    def on_block(self, referee: Referee, block: Block) -> None:
        pass

    def on_link(self, referee: Referee) -> None:
        """The chain has grown."""

    def extra_for(self, referee: Referee, star: Star) -> int:
        """Gold that is added to a finished star's price."""
        return 0

    def on_mined(self, referee: Referee, star: Star) -> None:
        """It is in the bag."""

    def wards_off_hit(self, referee: Referee) -> bool:
        return False

    def on_hit(self, referee: Referee, chain: int) -> None:
        """It has ended a chain of this length."""

    def bonus_for(self, referee: Referee, sold: list[Mineral]) -> int:
        return 0

    def on_leaving(self, referee: Referee) -> None:
        """The astronaut goes on to another field."""
