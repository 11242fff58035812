"""Someone who takes the lesson in the swing by real key presses, at a person's pace."""

from collections.abc import Callable

import pygame

from mining_star.model.units import MINUTE, SECOND
from mining_star.scenes.lesson import LessonScene
from mining_star.session.swing_lesson import Side, SwingLesson, way_to
from tests.driver import Driver

ARROWS = ("up", "left", "down", "right", "space")
TO_TAKE_IN = SECOND  # each new thing that is asked for


def lesson_of(driver: Driver) -> SwingLesson:
    scene = driver.app.flow.scene
    assert isinstance(scene, LessonScene), f"in {scene.name}"
    return scene.lesson


class Pupil:
    """Holds what the lesson asks for, a moment after it has asked."""

    def __init__(self, driver: Driver, keys: tuple[str, ...] = ARROWS, seat: int = 0) -> None:
        """The keys are for up, left, down, right and Mine."""
        self._driver, self._keys, self._seat = driver, keys, seat
        self._held: set[str] = set()
        self._asked: object = None
        self._since = 0
        self.frames = 0

    def hold(self, side: Side = (0, 0), mine: bool = False) -> None:
        x, y = side
        downs = (y < 0, x < 0, y > 0, x > 0, mine)
        wanted = {key for key, down in zip(self._keys, downs, strict=False) if down}
        for key in sorted(wanted ^ self._held):
            self.set_key(key, key in wanted)
        self._held = wanted

    def set_key(self, key: str, down: bool) -> None:
        self._driver.key(key, down)

    def play_until(
        self, has_happened: Callable[[SwingLesson], object], frames: int = 2 * MINUTE
    ) -> None:
        for _ in range(frames):
            lesson = lesson_of(self._driver)
            if has_happened(lesson):
                return
            self._obey(lesson)
            self._driver.wait()
            self.frames += 1
        raise AssertionError(f"stuck at {lesson.step_of(lesson.pupil)}, {lesson.blocks} blocks in")

    def play_until_step(self, step: str, blocks: int = 0) -> None:
        self.play_until(lambda one: (one.step_of(one.pupil), one.blocks) == (step, blocks))

    def take_a_turn(self) -> None:
        """To the end of its celebration."""
        self.play_until(lambda lesson: lesson.is_over)
        self.hold()
        self._driver.wait(2)

    def _obey(self, lesson: SwingLesson) -> None:
        player = lesson.world.players[self._seat]
        step = lesson.step_of(player)
        asked = "fly" if step == "leave" else step, lesson.side
        if asked != self._asked:
            self._asked, self._since = asked, 0
        self._since += 1
        if step == "hold" and not player.swing.star:
            self.hold(mine=self._since > TO_TAKE_IN)
        elif self._since <= TO_TAKE_IN:
            return
        elif step == "let_go":
            self.hold()
        elif step in ("fly", "leave"):
            self.hold(way_to(player, lesson.star, near=40))
        elif step == "swing" and lesson.side:
            self.hold(lesson.side, mine=True)


class MousePupil(Pupil):
    """Points where the lesson does, with the left button for Mine."""

    def hold(self, side: Side = (0, 0), mine: bool = False) -> None:
        driver, lesson = self._driver, lesson_of(self._driver)
        far = 140 if lesson.pupil.swing.star and mine else 0
        x, y = int(lesson.star.x + far * side[0]), int(lesson.star.y + far * side[1])
        pos = driver.to_window(x, y)
        if any(side):
            driver.post(pygame.MOUSEMOTION, pos=pos)
        if mine != bool(self._held):
            kind = pygame.MOUSEBUTTONDOWN if mine else pygame.MOUSEBUTTONUP
            driver.post(kind, pos=pos, button=pygame.BUTTON_LEFT)
        self._held = {"left"} if mine else set()
