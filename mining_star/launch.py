"""Opening the game, and closing it with nothing lost however it ends."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import pygame

from mining_star.app import App
from mining_star.console import complain, has_console
from mining_star.devices.bundle import open_devices
from mining_star.devices.desktop import library_versions, show_error
from mining_star.devices.pacer import Pacer
from mining_star.devices.quit_requests import QuitRequests
from mining_star.devices.window import NoDisplayError, is_visible
from mining_star.model.run import Replay
from mining_star.session.game import Game
from mining_star.storage.crash_log import write_crash_log
from mining_star.storage.folder import Folder, usual_folder
from mining_star.storage.profile import Profile
from mining_star.storage.resources import AssetError
from mining_star.storage.trace import Trace
from mining_star.text.catalogue import Texts
from mining_star.text.own import texts_for
from mining_star.ui import sheets
from mining_star.ui.art import enlarged, read_frames
from mining_star.ui.painter import Painter


def launch(
    data_dir: Path | None,
    overrides: dict[str, Any],
    trace: Trace,
    seed: int | None,
    replay: Replay | Path | None,
) -> int:
    """Play until the window closes. Returns the exit status."""
    app: App | None = None
    failure: Exception | None = None
    folder = Folder(data_dir or usual_folder())
    with QuitRequests() as requests, closing(folder), closing(trace):
        try:
            profile = Profile(folder, overrides)
            with open_devices(profile, enlarged(read_frames(sheets.WINDOW_ICON)[0])) as devices:
                paint = Painter(devices.window.canvas, texts_for(profile))
                app = App(Game(devices, profile, paint, trace, seed), Pacer())
                if replay:
                    app.open_replay(replay)
                app.run(requests.received)
        except KeyboardInterrupt:
            pass
        except Exception as error:
            failure = error
    if failure:
        _report(failure, folder, app)
    pygame.quit()
    return 1 if failure else 0


def _report(error: Exception, folder: Folder, app: App | None) -> None:
    expected = isinstance(error, NoDisplayError | AssetError)
    wants_log = not (expected and has_console())
    log = write_crash_log(error, folder.path, library_versions()) if wants_log else None
    message = str(error) if expected else _apology(error, log, app)
    complain(message)
    if not has_console() or (is_visible() and not expected):
        with suppress(pygame.error):
            pygame.mixer.quit()
        show_error(message)


def _apology(error: Exception, log: Path | None, app: App | None) -> str:
    try:
        texts = app.game.texts if app else Texts("auto")
        lines = [texts("crash.happened", error=repr(error)[:100])]
        runs = app.game.profile.runs if app else None
        if runs and runs.saved and runs.slots[runs.saved.setup.mode].can_keep:
            lines.append(texts("crash.saved"))
        if log:
            lines.append(texts("crash.log", log=log))
    except AssetError:
        return f"unexpected error: {error!r}"
    return "\n".join(lines)
