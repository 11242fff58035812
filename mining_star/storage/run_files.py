"""Which files hold each mode's saved run, and moving a run to its own.

Formats 1 and 2 had one saved run, of any mode, in the files that are now Escape's.
"""

from functools import partial
from typing import NamedTuple

from mining_star.model.rules.modes import MODES, Mode
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder, spare_of
from mining_star.storage.replay_file import LARGEST_FILE, SavedRun, decode_saved_run


class RunFiles(NamedTuple):
    """The names of a saved run and of what goes with it."""

    run: str
    cache: str
    rival: str  # the friend's replay that it races


PLAIN = RunFiles("run.msr", "run.cache", "rival.msr")


def decode_run_of(mode: Mode, data: bytes) -> SavedRun:
    saved = decode_saved_run(data)
    if saved.replay.setup.mode != mode:
        raise BadFileError("it is a run of another mode")
    return saved


def find_saved_runs(folder: Folder) -> dict[Mode, tuple[RunFiles, SavedRun | None]]:
    """Each mode's files, and the run in them.

    A run that cannot be moved, as in a read-only folder, is used where it lies. Escape then has
    files named like the others', until a later start can give it the plain ones.
    """
    files = {
        mode: RunFiles(f"run-{mode}.msr", f"run-{mode}.cache", f"rival-{mode}.msr")
        for mode in MODES
    }
    plain = folder.read(PLAIN.run, LARGEST_FILE, decode_saved_run)
    runs = {plain.replay.setup.mode: plain} if plain else {}
    stray = next((mode for mode in runs if mode != "escape"), None)
    if stray and not _move(folder, PLAIN, files[stray]):
        files[stray] = PLAIN
    for mode in MODES:
        decode = partial(decode_run_of, mode)
        if mode != stray and (saved := folder.read(files[mode].run, LARGEST_FILE, decode)):
            runs[mode] = saved
    if PLAIN not in files.values():
        has_waited = folder.has(files["escape"].run)
        if not has_waited or _move(folder, files["escape"], PLAIN):
            files["escape"] = PLAIN
    return {mode: (files[mode], runs.get(mode)) for mode in MODES}


def _move(folder: Folder, old: RunFiles, new: RunFiles) -> bool:
    """The run goes last, so that after a kill the next start finds it and does the rest."""
    return (
        folder.can_keep(old.run)
        and folder.can_keep(new.run)
        and folder.make_way(new.run)
        and folder.rename(old.cache, new.cache)
        and folder.rename(old.rival, new.rival)
        and folder.rename(spare_of(old.run), spare_of(new.run))
        and folder.rename(old.run, new.run)
    )
