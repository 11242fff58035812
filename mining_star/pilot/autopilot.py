"""The pilot's mind: what it notices, where it wants to be and what it buys."""

from random import Random
from typing import NamedTuple

from mining_star.model.command import FULL, Act, Command
from mining_star.model.geometry import length
from mining_star.model.rules import SECOND, ItemName
from mining_star.model.stars import Star
from mining_star.model.world import World
from mining_star.pilot.blocker import Blocker, is_stopped
from mining_star.pilot.prospect import choose_star
from mining_star.pilot.sight import Danger, Group, Sight, look
from mining_star.pilot.skills import Habits, Skill
from mining_star.pilot.steering import HOVER, Goal, Move, steer

USUAL_HABITS = Habits()
STANCE = 24  # how near it has to be to its place behind a star
SPARE_AIR = 3 * SECOND
STAKE = 1_500  # of a star that is all but mined, beside steering's cost of a hit


class Noticed(NamedTuple):
    """When the pilot will have reacted to a danger, and by how much it misjudges its place."""

    acts_at: int
    error_x: float
    error_y: float


class Autopilot:
    """A player: ask it for a command before each step of the world."""

    def __init__(self, skill: Skill, seed: int, habits: Habits = USUAL_HABITS) -> None:
        self.skill, self.habits = skill, habits
        self._blocker = Blocker(skill, seed)
        self._holds_mine = True
        self._random = Random(f"{seed}/pilot")
        self._wishes = list(skill.wish_list)
        self._noticed: dict[Group, Noticed] = {}
        self._star: Star | None = None
        self._greedy = False  # about this star
        self._attempts = 0  # at this star: each lost one makes it more stubborn
        self._progress = 0.0
        self._homeward = False
        self._clock = self._next_glance = self._ready = 0
        self._move = HOVER

    def command(self, world: World) -> Command:
        self._clock += 1
        if self._clock >= self._next_glance:
            sight = look(world, self.skill.sight)
            if sight.in_shop:
                return self._shop(sight)
            goal = self._choose_goal(sight)
            if self._homeward and sight.beside_alien:
                return Command(act=Act.OPEN_SHOP)
            dangers = [seen for seen in self._notice(sight.dangers) if not is_stopped(seen, sight)]
            self._move = steer(sight, goal, dangers)
            self._next_glance = self._clock + self.skill.glance
        left_x, left_y = self._move
        x, y = (left_x > 0) - (left_x < 0), (left_y > 0) - (left_y < 0)
        if x or y:
            self._move = Move(left_x - x, left_y - y)
        return Command(x * FULL, y * FULL, self._holds_mine and not self._homeward)

    def _notice(self, dangers: list[Danger]) -> list[Danger]:
        """The dangers it has had time to react to, where it believes them to be."""
        skill, random, before = self.skill, self._random.random, self._noticed
        self._noticed = {}
        for group in dict.fromkeys(danger.group for danger in dangers):
            if group in before:
                self._noticed[group] = before[group]
            elif random() < skill.attention:
                error_x, error_y = (skill.misjudge * (2 * random() - 1) for _ in "xy")
                self._noticed[group] = Noticed(self._clock + skill.reaction, error_x, error_y)
        return [
            Danger(group, x + noticed.error_x, y + noticed.error_y, vx, vy, radius)
            for group, x, y, vx, vy, radius in dangers
            if (noticed := self._noticed.get(group)) and noticed.acts_at <= self._clock
        ]

    def _choose_goal(self, sight: Sight) -> Goal:
        field = sight.rules.field
        alien = Goal(field.alien_x, field.alien_y, field.shop_reach)
        if not self._homeward and self._should_go_home(sight, alien):
            finishing = self._greedy and sight.mining and sight.hearts > 1 and sight.air
            if not finishing:
                self._homeward, self._ready = True, self._clock + self.skill.reaction
        if sight.progress < self._progress:
            self._attempts += 1
        self._progress = sight.progress
        if not self._homeward and self._star not in (*sight.stars, *sight.wrecks):
            self._star = choose_star(sight, self.habits)
            self._greedy, self._attempts = self._random.random() < self.skill.greed, 1
            self._ready = self._clock + self.skill.reaction

        reach = sight.rules.astronaut.reach
        self._blocker.watch(sight, self._clock)
        if self._clock >= self._ready:
            if self._homeward:
                return alien
            if self._star and sight.rules.blocks:
                return self._approach(sight, self._star)
            if star := sight.mining or self._star:
                return Goal(star.x, star.y, reach, STAKE * sight.progress * self._attempts)
        return Goal(sight.x, sight.y, reach)

    def _approach(self, sight: Sight, star: Star) -> Goal:
        """In Voyage: to its own star only, since mining slows it, and there to the safe side."""
        reach = sight.rules.astronaut.reach
        near = length(star.x - sight.x, star.y - sight.y) < 1.5 * reach
        self._holds_mine = near and sight.mining in (None, star)
        seeks = (self.habits.blocks or star.needs_blocks) and star.role != "turret"
        if seeks and near and (stance := self._blocker.stance(sight, star, self._clock)):
            return Goal(*stance, STANCE)
        return Goal(star.x, star.y, 1.4 * reach if sight.mining else reach, STAKE * sight.progress)

    def _should_go_home(self, sight: Sight, alien: Goal) -> bool:
        if sight.in_a_fight:
            return False
        rules, wealth = sight.rules, sight.gold + sight.bag_worth
        flight = length(alien.x - sight.x, alien.y - sight.y) / rules.astronaut.speed
        hurt = sight.hearts <= min(self.skill.low_hearts, rules.astronaut.hearts - 1)
        wanted: list[ItemName] = ["ticket", *self._fare(), *self._wishes[:1]]
        if hurt:
            wanted.append("potion")
        can_buy = any(wealth >= price for item in wanted if (price := sight.prices.get(item)))
        return sight.bag_full or sight.air < flight + SPARE_AIR or can_buy

    def _fare(self) -> list[ItemName]:
        return ["fare"] if self.habits.pays_the_fare else []

    def _shop(self, sight: Sight) -> Command:
        if sight.bag_worth:
            return Command(act=Act.SELL)
        wanted: tuple[ItemName, ...] = (
            "ticket",
            "potion",
            *self._fare(),
            *self._wishes[:1],
            "jammer",
        )
        for item in wanted:
            if item in sight.for_sale:
                offers = [offer.item for offer in sight.rules.offers]
                if item in self._wishes:
                    self._wishes.remove(item)
                self._homeward = item != "fare"  # which shuts the shop
                return Command(act=Act.BUY, offer=offers.index(item))
        self._homeward, self._star = False, None
        return Command(act=Act.CLOSE_SHOP)
