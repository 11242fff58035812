"""One mode's saved run, with its cache and its rival."""

from collections.abc import Callable
from functools import partial

from mining_star.model.playback import Playback
from mining_star.model.run import Replay
from mining_star.model.setup import Setup
from mining_star.storage import replay_file, run_cache
from mining_star.storage.disk import read_limited
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.record_keeper import RECORDS, RecordKeeper
from mining_star.storage.replay_file import LARGEST_FILE, SavedRun
from mining_star.storage.run_files import RunFiles, decode_run_of


class SaveSlot:
    """Holds the run that Continue can go on with, and writes each change."""

    def __init__(self, folder: Folder, keeper: RecordKeeper, files: RunFiles) -> None:
        self._folder, self._keeper, self.files = folder, keeper, files
        self.saved: SavedRun | None = None
        self._rival: Replay | None = None
        self._cache: Callable[[], bytes] | None = None  # which may not be written yet

    @property
    def can_keep(self) -> bool:
        return self._folder.can_keep(self.files.run)

    def take_up(self, saved: SavedRun | None) -> None:
        """Unless the game was killed between putting it into the records and deleting it."""
        self.saved = saved
        if saved and self._keeper.records.has_counted(saved.replay.setup, saved.runs_before):
            self.clear()

    def save(self, replay: Replay, order: int) -> None:
        self.saved = SavedRun(replay, self._keeper.records.lifetime.runs, order)
        self._folder.write(self.files.run, partial(replay_file.encode_saved_run, self.saved))

    def clear(self) -> None:
        """Its files go once the records that hold the run are written."""
        self.saved = self._rival = self._cache = None
        for name in self.files:
            self._folder.delete(name, once_kept=RECORDS)

    def give_up(self) -> None:
        """It does not play back as recorded, so go on with its spare, if that differs."""
        assert self.saved
        failed = self.saved.replay

        def another(data: bytes) -> SavedRun:
            spare = decode_run_of(failed.setup.mode, data)
            if spare.replay == failed:
                raise BadFileError("it does not play back")
            return spare

        self.take_up(self._folder.read_spare(self.files.run, LARGEST_FILE, another))

    def cache(self, position: int, world: bytes) -> None:
        """Keep a snapshot of the run's world, as it was at this checkpoint."""
        assert self.saved
        self._cache = partial(run_cache.encode_cache, self.saved.replay, position, world)
        self._folder.write(self.files.cache, self._cache, spare=False)

    def playback(self) -> Playback:
        """As near its end as the cache can bring it."""
        assert self.saved
        try:
            path = self._folder.path / self.files.cache
            cache = self._cache() if self._cache else read_limited(path, run_cache.LARGEST_FILE)
        except (OSError, BadFileError):
            cache = b""
        return run_cache.resume(self.saved.replay, cache)

    def race(self, rival: Replay | None) -> None:
        self._rival = rival
        if rival:
            encode = partial(replay_file.encode_replay, rival)
            self._folder.write(self.files.rival, encode, spare=False)
        else:
            self._folder.delete(self.files.rival, once_kept=self.files.run)

    def rival_of(self, setup: Setup) -> Replay | None:
        """The replay that the run was begun against."""
        name, decode = self.files.rival, replay_file.decode_replay
        rival = self._rival = self._rival or self._folder.read(name, LARGEST_FILE, decode)
        fits = rival and (rival.setup.board, rival.setup.seed) == (setup.board, setup.seed)
        return rival if fits else None
