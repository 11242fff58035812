"""All that is kept for a player: settings, records, and the runs that those are of."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from mining_star.storage import placement, settings_file
from mining_star.storage.disk import read_limited
from mining_star.storage.drafts import Drafts
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder, spare_of
from mining_star.storage.placement import Placement
from mining_star.storage.progress import Progress
from mining_star.storage.record_keeper import RecordKeeper
from mining_star.storage.records import Records
from mining_star.storage.runs import Runs
from mining_star.storage.settings import Settings
from mining_star.storage.trial_bests import TrialBests
from mining_star.storage.trial_library import TrialLibrary

SETTINGS, WINDOW = "settings.toml", "window.json"
MOST_NOTICES = 5  # about one settings file


class Profile:
    """The player's settings and records, written to the folder as they change."""

    def __init__(self, folder: Folder, overrides: dict[str, Any] | None = None) -> None:
        """``overrides`` hold for this start only, and are never written."""
        self.folder = folder
        last_written = cache(self._last_written_settings)
        decode = partial(settings_file.decode_settings, last_written=last_written)
        found = folder.read(SETTINGS, settings_file.LARGEST_FILE, decode)
        self._stored, notices = found or (Settings(), [])
        folder.notices.extend(notices[:MOST_NOTICES])
        if not found:
            self._write_settings()
        self.settings = replace(self._stored, **(overrides or {}))
        self.placement = folder.read(WINDOW, placement.LARGEST_FILE, placement.decode_placement)
        self._keeper = RecordKeeper(folder)
        self.runs = Runs(folder, self._keeper)
        self.trials, self.trial_bests = TrialLibrary(folder), TrialBests(folder)
        self.drafts = Drafts(folder)

    @property
    def records(self) -> Records:
        return self._keeper.records

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._stored = replace(self._stored, **changes)
        self._write_settings()

    def place_window(self, new: Placement) -> None:
        if new != self.placement:
            self.placement = new
            self.folder.write(WINDOW, partial(placement.encode_placement, new), spare=False)

    def award(self, achievement: str, *, on_a_voyage: bool = True) -> bool:
        """Returns whether it is new. A voyage's log names those that it won."""
        had, progress = self.records.achievements, self.records.progress
        if achievement not in had:
            if on_a_voyage:
                progress = replace(progress, fresh=(*progress.fresh, achievement))
            self._keeper.keep(
                replace(self.records, achievements=(*had, achievement), progress=progress)
            )
        return achievement not in had

    def meet(self, entries: list[str]) -> None:
        """Write them in the logbook."""
        progress = self.records.progress
        if new := [entry for entry in entries if entry not in progress.met]:
            self._set_progress(replace(progress, met=(*progress.met, *new)))

    def count_feats(self, counts: dict[str, int]) -> None:
        self._set_progress(self.records.progress.counted(counts))

    def learn(self, lesson: str) -> None:
        if lesson not in self.records.lessons:
            self._keeper.keep(replace(self.records, lessons=(*self.records.lessons, lesson)))

    def _set_progress(self, new: Progress) -> None:
        self._keeper.keep(replace(self.records, progress=new))

    def _last_written_settings(self) -> Settings:
        try:
            data = read_limited(self.folder.path / spare_of(SETTINGS), settings_file.LARGEST_FILE)
            return settings_file.decode_settings(data)[0]
        except (OSError, BadFileError):
            return Settings()

    def _write_settings(self) -> None:
        encode = partial(settings_file.encode_settings, self._stored)
        self.folder.write(SETTINGS, encode, editable=True)
