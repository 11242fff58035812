"""What has to be done before pygame is imported, and the import itself."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

STDERR = 2
HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Importing pygame would name the window after sys.argv[0], which no menu entry matches.
    "SDL_VIDEO_X11_WMCLASS": "mining-star",
    "SDL_VIDEO_WAYLAND_WMCLASS": "mining-star",
    # SDL would ask the whole desktop to stop compositing.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # Windows at 125 % would report a smaller desktop, and blur the picture.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_RENDER_SCALE_QUALITY": "linear",
}
# A name from each part of pygame that the game cannot do without.
NEEDED = (
    *("pygame.Surface", "pygame.display.init", "pygame.draw.rect", "pygame.event.get"),
    *("pygame.font.Font", "pygame.image.load", "pygame.joystick.init", "pygame.key.get_pressed"),
    *("pygame.mask.from_surface", "pygame.mouse.set_visible", "pygame.transform.scale_by"),
    *("pygame._sdl2.controller.Controller", "pygame._sdl2.video.Window"),
)


def import_pygame() -> None:
    """Raises ``ImportError`` unless all that the game needs is there.

    pygame and pygame-ce install into one folder, so removing either leaves a part of the other.
    That part may import, and fail only when it is used.
    """
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        with warnings.catch_warnings(action="ignore"):
            for module, _, name in (needed.rpartition(".") for needed in NEEDED):
                getattr(import_module(module), name)
    except Exception as error:
        raise ImportError(str(error), name="pygame") from error


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland print to the terminal as SDL tries them, even when another driver works."""
    try:
        terminal = os.dup(STDERR)
    except OSError:  # there is none
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, STDERR)
        os.close(terminal)
        os.close(nowhere)
