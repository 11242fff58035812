"""A star, which is anything that can be mined or hidden behind, and what each role of one does."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from mining_star.model.geometry import Spot, Vector
from mining_star.model.rules import Mineral
from mining_star.model.rules.names import MineralName

Piece = Literal["slab", "shard", "mirror", "ram", "tail", "cell", "bait", "core"]  # of a guardian
Role = Literal["ore", "first", "turret", "hulk", "boost", "ice", Piece]
# What finishing it brings: something for the bag, air for its miners, a push in the dash, the
# partner who was down, or a breach in a guardian. A push and a breach give everybody air too.
Reward = Literal["mineral", "scrap", "air", "push", "rescue", "breach"]


class Traits(NamedTuple):
    """What the stars of one role can do."""

    reward: Reward
    chips: MineralName | None = None  # what it seems to be made of, where it has no mineral
    needs_blocks: bool = False  # the pickaxe does nothing to it
    is_ore: bool = False  # it drifts and fades, and twists, traps and gadgets act on it
    is_cover: bool = True  # it stops bullets and shades from the flare
    is_solid: bool = True  # it keeps its miner at a distance, where there are blocks
    always_blocks: bool = False  # any bullet on it is a block, and blocks finish it unattended
    priority: int = 0  # of the stars in reach, the pickaxe takes the highest


TRAITS: dict[Role, Traits] = {
    "ore": Traits("mineral", is_ore=True),
    "first": Traits("mineral", needs_blocks=True),  # which teaches the block
    "turret": Traits("scrap", is_cover=False, is_solid=False, priority=-1),
    "hulk": Traits("air", "scrap"),
    "boost": Traits("push", "coal", needs_blocks=True),
    "ice": Traits("rescue", "frost", is_cover=False, priority=1),
    "slab": Traits("breach", "coal", needs_blocks=True),
    "shard": Traits("breach", "frost", needs_blocks=True),
    "mirror": Traits("breach", "gold", needs_blocks=True),
    "ram": Traits("breach", "coal", needs_blocks=True),
    "tail": Traits("breach", "coal", needs_blocks=True, always_blocks=True),
    "cell": Traits("breach", "amber", needs_blocks=True),
    "bait": Traits("breach", "pearl", needs_blocks=True),
    "core": Traits("breach", "gold"),
}


@dataclass(slots=True)
class Star:
    """A mineral that waits to be mined, or whatever else its role makes it."""

    x: float
    y: float
    mineral: Mineral
    born: int
    role: Role = "ore"
    velocity: Vector = (0, 0)
    work: int | None = None  # in ticks, where that does not follow from the mineral
    cracked: int = 0  # ticks of that work which blocks have done, and which stay done
    extra_radius: float = 0  # by which it is wider than others, as cover
    locked: bool = False  # it is cover, but cannot be mined just now
    fades_from: int = 0  # the tick after which it is seen to be going
    fades_at: int = 0  # ... and that at which it goes, if it does
    bounty: int = 0  # added to its price
    premium: int = 0  # ... and so is this, which honey or the whirlpool gives it
    since_block: int | None = None  # ticks, which only the whirlpool counts
    marked: bool = False  # a trial ends when all such are mined

    @property
    def traits(self) -> Traits:
        return TRAITS[self.role]

    @property
    def goes_in_the_bag(self) -> bool:
        return self.traits.reward in ("mineral", "scrap")

    def is_fading(self, tick: int) -> bool:
        return self.fades_at > 0 and tick > self.fades_from

    # Bots may use a star as the tuple (x, y, mineral, born). The game does not.

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.mineral, self.born))

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __len__(self) -> int:
        return 4

    def __hash__(self) -> int:
        return self.born


def star_as(role: Role, place: Spot, work: int) -> Star:
    """One that holds no mineral, and takes so many ticks of work."""
    chips = TRAITS[role].chips
    assert chips
    return Star(place.x, place.y, Mineral(chips, odds=1, work=1, price=0), 0, role, work=work)
