"""The lesson in the swing, on the way into a first run or whenever it is asked for."""

from mining_star.devices.controls import Press
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.scenes.lesson_guide import Guide
from mining_star.scenes.requests import Go, NewRun
from mining_star.scenes.scene import Scene
from mining_star.session.game import Game
from mining_star.session.passes import PASSES, passes_owed, people_at
from mining_star.session.swing_lesson import SwingLesson
from mining_star.storage.bindings import Action
from mining_star.ui.palette import CREAM
from mining_star.ui.sheets import Style


class LessonScene(Scene):
    """A turn for each person who needs one. It is no part of any run."""

    name = "lesson"
    tune = "play"
    shows_field = True
    is_quiet = True

    def __init__(self, game: Game, run: NewRun | None = None) -> None:
        """It goes on into the run. Without one it was asked for, and goes back."""
        super().__init__(game)
        self._run, self._tune_before = run, game.audio.tune
        self._is_waiting = False  # for a player who may have gone away
        self._asked_for_seats = False
        if run:
            game.controls.seats.set_out(run.setup.players)
        self._begin()

    def _begin(self) -> None:
        self._people = people_at(self.game)
        run = self._run
        self._passes = passes_owed(self.game, run.setup) if run else list(PASSES[: self._people])
        self._begin_turn(list(range(self._people)))

    def _begin_turn(self, pupils: list[int]) -> None:
        self.lesson = SwingLesson(self._people, pupils)
        self._stage = self.game.stage_for(self.lesson.world, hud=False, is_quiet=True)
        self._guide = Guide(self.game, self.lesson, is_for_one=len(self._passes) < len(pupils))

    @property
    def speed(self) -> float:
        return self.game.settings.game_speed / 100

    def enter(self) -> None:
        super().enter()
        if self._asked_for_seats and None in self.game.controls.seats.sources:
            self.go(Go.BACK)
        elif self._people != people_at(self.game):  # the autopilot took a seat, or gave it up
            self._begin()
        self._asked_for_seats = self._is_waiting = False

    def close(self) -> None:
        self.game.audio.music(self._tune_before)

    def interrupt(self) -> None:
        self._is_waiting = True

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        if press.control == "esc" or (Action.PAUSE in press.actions and not self._is_waiting):
            self.game.audio.play("menu_back")
            self.go(Go.BACK)
        self._is_waiting = False

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._is_waiting = self._is_waiting and not clicked

    def tick(self) -> None:
        if self.request or self._is_waiting:
            return
        if None in self.game.controls.seats.sources:
            self._asked_for_seats = True
            self.go(Go.SEATS)
        elif self.lesson.world.outcome:  # it was left running for as long as a world can last
            self.go(Go.BACK)
        elif self.lesson.has_passed and not self.lesson.is_over:
            self._play()
        elif not self._passes:
            self.go(self._run or Go.BACK)
        elif self.lesson.is_over:
            self._begin_turn([1 - self.lesson.pupil.seat])
        else:
            self._play()

    def _play(self) -> None:
        game, lesson = self.game, self.lesson
        self._stage.tick()
        if self._stage.is_stopped:
            return
        commands = [game.command(lesson.world, seat) for seat in range(self._people)]
        had_passed = lesson.has_passed
        self._stage.show(lesson.step(commands))
        self._guide.tick(commands)
        if lesson.has_passed and not had_passed:
            for learnt in (self._passes.pop(0), "move", "mine"):
                game.profile.learn(learnt)
            game.audio.play("sector_cleared")

    def draw(self, blend: float) -> None:
        paint = self.paint
        self._stage.draw(1.0 if self._is_waiting else blend, self._guide.draw)
        self._guide.draw_praise()
        if self._is_waiting:
            paint.veil()
            paint.label(paint.texts("swing.waiting"), WIDTH / 2, HEIGHT / 2, Style.FOCUS, CREAM)
