"""Pilots for all the seats of a run, and the order in which they give their commands."""

from collections.abc import Iterator
from dataclasses import replace

from mining_star.model.command import Act, Command
from mining_star.model.world import World
from mining_star.pilot.autopilot import USUAL_HABITS, Autopilot
from mining_star.pilot.skills import Habits, Skill


def second_pilot(skill: Skill, seed: int, habits: Habits = USUAL_HABITS) -> Autopilot:
    """It sells, breathes and drinks, and leaves the rest of the gold to the first player."""
    return Autopilot(skill, seed, replace(habits, spends=False), seat=1)


def its_turn(pilot: Autopilot, world: World) -> Iterator[Command]:
    """A whole errand at the shop, or else its steering. Carry out each in turn."""
    while not world.outcome:
        command = pilot.command(world)
        yield command
        if command.act in (Act.FLY, Act.CLOSE_SHOP):
            return


def orders(
    world: World, skill: Skill, seed: int, habits: Habits = USUAL_HABITS
) -> Iterator[tuple[Command, int]]:
    """Each command with its seat, until the run is over. Carry out each before taking the next."""
    first = Autopilot(skill, seed, habits)
    others = [second_pilot(skill, seed, habits) for _ in world.players[1:]]
    while not world.outcome:
        if not world.is_waiting:
            for pilot in others:
                yield from ((command, pilot.seat) for command in its_turn(pilot, world))
        yield first.command(world), first.seat
