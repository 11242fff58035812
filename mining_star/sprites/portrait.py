"""The alien's face in the shop, which talks, blinks and reacts."""

from enum import IntEnum

from mining_star.ui.painter import Painter

REST, TALKING, BLINKING = range(3)
SPEECH_TICKS, SYLLABLE_TICKS = 48, 12


class Mood(IntEnum):
    CALM = 0
    HAPPY = 1
    THRILLED = 2
    SORRY = 3
    PUZZLED = 4


class Portrait:
    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self._frames = paint.art.load("alien_portrait")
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
            face = TALKING if self._ticks % SYLLABLE_TICKS < SYLLABLE_TICKS / 2 else REST
        else:
            face = BLINKING if self._ticks % 200 > 190 else REST
        self._paint.picture(self._frames[self._mood * 3 + face], x, y)
