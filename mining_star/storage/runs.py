"""The runs that are kept for a player: the saved one, its rival, and those in the records."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from mining_star.model.playback import Playback
from mining_star.model.result import Result
from mining_star.model.rules.modes import is_daily
from mining_star.model.run import Replay
from mining_star.model.setup import Setup
from mining_star.storage import replay_file, run_cache
from mining_star.storage.daily import daily_today
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.record_keeper import RECORDS, RecordKeeper
from mining_star.storage.records import Entry, Records
from mining_star.storage.replay_file import SavedRun

RUN = "run.msr"
RIVAL = "rival.msr"  # the friend's replay that the saved run races
CACHE = "run.cache"


class Runs:
    """Saves the run under way, and puts it into the records once it is over."""

    def __init__(self, folder: Folder, keeper: RecordKeeper) -> None:
        self._folder, self._keeper = folder, keeper
        self.saved: Replay | None = None
        self._take_up(
            self._folder.read(RUN, replay_file.LARGEST_FILE, replay_file.decode_saved_run)
        )
        self._rival: Replay | None = None
        self._cache: Callable[[], bytes] | None = None  # which may not be written yet
        self._latest: dict[Entry, Replay] = {}  # so that it can be watched even if unwritten

    def save(self, replay: Replay) -> None:
        self.saved = replay
        saved = SavedRun(replay, self._keeper.records.lifetime.runs)
        self._folder.write(RUN, partial(replay_file.encode_saved_run, saved))

    def cache(self, position: int, world: bytes) -> None:
        """Keep a snapshot of the saved run's world, as it was at this checkpoint."""
        assert self.saved
        self._cache = partial(run_cache.encode_cache, self.saved, position, world)
        self._folder.write(CACHE, self._cache, spare=False)

    def playback_of_saved(self) -> Playback:
        """As near its end as the cache can bring it."""
        assert self.saved
        try:
            path = self._folder.path / CACHE
            cache = self._cache() if self._cache else read_limited(path, run_cache.LARGEST_FILE)
        except (OSError, BadFileError):
            cache = b""
        return run_cache.resume(self.saved, cache)

    def begin(self, setup: Setup, rival: Replay | None) -> None:
        """Note what Continue and the records need to know of a new run."""
        self._rival = rival
        if rival:
            self._folder.write(RIVAL, partial(replay_file.encode_replay, rival), spare=False)
        else:
            self._folder.delete(RIVAL, once_kept=RUN)
        records = self._keeper.records
        if is_daily(setup.mode):
            records = records.with_daily(records.daily_of(setup.mode).started(setup.seed))
        self._keeper.keep(replace(records, progress=replace(records.progress, fresh=())))

    def rival_of(self, setup: Setup) -> Replay | None:
        """The replay that the saved run was begun against."""
        limit, decode = replay_file.LARGEST_FILE, replay_file.decode_replay
        rival = self._rival = self._rival or self._folder.read(RIVAL, limit, decode)
        fits = rival and (rival.setup.board, rival.setup.seed) == (setup.board, setup.seed)
        return rival if fits else None

    def give_up_saved(self) -> None:
        """It does not play back as recorded, so go on with its spare, if that differs."""

        def another(data: bytes) -> SavedRun:
            saved = replay_file.decode_saved_run(data)
            if saved.replay == self.saved:
                raise BadFileError("it does not play back")
            return saved

        self._take_up(self._folder.read_spare(RUN, replay_file.LARGEST_FILE, another))

    def finish(self, replay: Replay, result: Result) -> Entry:
        setup = replay.setup
        today, variant = date.today().isoformat(), (setup.players, setup.suit, setup.rank)
        entry = Entry(setup.mode, setup.difficulty, setup.seed, today, result, *variant)
        self._latest = {entry: replay}
        encode = partial(replay_file.encode_replay, replay)
        self._folder.write(entry.replay_name, encode, spare=False)
        before = self._keeper.records
        after = before.plus(entry)
        if is_daily(setup.mode):
            after = after.with_daily(after.daily_of(setup.mode).finished(setup.seed, daily_today()))
        self._keeper.keep(after)
        self.saved = None
        for name in {RUN, RIVAL, CACHE, *_replay_names(before)} - _replay_names(after):
            self._folder.delete(name, once_kept=RECORDS)
        return entry

    def replay_of(self, entry: Entry) -> Replay | None:
        """The entry's replay, or nothing if its file has gone or is damaged."""
        if entry in self._latest:
            return self._latest[entry]
        try:
            return replay_file.read_replay(self._folder.path / entry.replay_name)
        except (OSError, BadFileError):
            self._folder.tell("notice.replay_gone", file=entry.replay_name)
            return None

    def _take_up(self, saved: SavedRun | None) -> None:
        self.saved = saved.replay if saved else None
        if saved and self._is_in_the_records(saved):
            self.saved = None
            self._folder.delete(RUN, once_kept=RECORDS)

    def _is_in_the_records(self, saved: SavedRun) -> bool:
        """As it is if the game was killed between writing them and deleting the saved run."""
        records = self._keeper.records
        latest, setup = records.latest, saved.replay.setup
        one_more = saved.runs_before == records.lifetime.runs - 1
        return bool(
            one_more and latest and (latest.board, latest.seed) == (setup.board, setup.seed)
        )


def _replay_names(records: Records) -> set[str]:
    return {entry.replay_name for entry in records.entries()}
