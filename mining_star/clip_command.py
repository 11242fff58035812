"""The command ``clip``, which draws with pygame but opens no window."""

import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm

from mining_star.clips.maker import ClipMaker
from mining_star.console import complain, refuse
from mining_star.model.playback import MismatchError, OverloadError
from mining_star.model.run import Replay
from mining_star.model.units import SECOND
from mining_star.scenes.menus.summary import run_title
from mining_star.storage.disk import write_atomically
from mining_star.storage.errors import reason
from mining_star.storage.resources import AssetError
from mining_star.storage.settings import Settings
from mining_star.text.catalogue import Texts

BAR = "{percentage:3.0f}%|{bar}|"


def clip(replay: Replay, flags: dict[str, Any]) -> int:
    path, out = flags["file"], flags["out"]
    _check_out(out, path)
    start = _start_of(replay, flags["at"]) if "at" in flags else None
    try:
        gif = _film(replay, start, flags.get("lang", "auto"))
    except OverloadError as error:
        refuse(f"cannot use {path}: {error}")
    except MismatchError as error:
        complain(f"{path}: {error}")
        return 1
    except AssetError as error:
        complain(str(error))
        return 1
    try:
        write_atomically(out, gif)
    except OSError as error:
        complain(f"cannot write {out}: {reason(error)}")
        return 1
    return 0


def _check_out(out: Path, replay_file: Path) -> None:
    """Refuse a name that will not do, before anything is filmed."""
    try:
        if out.is_dir() or not out.parent.is_dir():
            refuse(f"--out: {out} must name a file in a folder that exists")
        if out.exists() and out.samefile(replay_file):
            refuse(f"--out: {out} is the replay itself")
    except OSError as error:
        refuse(f"--out: cannot write {out}: {reason(error)}")
    if out.suffix.lower() not in (".gif", ""):
        refuse(f"--out: a clip is a GIF, so {out} should end in .gif")


def _start_of(replay: Replay, seconds: float) -> int:
    ticks = round(seconds * SECOND)
    if ticks > replay.ticks:
        refuse(f"--at: the replay is only {replay.ticks * 10 // SECOND / 10:g} seconds long")
    return replay.position_at(0, ticks)


def _film(replay: Replay, start: int | None, language: str) -> bytes:
    texts = Texts(language)
    maker = ClipMaker(replay, start, run_title(texts, replay.setup), texts, Settings())
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    with tqdm(total=100, bar_format=BAR, leave=False, disable=not on_terminal) as bar:
        for _ in maker.steps():
            bar.update(int(100 * maker.progress) - bar.n)
    return maker.file
