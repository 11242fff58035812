"""The programs that the benchmark runs in a real window. Each prints JSON.

Imports are inside the functions, because what a program imports is part of what is measured.
"""

import json
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mining_star.app import App


def _rested() -> None:
    """Say when the first frame was up, and with how much memory."""
    print(json.dumps({"at": time.time(), "megabytes": _megabytes()}))


def bare(width: str, height: str) -> None:
    import pygame

    pygame.init()
    pygame.display.set_mode((int(width), int(height)), pygame.RESIZABLE).fill("navy")
    pygame.display.flip()
    _rested()


def _in_the_game(folder: str, script: Callable[["App"], None]) -> None:
    """Start as a player does, and run a script in the place of the loop."""
    from mining_star import cli
    from mining_star.devices.workarounds.startup import import_pygame

    import_pygame()
    from mining_star.app import App

    App.run = lambda app, _: script(app)  # type: ignore[method-assign, assignment]
    cli.main(["--data-dir", folder])


def _timed_frame(app: "App") -> float:
    started = time.perf_counter()
    app.frame(1 / 60)
    return time.perf_counter() - started


def ready(folder: str) -> None:
    """Stop once the loop has made its first frame, and so answers keys."""

    def script(app: "App") -> None:
        app.frame(0)
        _rested()

    _in_the_game(folder, script)


def enter(folder: str) -> None:
    """Press Enter on the title as soon as it shows: New game, or else Continue."""

    def script(app: "App") -> None:
        import pygame

        app.frame(0)
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN))
        frames = []
        while app.flow.scene.name == "title":
            frames.append(_timed_frame(app))
        took = sum(frames)
        frames += [_timed_frame(app) for _ in range(60)]
        print(json.dumps({"took": took, "longest": max(frames)}))

    _in_the_game(folder, script)


def toured(folder: str, language: str) -> None:
    """The longest frame in which each screen of the tests' tour opened, drawing included.

    Only English takes the whole tour. The others leave out the screens at the end of long runs.
    """
    from screenshots import a_few_screens

    from mining_star.app import App
    from mining_star.devices.window import Window
    from tests.driver import BlindApp, Driver
    from tests.editor_tour import the_editor
    from tests.tour import SHORT_TOUR, WHOLE_TOUR, tour
    from tests.trial_tour import the_trials

    shorter = (*SHORT_TOUR, the_trials, the_editor, a_few_screens)
    driver, longest = Driver(Path(folder), language=language), dict[str, float]()
    app, spent = driver.app, [0.0]

    def timed(work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            if spent[0]:  # within a frame that is being timed
                return work(*arguments)
            before, spent[0] = app.flow.scene, time.perf_counter()
            result = work(*arguments)
            if app.flow.scene is not before:
                App.draw(app)
                Window.present(app.game.window)
                name, took = app.flow.scene.name, time.perf_counter() - spent[0]
                longest[name] = max(took, longest.get(name, 0))
            spent[0] = 0
            return result

        return run

    BlindApp.frame, BlindApp.follow = timed(App.frame), timed(App.follow)  # type: ignore[method-assign]
    for _ in tour(driver, WHOLE_TOUR if language == "en" else shorter):
        # a player has seen each screen before leaving it
        App.draw(app)
        Window.present(app.game.window)
    driver.close()
    print(json.dumps(longest))


def restarted(folder: str, times: str) -> None:
    """Press the key that restarts, or goes between the editor and play, again and again."""

    def script(app: "App") -> None:
        import pygame

        from mining_star.scenes.requests import EditTrial, NewRun, Request
        from mining_star.session.passes import PASSES
        from mining_star.storage.shipped_trials import shipped_trials

        app.game.profile.learn(PASSES[0])
        app.game.change(open_all=True)
        rush, trial = app.game.new_setup(("rush", "normal")), shipped_trials()[-1].setup
        cases: dict[str, tuple[Request, int]] = {
            "restarting a Rush": (NewRun(rush), pygame.KSCAN_R),
            "restarting a trial": (NewRun(trial), pygame.KSCAN_R),
            "going between the editor and play": (EditTrial(trial.trial), pygame.KSCAN_TAB),
        }
        seen = {}
        for name, (request, key) in cases.items():
            app.follow(request)
            frames, megabytes = [], []
            for _ in range(int(times)):
                for _ in range(3):
                    app.frame(1 / 60)
                before = app.flow.scene
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.event.Event(kind, scancode=key))
                frames.append(_timed_frame(app))
                megabytes.append(_megabytes())
                assert app.flow.scene is not before, name
            seen[name] = {"frames": frames, "megabytes": megabytes}
        print(json.dumps(seen))

    _in_the_game(folder, script)


def sought(folder: str) -> None:
    """Watch a long voyage for ten seconds, and then click all over its timeline."""

    def script(app: "App") -> None:
        from mining_star.scenes.menus.replay import TRACK
        from mining_star.scenes.requests import Watch
        from tests.visiting import recorded

        replay = recorded("voyage-20-minutes")
        app.follow(Watch(replay))
        viewer: Any = app.flow.scene
        opened, seeks, frames = time.perf_counter(), [], []
        while time.perf_counter() - opened < 10:
            app.advance()
        for share in (0.99, 0.13, 0.87, 0.41, 0.02, 0.66, 0.95, 0.29):
            clicked = time.perf_counter()
            viewer.point((TRACK.x + int(share * TRACK.width), TRACK.centery), True)
            while viewer.is_seeking:
                frames.append(_timed_frame(app))
            seeks.append(time.perf_counter() - clicked)
        app.follow(Watch(replay, start=len(replay.commands) - 1))  # with nothing known of the way
        viewer = app.flow.scene
        while viewer.is_seeking:
            frames.append(_timed_frame(app))
        print(json.dumps({"seeks": seeks, "longest": max(frames), "minutes": replay.ticks / 3600}))

    _in_the_game(folder, script)


def voyaged(folder: str, times: str) -> None:
    """The most MB in each sector of a recorded voyage, which is drawn once a second."""

    def script(app: "App") -> None:
        from mining_star.model.command import ORDER_OF_BYTE
        from mining_star.scenes.requests import Go, NewRun
        from mining_star.session.passes import PASSES
        from mining_star.storage.replay_file import read_replay

        app.game.profile.learn(PASSES[0])
        replay = read_replay(Path(__file__).parents[2] / "tests/data/replays/voyage-expert.msr")
        voyages = []
        for _ in range(int(times)):
            app.follow(NewRun(replay.setup, confirmed=True))
            session, most = app.flow.session, dict[str, float]()
            assert session and session.world.voyage
            world, voyage = session.world, session.world.voyage
            for byte in replay.commands:
                was_away = world.in_shop or world.is_choosing
                app.game.audio.tick()
                app.fade.tick()
                session.stage.tick()
                session.send(*ORDER_OF_BYTE[byte])
                if world.is_choosing or (world.in_shop and not was_away):
                    app.follow(Go.SHOP if world.in_shop else Go.ONWARD)
                elif was_away and not world.in_shop:
                    app.follow(Go.BACK if app.flow.scene.name == "shop" else Go.ONWARD)
                if world.tick % 60 == 0 or was_away:
                    app.game.time = world.tick
                    app.draw()
                    most[voyage.sector.name] = max(_megabytes(), most.get(voyage.sector.name, 0))
                if world.tick % 600 == 0:
                    app.game.window.present()
            voyages.append(most)
            app.follow(Go.END_OF_RUN)
            app.draw()
        print(json.dumps(voyages))

    _in_the_game(folder, script)


def _megabytes() -> float:
    """What psutil would say, without the memory that it takes itself."""
    pages = int(Path("/proc/self/statm").read_text("ascii").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def present(way: Any, width: str, height: str) -> None:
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
        ours = Window(
            Settings(fullscreen=True, renderer=way, vsync=False),
            pygame.Surface((1, 1)),
            None,
            deque(),
        )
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


def paced(folder: str, duration: str, display: str, renderer: str) -> None:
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
    from mining_star.text.catalogue import Texts
    from mining_star.ui.painter import Painter
    from tests.driver import SCANCODES

    settings: dict[str, Any] = {"fullscreen": True, "no_damage": True, "renderer": renderer}
    profile, devices = Profile(Folder(Path(folder)), settings), ExitStack()
    opened = devices.enter_context(open_devices(profile, Surface((1, 1))))
    game = Game(opened, profile, Painter(opened.window.canvas, Texts("en")), Trace(), 1)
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
