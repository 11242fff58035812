"""A sound card's steady clock, for SDL's disk driver. It needs Linux.

That driver only sleeps between buffers, so its recording runs fast, and by more or less as the
machine is busy. Here it writes to a pipe of two buffers, which is emptied at just the right rate.
"""

import os
import sys
import time
from itertools import count
from multiprocessing import Process
from pathlib import Path

RATE, BYTES_A_FRAME = 44_100, 4
PIPE_BYTES = 4096  # the least that Linux allows
PAUSE_MS = 9  # of the driver after each buffer of 11.6 ms; the pipe makes it wait for the rest
ON_THEIR_WAY = 2 * PIPE_BYTES // BYTES_A_FRAME  # frames, in the pipe and in the driver's file


class SoundCard:
    """Make it before the mixer is opened."""

    def __init__(self, folder: Path) -> None:
        pipe, self._tape = folder / "pipe", folder / "mix.raw"
        if sys.platform != "linux":
            sys.exit("the recording needs Linux")
        else:
            os.mkfifo(pipe)
        self._tape.touch()
        self._player = Process(target=_play, args=(pipe, self._tape), daemon=True)
        self._player.start()
        os.environ.update(
            SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(pipe), SDL_DISKAUDIODELAY=str(PAUSE_MS)
        )

    @property
    def frames(self) -> int:
        """About how many have been mixed."""
        return self._tape.stat().st_size // BYTES_A_FRAME + ON_THEIR_WAY

    def recording(self) -> bytes:
        """Once the mixer has been closed."""
        self._player.join()
        return self._tape.read_bytes()


def _play(pipe: Path, tape: Path) -> None:
    with pipe.open("rb", buffering=0) as source, tape.open("wb", buffering=0) as copy:
        if sys.platform == "linux":
            import fcntl

            fcntl.fcntl(source, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        start = time.perf_counter()
        for turn in count(1):
            if not copy.write(source.read(PIPE_BYTES)):
                return
            due = start + turn * PIPE_BYTES / BYTES_A_FRAME / RATE
            time.sleep(max(0, due - time.perf_counter()))
