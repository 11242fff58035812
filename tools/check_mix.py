"""Record real play through SDL's disk driver, and look in the recording for each event's sound.

Each event is played with the second before it, in real time, over the music and whatever else
happens then. A matched filter gives the gain at which its sound is in the mix.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import correlate

from mining_star.devices.sounds import TAKES, Effect, effect_of
from mining_star.model.command import FULL, Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import SECOND
from mining_star.model.run import Replay, Run
from mining_star.model.setup import new_setup
from mining_star.storage.replay_file import read_replay
from mining_star.storage.resources import asset
from tests.driver import Driver
from tests.visiting import RECORDED, RUN_UP, follow_replay, visit

RATE, BYTES_A_FRAME = 44_100, 4
GAINS = (0.3, 0.9)  # the volume and the panning leave 0.45 to 0.7


def careless_run() -> Replay:
    """What no pilot does: mine on with a full bag and no air, then ask for too much in the shop."""
    run = Run(new_setup(("escape", "relaxed"), 1))
    run.step(Command(act=Act.SHIELD_ON))
    astronaut, stars = run.world.astronaut, run.world.field.stars.all
    for _ in range(90 * SECOND):
        target = stars[0] if stars else astronaut
        x, y = (
            FULL * ((gap > 20) - (gap < -20))
            for gap in (target.x - astronaut.x, target.y - astronaut.y)
        )
        run.step(Command(x, y, mine=True))
    for command in [Command(FULL, -FULL)] * 200 + [
        Command(act=Act.OPEN_SHOP),
        Command(act=Act.BUY, offer=5),
    ]:
        run.step(command)
    return run.replay()


def first_moments() -> dict[Effect, tuple[Replay, int]]:
    """For each effect that an event makes, a replay and the command that first makes it."""
    moments: dict[Effect, tuple[Replay, int]] = {}
    kinds = set()
    for replay in (*map(read_replay, sorted(RECORDED.glob("*.msr"))), careless_run()):
        playback = Playback(replay)
        while not playback.finished:
            for event in playback.step():
                if playback.position > 2 * SECOND + RUN_UP:
                    kinds.add(event.kind)
                    moments.setdefault(effect_of(event), (replay, playback.position - 1))
    for kind in sorted(set(Kind) - kinds):
        print(f"not checked, since no recorded run has it: {kind}")
    return moments


def gain_in(mix: NDArray[np.float64], effect: Effect) -> float:
    takes = [soundfile.read(asset(f"sounds/{effect}_{n + 1}.ogg"))[0] for n in range(TAKES[effect])]
    return max(float(correlate(mix, take).max() / (take @ take)) for take in takes)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    moments, spans = first_moments(), {}
    with tempfile.TemporaryDirectory() as folder:
        tape = Path(folder) / "mix.raw"
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)
        )
        driver = Driver(Path(folder))
        for effect, (replay, position) in moments.items():
            visit(driver, replay, position - SECOND)
            for _ in range(SECOND):
                follow_replay(driver, replay, 1)
                time.sleep(1 / SECOND)
            start = tape.stat().st_size // BYTES_A_FRAME
            follow_replay(driver, replay, 1)
            time.sleep(soundfile.info(asset(f"sounds/{effect}_1.ogg")).duration + 0.2)
            spans[effect] = slice(start, tape.stat().st_size // BYTES_A_FRAME)
        driver.close()
        stereo = np.fromfile(tape, np.int16).reshape(-1, 2) / 32768

    gains = {effect: gain_in(stereo[span].mean(axis=1), effect) for effect, span in spans.items()}
    unheard = [effect for effect, gain in gains.items() if not GAINS[0] < gain < GAINS[1]]
    for effect, gain in gains.items():
        print(f"{effect:18} gain {gain:.2f}{'  NOT FOUND' * (effect in unheard)}")
    peak = float(np.abs(stereo).max())
    print(f"{len(stereo) / RATE:.0f} s recorded; peak {20 * np.log10(peak):.1f} dBFS")
    return 1 if unheard or peak > 0.999 else 0


if __name__ == "__main__":
    sys.exit(main())
