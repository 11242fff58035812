"""How far the player has come in Voyage. It is kept in ``records.json``."""

from dataclasses import dataclass, replace
from typing import Annotated

from mining_star.model.result import Count
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.units import Within

Name = Annotated[str, Within(1, 40)]
Names = Annotated[tuple[Name, ...], Within(0, 200)]


@dataclass(frozen=True)
class Best:
    """The highest that something has come to."""

    name: Name
    count: Count


Bests = Annotated[tuple[Best, ...], Within(0, 100)]


@dataclass(frozen=True)
class Progress:
    """Suits are opened by achievements, which the records hold beside this."""

    voyages: Count = 0  # that were played to their end
    home: Bests = ()  # for each suit: the highest rank at which it got there
    feats: Bests = ()  # for each feat: its best count
    met: Names = ()  # the logbook's entries
    fresh: Names = ()  # the achievements that the latest voyage won, and "rank" if it opened one
    early_losses: Count = 0  # in a row

    @property
    def ranks_won(self) -> int:
        return max((best.count + 1 for best in self.home), default=0)

    @property
    def open_rank(self) -> int:
        """The highest that may be played."""
        return min(self.ranks_won, TOP_RANK)

    def home_in(self, suit: str) -> int | None:
        return next((min(best.count, TOP_RANK) for best in self.home if best.name == suit), None)

    def best_at(self, feat: str) -> int:
        return next((best.count for best in self.feats if best.name == feat), 0)

    def finished(self, home: dict[str, int], is_early_loss: bool = False) -> "Progress":
        """``home`` has the rank that each suit has just won, if any has."""
        grown = replace(
            self,
            voyages=self.voyages + 1,
            home=_raised(self.home, home),
            early_losses=self.early_losses + 1 if is_early_loss else 0,
        )
        opened = ("rank",) if grown.open_rank > self.open_rank else ()
        return replace(grown, fresh=(*self.fresh, *opened))

    def counted(self, counts: dict[str, int]) -> "Progress":
        return replace(self, feats=_raised(self.feats, counts))


def _raised(bests: tuple[Best, ...], counts: dict[str, int]) -> tuple[Best, ...]:
    old = {best.name: best.count for best in bests}
    new = {name: max(count, old.get(name, 0)) for name, count in counts.items()}
    return tuple(Best(name, count) for name, count in (old | new).items())
