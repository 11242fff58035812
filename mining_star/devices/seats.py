"""Which device each of two players holds."""

from typing import Final, Literal

from mining_star.storage.bindings import HALVES, Device

AUTOPILOT: Final = "autopilot"
InputSource = Device | int | Literal["autopilot"]  # a half of the keyboard, or a pad's id


class Seats:
    """With one player there are none, and every device is theirs."""

    def __init__(self) -> None:
        self.sources: list[InputSource | None] = []

    @property
    def are_full(self) -> bool:
        return bool(self.sources) and None not in self.sources

    @property
    def halves(self) -> list[Device]:
        """Those of the keyboard that are in use. One alone may use all of the keyboard."""
        return [half for half in HALVES if half in self.sources]

    def set_out(self, players: int) -> None:
        """Empty seats for so many, unless they are there already."""
        if players == 1:
            self.sources = []
        elif not self.sources:
            self.sources = [None] * players

    def seat_of(self, source: InputSource) -> int | None:
        if not self.sources:
            return 0
        return self.sources.index(source) if source in self.sources else None

    def take(self, source: InputSource) -> bool:
        """Give it the first empty seat. Returns whether it got one."""
        if source in self.sources or None not in self.sources:
            return False
        self.sources[self.sources.index(None)] = source
        return True

    def vacate(self, source: InputSource) -> bool:
        """Returns whether it had a seat."""
        had_one = source in self.sources
        self.sources = [None if held == source else held for held in self.sources]
        return had_one
