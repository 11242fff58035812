"""All that is kept for a player: settings, the saved run, records and their replays."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from mining_star.model.playback import Playback
from mining_star.model.run import Replay, Result
from mining_star.model.setup import Setup
from mining_star.storage import placement, records, replay_file, run_cache, settings_file
from mining_star.storage.daily import daily_today
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder, spare_of
from mining_star.storage.placement import Placement
from mining_star.storage.progress import Progress
from mining_star.storage.records import Entry, Records
from mining_star.storage.replay_file import SavedRun
from mining_star.storage.settings import Settings

SETTINGS, RECORDS, RUN, WINDOW = "settings.toml", "records.json", "run.msr", "window.json"
RIVAL = "rival.msr"  # the friend's replay that the saved run races
CACHE = "run.cache"
MOST_NOTICES = 5  # about one settings file


class Profile:
    """The player's settings, records and saved run, written to the folder as they change."""

    def __init__(self, folder: Folder, overrides: dict[str, Any] | None = None) -> None:
        """``overrides`` hold for this start only, and are never written."""
        self.folder = folder
        decode = partial(settings_file.decode_settings, last_written=self._last_written_settings())
        found = folder.read(SETTINGS, settings_file.LARGEST_FILE, decode)
        self._stored, notices = found or (Settings(), [])
        folder.notices.extend(notices[:MOST_NOTICES])
        if not found:
            self._write_settings()
        self.settings = replace(self._stored, **(overrides or {}))
        self.placement = folder.read(WINDOW, placement.LARGEST_FILE, placement.decode_placement)
        self.records = (
            folder.read(RECORDS, records.LARGEST_FILE, records.decode_records) or Records()
        )
        self.saved_run: Replay | None = None
        self._take_up(folder.read(RUN, replay_file.LARGEST_FILE, replay_file.decode_saved_run))
        self._rival: Replay | None = None
        self._cache: Callable[[], bytes] | None = None  # which may not be written yet
        self._latest: dict[Entry, Replay] = {}  # so that it can be watched even if unwritten

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._stored = replace(self._stored, **changes)
        self._write_settings()

    def place_window(self, new: Placement) -> None:
        if new != self.placement:
            self.placement = new
            self.folder.write(WINDOW, partial(placement.encode_placement, new), spare=False)

    def save_run(self, replay: Replay) -> None:
        self.saved_run = replay
        saved = SavedRun(replay, self.records.lifetime.runs)
        self.folder.write(RUN, partial(replay_file.encode_saved_run, saved))

    def cache_run(self, position: int, world: bytes) -> None:
        """Keep a snapshot of the saved run's world, as it was at this checkpoint."""
        assert self.saved_run
        self._cache = partial(run_cache.encode_cache, self.saved_run, position, world)
        self.folder.write(CACHE, self._cache, spare=False)

    def playback_of_saved_run(self) -> Playback:
        """As near its end as the cache can bring it."""
        assert self.saved_run
        try:
            path = self.folder.path / CACHE
            cache = self._cache() if self._cache else read_limited(path, run_cache.LARGEST_FILE)
        except (OSError, BadFileError):
            cache = b""
        return run_cache.resume(self.saved_run, cache)

    def begin_run(self, setup: Setup, rival: Replay | None) -> None:
        """Note what Continue and the records need to know of a new run."""
        self._rival = rival
        if rival:
            self.folder.write(RIVAL, partial(replay_file.encode_replay, rival), spare=False)
        else:
            self.folder.delete(RIVAL, once_kept=RUN)
        self._set_progress(replace(self.records.progress, fresh=()))
        if setup.mode == "daily":
            self._set_records(replace(self.records, daily=self.records.daily.started(setup.seed)))

    def rival_of(self, setup: Setup) -> Replay | None:
        """The replay that the saved run was begun against."""
        limit, decode = replay_file.LARGEST_FILE, replay_file.decode_replay
        rival = self._rival = self._rival or self.folder.read(RIVAL, limit, decode)
        fits = rival and (rival.setup.board, rival.setup.seed) == (setup.board, setup.seed)
        return rival if fits else None

    def give_up_saved_run(self) -> None:
        """It does not play back as recorded, so go on with its spare, if that differs."""

        def another(data: bytes) -> SavedRun:
            saved = replay_file.decode_saved_run(data)
            if saved.replay == self.saved_run:
                raise BadFileError("it does not play back")
            return saved

        self._take_up(self.folder.read_spare(RUN, replay_file.LARGEST_FILE, another))

    def finish_run(self, replay: Replay, result: Result) -> Entry:
        setup = replay.setup
        today, variant = date.today().isoformat(), (setup.players, setup.suit, setup.rank)
        entry = Entry(setup.mode, setup.difficulty, setup.seed, today, result, *variant)
        before = {old.replay_name for old in self.records.entries()}
        self._latest = {entry: replay}
        encode = partial(replay_file.encode_replay, replay)
        self.folder.write(entry.replay_name, encode, spare=False)
        grown = self.records.plus(entry)
        if setup.mode == "daily":
            grown = replace(grown, daily=grown.daily.finished(setup.seed, daily_today()))
        self._set_records(grown)
        self.saved_run = None
        for name in {RUN, RIVAL, CACHE, *before} - {
            kept.replay_name for kept in self.records.entries()
        }:
            self.folder.delete(name, once_kept=RECORDS)
        return entry

    def replay_of(self, entry: Entry) -> Replay | None:
        """The entry's replay, or nothing if its file has gone or is damaged."""
        if entry in self._latest:
            return self._latest[entry]
        try:
            return replay_file.read_replay(self.folder.path / entry.replay_name)
        except (OSError, BadFileError):
            self.folder.tell("notice.replay_gone", file=entry.replay_name)
            return None

    def award(self, achievement: str) -> bool:
        """Returns whether it is new."""
        had, progress = self.records.achievements, self.records.progress
        if achievement not in had:
            progress = replace(progress, fresh=(*progress.fresh, achievement))
            self._set_records(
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
            self._set_records(replace(self.records, lessons=(*self.records.lessons, lesson)))

    def _take_up(self, saved: SavedRun | None) -> None:
        self.saved_run = saved.replay if saved else None
        if saved and self._is_in_the_records(saved):
            self.saved_run = None
            self.folder.delete(RUN, once_kept=RECORDS)

    def _is_in_the_records(self, saved: SavedRun) -> bool:
        """As it is if the game was killed between writing them and deleting the saved run."""
        latest, setup = self.records.latest, saved.replay.setup
        one_more = saved.runs_before == self.records.lifetime.runs - 1
        return bool(
            one_more and latest and (latest.board, latest.seed) == (setup.board, setup.seed)
        )

    def _last_written_settings(self) -> Settings:
        try:
            data = read_limited(self.folder.path / spare_of(SETTINGS), settings_file.LARGEST_FILE)
            return settings_file.decode_settings(data)[0]
        except (OSError, BadFileError):
            return Settings()

    def _set_progress(self, new: Progress) -> None:
        if new != self.records.progress:
            self._set_records(replace(self.records, progress=new))

    def _set_records(self, new: Records) -> None:
        self.records = new
        self.folder.write(RECORDS, partial(records.encode_records, new))

    def _write_settings(self) -> None:
        encode = partial(settings_file.encode_settings, self._stored)
        self.folder.write(SETTINGS, encode, editable=True)
