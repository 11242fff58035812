"""The thread that does the saving, so that play never waits for the disk."""

from collections.abc import Callable
from threading import Condition, Thread

RETRY_EVERY = 5.0  # seconds

Job = Callable[[], None]


class Writer:
    """Runs the newest job for each file, in the order given, and a failed one until it works."""

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        """``on_failure`` hears of the first failure after all was well."""
        self._on_failure = on_failure
        self._changed = Condition()
        self._unsaved: dict[str, Job] = {}
        self._waits_for: dict[str, str | None] = {}
        self._failing: set[str] = set()
        self._due = self._busy = self._closing = False
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def add(self, name: str, job: Job, after: str | None = None) -> None:
        """The job waits for as long as the file named by ``after`` is unsaved."""
        with self._changed:
            self._unsaved.pop(name, None)  # the new job goes to the back of the line
            self._unsaved[name], self._waits_for[name] = job, after
            self._due = True
            self._changed.notify_all()

    def is_failing(self, name: str) -> bool:
        return name in self._failing

    def flush(self) -> None:
        """Wait until every job has been tried."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._due or self._busy))

    def close(self) -> None:
        """Try all that is unsaved once more, and stop."""
        with self._changed:
            self._due = self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        last_round = False
        while not last_round:
            with self._changed:
                self._changed.wait_for(lambda: self._due, RETRY_EVERY if self._unsaved else None)
                self._due, self._busy, last_round = False, True, self._closing
                names = sorted(self._unsaved, key=lambda name: bool(self._waits_for[name]))
            for name in names:
                self._attempt(name)
            with self._changed:
                self._busy = False
                self._changed.notify_all()

    def _attempt(self, name: str) -> None:
        with self._changed:
            job = self._unsaved[name]
            if self._waits_for[name] in self._unsaved:
                return
        try:
            job()
        except Exception as error:  # whatever it is, the other files must still be tried
            if not self._failing:
                self._on_failure(error)
            self._failing.add(name)
            return
        self._failing.discard(name)
        with self._changed:
            if self._unsaved[name] is job:
                del self._unsaved[name], self._waits_for[name]
