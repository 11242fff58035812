"""What would have helped most in a lost run, judged from all of it."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from mining_star.model.events import Kind
from mining_star.model.result import Cause
from mining_star.model.world import World

Topic = Literal[Cause, "timeout", "potion", "pickaxe"]


class Advice(NamedTuple):
    """The name of a text under ``[advice]``, and the numbers that it may quote."""

    topic: Topic
    lost: int = 0  # hearts lost in this way
    total: int = 0  # hearts lost in all
    gold: int = 0  # the price of what it recommends


def advise(world: World) -> Advice:
    losses = Counter(
        "suffocation" if happening.kind is Kind.CHOKED else happening.name
        for happening in world.history
        if happening.kind in (Kind.HIT, Kind.CHOKED)
    )
    if world.outcome == "timeout" or not losses:
        return Advice("timeout")
    causes: tuple[Cause, ...] = get_args(Cause)
    worst = max(causes, key=lambda cause: losses[cause])
    if worst != "suffocation" and world.has_alien:
        purse, rules = world.purse, world.rules
        potion = rules.price("potion")
        would_help = not (purse.bought["potion"] or rules.hardships.weak_potions)
        if potion and would_help and purse.gold + world.bags_worth >= potion:
            return Advice("potion", gold=potion)
        pickaxe = rules.price("stone_pickaxe")
        if pickaxe and purse.earned >= 2 * pickaxe and world.astronaut.pickaxe == rules.pickaxes[0]:
            return Advice("pickaxe", gold=pickaxe)
    return Advice(worst, losses[worst], losses.total())
