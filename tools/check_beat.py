"""Record a whole Rush through SDL's disk driver, and time its shots against its music.

The expert plays in the real loop, in real time. The run is paused in the second wave, stalls in
the third, and has its fourth at a slower game speed. Matched filters then find each shot and each
kick drum in the recording. The ticks only say where to look, within an eighth of a second.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d
from sound_card import RATE, SoundCard

from mining_star.devices.arrangement import every_sample
from mining_star.model.rules.modes import Board
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.scenes.requests import Go, NewRun
from mining_star.storage.resources import asset
from tests.driver import Driver

REACH = RATE // 8  # frames, to either side of where a sound is expected
LEAST_GAIN = 0.3  # of a sound that is there
SMOOTHING = 32  # lines of the spectrum
NEIGHBOURS = 4  # beats to either side, which make the pulse that a listener expects
MOST_MS = 30
LEAST_FOUND = 0.95  # of the shots
SLOW = 70  # per cent
PAUSED_WAVE, STALLED_WAVE, SLOW_WAVE = 2, 3, 4

Signal = NDArray[np.float64]


class Beat(NamedTuple):
    """A beat of the run, and about how far the recording had come by then."""

    frame: int
    stretch: str  # in which the ticks came without a break or a change of speed
    has_shot: bool


class Recorder:
    """The real game with the expert at the controls, and SDL writing down what it plays."""

    def __init__(self, folder: Path, board: Board, seed: int, volume: int) -> None:
        self._card = SoundCard(folder)
        os.environ.update(SDL_VIDEODRIVER="dummy")
        driver = Driver(folder, music_volume=volume, effects_volume=volume, no_damage=True)
        pilot = Autopilot(SKILLS["expert"], seed)
        driver.game.command = lambda world, seat=0: pilot.command(world)  # type: ignore[method-assign]
        driver.app.drawing = True
        driver.app.follow(NewRun(new_setup(board, seed)))
        self._driver, self._world = driver, driver.world
        self.beats: list[Beat] = []

    def play_run(self) -> None:
        assert self._world.rush
        for wave in self._world.rush.waves:
            name, middle = f"wave {wave.number}", wave.ticks[len(wave.ticks) // 2] + 7
            self._driver.game.change(game_speed=SLOW if wave.number == SLOW_WAVE else 100)
            name += f" at {SLOW} %" * (wave.number == SLOW_WAVE)
            if wave.number == PAUSED_WAVE:
                self._play_until(middle, name)
                self._driver.app.follow(Go.PAUSE)
                self._wait(2 * SECOND)
                self._driver.app.follow(Go.BACK)
                name += " after a pause"
            elif wave.number == STALLED_WAVE:
                self._play_until(middle, name)
                time.sleep(0.4)
                name += " after a stall"
            self._play_until(wave.ticks.stop - 1, name)
        self._wait(4 * SECOND)

    def finish(self) -> Signal:
        self._driver.close()
        return np.frombuffer(self._card.recording(), np.int16).reshape(-1, 2) / 32768

    def _wait(self, frames: int) -> None:
        for _ in range(frames):
            self._driver.app.advance()

    def _play_until(self, last: int, stretch: str) -> None:
        world, rush = self._world, self._world.rush
        assert rush
        while world.tick < last:
            if self._driver.scene != "play":
                sys.exit(f"the run stopped at tick {world.tick}: is the machine too busy?")
            before, frame = world.tick, self._card.frames
            self._driver.app.advance()
            if world.tick // rush.rules.beat > before // rush.rules.beat:
                fired = [gun.age - gun.fired for gun in rush.guns.values() if gun.firings]
                self.beats.append(Beat(frame, stretch, world.tick % rush.rules.beat in fired))


def samples_of(instrument: str) -> list[Signal]:
    files = [sample.file for sample in every_sample() if sample.instrument == instrument]
    return [soundfile.read(asset(f"notes/{file}"))[0] for file in files]


def onset(mix: Signal, near: int, takes: list[Signal], volume: float) -> float:
    """When one of these starts, in ms, or NaN. Crowded frequencies count for less."""
    start = max(0, near - REACH)
    part = mix[start : near + REACH + len(takes[0])]
    heard, best = np.fft.rfft(part), (LEAST_GAIN * volume, np.nan)
    crowding = uniform_filter1d(np.abs(heard) ** 2, SMOOTHING) + 1e-6
    for take in takes:
        wanted = np.fft.rfft(take, len(part))
        weighted = wanted.conj() / crowding
        gains = np.fft.irfft(heard * weighted)[: 2 * REACH] / np.fft.irfft(wanted * weighted)[0]
        best = max(best, (gains.max(), 1000 * (start + gains.argmax()) / RATE))
    return best[1]


def pulse(kicks: Signal) -> Signal:
    """When each beat is due, by a straight line through the kicks round it but not its own."""
    due = np.full(len(kicks), np.nan)
    found = np.flatnonzero(~np.isnan(kicks))
    for beat in range(len(kicks)):
        others = sorted(found[found != beat], key=lambda other: abs(other - beat))[: 2 * NEIGHBOURS]
        due[beat] = np.polyval(np.polyfit(others, kicks[others], 1), beat)
    return due


def report(mix: Signal, beats: list[Beat], volume: float) -> bool:
    """Returns whether all is well."""
    kick, guns, is_well = samples_of("kick"), samples_of("gun"), True
    print(f"{'ms':24}{'shots':>9}{'worst from':>12}{'worst from':>12}{'beat from its pulse':>22}")
    print(f"{'':24}{'found':>9}{'its kick':>12}{'the pulse':>12}{'RMS':>14}{'worst':>8}")
    for stretch in dict.fromkeys(beat.stretch for beat in beats):
        own = [beat for beat in beats if beat.stretch == stretch]
        kicks = np.array([onset(mix, beat.frame, kick, volume) for beat in own])
        shots = np.array([onset(mix, b.frame, guns, volume) if b.has_shot else np.nan for b in own])
        found, fired = np.count_nonzero(~np.isnan(shots)), sum(beat.has_shot for beat in own)
        due = pulse(kicks)
        from_kick, from_pulse, worst = (
            np.nanmax(np.abs(gaps)) for gaps in (shots - kicks, shots - due, kicks - due)
        )
        rms = np.sqrt(np.nanmean((kicks - due) ** 2))
        figures = f"{from_kick:12.1f}{from_pulse:12.1f}{rms:14.1f}{worst:8.1f}"
        print(f"{stretch:24}{f'{found}/{fired}':>9}{figures}")
        is_well &= bool(found >= LEAST_FOUND * fired and max(from_kick, from_pulse) <= MOST_MS)
    return is_well


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--difficulty", choices=("relaxed", "normal", "hard"), default="normal")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--volume", type=int, default=100, help="of music and effects, per cent")
    parser.add_argument("--keep", type=Path, help="a WAV file in which to keep the recording")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        board: Board = ("rush", options.difficulty)
        recorder = Recorder(Path(folder), board, options.seed, options.volume)
        recorder.play_run()
        stereo = recorder.finish()
    if options.keep:
        soundfile.write(options.keep, stereo, RATE)
    is_well = report(stereo.mean(axis=1), recorder.beats, options.volume / 100)
    peak = float(np.abs(stereo).max())
    print(f"peak {20 * np.log10(peak):.1f} dBFS")
    return int(not is_well or peak > 0.999)


if __name__ == "__main__":
    sys.exit(main())
