"""Which device each of two players holds."""

from typing import Final, Literal

from mining_star.storage.bindings import HALVES, Device

AUTOPILOT: Final = "autopilot"
Hand = Device | int | Literal["autopilot"]  # a half of the keyboard, or a pad's id


class Seats:
    """With one player there are none, and every device is theirs."""

    def __init__(self) -> None:
        self.hands: list[Hand | None] = []

    @property
    def are_full(self) -> bool:
        return bool(self.hands) and None not in self.hands

    @property
    def halves(self) -> list[Device]:
        """Those of the keyboard that are in use. One alone may use all of the keyboard."""
        return [half for half in HALVES if half in self.hands]

    def set_out(self, players: int) -> None:
        """Empty seats for so many, unless they are there already."""
        if players == 1:
            self.hands = []
        elif not self.hands:
            self.hands = [None] * players

    def seat_of(self, hand: Hand) -> int | None:
        if not self.hands:
            return 0
        return self.hands.index(hand) if hand in self.hands else None

    def take(self, hand: Hand) -> bool:
        """Give it the first empty seat. Returns whether it got one."""
        if hand in self.hands or None not in self.hands:
            return False
        self.hands[self.hands.index(None)] = hand
        return True

    def vacate(self, hand: Hand) -> bool:
        """Returns whether it had a seat."""
        had_one = hand in self.hands
        self.hands = [None if held == hand else held for held in self.hands]
        return had_one
