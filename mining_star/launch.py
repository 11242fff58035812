"""Opening the game, and closing it with nothing lost however it ends."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from mining_star.app import App
from mining_star.console import complain, has_console
from mining_star.devices.desktop import library_versions, show_error
from mining_star.devices.pacer import Pacer
from mining_star.devices.window import NoDisplayError, is_visible
from mining_star.model.run import Replay
from mining_star.scenes.game import Game
from mining_star.scenes.requests import Watch
from mining_star.storage.crash_log import write_crash_log
from mining_star.storage.folder import Folder, usual_folder
from mining_star.storage.profile import RUN, Profile
from mining_star.storage.resources import AssetError
from mining_star.storage.texts import Texts
from mining_star.storage.trace import Trace


def launch(
    data_dir: Path | None,
    overrides: dict[str, Any],
    trace: Trace,
    seed: int | None,
    replay: Replay | None,
) -> int:
    """Play until the window closes. Returns the exit status."""
    folder = Folder(data_dir or usual_folder())
    app: App | None = None
    failure: Exception | None = None
    try:
        app = App(Game(Profile(folder, overrides), trace, seed))
        if replay:
            app.follow(Watch(replay))
        app.run(Pacer())
    except KeyboardInterrupt:
        pass
    except Exception as error:
        failure = error
    if app and app.flow.session:
        app.flow.session.save()
    folder.close()
    trace.close()
    if failure:
        _report(failure, folder, app)
    pygame.quit()
    return 1 if failure else 0


def _report(error: Exception, folder: Folder, app: App | None) -> None:
    expected = isinstance(error, NoDisplayError | AssetError)
    wants_log = not (expected and has_console())
    log = write_crash_log(error, folder.path, library_versions()) if wants_log else None
    message = str(error) if expected else _apology(error, log, folder, app)
    complain(message)
    if not has_console() or (is_visible() and not expected):
        with suppress(pygame.error):
            pygame.mixer.quit()
            if app:
                app.game.window.screen.window.hide()  # in fullscreen it could cover the dialog
        show_error(message)


def _apology(error: Exception, log: Path | None, folder: Folder, app: App | None) -> str:
    try:
        texts = app.game.texts if app else Texts("auto")
        lines = [texts("crash.happened", error=repr(error)[:100])]
        if app and app.game.profile.saved_run and folder.can_keep(RUN):
            lines.append(texts("crash.saved"))
        if log:
            lines.append(texts("crash.log", log=log))
    except AssetError:
        return f"unexpected error: {error!r}"
    return "\n".join(lines)
