"""The mouse as a way to fly: whether it is meant to steer just now, or merely lies there."""

from math import dist

from mining_star.devices.mashing import STARTLE

NUDGE = 16  # field units that the pointer has to go on a new screen, before it steers


class Mouse:
    """The pointer's place on the field, and the left button."""

    def __init__(self) -> None:
        self.place: tuple[int, int] | None = None
        self.in_use = False  # rather than keys or a pad, so that prompts name it
        self.steers = False
        self._lay_at: tuple[int, int] | None = None  # when it last stopped steering
        self._is_down = self._was_clicked = False  # on this screen; and since the last command
        self._deaf_for = 0  # ticks

    def move(self, place: tuple[int, int]) -> None:
        self.place, self._lay_at = place, self._lay_at or place

    def click(self) -> bool:
        """Returns whether it counts. One that was still meant for the field does not."""
        if self._deaf_for:
            return False
        self.in_use = self._is_down = self._was_clicked = True
        return True

    def release(self) -> None:
        self._is_down = False

    @property
    def is_down(self) -> bool:
        return self._is_down

    def tick(self) -> None:
        self._deaf_for = max(0, self._deaf_for - 1)

    def wake(self) -> None:
        """Begin to steer at a click, or at a move unless keys or a pad were used since the last."""
        far = dist(self.place, self._lay_at) if self.place and self._lay_at else 0
        if self._was_clicked or (self.in_use and far >= NUDGE):
            self.steers = self.in_use = True

    def take_button(self) -> bool:
        """Whether it is down, or has been since this was last asked."""
        was_clicked, self._was_clicked = self._was_clicked, False
        return was_clicked or self._is_down

    def give_way(self) -> None:
        """To keys or a stick."""
        self.steers = self.in_use = False

    def leave_screen(self) -> None:
        """A button that is down means nothing on the next one, and nor does a place."""
        if self.steers:
            self._deaf_for = STARTLE
        self.steers = self._is_down = self._was_clicked = False
        self._lay_at = self.place
