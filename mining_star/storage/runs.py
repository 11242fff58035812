"""The runs that are kept for a player: a saved one of each mode, and those in the records."""

from dataclasses import replace
from datetime import date
from functools import partial

from mining_star.model.result import Result
from mining_star.model.rules.modes import Mode, is_daily
from mining_star.model.run import Replay
from mining_star.model.setup import Setup
from mining_star.storage import replay_file
from mining_star.storage.daily import daily_today
from mining_star.storage.errors import BadFileError
from mining_star.storage.folder import Folder
from mining_star.storage.record_keeper import RECORDS, RecordKeeper
from mining_star.storage.records import Entry, Records
from mining_star.storage.replay_file import SavedRun
from mining_star.storage.run_files import find_saved_runs
from mining_star.storage.save_slot import SaveSlot


class Runs:
    """Saves the runs under way, and puts each into the records once it is over."""

    def __init__(self, folder: Folder, keeper: RecordKeeper) -> None:
        self._folder, self._keeper = folder, keeper
        self._latest: dict[Entry, Replay] = {}  # so that it can be watched even if unwritten
        self.slots: dict[Mode, SaveSlot] = {}
        for mode, (files, saved) in find_saved_runs(folder).items():
            self.slots[mode] = SaveSlot(folder, keeper, files)
            self.slots[mode].take_up(saved)

    @property
    def all_saved(self) -> list[Replay]:
        """The one that was played last comes first."""
        return [saved.replay for saved in self._by_age()]

    @property
    def saved(self) -> Replay | None:
        """The one that was played last."""
        return next(iter(self.all_saved), None)

    def saved_of(self, mode: Mode) -> Replay | None:
        """A trial is too short to be saved."""
        saved = self.slots[mode].saved if mode in self.slots else None
        return saved.replay if saved else None

    def save(self, replay: Replay) -> None:
        slot = self.slots[replay.setup.mode]
        others = [saved.order for saved in self._by_age() if saved is not slot.saved]
        slot.save(replay, max(others, default=0) + 1)

    def begin(self, setup: Setup, rival: Replay | None) -> None:
        """Note what Continue and the records need to know of a new run."""
        self.slots[setup.mode].race(rival)
        records = self._keeper.records
        if is_daily(setup.mode):
            records = records.with_daily(records.daily_of(setup.mode).started(setup.seed))
        if setup.rules.voyage:
            records = replace(records, progress=replace(records.progress, fresh=()))
        self._keeper.keep(records)

    def rival_of(self, setup: Setup) -> Replay | None:
        return self.slots[setup.mode].rival_of(setup)

    def finish(self, replay: Replay, result: Result, can_continue: bool = False) -> Entry:
        """A lost voyage that can be continued stays the saved run as well."""
        setup = replay.setup
        today = date.today().isoformat()
        variant = setup.players, setup.suit, setup.rank, setup.second_suit
        entry = Entry(setup.mode, setup.difficulty, setup.seed, today, result, *variant)
        self._latest = {entry: replay}
        encode = partial(replay_file.encode_replay, replay)
        self._folder.write(entry.replay_name, encode, spare=False)
        before = self._keeper.records
        after = before.plus(entry, before.last_voyage(setup) if result.continues else None)
        if is_daily(setup.mode):
            after = after.with_daily(after.daily_of(setup.mode).finished(setup.seed, daily_today()))
        self._keeper.keep(after)
        if can_continue:
            self.save(replay)
        else:
            self.slots[setup.mode].clear()
        for name in _replay_names(before) - _replay_names(after):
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

    def _by_age(self) -> list[SavedRun]:
        saved = (slot.saved for slot in self.slots.values() if slot.saved)
        return sorted(saved, key=lambda each: each.order, reverse=True)


def _replay_names(records: Records) -> set[str]:
    return {entry.replay_name for entry in records.entries()}
