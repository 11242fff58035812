"""The loop: 60 ticks a second whatever the display does, drawn between the last two."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from mining_star.devices.controls import Press
from mining_star.devices.cursor import Cursor
from mining_star.devices.pacer import Pacer
from mining_star.devices.workarounds.faults import from_sdl, next_events
from mining_star.model.run import Replay
from mining_star.model.units import SECOND
from mining_star.scenes.flow import Flow
from mining_star.scenes.requests import Go, OpenFile, Receive, Request
from mining_star.session.game import Game
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, read_frames
from mining_star.ui.fade import Fade
from mining_star.ui.frame_meter import FrameMeter

ABSENCE = 1.0  # seconds; after a stall this long the player's hands are elsewhere
LONGEST_LOAD = 15.0  # seconds, of a frame that opens something on a very busy machine
ROUNDING = 1e-6
SHOWN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
UNCOVERED = (*SHOWN, pygame.WINDOWEXPOSED, pygame.WINDOWFOCUSGAINED)
STIRRED = (*SHOWN, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
RESET = (pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET)  # as after Windows' lock screen


class App:
    """Takes events to the scene in front, ticks it, and shows what it draws."""

    def __init__(self, game: Game, pacer: Pacer) -> None:
        self.game, self._pacer = game, pacer
        self.flow = Flow(game)
        self.fade = Fade()
        self._meter = FrameMeter()
        self._owed = 0.0  # ticks; the world runs up to one ahead of the clock, so never above 0
        self._stale = True  # the window does not show the present state
        self._drawn_at = 0  # the tick
        self._shown = False  # the last frame was put on the screen
        self._loaded = True  # the last frame opened something, which may have taken long
        self._minimised = False
        self.cursor = Cursor(game.window, read_frames(sheets.CURSOR)[0], PIXEL)
        self._prompts_name_mouse = False

    @property
    def running(self) -> bool:
        return bool(self.flow.stack)

    def run(self, told_to_quit: Callable[[], bool]) -> None:
        """Play until told to stop, and keep the run however that comes about."""
        try:
            while self.running and not told_to_quit():
                self.advance()
        finally:
            if self.flow.session:
                self.flow.session.save()

    def advance(self) -> None:
        """Wait for the next frame, and make it."""
        elapsed = self._pacer.wait(display_waited=self._shown and self.game.window.screen.vsync)
        loaded, self._loaded = self._loaded, False
        if self._pacer.dropped > (LONGEST_LOAD if loaded else ABSENCE):
            self._interrupt()
        self._shown = self.frame(elapsed)

    def frame(self, elapsed: float) -> bool:
        """Take input, cover so many seconds, and draw. Returns whether a picture was shown."""
        started = time.perf_counter()
        for event in next_events():
            if self.running:
                self._handle(event)
        self.game.window.watch()
        self.game.profile.place_window(self.game.window.placement)
        if self.running:
            self._owed += elapsed * SECOND * self.flow.scene.speed
        while self.running and self._owed > ROUNDING:
            self._owed -= 1
            self._tick()
        if self.running:
            self.flow.scene.work()
            self._obey_scene()
        self.game.window.take_text(self.running and self.flow.scene.takes_text)
        self._follow_mouse()
        if not self.running or self._minimised or not (self._stale or self._has_moved):
            return False
        self.draw()
        self._meter.record(time.perf_counter() - started, elapsed)
        self.game.window.present()
        return True

    @property
    def _has_moved(self) -> bool:
        scene = self.flow.scene
        return not scene.still and self.game.time >= self._drawn_at + scene.rests_for

    def draw(self) -> None:
        self._stale, self._drawn_at = False, self.game.time
        self.flow.scene.draw(min(1.0, 1 + self._owed))
        self.fade.draw(self.game.window.canvas)
        if not (self.flow.scene.shows_field or self.flow.scene.is_quiet):
            self.game.toasts.draw(self.game.paint)
        self._meter.draw(self.game.paint)

    def follow(self, request: Request) -> None:
        self._loaded = True
        self.flow.follow(request)
        if self.running and self.flow.scene.fades_in:
            self.fade.start(self.game.window.canvas)
        else:
            self.fade.stop()

    def _tick(self) -> None:
        self.game.time += 1
        self.game.audio.tick()
        self._stale |= self.fade.tick() | (not self.flow.scene.is_quiet and self.game.toasts.tick())
        for press in self.game.controls.tick():
            if self.running:
                self._press(press)
        if self.running:
            self.flow.scene.tick()
            self._obey_scene()

    def _handle(self, event: pygame.event.Event) -> None:
        game = self.game
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._lose_pad(event.instance_id)
        known_pads = set(game.controls.pads.attached)
        for press in game.controls.presses(event):
            if self.running and not self._hot_key(press, getattr(event, "mod", 0)):
                self._press(press)
        for pad_id in game.controls.pads.attached.keys() - known_pads:
            self._greet_pad(pad_id)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.flow.follow(Go.QUIT)
        elif event.type == pygame.MOUSEMOTION:
            self._point(event.pos, clicked=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point(event.pos, clicked=True)  # the other buttons are presses, as keys are
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            game.controls.mouse.release()
        elif event.type == pygame.TEXTINPUT and self.running:
            self.flow.scene.write(event.text)
        elif event.type == pygame.TEXTEDITING and self.running:
            self.flow.scene.compose(event.text)
        elif event.type == pygame.KEYMAPCHANGED:
            game.labels.read_layout()
            game.refresh_prompts()
        elif event.type == pygame.DROPFILE:
            self.open_replay(from_sdl(event.file))
        else:
            self._follow_window(event.type)

    def _follow_window(self, kind: int) -> None:
        if kind == pygame.WINDOWMINIMIZED or kind in SHOWN:
            self._minimised = kind == pygame.WINDOWMINIMIZED
            self.game.audio.hush(self._minimised)
        if kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._lose_player()
        if kind == pygame.WINDOWFOCUSGAINED:
            self.game.window.stop_input_method()
            self.flow.scene.refocus()
        if kind == pygame.RENDER_DEVICE_RESET:
            self.game.window.screen.forget_texture()
        if kind in UNCOVERED:
            self._pacer.trust_vsync()
        if kind in STIRRED:
            self.game.window.stirred()
        self._stale |= kind in (*UNCOVERED, *STIRRED, *RESET)

    def _hot_key(self, press: Press, modifiers: int) -> bool:
        scene = self.flow.scene
        if scene.raw_keys:
            return False
        plays = scene.shows_field and press.actions  # so a brush against Alt changes nothing
        spare_enter = press.control in ("enter", "numenter") and not plays
        if press.control == "f11" or (spare_enter and self.game.controls.has_spare_alt(modifiers)):
            self.game.change(fullscreen=not self.game.settings.fullscreen)
            self._loaded = True
        elif press.control == "f3":
            self._meter.visible = not self._meter.visible
        else:
            return False
        self._stale = True
        return True

    def _press(self, press: Press) -> None:
        self.game.refresh_prompts()
        self.cursor.is_shown = self.game.controls.mouse.in_use  # or it keeps off the field
        self._stale = True
        if not self.game.controls.is_stray(press):
            self.flow.scene.press(press)
            self._obey_scene()

    def _point(self, pixel: tuple[int, int], clicked: bool) -> None:
        mouse, place = self.game.controls.mouse, self.game.window.to_field(pixel)
        before = mouse.place
        mouse.move(place)
        if not self.running or (not clicked and before in (None, place)):
            return  # a pointer that merely lies where the window opens must not move the focus
        self.cursor.is_shown = self._stale = True
        self.flow.scene.point(place, clicked and mouse.click())
        self._obey_scene()

    def _follow_mouse(self) -> None:
        mouse = self.game.controls.mouse
        self.cursor.update(confined=mouse.steers)
        if self._prompts_name_mouse != mouse.in_use:
            self._prompts_name_mouse, self._stale = mouse.in_use, True
            self.cursor.is_shown = mouse.in_use
            self.game.refresh_prompts()

    def _greet_pad(self, pad_id: int) -> None:
        controls = self.game.controls
        if controls.seats.welcome_back(pad_id, controls.pads.attached[pad_id].model):
            self.game.audio.play("join")
            self.game.refresh_prompts()
            self._stale = True

    def _lose_pad(self, pad_id: int) -> None:
        controls = self.game.controls
        pad = controls.pads.attached.get(pad_id)
        if pad and controls.seats.lose_pad(pad_id, pad.model):
            controls.release_all()
            self.game.refresh_prompts()
            self.game.toasts.add("toast.pad_lost")  # the field asks for another before it goes on
        elif controls.pads.was_used(pad_id) and not controls.seats.sources:
            self._lose_player()

    def _lose_player(self) -> None:
        self.game.controls.release_all()
        self._interrupt()

    def _interrupt(self) -> None:
        self.flow.scene.interrupt()
        self._obey_scene()

    def _obey_scene(self) -> None:
        scene = self.flow.scene
        if request := scene.request:
            scene.request = None
            self.follow(request)

    def open_replay(self, replay: Replay | Path) -> None:
        """Show one that was named, or dropped on the window or the icon. Or say why not."""
        self._interrupt()
        self.follow(OpenFile(replay) if isinstance(replay, Path) else Receive(replay))
