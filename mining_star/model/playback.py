"""Playing a replay again, and noticing if it comes out differently."""

from mining_star.model.command import ORDER_OF_BYTE, SECOND_SEAT
from mining_star.model.events import Event
from mining_star.model.run import CHECKPOINT_EVERY, Replay, Run
from mining_star.model.snapshot import restore, snapshot
from mining_star.model.weight import MOST_LOOKS, looks_in
from mining_star.model.world import World

MOST_AT_ONCE = 32  # commands, in ``play_on``


class MismatchError(Exception):
    """The run that was played back is not the run that was recorded."""


class OverloadError(MismatchError):
    """A tick of a replay has cost more than any may, so it is played no further."""


class Playback:
    """A world that follows a replay's commands, and is checked against its checkpoints."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.world = World(replay.setup.rules, replay.setup.seed)
        self.position = 0  # commands played

    @property
    def finished(self) -> bool:
        return self.position >= len(self.replay.commands)

    def step(self) -> list[Event]:
        command, seat = ORDER_OF_BYTE[self.replay.commands[self.position]]
        events = self.world.step(command, seat)
        self.position += 1
        if (looks := looks_in(self.world)) > MOST_LOOKS:
            raise OverloadError(
                f"it is too heavy: tick {self.world.tick} takes {looks:,} looks at bullets and "
                f"turrets, and the limit is {MOST_LOOKS:,}"
            )
        if self.position % CHECKPOINT_EVERY == 0:
            number = self.position // CHECKPOINT_EVERY
            recorded, played = self.replay.checkpoints[number - 1], self.world.checksum()
            if played != recorded:
                raise MismatchError(
                    f"checkpoint {number} (tick {self.world.tick}) differs: "
                    f"recorded {recorded}, played {played}"
                )
        return events

    def play_on(self) -> list[Event]:
        """The second player's next commands, which take no time, and then one of the first's."""
        events = []
        for _ in range(MOST_AT_ONCE):
            events += self.step()
            if self.finished or self.replay.commands[self.position - 1] < SECOND_SEAT:
                break
        return events

    def advance(self, commands: int) -> None:
        for _ in range(min(commands, len(self.replay.commands) - self.position)):
            self.step()

    def verify(self) -> Run:
        """Play to the end, and check the result that the replay claims."""
        self.advance(len(self.replay.commands))
        run = self.take_over()
        if run.result() != self.replay.result:
            raise MismatchError(
                f"the final checkpoint (tick {self.world.tick}) differs: "
                f"recorded {self.replay.result}, played {run.result()}"
            )
        return run

    def take_over(self) -> Run:
        """A run that goes on from this moment."""
        run = Run(self.replay.setup)
        run.world = restore(snapshot(self.world))
        run.commands += self.replay.commands[: self.position]
        run.checkpoints += self.replay.checkpoints[: self.position // CHECKPOINT_EVERY]
        return run


class Seeker(Playback):
    """A playback that can go back, from copies of the world that it keeps on the way."""

    MOST_COPIES = 120

    def __init__(self, replay: Replay, copies: list[bytes] | None = None) -> None:
        super().__init__(replay)
        self._stride = max(CHECKPOINT_EVERY, len(replay.commands) // self.MOST_COPIES)
        self._copies = copies or [snapshot(self.world)]

    def scout(self) -> "Seeker":
        """Another, whose copies this one can jump to. Played ahead, it makes every seek quick."""
        return Seeker(self.replay, self._copies)

    def step(self) -> list[Event]:
        events = super().step()
        if self.position == len(self._copies) * self._stride:
            self._copies.append(snapshot(self.world))
        return events

    def jump_near(self, position: int) -> None:
        """Go to the latest known moment that is not after this one; ``advance`` does the rest."""
        index = min(position // self._stride, len(self._copies) - 1)
        if not index * self._stride <= self.position <= position:
            self.world = restore(self._copies[index])
            self.position = index * self._stride
