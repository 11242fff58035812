"""All that is kept for a player: settings, the saved run, records and their replays."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from mining_star.model.run import Replay, Result
from mining_star.storage import records, replay_file, settings_file
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.records import Entry, Records
from mining_star.storage.settings import Settings

SETTINGS, RECORDS, RUN = "settings.toml", "records.json", "run.msr"
MOST_NOTICES = 5  # about one settings file


class Profile:
    def __init__(self, folder: Folder, overrides: dict[str, Any] | None = None) -> None:
        """``overrides`` hold for this start only, and are never written."""
        self.folder = folder
        found = folder.read(SETTINGS, settings_file.LARGEST_FILE, settings_file.decode_settings)
        self._stored, notices = found or (Settings(), [])
        folder.notices.extend(notices[:MOST_NOTICES])
        if not found:
            self._write_settings()
        self.settings = replace(self._stored, **(overrides or {}))
        self.records = (
            folder.read(RECORDS, records.LARGEST_FILE, records.decode_records) or Records()
        )
        self.saved_run = folder.read(RUN, replay_file.LARGEST_FILE, replay_file.decode_replay)
        self._latest: dict[Entry, Replay] = {}  # so that it can be watched even if unwritten

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._stored = replace(self._stored, **changes)
        self._write_settings()

    def save_run(self, replay: Replay) -> None:
        # Each write takes the newest state, so that old ones cannot pile up behind a slow disk.
        self.saved_run = self._newest_run = replay
        self.folder.write(RUN, lambda: replay_file.encode_replay(self._newest_run))

    def set_run_aside(self) -> None:
        """For a saved run that reads well but does not play back as it was recorded."""
        self.saved_run = None
        self.folder.flush()
        self.folder.tell("damaged", file=RUN, kept=self.folder.set_aside(RUN))

    def finish_run(self, replay: Replay, result: Result) -> Entry:
        setup = replay.setup
        entry = Entry(setup.mode, setup.difficulty, setup.seed, date.today().isoformat(), result)
        before = {old.replay_name for old in self.records.entries()}
        self._latest = {entry: replay}
        encode = partial(replay_file.encode_replay, replay)
        self.folder.write(entry.replay_name, encode, backup=False)
        self._set_records(self.records.plus(entry))
        self.saved_run = None
        for name in {RUN, *before} - {kept.replay_name for kept in self.records.entries()}:
            self.folder.delete(name, once_kept=RECORDS)
        return entry

    def replay_of(self, entry: Entry) -> Replay | None:
        """The entry's replay, or nothing if its file has gone or is damaged."""
        if entry in self._latest:
            return self._latest[entry]
        try:
            return replay_file.read_replay(self.folder.path / entry.replay_name)
        except (OSError, BadFileError):
            self.folder.tell("replay_gone", file=entry.replay_name)
            return None

    def award(self, achievement: str) -> bool:
        """Returns whether it is new."""
        had = self.records.achievements
        if achievement not in had:
            self._set_records(replace(self.records, achievements=(*had, achievement)))
        return achievement not in had

    def learn(self, lesson: str) -> None:
        if lesson not in self.records.lessons:
            self._set_records(replace(self.records, lessons=(*self.records.lessons, lesson)))

    def _set_records(self, new: Records) -> None:
        self.records = new
        self.folder.write(RECORDS, partial(records.encode_records, new))

    def _write_settings(self) -> None:
        encode = partial(settings_file.encode_settings, self._stored)
        self.folder.write(SETTINGS, encode, editable=True)
