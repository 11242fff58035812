"""Which device each of two players holds."""

from typing import Final, Literal

from mining_star.storage.bindings import HALVES, Device

AUTOPILOT: Final = "autopilot"
MOUSE: Final = "mouse"
InputSource = Device | int | Literal["autopilot", "mouse"]  # a half of the keyboard, or a pad's id


class Seats:
    """With one player there are none, and every device is theirs."""

    def __init__(self) -> None:
        self.sources: list[InputSource | None] = []
        self.kept: dict[int, str] = {}  # the seats whose pad was lost, and the model of each

    @property
    def are_full(self) -> bool:
        return bool(self.sources) and None not in self.sources

    @property
    def free(self) -> list[int]:
        """Those that anyone may take."""
        empty = [seat for seat, source in enumerate(self.sources) if source is None]
        return [seat for seat in empty if seat not in self.kept]

    @property
    def halves(self) -> list[Device]:
        """Those of the keyboard that are in use. One alone may use all of the keyboard."""
        return [half for half in HALVES if half in self.sources]

    def set_out(self, players: int) -> None:
        """Empty seats for so many, unless they are there already."""
        if players == 1:
            self.arrange()
        elif not self.sources:
            self.sources = [None] * players

    def arrange(self, *sources: InputSource | None) -> None:
        self.sources, self.kept = list(sources), {}

    def seat_of(self, source: InputSource) -> int | None:
        if not self.sources:
            return 0
        return self.sources.index(source) if source in self.sources else None

    def take(self, source: InputSource, wanted: int | None = None) -> bool:
        """Returns whether it got a seat. One that is kept goes to any pad, but not to keys."""
        seats = [*self.kept, *self.free] if isinstance(source, int) else self.free
        if source in self.sources or not seats:
            return False
        self._give(wanted if wanted in seats else min(seats), source)
        return True

    def lose_pad(self, pad_id: int, model: str) -> bool:
        """Keep its seat for it. Returns whether it had one."""
        if pad_id not in self.sources:
            return False
        seat = self.sources.index(pad_id)
        self.sources[seat], self.kept[seat] = None, model
        return True

    def welcome_back(self, pad_id: int, model: str) -> bool:
        """Seat a newly attached pad, if it is plain whose it is. Returns whether it is."""
        seats = [seat for seat, lost in self.kept.items() if lost == model]
        if len(seats) == 1:
            self._give(seats[0], pad_id)
        return len(seats) == 1

    def _give(self, seat: int, source: InputSource) -> None:
        self.sources[seat] = source
        self.kept.pop(seat, None)
