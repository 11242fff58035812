"""Telling one pad that the system shows as two, as with Steam Input, from two pads."""

from collections import deque
from collections.abc import Container, Iterable
from itertools import permutations

from mining_star.devices.pads import PRESSED, Pad
from mining_star.model.units import SECOND
from mining_star.storage.bindings import BUTTON_NAMES

LAG = 3  # ticks by which an echo may be late
LEANING = 0.2  # the least tilt of an echo's stick, whose curve may differ, beside a firm one
KNOWN_APART = 10 * SECOND  # not for ever, since Steam silences its copy while its overlay is up
WORTH_DELIVERING = SECOND // 2  # a press that was held back for longer would come as a surprise

# The two may differ in which of these is which: one goes by the letters and one by their places.
ALIKE = dict.fromkeys("abxy", "face")
# And only one of the two may have these at all.
EXTRAS = {"guide", *(name for number, name in BUTTON_NAMES.items() if number >= 15)}


def _compared(controls: Iterable[str]) -> set[str]:
    return {ALIKE.get(control, control) for control in controls if control not in EXTRAS}


class Echoes:
    """A pad that presses along with another is its echo, and is not heard until the two differ.

    So when two people do press together, the second is heard as soon as either of them lets go
    earlier or does anything else, and at the latest with their next press.
    """

    def __init__(self, pads: dict[int, Pad]) -> None:
        self._pads = pads  # those that are attached, by id
        self._now = 0
        self._originals: dict[int, int] = {}  # of each echo
        self._differed: dict[frozenset[int], int] = {}  # when each pair last did
        self._held_back: dict[int, tuple[int, str]] = {}  # an echo's latest press, and its tick
        # For each of the latest ticks, what each pad had down and what it was at least leaning on.
        self._down: deque[dict[int, set[str]]] = deque([{}], maxlen=LAG + 1)
        self._leaning: deque[dict[int, set[str]]] = deque([{}], maxlen=2 * LAG + 1)

    def is_echo(self, pad_id: int, control: str, seated: Container[object]) -> bool:
        """Call with each press. A pad that has a seat never becomes the echo of another."""
        pressed = _compared([control])
        for history in (self._down, self._leaning):
            history[-1].setdefault(pad_id, set()).update(pressed)
        if pad_id not in self._originals:
            first = self._first_to_press(pad_id, pressed)
            if first is None or (first in seated and pad_id in seated):
                return False
            if pad_id in seated:
                self._originals[first] = pad_id
                return True  # this once, since its echo has been heard in its place
            self._originals[pad_id] = first
        elif control in EXTRAS:
            return False
        self._held_back[pad_id] = self._now, control
        return True

    def tick(self) -> list[tuple[int, str]]:
        """Returns the presses that were held back, and have turned out to be someone's own."""
        due = []
        for one, other in permutations(self._pads, 2):
            if self._has_not_followed(other, one):
                self._differed[frozenset((one, other))] = self._now
        for echo, original in list(self._originals.items()):
            if echo not in self._pads or original not in self._pads:
                del self._originals[echo]
            elif self._are_apart(echo, original):
                del self._originals[echo]
                when, control = self._held_back.pop(echo, (0, ""))
                if control and self._now - when <= WORTH_DELIVERING:
                    due.append((echo, control))
        self._now += 1
        for history, tilt in ((self._down, PRESSED), (self._leaning, LEANING)):
            history.append({i: _compared(pad.pushed_past(tilt)) for i, pad in self._pads.items()})
        return due

    def _first_to_press(self, pad_id: int, pressed: set[str]) -> int | None:
        for other, down in self._down[-1].items():
            is_heard = other != pad_id and other not in self._originals
            if is_heard and pressed & down and not self._are_apart(other, pad_id):
                return other
        return None

    def _has_not_followed(self, pad_id: int, leader: int) -> bool:
        """Whether the leader had something down a moment ago, which this pad has not come near."""
        if len(self._down) <= LAG or pad_id not in self._leaning[-LAG - 1]:
            return False  # it has only just been plugged in
        near = set().union(*(leaning.get(pad_id, ()) for leaning in self._leaning))
        return not self._down[0].get(leader, set()) <= near

    def _are_apart(self, one: int, other: int) -> bool:
        differed = self._differed.get(frozenset((one, other)))
        return differed is not None and self._now - differed < KNOWN_APART
