"""What the lesson shows its pupil: the very keys to hold, where they lead, and a line of words."""

from mining_star.devices.labels import MOVED
from mining_star.model.command import Command
from mining_star.model.geometry import Spot, Vector, direction
from mining_star.model.player.player import Player
from mining_star.session.game import Game
from mining_star.session.swing_lesson import SWING, Side, Step, SwingLesson, way_to
from mining_star.sprites import lesson as signs
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.effects import Effects
from mining_star.sprites.swing import RING_BEYOND
from mining_star.ui.big_keys import Key, draw_keys
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.palette import MIST
from mining_star.ui.sheets import Style

WAY_OUT = inside(FIELD, right=24, top=16, width=480, height=44)
WAYS: dict[Vector, str] = {(0, -1): "up", (-1, 0): "left", (0, 1): "down", (1, 0): "right"}
WITHOUT_HOLDING = {"hold": "swing.rest", "let_go": "swing.tap"}  # other words for these steps
BY_MOUSE = {"swing": "swing.point"}
ON_COURSE = 100  # from the star on one axis, within which no key is needed for that
CLEAR_ABOVE, CLEAR_BELOW = 128, 76  # of an astronaut, who may have a mark overhead
RING, CLEAR_OF_RING = SWING.radius + RING_BEYOND, 52
LOWEST = 640  # of an astronaut who has room for keys below


class Guide:
    """Draws one turn of the lesson, over its stage."""

    def __init__(self, game: Game, lesson: SwingLesson, is_for_one: bool) -> None:
        """``is_for_one`` if only one of its two possible pupils is new to the swing."""
        self._game, self._paint, self._lesson = game, game.paint, lesson
        self._is_for_one = is_for_one
        self._commands = [Command()] * len(lesson.world.players)
        self._confetti = Effects(game.paint)
        self._time = 0

    def tick(self, commands: list[Command]) -> None:
        self._commands = commands
        self._time += 1
        self._confetti.tick()
        if self._lesson.has_passed:
            signs.throw_confetti(self._confetti, self._time)

    def draw(self) -> None:
        """As the stage's overlay, so that it hides no star, turret or shot."""
        self._draw_signs()
        self._draw_keys_and_words()

    def draw_praise(self) -> None:
        if self._lesson.has_passed:
            self._confetti.draw_chips()
            signs.draw_banner(self._paint, self._time)

    def _draw_signs(self) -> None:
        paint, lesson, star, time = self._paint, self._lesson, self._lesson.star, self._time
        signs.draw_progress(paint, lesson.blocks, "diamond", time)
        paint.say("swing.way_out", WAY_OUT, MIST, align="right")
        for pupil in lesson.pupils:
            if lesson.step_of(pupil) in ("fly", "let_go", "leave"):
                signs.draw_path(paint, pupil.astronaut, star, time)
            elif lesson.side and pupil.swing.star and not lesson.is_ready:
                side = lesson.side
                signs.draw_arc(paint, star, RING, pupil.swing.side, direction(*side), time)
                signs.draw_place(paint, *_beside(star, side, SWING.radius), -side[0], time)

    def _draw_keys_and_words(self) -> None:
        paint, lesson = self._paint, self._lesson
        for pupil in lesson.pupils:
            self._draw_keys(pupil, lesson.step_of(pupil))
        plate = signs.draw_words(paint, self._words())
        if lesson.world.rules.crew and len(lesson.pupils) == 1:
            draw_mark(paint, lesson.pupil.seat, plate.left - 32, plate.centery)

    def _words(self) -> str:
        lesson, texts = self._lesson, self._paint.texts
        if len(lesson.pupils) > 1:
            return texts("swing.whoever_is_new" if self._is_for_one else "swing.in_turn")
        step = lesson.step_of(lesson.pupil)
        if step in WITHOUT_HOLDING and self._mines_unheld(lesson.pupil):
            return texts(WITHOUT_HOLDING[step])
        if step in BY_MOUSE and self._has_mouse(lesson.pupil):
            return texts(BY_MOUSE[step])
        return texts(f"swing.{step}")

    def _draw_keys(self, pupil: Player, step: Step) -> None:
        if step in ("blocked", "passed"):
            return
        paint, star, side = self._paint, self._lesson.star, self._lesson.side
        draw_keys(paint, self._keys(pupil, step), *self._room(pupil), self._time)
        if self._has_mouse(pupil) and step not in ("stay", "let_go"):
            aim = _beside(star, side, RING) if side and pupil.swing.star else (star.x, star.y)
            signs.draw_pointer_at(paint, *aim, self._time)

    def _keys(self, pupil: Player, step: Step) -> list[Key]:
        """Mine is asked for on the way to a star too, so that nobody flies past it."""
        lesson, mine = self._lesson, self._key(pupil, "mine", self._commands[pupil.seat].mine)
        is_unheld = self._mines_unheld(pupil)
        if step == "let_go":
            return [mine._replace(is_held=False) if is_unheld else mine._replace(is_unwanted=True)]
        holding = [] if is_unheld or step == "leave" else [mine]
        if lesson.side and pupil.swing.star:
            return holding + self._direction_keys(pupil, lesson.side)
        if step == "hold":
            command = self._commands[pupil.seat]
            flying = self._direction_keys(pupil, (command.x, command.y))
            return holding or [key._replace(is_unwanted=True) for key in flying]
        return holding + self._direction_keys(pupil, way_to(pupil, lesson.star, ON_COURSE))

    def _room(self, pupil: Player) -> tuple[Vector, Vector]:
        """A place, and the side of it that the keys go: beyond the ring, or by one who flies."""
        astronaut = pupil.astronaut
        if star := pupil.swing.star:
            side = self._lesson.side or (0, 1)
            return _beside(star, side, RING + CLEAR_OF_RING), side
        is_over_partner = any(astronaut.y < other.astronaut.y for other in self._lesson.pupils)
        if is_over_partner or astronaut.y > LOWEST:
            return _beside(astronaut, (0, -1), CLEAR_ABOVE), (0, -1)
        return _beside(astronaut, (0, 1), CLEAR_BELOW), (0, 1)

    def _direction_keys(self, pupil: Player, side: Side) -> list[Key]:
        if self._has_mouse(pupil):
            return []
        command = self._commands[pupil.seat]
        return [
            self._key(pupil, WAYS[direction(x, y)], command.x * x + command.y * y > 0)
            for x, y in ((0, side[1]), (side[0], 0))
            if x or y
        ]

    def _key(self, pupil: Player, action: str, is_held: bool) -> Key:
        game = self._game
        has_pad = game.controls.pad_of(pupil.seat) and not self._has_mouse(pupil)
        style = Style.PAD_BUTTON if has_pad else Style.KEY
        return Key(self._prompts(pupil)[action][0], is_held, style)

    def _prompts(self, pupil: Player) -> dict[str, list[str]]:
        game = self._game
        return game.prompts_of(pupil.seat) if game.controls.seats.are_full else game.paint.prompts

    def _has_mouse(self, pupil: Player) -> bool:
        return MOVED in self._prompts(pupil)["move"]

    def _mines_unheld(self, pupil: Player) -> bool:
        return self._game.settings.has("auto_mine", pupil.seat)


def _beside(spot: Spot, side: Side, far: float) -> Vector:
    x, y = direction(*side)
    return spot.x + x * far, spot.y + y * far
