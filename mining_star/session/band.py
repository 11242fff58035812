"""The sound of a Rush. Every note starts from a tick, so the music is wherever the world is."""

from collections.abc import Iterator

from mining_star.devices.arrangement import CHAIRS, STEPS_A_BAR, Measure, measure_of, section_of
from mining_star.devices.audio import Audio, side_of
from mining_star.devices.notes import Note
from mining_star.model.events import Event, Kind
from mining_star.model.rush.conductor import Conductor
from mining_star.model.world import World

HARMONY_FROM = 8  # links of the chain
# These would be a clatter across the beat, or the band has a sound of its own for them.
LEFT_OUT = (
    *(Kind.STRUCK, Kind.STAR_APPEARED, Kind.BULLET_STOPPED, Kind.BLOCKED),
    *(Kind.TURRET_ARRIVED, Kind.TURRET_CHARGING, Kind.TURRET_FIRED, Kind.TURRET_LEFT),
)


class Band:
    """Plays the backing by the tick, and the lead for each block."""

    def __init__(self, world: World, rush: Conductor, audio: Audio) -> None:
        self._world, self._rush, self._audio = world, rush, audio
        beat, bar = rush.rules.beat, rush.rules.bar
        self._beat, self._bar = beat, bar
        # The sixteenth that starts on a tick of the bar. A beat need not divide by four.
        self._steps = {round(step * bar / STEPS_A_BAR): step for step in range(STEPS_A_BAR)}
        self._tick = world.tick  # the last that was played
        self._blocked: int | None = None  # the tick of the last beat to have a block
        self._chain = 0  # at that block
        audio.prepare_notes()

    def sound(self, events: list[Event]) -> None:
        """After each command, of which only some take a tick."""
        if _last(Kind.CHAIN_BROKEN, events):
            self._audio.damp_notes()
        tick = self._world.tick
        if tick != self._tick and not self._world.outcome:
            self._tick = tick
            # No tick leads up to the very first beat, so that is played one late.
            self._audio.play_notes(self._notes(0 if tick == 1 else tick, events))
        if block := _last(Kind.BLOCKED, events):
            self._audio.play("parry", block.x)
        self._audio.sound([event for event in events if event.kind not in LEFT_OUT])

    def _notes(self, tick: int, events: list[Event]) -> Iterator[Note]:
        step = self._steps.get(tick % self._bar)
        if step is not None:
            yield from self._backing(tick, step)
        if shot := _last(Kind.TURRET_FIRED, events):
            yield self._measure(tick).shot(side_of(shot.x))
        beat = round(tick / self._beat) * self._beat
        if (block := _last(Kind.BLOCKED, events)) and beat != self._blocked:
            self._blocked, self._chain = beat, block.amount
            yield from self._lead(beat, self._steps[beat % self._bar])
        elif step is not None and self._is_blocked(tick):
            yield from self._lead(tick, step)
        elif step is not None and self._beats_unbroken(tick) >= CHAIRS["flute"].returns:
            yield from self._measure(tick).hum(step)

    def _backing(self, tick: int, step: int) -> Iterator[Note]:
        beats = self._beats_unbroken(tick)
        for note in self._measure(tick).accompaniment(step):
            if beats >= CHAIRS[note.sample.instrument].returns:
                yield note

    def _lead(self, tick: int, step: int) -> Iterator[Note]:
        measure = self._measure(tick)
        yield from measure.lead(step)
        if self._chain >= HARMONY_FROM:
            yield from measure.harmony(step)

    def _is_blocked(self, tick: int) -> bool:
        """A block earns all the notes of its beat."""
        return self._blocked == tick - tick % self._beat

    def _beats_unbroken(self, tick: int) -> float:
        """Read from the world, so that a hole is still there after a seek."""
        breaks = (link.tick for link in reversed(self._rush.links) if link.broken_by)
        return (tick - next(breaks, -self._rush.rules.length)) / self._beat

    def _measure(self, tick: int) -> Measure:
        waves = self._rush.waves
        wave = next((wave for wave in waves if tick in wave.ticks), waves[-1])
        bar, bars = (tick - wave.ticks.start) // self._bar, len(wave.ticks) // self._bar
        return measure_of(section_of(wave.number, len(waves)), bar, bars)


def _last(kind: Kind, events: list[Event]) -> Event | None:
    """Two guns that fire together, or two players who block one shot, make one sound."""
    return next((event for event in reversed(events) if event.kind is kind), None)
