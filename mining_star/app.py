"""The loop: 60 ticks a second whatever the display does, drawn between the last two."""

import time
from pathlib import Path

import pygame

from mining_star.devices.controls import Press
from mining_star.devices.pacer import Pacer
from mining_star.model.rules import SECOND
from mining_star.scenes.flow import Flow
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Go, Request, Watch
from mining_star.storage.bindings import Device
from mining_star.storage.errors import BadFileError
from mining_star.storage.replay_file import read_replay
from mining_star.ui.fade import Fade
from mining_star.ui.frame_meter import FrameMeter

ABSENCE = 1.0  # seconds; after a stall this long the player's hands are elsewhere
ROUNDING = 1e-6
INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.CONTROLLERDEVICEREMOVED)
RIGHT_CLICK = Press(Device.KEYS, "", frozenset(), "back")


class App:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.flow = Flow(game)
        self.fade = Fade()
        self._meter = FrameMeter()
        self._owed = 0.0  # ticks; the world runs up to one ahead of the clock, so never above 0
        self._stale = True  # the window does not show the present state
        self._shown = False  # the last frame was put on the screen
        self._minimised = False
        self._pointer: tuple[int, int] | None = None

    @property
    def running(self) -> bool:
        return bool(self.flow.stack)

    def run(self, pacer: Pacer) -> None:
        while self.running:
            self.advance(pacer)

    def advance(self, pacer: Pacer) -> None:
        """Wait for the next frame, and make it."""
        elapsed = pacer.wait(display_waited=self._shown and self.game.window.screen.vsync)
        if pacer.dropped > ABSENCE:
            self._interrupt()
        self._shown = self.frame(elapsed)

    def frame(self, elapsed: float) -> bool:
        """Take input, cover so many seconds, and draw. Returns whether a picture was shown."""
        started = time.perf_counter()
        for event in pygame.event.get():
            if self.running:
                self._handle(event)
        if self.running:
            self._owed += elapsed * SECOND * self.flow.scene.speed
        while self.running and self._owed > ROUNDING:
            self._owed -= 1
            self._tick()
        if not self.running or self._minimised or (self.flow.scene.still and not self._stale):
            return False
        self.draw()
        self._meter.record(time.perf_counter() - started, elapsed)
        self.game.window.present()
        return True

    def draw(self) -> None:
        self._stale = False
        self.flow.scene.draw(min(1.0, 1 + self._owed))
        self.fade.draw(self.game.window.canvas)
        self.game.toasts.draw(self.game.paint)
        self._meter.draw(self.game.paint)

    def follow(self, request: Request) -> None:
        self.flow.follow(request)
        self.fade.start(self.game.window.canvas)

    def _tick(self) -> None:
        self.game.time += 1
        self._stale |= self.fade.tick() | self.game.toasts.tick()
        if press := self.game.controls.repeat():
            self._press(press)
        self.flow.scene.tick()
        self._obey_scene()

    def _handle(self, event: pygame.event.Event) -> None:
        game = self.game
        for press in game.controls.presses(event):
            if self.running and not self._hot_key(press, getattr(event, "mod", 0)):
                self._press(press)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.flow.follow(Go.QUIT)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._mouse(event)
        elif event.type in INTERRUPTIONS:
            self._minimised |= event.type == pygame.WINDOWMINIMIZED
            game.controls.release_all()
            self._interrupt()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised, self._stale = False, True
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
        elif event.type == pygame.KEYMAPCHANGED:
            game.labels.read_layout()
            game.refresh_prompts()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))

    def _hot_key(self, press: Press, modifiers: int) -> bool:
        if self.flow.scene.raw_keys:
            return False
        alt_enter = press.control in ("enter", "numenter") and modifiers & pygame.KMOD_ALT
        if press.control == "f11" or alt_enter:
            self.game.change(fullscreen=not self.game.settings.fullscreen)
        elif press.control == "f3":
            self._meter.visible = not self._meter.visible
        else:
            return False
        self._stale = True
        return True

    def _press(self, press: Press) -> None:
        if self.game.controls.device is not self.game.paint.device:
            self.game.refresh_prompts()
        pygame.mouse.set_visible(press is RIGHT_CLICK)  # the pointer keeps off the field
        self._stale = True
        self.flow.scene.press(press)
        self._obey_scene()

    def _mouse(self, event: pygame.event.Event) -> None:
        button = getattr(event, "button", None)
        if button == pygame.BUTTON_RIGHT:
            self._press(RIGHT_CLICK)
            return
        before, self._pointer = self._pointer, event.pos
        if not button and before in (None, event.pos):
            return  # a pointer that merely lies where the window opens must not move the focus
        pygame.mouse.set_visible(True)
        self._stale = True
        self.flow.scene.point(self.game.window.to_field(event.pos), button == pygame.BUTTON_LEFT)
        self._obey_scene()

    def _interrupt(self) -> None:
        self.flow.scene.interrupt()
        self._obey_scene()

    def _obey_scene(self) -> None:
        scene = self.flow.scene
        if request := scene.request:
            scene.request = None
            self.follow(request)

    def _open_dropped(self, path: Path) -> None:
        self._interrupt()
        try:
            self.follow(Watch(read_replay(path)))
        except (OSError, BadFileError) as error:
            kind = error.kind if isinstance(error, BadFileError) else "unreadable"
            self.game.toasts.add(f"notice.replay_{kind}", file=path.name[:80])
