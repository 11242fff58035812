"""Messages that show over any screen for a while, one at a time."""

from collections import deque

from mining_star.model.units import HEIGHT, SECOND, WIDTH
from mining_star.storage.errors import Notice
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CREAM
from mining_star.ui.room import Room
from mining_star.ui.sheets import Style
from mining_star.ui.typesetter import printable

TROUBLE_TICKS, NEWS_TICKS = 7 * SECOND, 3 * SECOND
ON_THE_FIELD, NARROW = (900, 0), 640  # between the HUD and the alien
WIDE = 1_400  # along the bottom, so that it takes few lines and covers no button


class Toasts:
    """The message on show, and those that wait their turn."""

    def __init__(self, waiting: deque[Notice]) -> None:
        self._waiting = waiting
        self._ticks = 0
        self.showing: Notice | None = None

    def add(self, key: str, /, **values: object) -> None:
        if Notice(key, values) not in (self.showing, *self._waiting.copy()):
            self._waiting.append(Notice(key, values))

    def tick(self) -> bool:
        """Returns whether what shows has changed."""
        self._ticks -= 1
        if self._ticks > 0 or not (self.showing or self._waiting):
            return False
        self.showing = self._waiting.popleft() if self._waiting else None
        if self.showing:
            self._ticks = TROUBLE_TICKS if self.showing.key.startswith("notice.") else NEWS_TICKS
        return True

    def draw(self, paint: Painter, room: Room | None = None) -> None:
        """In the room of a field in action, or else along the bottom."""
        if self.showing:
            values = {
                name: value if isinstance(value, int | float) else printable(str(value))
                for name, value in self.showing.values.items()
            }
            text = paint.texts(self.showing.key, **values)
            badge = self.showing.values.get("badge")
            icon = paint.art.frame(sheets.BADGES, badge) if isinstance(badge, str) else None
            near, width = (ON_THE_FIELD, NARROW) if room else ((WIDTH / 2, HEIGHT), WIDE)
            room = room or Room(paint)
            room.label("toast", text, near, Style.FOCUS, CREAM, width=width, icon=icon)
