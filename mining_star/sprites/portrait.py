"""The alien's face, which talks, blinks and reacts."""

from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import INK
from mining_star.ui.sheets import Mood, Style

SPEECH_TICKS, SYLLABLE_TICKS = 48, 12
PORTHOLE = inside(FIELD, left=40, width=328, top=32, height=328)
BUBBLE = inside(FIELD, left=400, right=120, top=96, height=136)
MOODS = {
    Mood.THRILLED: ("tale.disc", "tale.hello", "behind.sentry", "ahead.blockade", "landing.blue"),
    Mood.SORRY: ("tale.stayed", "tale.errand", "tale.unanswered", "ahead.wrecks"),
    Mood.PUZZLED: ("tale.grooves", "tale.builders", "ahead.maelstrom"),
    Mood.CALM: ("tale.map", "tale.onward", "tale.slow", "ahead.solar", "ahead.hive"),
}


def mood_of(line: str) -> Mood:
    """The face that goes with a line of the tale."""
    return next((mood for mood, lines in MOODS.items() if line in lines), Mood.HAPPY)


class Portrait:
    """The face, which talks for a moment after each line."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._mood = Mood.CALM
        self._ticks = 0

    def speak(self, mood: Mood) -> None:
        self._mood, self._ticks = mood, 0

    def tick(self) -> bool:
        """Returns whether a syllable starts."""
        self._ticks += 1
        return self._ticks < SPEECH_TICKS and self._ticks % SYLLABLE_TICKS == 1

    def draw(self, x: int, y: int) -> None:
        if self._ticks < SPEECH_TICKS:
            face = "talking" if self._ticks % SYLLABLE_TICKS < SYLLABLE_TICKS / 2 else "rest"
        else:
            face = "blinking" if self._ticks % 200 > 190 else "rest"
        self._paint.picture(self._paint.art.frame(sheets.ALIEN_PORTRAIT, face, self._mood), x, y)


def draw_talking(paint: Painter, portrait: Portrait, words: str) -> None:
    """The face in a porthole at the top left, and a bubble beside it."""
    paint.panel(Style.PANEL, PORTHOLE)
    portrait.draw(*PORTHOLE.center)
    paint.panel(Style.BUBBLE, BUBBLE)
    tail = paint.art.frame(sheets.BUBBLE_TAIL, "left")
    paint.picture(tail, BUBBLE.left - 6, BUBBLE.centery + 12)
    paint.write(words, BUBBLE.inflate(-64, -16), INK, MEDIUM)
