"""Watching a replay: pause, speed, seek, and taking over."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pygame import Rect, transform

from mining_star.devices.controls import Press
from mining_star.model.events import Event, Kind
from mining_star.model.playback import MismatchError, OverloadError, Seeker
from mining_star.model.run import Replay
from mining_star.model.units import SECOND
from mining_star.progress.highlight import CLIP_TICKS
from mining_star.scenes.requests import Go, NewRun, Resume, SaveClip
from mining_star.scenes.scene import MenuScene
from mining_star.session.films import closing_film, closing_tune
from mining_star.session.game import Game
from mining_star.sprites.film import Film
from mining_star.ui.budget import for_at_most
from mining_star.ui.layout import FIELD, inside, row
from mining_star.ui.menu import Button, Menu
from mining_star.ui.painter import clock_time
from mining_star.ui.palette import INK, MIST
from mining_star.ui.room import Room
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.timeline import Timeline

PLATE = inside(FIELD, width=1560, bottom=12, height=188)
TIMELINE = inside(PLATE, left=16, right=208, top=16, height=56)
BACK = inside(PLATE, right=16, width=184, top=16, height=56)
TRACK = inside(TIMELINE, left=76, width=1012, height=20)
TIMES = inside(TIMELINE, right=20, width=232)
BUTTONS = inside(PLATE, left=16, right=16, top=80, height=52)
HINT = inside(PLATE, bottom=8, height=44)
SCREEN = inside(FIELD, width=1200, top=12, height=675)  # for the picture, above the controls
SHRINK_TICKS = 8
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK = 10 * SECOND
# The most seconds of a frame that each may take. The timeline's scout is eager at first, so that
# seeks are soon quick, and then leaves a very long replay its frame rate.
SEEKING, PLAYING, EAGER_SCOUTING, SCOUTING = 0.012, 0.008, 0.014, 0.004
EAGER_TICKS = 10 * SECOND
CONTROLS_TICKS = 4 * SECOND  # the controls hide after this long without input
BEFORE_A_CONTINUE = SECOND  # for which the loss stays on show


class ReplayScene(MenuScene):
    """A replay on show, under a timeline and its buttons."""

    name = "replay"
    shows_field = True

    def __init__(self, game: Game, replay: Replay, start: int = 0) -> None:
        super().__init__(game)
        self.playback = Seeker(replay)
        self._stage = game.stage_for(self.playback.world)
        self._end, self._ticks = len(replay.commands), replay.ticks
        self._target: int | None = None
        self._shown_for = 0  # ticks
        self._lost_for = 0  # ticks
        self._paused = False
        self._speed = SPEEDS.index(1)
        self._idle = CONTROLS_TICKS if start else 0  # a short look back needs no controls over it
        self._shrunk = 0 if start else SHRINK_TICKS
        self.timeline = Timeline(self.playback.scout(), TRACK)
        self._ending: Film | None = None
        if start:
            self._seek_to(start)
        race = NewRun(replay.setup.again(replay.setup.seed), rival=replay)
        buttons = [
            Button("", self._toggle, self._seek),
            Button("replay.speed", self._next_speed, value=self._speed_text, value_width=160),
            Button("replay.take_over", self._take_over),
            Button("summary.race", self.going(race)),
            Button("clip.save", self._save_clip),
            Button("summary.share", partial(game.share, replay)),
            Button("menu.back", self.going(Go.BACK)),
        ]
        boxes = [TIMELINE, *row(BUTTONS, 5, gap=8), BACK]
        self.menu = Menu(game.audio, buttons, boxes, flat=False)

    @property
    def speed(self) -> float:
        return min(1, SPEEDS[self._speed]) if self._playing else 1

    @property
    def is_seeking(self) -> bool:
        return self._target is not None

    @property
    def _playing(self) -> bool:
        return not (self._paused or self.playback.finished or self.is_seeking)

    @property
    def _has_controls(self) -> bool:
        moving = self._playing or (self._ending and not self._ending.arrived)
        return self._idle < CONTROLS_TICKS or not moving

    def _play_music(self) -> None:
        world = self.playback.world
        usual = self._stage.tune if world.voyage or world.rush else "play"
        self.game.audio.music(closing_tune(world) if self._ending else usual)

    def interrupt(self) -> None:
        self._paused = True

    def press(self, press: Press) -> None:
        self._idle = 0
        super().press(press)

    def point(self, place: tuple[int, int], clicked: bool) -> None:
        self._idle = 0
        if clicked and TRACK.inflate(16, 32).collidepoint(place):
            self._seek_to(self.timeline.position_at(place[0]))
        else:
            super().point(place, clicked)

    def _toggle(self) -> None:
        if self.playback.finished:
            self._seek_to(0)
            self._paused = False
        else:
            self._paused = not self._paused

    def _next_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)

    def _speed_text(self) -> str:
        return f"{SPEEDS[self._speed]}\u00d7"

    def _seek(self, step: int) -> None:
        self._seek_to(self.playback.replay.position_at(self._position, step * SEEK))

    @property
    def _position(self) -> int:
        return self.playback.position if self._target is None else self._target

    def _seek_to(self, position: int) -> None:
        self._target = min(max(position, 0), self._end)
        self.playback.jump_near(self._target)
        if self._ending and self._target < self._end:
            self._ending = None

    def _take_over(self) -> None:
        if self.playback.world.outcome:
            self.game.toasts.add("toast.run_is_over")
        elif self._target is None:
            self.go(Resume(self.playback.take_over(), practice=True))

    def _save_clip(self) -> None:
        """Of the seconds on both sides of the moment on show."""
        replay = self.playback.replay
        self.go(SaveClip(replay, replay.position_at(self._position, -CLIP_TICKS // 2)))

    def tick(self) -> None:
        self._idle += 1
        self._shown_for += 1
        self._shrunk = min(max(self._shrunk + (1 if self._has_controls else -1), 0), SHRINK_TICKS)
        if self._ending:
            self._ending.tick()
        elif self.playback.world.outcome == "escaped" and not self.playback.world.rush:
            self._ending = closing_film(self.game, self.playback.world)
        self._play_music()
        if not (self._paused or self.is_seeking):
            with self._leaving_if_it_fails():
                self._play(max(1, int(SPEEDS[self._speed])))

    def work(self) -> None:
        if self._target is None:
            self.timeline.work(EAGER_SCOUTING if self._shown_for < EAGER_TICKS else SCOUTING)
            return
        with self._leaving_if_it_fails():
            self._go_on_seeking(self._target)

    @contextmanager
    def _leaving_if_it_fails(self) -> Iterator[None]:
        try:
            yield
        except MismatchError as error:
            why = "overloads" if isinstance(error, OverloadError) else "differs"
            self.game.toasts.add(f"notice.replay_{why}", time=clock_time(self.playback.world.tick))
            self.go(Go.BACK)

    def _go_on_seeking(self, target: int) -> None:
        for _ in for_at_most(SEEKING):
            if self.playback.position >= target:
                self._target = None
                break
            self.playback.step()
        self._stage = self.game.stage_for(self.playback.world)

    def _play(self, commands: int) -> None:
        sound = commands <= 2
        for _ in zip(range(commands), for_at_most(PLAYING), strict=False):
            self._stage.tick(sound=sound and not self.playback.finished)
            if self.playback.finished or (self._stage.is_stopped and commands == 1):
                continue
            self._lost_for = self._lost_for + 1 if self.playback.world.can_continue else 0
            if not 0 < self._lost_for < BEFORE_A_CONTINUE:
                self._show(self.playback.play_on(), sound)

    def _show(self, events: list[Event], sound: bool) -> None:
        if any(event.kind is Kind.CONTINUED for event in events):
            self._stage = self.game.stage_for(self.playback.world)
        else:
            self._stage.show(events, sound=sound)

    def draw(self, blend: float) -> None:
        if self._ending:
            self._ending.draw(blend)
            self.game.toasts.draw(self.paint, Room(self.paint))
        else:
            self._stage.draw(blend if self._playing else 1.0)
        if self._shrunk:
            self._draw_small(self._shrunk / SHRINK_TICKS)

    def _draw_small(self, part: float) -> None:
        """The picture draws back from the controls, so that neither covers the other."""
        canvas = self.paint.canvas
        box = Rect([round(a + (b - a) * part) for a, b in zip(FIELD, SCREEN, strict=True)])
        picture = transform.scale(canvas, box.size)
        canvas.fill(INK)
        self._draw_controls()
        self.paint.panel(Style.PLATE, box.inflate(16, 16))
        canvas.blit(picture, box)

    def _draw_controls(self) -> None:
        paint, menu = self.paint, self.menu
        paint.panel(Style.PLATE, PLATE)
        paint.panel(Style.FOCUS if menu.index == 0 else Style.CARD, TIMELINE)
        paint.icon(Icon.PLAY if self._playing else Icon.PAUSE, TIMELINE.x + 40, TIMELINE.centery)
        self.timeline.draw(paint, self._position)
        times = f"{clock_time(self.playback.world.tick)} / {clock_time(self._ticks)}"
        paint.write(times, TIMES, align="right")
        for index in range(1, len(menu.buttons)):
            menu.draw_button(paint, index)
        paint.say("hint.replay", HINT, MIST, align="centre")
