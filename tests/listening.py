"""What the band of a Rush plays, written down or mixed, with no mixer."""

from functools import cache

import numpy as np
import soundfile

from mining_star.devices.sounds import effect_of
from mining_star.model.command import Command
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.units import SECOND
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.session.band import Band
from mining_star.storage.resources import ASSETS

RATE = 44_100
FRAMES_A_TICK = RATE // SECOND


class Listener:
    """Stands for the audio, and keeps each note, effect and damping with its tick."""

    def __init__(self, world):
        self.world, self.notes, self.effects, self.damped = world, [], [], []

    def prepare_notes(self):
        pass

    def play_notes(self, notes):
        self.notes += [(self.world.tick, note) for note in notes]

    def damp_notes(self):
        self.damped.append(self.world.tick)

    def play(self, effect, x):
        self.effects.append((self.world.tick, effect))

    def sound(self, events):
        self.effects += [(self.world.tick, effect_of(event)) for event in events]

    def ticks_of(self, instrument):
        return [tick for tick, note in self.notes if note.sample.instrument == instrument]


def hear_run(difficulty, skill="expert", *, players=1, ticks=None, lapses=False):
    """Returns the listener, and each event with its tick. In a lapse the player stays put."""
    run = Run(new_setup(("rush", difficulty), 1, players=players))
    world, happened = run.world, []
    for astronaut in world.astronauts:
        astronaut.shielded = True
    listener = Listener(world)
    band = Band(world, world.rush, listener)
    for command, seat in orders(world, SKILLS[skill], 1):
        if world.tick == ticks:
            break
        is_lapse = lapses and world.tick % (25 * SECOND) > 21 * SECOND
        events = run.step(Command(mine=True) if is_lapse else command, seat)
        band.sound(events)
        happened += [(world.tick, event) for event in events]
    return listener, happened


@cache
def samples_of(sample):
    return soundfile.read(ASSETS / "notes" / sample.file, dtype="float32", always_2d=True)[0]


def mix_of(notes, ticks):
    """In stereo at full volume, with each note ending the one before it in its part."""
    mix, ends = np.zeros((ticks * FRAMES_A_TICK, 2), np.float32), {}
    for tick, note in reversed(notes):
        start = tick * FRAMES_A_TICK
        samples = samples_of(note.sample)[: ends.get(note.part, len(mix)) - start]
        shares = note.strength * np.minimum(1, (1 - note.side, 1 + note.side), dtype=np.float32)
        mix[start : start + len(samples)] += samples * shares
        ends[note.part] = start
    return mix
