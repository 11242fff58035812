"""The turning points of a run, for its chart and for advice on it."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from mining_star.model.events import Kind

NOTED = frozenset((Kind.SHOP_OPENED, Kind.SOLD, Kind.BOUGHT, Kind.HIT, Kind.CHOKED))


class Happening(NamedTuple):
    """An event of one of the noted kinds, and the gold in hand after it."""

    tick: int
    kind: Kind
    name: str
    gold: int


class History:
    """Happenings in order. They are kept as plain numbers, so that hours of them copy at once."""

    def __init__(self) -> None:
        self._ticks, self._gold, self._what = array("l"), array("q"), array("H")
        self._labels: list[tuple[Kind, str]] = []  # which ``_what`` counts from 0

    def append(self, happening: Happening) -> None:
        label = happening.kind, happening.name
        if label not in self._labels:
            self._labels.append(label)
        self._ticks.append(happening.tick)
        self._gold.append(happening.gold)
        self._what.append(self._labels.index(label))

    def count(self, kind: Kind) -> int:
        wanted = (number for number, label in enumerate(self._labels) if label[0] is kind)
        return sum(map(self._what.count, wanted))

    def __len__(self) -> int:
        return len(self._ticks)

    def __getitem__(self, index: int) -> Happening:
        return Happening(self._ticks[index], *self._labels[self._what[index]], self._gold[index])

    def __iter__(self) -> Iterator[Happening]:
        return map(self.__getitem__, range(len(self)))
