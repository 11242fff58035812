"""Record real play through SDL's disk driver, and look in the recording for each event's sound.

Each event is played at full volume, with the second before it. A matched filter gives the gain at
which its sound is in the mix, over the music and whatever else happens on that tick. Last, every
effect is played at once, over and over, and nothing in the recording may clip.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pygame
import soundfile
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d
from voyage.trials import fight

from mining_star.devices.audio import PART_CHANNELS
from mining_star.devices.sounds import TAKES, Effect, effect_of
from mining_star.model.command import FULL, Act, Command
from mining_star.model.events import Kind
from mining_star.model.playback import Playback
from mining_star.model.run import Replay, Run
from mining_star.model.setup import new_setup
from mining_star.model.units import MINUTE, SECOND
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS, Habits
from mining_star.session.band import LEFT_OUT
from mining_star.storage.replay_file import read_replay
from mining_star.storage.resources import asset
from tests.driver import Driver
from tests.visiting import RECORDED, RUN_UP, follow_replay, visit

RATE, BYTES_A_FRAME = 44_100, 4
PAUSE_MS = 2  # between the driver's buffers of 12 ms, so that it runs ahead of the clock
GAINS = (0.4, 1.1)  # the panning leaves 0.65 to 1, and the limiter may take more
SEEDS = 20
SMOOTHING = 64  # lines of the spectrum


class Recorder:
    """The game at full volume, with its ticks kept in step with the recording."""

    def __init__(self, folder: Path) -> None:
        self._tape = folder / "mix.raw"
        os.environ.update(
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="disk",
            SDL_DISKAUDIOFILE=str(self._tape),
            SDL_DISKAUDIODELAY=str(PAUSE_MS),
        )
        self._driver = Driver(folder, music_volume=100, effects_volume=100)
        self._audio = self._driver.game.audio

    @property
    def frames(self) -> int:
        return self._tape.stat().st_size // BYTES_A_FRAME

    def ticks(self, seconds: float) -> Iterator[int]:
        start = self.frames
        for tick in range(round(seconds * SECOND)):
            deadline = time.monotonic() + 10
            while self.frames < start + tick * RATE // SECOND:
                if time.monotonic() > deadline:
                    sys.exit("SDL has stopped writing the recording")
                time.sleep(0.001)
            self._audio.tick()
            yield tick

    def wait(self, seconds: float) -> None:
        for _ in self.ticks(seconds):
            pass

    def event(self, effect: Effect, replay: Replay, position: int) -> slice:
        """Returns the part of the recording that should have its sound."""
        self._audio.hush(True)  # or the whole run-up would sound at once
        visit(self._driver, replay, position - SECOND)
        self._audio.hush(False)
        for _ in self.ticks(1):
            follow_replay(self._driver, replay, 1)
        pygame.mixer.stop()  # effects share notes and noises, so one could pass for another
        self.wait(0.6)  # for the limiter to let go
        start = self.frames
        follow_replay(self._driver, replay, 1)
        for number in PART_CHANNELS.values():  # and so do the notes of a Rush
            pygame.mixer.Channel(number).stop()
        self.wait(len(takes_of(effect)[0]) / RATE + 0.2)
        return slice(start, self.frames)

    def pile_up(self) -> None:
        self._audio.music("guardian")
        for _ in self.ticks(5):
            for effect in TAKES:
                self._audio.play(effect)
        self.wait(2)

    def finish(self) -> NDArray[np.float64]:
        self._driver.close()
        return np.fromfile(self._tape, np.int16).reshape(-1, 2) / 32768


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


def novice_until(kind: Kind, start: Callable[[int], Run]) -> Run:
    """It takes the high wire if it can, which spills its bag at a hit."""
    habits = Habits(likes=("high_wire",))
    for seed in range(SEEDS):
        run = start(seed)
        for command, seat in orders(run.world, SKILLS["novice"], seed, habits):
            if any(event.kind is kind for event in run.step(command, seat)):
                return run
    raise SystemExit(f"none of {SEEDS} seeds gave a run with {kind}")


def idle_run() -> Replay:
    """Nor does a pilot light one mirror, and then let it go dark."""
    run = novice_until(Kind.MIRROR_LIT, partial(fight, "solar"))
    for command in [Command(act=Act.SHIELD_ON)] + [Command()] * MINUTE:
        run.step(command)
    return run.replay()


def clumsy_rush() -> Replay:
    """Nor does one stand still for a bar now and then, and miss."""
    run = Run(new_setup(("rush", "relaxed"), 1))
    run.step(Command(act=Act.SHIELD_ON))
    for command, seat in orders(run.world, SKILLS["expert"], 1):
        run.step(Command(mine=True) if run.world.tick % MINUTE > 55 * SECOND else command, seat)
    return run.replay()


def clearest_moments() -> dict[Effect, tuple[Replay, int]]:
    """For each effect, the replay and command that make it with fewest others, and soonest."""
    moments: dict[Effect, tuple[Replay, int]] = {}
    ranks: dict[Effect, tuple[int, int]] = {}
    kinds = set()
    spilling = novice_until(Kind.SPILLED, lambda seed: Run(new_setup(("voyage", "normal"), seed)))
    made = careless_run(), idle_run(), clumsy_rush(), spilling.replay()
    for replay in (*map(read_replay, sorted(RECORDED.glob("*.msr"))), *made):
        playback = Playback(replay)
        while not playback.finished:
            events = playback.step()
            if playback.position <= 2 * SECOND + RUN_UP:
                continue
            if playback.world.rush:
                events = [event for event in events if event.kind not in LEFT_OUT]
            kinds |= {event.kind for event in events}
            effects = set(map(effect_of, events))
            rank = (len(effects), playback.position)
            for effect in sorted(effects):
                if effect not in ranks or rank < ranks[effect]:
                    ranks[effect], moments[effect] = rank, (replay, playback.position - 1)
    for kind in sorted(set(Kind) - kinds):
        print(f"not checked, since no recorded run has it: {kind}")
    return moments


def takes_of(effect: Effect) -> list[NDArray[np.float64]]:
    return [soundfile.read(asset(f"sounds/{effect}_{n + 1}.ogg"))[0] for n in range(TAKES[effect])]


def gain_in(mix: NDArray[np.float64], take: NDArray[np.float64]) -> float:
    """Crowded frequencies count for less, or a loud sound would pass for a faint one in its key."""
    heard, wanted = np.fft.rfft(mix), np.fft.rfft(take, len(mix))
    weighted = wanted.conj() / (uniform_filter1d(np.abs(heard) ** 2, SMOOTHING) + 1e-6)
    return float(np.fft.irfft(heard * weighted).max() / np.fft.irfft(wanted * weighted)[0])


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    moments = clearest_moments()
    with tempfile.TemporaryDirectory() as folder:
        recorder = Recorder(Path(folder))
        spans = {effect: recorder.event(effect, *moment) for effect, moment in moments.items()}
        end_of_play = recorder.frames
        recorder.pile_up()
        stereo = recorder.finish()

    failed = False
    for effect, span in spans.items():
        gain = max(gain_in(stereo[span].mean(axis=1), take) for take in takes_of(effect))
        unheard = not GAINS[0] < gain < GAINS[1]
        print(f"{effect:18} gain {gain:.2f}{'  NOT FOUND' * unheard}")
        failed |= unheard
    for name, part in (("real play", stereo[:end_of_play]), ("pile-up", stereo[end_of_play:])):
        peak = float(np.abs(part).max())
        print(f"{name:18} peak {20 * np.log10(peak):.1f} dBFS")
        failed |= peak > 0.999
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
