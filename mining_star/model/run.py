"""A run is a world and the commands that made it. Written down, that is a replay."""

from dataclasses import dataclass

from mining_star.model.command import BYTE_OF_COMMAND, SECOND_SEAT, Act, Command
from mining_star.model.events import Event
from mining_star.model.result import Result
from mining_star.model.setup import Setup
from mining_star.model.units import LONGEST_RUN
from mining_star.model.world import World

CHECKPOINT_EVERY = 600  # commands
MOST_COMMANDS = 2 * LONGEST_RUN  # the shop's and the second player's commands take no tick


@dataclass(frozen=True)
class Replay:
    """A run written down: its start, its commands, and checksums to prove them by."""

    setup: Setup
    commands: bytes
    checkpoints: tuple[str, ...]
    result: Result | None  # none while the run is unfinished

    def position_at(self, position: int, ticks: int) -> int:
        """How many commands have been played so many ticks after a position, or before it."""
        step = 1 if ticks > 0 else -1
        while ticks and 0 <= position + step <= len(self.commands):
            ticks -= step * (self.commands[min(position, position + step)] < Act.OPEN_SHOP)
            position += step
        return position

    @property
    def ticks(self) -> int:
        return len(self.commands.translate(None, delete=bytes(range(Act.OPEN_SHOP, 256))))


class Run:
    """A world that writes down every command that it is given."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.world = World(setup.rules, setup.seed)
        self.commands = bytearray()
        self.checkpoints: list[str] = []
        self._steps_begun = 0  # one more than the commands, while the world is ahead of them

    def step(self, command: Command, seat: int = 0) -> list[Event]:
        if not 0 <= seat < len(self.world.players):
            raise ValueError(f"this run has no seat {seat}")
        if seat and command.act is Act.FLY and command == self.world.players[seat].command:
            return []  # it holds anyway
        # Written down only after it worked, so that a run saved after a crash still opens.
        self._steps_begun = len(self.commands) + 1
        events = self.world.step(command, seat)
        if (len(self.commands) + 1) % CHECKPOINT_EVERY == 0:
            self.checkpoints.append(self.world.checksum())
        self.commands.append(BYTE_OF_COMMAND[command] + seat * SECOND_SEAT)
        return events

    def result(self) -> Result | None:
        return self.figures() if self.world.outcome else None

    def figures(self) -> Result:
        world = self.world
        return Result(
            outcome=world.outcome or "unfinished",
            cause=world.cause,
            ticks=world.tick,
            gold_earned=world.purse.earned,
            minerals=world.mined.total(),
            hits=world.hits,
            assisted=world.assisted,
            checksum=world.checksum(),
            sector=len(world.voyage.route) if world.voyage else 0,
            blocks=world.blocks,
            gadgets=tuple(gadget.name for gadget in world.gadgets),
        )

    def replay(self) -> Replay:
        """The run so far, without any step that an error cut short."""
        checkpoints = tuple(self.checkpoints[: len(self.commands) // CHECKPOINT_EVERY])
        result = None if self._steps_begun > len(self.commands) else self.result()
        return Replay(self.setup, bytes(self.commands), checkpoints, result)
