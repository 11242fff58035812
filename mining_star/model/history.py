"""The turning points of a run, for its chart and for advice on it."""

from typing import NamedTuple

from mining_star.model.events import Kind

NOTED = (Kind.SHOP_OPENED, Kind.SOLD, Kind.BOUGHT, Kind.HIT, Kind.CHOKED, Kind.CONTINUED)
MOST_NOTED = 20_000  # the latest. That is many hours, and bounds a replay that only shops.


class Happening(NamedTuple):
    """An event of one of the noted kinds, and the gold in hand after it."""

    tick: int
    kind: Kind
    name: str
    gold: int
