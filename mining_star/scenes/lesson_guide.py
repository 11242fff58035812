"""What the lesson shows its pupil: the very keys to hold, where they lead, and a line of words."""

from mining_star.devices.labels import MOVED
from mining_star.model.command import Command
from mining_star.model.geometry import Vector, direction
from mining_star.model.player.player import Player
from mining_star.model.units import HEIGHT
from mining_star.session.game import Game
from mining_star.session.swing_lesson import Side, Step, SwingLesson, way_to
from mining_star.sprites import lesson as signs
from mining_star.sprites.astronaut import draw_mark
from mining_star.sprites.effects import Effects
from mining_star.storage.bindings import Device
from mining_star.ui.big_keys import Key, draw_keys
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.palette import MIST
from mining_star.ui.sheets import Style

WAY_OUT = inside(FIELD, right=24, top=16, width=480, height=44)
WAYS: dict[Side, str] = {(0, -1): "up", (-1, 0): "left", (0, 1): "down", (1, 0): "right"}
ON_COURSE = 72  # from the star on one axis, within which no key is needed for that
CLEAR_ABOVE, CLEAR_BESIDE = 140, 76  # of an astronaut, who has a bar and a mark overhead
ARC_BEYOND = 64  # the rope's end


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

    def draw_signs(self) -> None:
        """Those that go under all that moves."""
        paint, lesson, star, time = self._paint, self._lesson, self._lesson.star, self._time
        signs.draw_progress(paint, lesson.blocks, "diamond", time)
        paint.say("swing.way_out", WAY_OUT, MIST, align="right")
        for pupil in lesson.pupils:
            if lesson.step_of(pupil) in ("fly", "leave"):
                signs.draw_path(paint, pupil.astronaut, star, time)
            elif lesson.side and pupil.swing.star and not lesson.is_ready:
                side = direction(*lesson.side)
                signs.draw_arc(paint, star, self._rope + ARC_BEYOND, pupil.swing.side, side, time)
                signs.draw_place(paint, *self._place(side), -lesson.side[0], time)

    def draw_keys_and_words(self) -> None:
        paint, lesson = self._paint, self._lesson
        for pupil in lesson.pupils:
            self._draw_keys(pupil, lesson.step_of(pupil))
        if lesson.has_passed:
            self._confetti.draw_chips()
            signs.draw_banner(paint, self._time)
        plate = signs.draw_words(paint, self._words())
        if lesson.world.rules.crew and len(lesson.pupils) == 1:
            draw_mark(paint, lesson.pupil.seat, plate.left - 32, plate.centery)

    def _words(self) -> str:
        lesson, texts = self._lesson, self._paint.texts
        if len(lesson.pupils) > 1:
            return texts("swing.whoever_is_new" if self._is_for_one else "swing.in_turn")
        step = lesson.step_of(lesson.pupil)
        if step in ("swing", "passed") and self._key(lesson.pupil, "up", False).label == MOVED:
            return texts("swing.point" if step == "swing" else "swing.passed_pointing")
        return texts(f"swing.{step}")

    def _draw_keys(self, pupil: Player, step: Step) -> None:
        lesson, astronaut = self._lesson, pupil.astronaut
        if step in ("blocked", "passed"):
            return
        if lesson.side and pupil.swing.star:
            side = direction(*lesson.side)
            keys = self._mine_key(pupil) + self._direction_keys(pupil, lesson.side)
            at, towards = self._place(side), lesson.side
        else:
            way = way_to(pupil, lesson.star, ON_COURSE)
            keys = self._mine_key(pupil)  # all the way, so that nobody flies past the star
            keys += self._direction_keys(pupil, way) if step in ("fly", "leave") else []
            is_upper_of_two = len(lesson.pupils) > 1 and astronaut.y < min(
                other.astronaut.y for other in lesson.pupils if other is not pupil
            )
            is_above = is_upper_of_two or astronaut.y > HEIGHT - 260
            at, towards = (astronaut.x, astronaut.y), (0, -1 if is_above else 1)
        x, y = towards
        clear = at[0] + x * CLEAR_BESIDE, at[1] + y * (CLEAR_ABOVE if y < 0 else CLEAR_BESIDE)
        draw_keys(self._paint, keys, clear, towards, self._time)

    def _mine_key(self, pupil: Player) -> list[Key]:
        if self._game.settings.has("auto_mine", pupil.seat):
            return []
        return [self._key(pupil, "mine", self._commands[pupil.seat].mine)]

    def _direction_keys(self, pupil: Player, side: Side) -> list[Key]:
        command = self._commands[pupil.seat]
        keys = [
            self._key(pupil, WAYS[x, y], command.x * x + command.y * y > 0)
            for x, y in ((0, side[1]), (side[0], 0))
            if x or y
        ]
        if keys and keys[0].label == MOVED:  # one move of the mouse does for both
            return [Key(MOVED, all(key.is_held for key in keys))]
        return keys

    def _key(self, pupil: Player, action: str, is_held: bool) -> Key:
        game = self._game
        if game.controls.seats.are_full:
            prompts, has_pad = game.prompts_of(pupil.seat), bool(game.controls.pad_of(pupil.seat))
        else:
            prompts, has_pad = game.paint.prompts, game.paint.device is Device.PAD
        return Key(prompts[action][0], is_held, Style.PAD_BUTTON if has_pad else Style.KEY)

    @property
    def _rope(self) -> float:
        blocks = self._lesson.world.rules.blocks
        assert blocks and blocks.swing
        return blocks.swing.radius

    def _place(self, side: Vector) -> Vector:
        star = self._lesson.star
        return star.x + side[0] * self._rope, star.y + side[1] * self._rope
