"""The prompts by which the first run teaches itself. Each goes for good once it is obeyed."""

from collections import Counter
from typing import Literal

from mining_star.model.command import Command
from mining_star.model.events import Event, Kind
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.session.alien_talk import is_badly_hurt
from mining_star.session.coach import Tip, tip_for
from mining_star.storage.profile import Profile

Lesson = Literal[
    "move", "mine", "dodge", "sell", "breathe", "asteroid", "potion", "rescue", "block", "chain"
]

MOVE_TICKS = 20
DODGE_TICKS = 3 * SECOND  # without a hit, after a turret has fired
# These have nothing to obey, so each shows for so many ticks.
READ_IN: dict[Lesson | Tip, int] = {
    "asteroid": 5 * SECOND,
    "chain": 7 * SECOND,
    "miss": 7 * SECOND,
    "chorus": 9 * SECOND,
}
BLOCKS_TO_LEARN, STARS_TO_LEARN_RUSH = 3, 2
WORTH_SELLING = 5  # minerals in the bag


class Lessons:
    """Watches a run, and knows which prompt is due."""

    def __init__(self, profile: Profile, world: World) -> None:
        self._profile, self._world = profile, world
        self._moved = 0
        self._shown: Counter[Lesson | Tip] = Counter()  # ticks
        self._under_fire_since: int | None = None
        self.current: Lesson | Tip | None = None

    def tick(self, command: Command) -> None:
        world = self._world
        self._moved += bool(command.x or command.y)
        if self._moved >= MOVE_TICKS:
            self._profile.learn("move")
        unhit_for = world.tick - (self._under_fire_since or world.tick)
        if unhit_for >= DODGE_TICKS and not world.rules.blocks:
            self._profile.learn("dodge")
        for name, ticks in READ_IN.items():
            self._shown[name] += self.current == name
            if self._shown[name] >= ticks:
                self._profile.learn(name)

        potion = world.rules.price("potion")
        can_pay = potion is not None and world.purse.gold + world.bags_worth >= potion
        has_swing = bool(world.rules.blocks and world.rules.blocks.swing)
        needs: dict[Lesson, bool] = {
            "rescue": bool(world.ice),
            "breathe": any(astronaut.short_of_air for astronaut in world.astronauts),
            "potion": can_pay and is_badly_hurt(world),
            "move": True,
            "asteroid": bool(world.field.asteroids.all),
            "dodge": bool(world.field.turrets.all) and not world.rules.blocks,
            "mine": bool(world.field.stars.all),
            "sell": any(len(player.bag) >= WORTH_SELLING for player in world.players),
            "block": has_swing and bool(world.field.turrets.all),
            "chain": self._shown["chain"] > 0 or any(player.chain > 1 for player in world.players),
        }
        learnt = self._profile.records.lessons
        due = next((name for name in needs if needs[name] and name not in learnt), None)
        if world.rules.blocks and due != "rescue":
            tip = tip_for(world, learnt)
            self.current = (tip or due) if world.has_alien else tip
        else:
            self.current = due

    def notice(self, event: Event) -> None:
        attack = self._world.guardian and self._world.guardian.attack
        if event.kind is Kind.BLOCKED and attack and attack.state == "blocked":
            self._profile.learn(attack.rules.name)
        if event.kind is Kind.MINED:
            self._profile.learn("mine")
            if self._world.rush and self._world.mined.total() >= STARS_TO_LEARN_RUSH:
                self._profile.learn("rush")
        elif event.kind is Kind.SOLD:
            self._profile.learn("sell")
        elif event.kind is Kind.SHOP_OPENED and self.current == "breathe":
            self._profile.learn("breathe")
        elif event.kind is Kind.BOUGHT and event.name == "potion":
            self._profile.learn("potion")
        elif event.kind is Kind.BLOCKED and self._world.blocks >= BLOCKS_TO_LEARN:
            self._profile.learn("block")
        elif event.kind is Kind.GUARDIAN_BEATEN:
            self._profile.learn(event.name)
        elif event.kind is Kind.FREED:
            self._profile.learn("rescue")
        elif event.kind is Kind.LANDED:
            self._profile.learn("dash")
        elif event.kind is Kind.TURRET_FIRED:
            self._under_fire_since = self._under_fire_since or self._world.tick
        elif event.kind is Kind.HIT:
            self._under_fire_since = None
