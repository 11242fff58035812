"""The programs that bench/processes.py runs in a real window. Each prints JSON.

Imports are inside the functions, because what a program imports is part of what is measured.
"""

import json
import sys
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from typing import Any


def _rested() -> None:
    """Say that the first frame is up, and stay until the parent has read the memory."""
    print(json.dumps(time.time()), flush=True)
    sys.stdin.read()


def bare(width: str, height: str) -> None:
    import pygame

    pygame.init()
    pygame.display.set_mode((int(width), int(height)), pygame.RESIZABLE).fill("navy")
    pygame.display.flip()
    _rested()


def game(folder: str, until: str = "title") -> None:
    from mining_star import cli
    from mining_star.app import App
    from mining_star.scenes.requests import NewRun

    def first_frame(app: App, _told_to_quit: object) -> None:
        app.frame(0)
        if until == "play":
            app.follow(NewRun(app.game.new_setup(("escape", "normal"))))
            for _ in range(300):
                app.frame(1 / 60)
        _rested()

    App.run = first_frame  # type: ignore[method-assign, assignment]
    cli.main(["--data-dir", folder])


def present(way: str, width: str, height: str) -> None:
    import pygame
    from pygame._sdl2.video import Window as SdlWindow

    from mining_star.devices.window import Window, open_display
    from mining_star.devices.workarounds.startup import import_pygame
    from mining_star.storage.settings import Settings
    from mining_star.ui import sheets
    from mining_star.ui.art import enlarged, read_frames

    import_pygame()
    open_display()
    if way == "scaled":
        canvas = pygame.display.set_mode((1600, 900), pygame.SCALED | pygame.FULLSCREEN)
        window, show = SdlWindow.from_display_module(), pygame.display.flip
    else:
        ours = Window(Settings(fullscreen=True), pygame.Surface((1, 1)), None, deque())
        canvas, window, show = ours.canvas, ours.screen.window, ours.present
    canvas.blit(enlarged(read_frames(sheets.HOME)[0]), (0, 0))
    times = []
    for _ in range(100):
        pygame.event.get()
        started = time.perf_counter()
        show()
        times.append(time.perf_counter() - started)
    assert tuple(window.size) == (int(width), int(height)), window.size
    print(json.dumps(sorted(times[40:])[30]))


def paced(folder: str, duration: str, display: str) -> None:
    """Play fullscreen, and note when each frame goes up and how many ticks have passed."""
    from pygame import KEYDOWN, KEYUP, Surface, event

    from mining_star.app import App
    from mining_star.devices.bundle import open_devices
    from mining_star.devices.pacer import Pacer
    from mining_star.scenes.requests import NewRun
    from mining_star.session.game import Game
    from mining_star.storage.folder import Folder
    from mining_star.storage.profile import Profile
    from mining_star.storage.trace import Trace
    from tests.driver import SCANCODES

    settings: dict[str, Any] = {"fullscreen": True, "no_damage": True}
    profile, devices = Profile(Folder(Path(folder)), settings), ExitStack()
    game = Game(devices.enter_context(open_devices(profile, Surface((1, 1)))), profile, Trace(), 1)
    app = App(game, Pacer())
    window = app.game.window
    if display == "vsync":  # Xvfb has no refresh to wait for, so a 60 Hz one is acted
        show = window.present
        window.screen.vsync = True
        window.present = lambda: (show(), time.sleep(-time.perf_counter() % (1 / 60)))  # type: ignore[method-assign, assignment, func-returns-value]
    for _ in range(60):
        app.advance()
    app.follow(NewRun(app.game.new_setup(("escape", "normal")), confirmed=True))
    assert app.flow.session
    world = app.flow.session.world
    world.purse.earned = 20_000  # every turret
    for _ in range(60):
        app.advance()

    shown, first_tick, late_keys = [time.perf_counter()], world.tick, 0
    while shown[-1] - shown[0] < float(duration):
        key = SCANCODES["left" if world.astronaut.x > 800 else "right"]
        pressed, x = len(shown) % 30 == 0, world.astronaut.x
        for kind in (KEYDOWN, KEYUP) if pressed else ():
            event.post(event.Event(kind, scancode=key))
        app.advance()
        late_keys += pressed and world.astronaut.x == x
        shown.append(time.perf_counter())
    print(json.dumps({"shown": shown, "ticks": world.tick - first_tick, "late_keys": late_keys}))
    devices.close()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
