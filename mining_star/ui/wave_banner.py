"""The plate that announces a wave of Rush: its name, its hint, and the side for each beat."""

from pygame import Rect

from mining_star.model.geometry import Vector
from mining_star.model.rules.rush_shapes import BEATS_A_BAR
from mining_star.model.rush.conductor import Conductor
from mining_star.model.units import WIDTH
from mining_star.model.world import World
from mining_star.text.font import MEDIUM
from mining_star.ui.beat_signs import draw_signs, width_of_signs
from mining_star.ui.compass import away_from
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CORAL, GOLD, MIST, WHITE
from mining_star.ui.room import Room
from mining_star.ui.sheets import Style

BARS = 2  # for which it stays: the silent one, and one to follow on it
HEIGHT, MARGIN = 104, 24
WIDEST, NAME = 1_152, Rect(0, 0, 288, 48)  # the plate, and the most room for its left half
CLEAR = 224  # from its middle to that of a star whose ring and marks it leaves free


class WaveBanner:
    """Stands between the stars and the rail, and changes sides if the player comes near."""

    def __init__(self, world: World, rush: Conductor) -> None:
        self._world, self._rush = world, rush
        self._is_above = False

    def draw(self, paint: Painter, room: Room) -> None:
        rush, texts, wave = self._rush, paint.texts, self._rush.wave
        if self._world.outcome or self._world.tick - wave.ticks.start >= BARS * rush.rules.bar:
            return
        is_last = wave is rush.waves[-1]
        key = "rush_hud.last_wave" if is_last else "rush_hud.wave"
        count = texts(key, number=wave.number, waves=len(rush.waves))
        name, hint = texts(f"phrase.{wave.phrase.name}"), texts(f"phrase_of.{wave.phrase.name}")
        left = max(paint.measure(count, NAME)[0], paint.measure(name, NAME, MEDIUM)[0])
        signs = width_of_signs(len(wave.phrase.beats))
        hint_room = inside(NAME, width=WIDEST - left - 4 * MARGIN)
        right = max(paint.measure(hint, hint_room)[0], signs)
        plate = room.find("wave", (left + right + 4 * MARGIN, HEIGHT), self._place())
        paint.panel(Style.PLATE, plate)
        above, below = inside(plate, top=12, height=32), inside(plate, bottom=12, height=48)
        paint.write(count, inside(above, left=MARGIN, width=left), CORAL if is_last else MIST)
        paint.write(name, inside(below, left=MARGIN, width=left), GOLD, MEDIUM)
        paint.write(hint, inside(above, left=left + 3 * MARGIN, width=right), WHITE)
        self._draw_order(paint, inside(below, left=left + 3 * MARGIN))

    def _draw_order(self, paint: Painter, line: Rect) -> None:
        """The keys to hold, with a frame round that for the shot in the air."""
        wave, beat = self._rush.wave, self._rush.rules.beat
        landing = (self._world.tick - wave.ticks.start) // beat + 1 - BEATS_A_BAR
        beats = [[away_from(gun) for gun in guns] for guns in wave.phrase.beats]
        draw_signs(paint, line, beats, landing)

    def _place(self) -> Vector:
        rim, zone = self._rush.rules.rim, self._rush.rules.star_zone
        above, below = (rim.top + zone.top) / 2, (rim.bottom + zone.bottom) / 2
        stars = [player.mining.star for player in self._world.players if player.mining.star]
        if stars:
            room_above = min(star.y - above for star in stars)
            room_below = min(below - star.y for star in stars)
            if (room_above if self._is_above else room_below) < CLEAR:
                self._is_above = room_above > room_below
        return WIDTH / 2, above if self._is_above else below
