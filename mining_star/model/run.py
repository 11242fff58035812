"""A run is a world and the commands that made it. Written down, that is a replay."""

import re
from dataclasses import dataclass
from itertools import islice

from mining_star.model.command import BYTE_OF_COMMAND, COMMAND_OF_BYTE, SECOND_SEAT, Act, Command
from mining_star.model.events import Event
from mining_star.model.result import Result
from mining_star.model.setup import Setup
from mining_star.model.units import LONGEST_RUN
from mining_star.model.world import World

CHECKPOINT_EVERY = 600  # commands
MOST_COMMANDS = 2 * LONGEST_RUN  # the shop's and the second player's commands take no tick
TICK = re.compile(rb"[\x00-\x31]")  # the bytes that do


@dataclass(frozen=True)
class Replay:
    """A run written down: its start, its commands, and checksums to prove them by."""

    setup: Setup
    commands: bytes
    checkpoints: tuple[str, ...]
    result: Result | None  # none while the run is unfinished

    def position_at(self, position: int, ticks: int) -> int:
        """How many commands have been played so many ticks after a position, or before it."""
        way = self.commands[position:] if ticks > 0 else self.commands[:position][::-1]
        ends = [0, *(tick.end() for tick in islice(TICK.finditer(way), abs(ticks)))]
        far = ends[-1] if len(ends) > abs(ticks) else len(way)
        return position + far if ticks > 0 else position - far

    @property
    def ticks(self) -> int:
        if self.result:  # before format 3, flying was written down even when it took no tick
            return self.result.ticks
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
        """Raises ``ValueError``, with nothing changed, at what a replay could not hold."""
        if seat not in range(len(self.world.players)):
            raise ValueError(f"this run has no seat {seat}")
        if command not in BYTE_OF_COMMAND:
            raise ValueError(f"{command} is not a command that a replay can hold")
        # Played just as it is written down, whatever kind of number it was given in.
        byte, seat = BYTE_OF_COMMAND[command], int(seat)
        command = COMMAND_OF_BYTE[byte]
        if self._changes_nothing(command, seat):
            return []
        # Written down only after it worked, so that a run saved after a crash still opens.
        self._steps_begun = len(self.commands) + 1
        events = self.world.step(command, seat)
        if (len(self.commands) + 1) % CHECKPOINT_EVERY == 0:
            self.checkpoints.append(self.world.checksum())
        self.commands.append(byte + seat * SECOND_SEAT)
        return events

    def _changes_nothing(self, command: Command, seat: int) -> bool:
        """Such commands are left out, so that each of the first player's flights is a tick."""
        world = self.world
        if command.act is Act.CONTINUE:
            return not world.can_continue
        if world.outcome or command.act is not Act.FLY:
            return world.outcome is not None
        return command == world.players[seat].command if seat else world.stands_still_at(command)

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
            best_chain=world.best_chain if world.rush else 0,
            continues=world.continues,
        )

    def replay(self) -> Replay:
        """The run so far, without any step that an error cut short."""
        checkpoints = tuple(self.checkpoints[: len(self.commands) // CHECKPOINT_EVERY])
        result = None if self._steps_begun > len(self.commands) else self.result()
        return Replay(self.setup, bytes(self.commands), checkpoints, result)
