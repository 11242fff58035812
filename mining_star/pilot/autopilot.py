"""The pilot's mind: what it notices, where it wants to be and what it buys."""

from random import Random
from typing import NamedTuple

from mining_star.model.command import FULL, Act, Command
from mining_star.model.geometry import apart, length
from mining_star.model.star import Star
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.pilot import knacks
from mining_star.pilot.blocker import Blocker, cut_short
from mining_star.pilot.drummer import Drummer
from mining_star.pilot.prospect import can_work_on, choose_star
from mining_star.pilot.shopper import Shopper
from mining_star.pilot.sight import Danger, Group, Sight, look
from mining_star.pilot.skills import Habits, Skill
from mining_star.pilot.steering import HOVER, STAKE, Goal, Move, steer
from mining_star.pilot.swinging import Swinger

USUAL_HABITS = Habits()
SECOND_PILOT = 1_000_003  # is added to its seed, so that two do not slip alike
STANCE = 24  # how near it has to be to its place behind a star
SPARE_AIR = 3 * SECOND
FAR_SHELTER = 400


class Noticed(NamedTuple):
    """When the pilot will have reacted to a danger, and by how much it misjudges its place."""

    acts_at: int
    error_x: float
    error_y: float


class Autopilot:
    """A player: ask it for a command before each step of the world."""

    def __init__(
        self, skill: Skill, seed: int, habits: Habits = USUAL_HABITS, seat: int = 0
    ) -> None:
        self.skill, self.habits, self.seat = skill, habits, seat
        seed += seat * SECOND_PILOT
        self._blocker = Blocker(skill, seed)
        self._swinger = Swinger()
        self._drummer = Drummer(skill, seed, habits)
        self._holds_mine = True
        self._random = Random(f"{seed}/pilot")
        self._shopper = Shopper(skill, seed, habits)
        self._heeds_flare_at: int | None = None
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
        if world.players[self.seat].ice:
            self._homeward, self._star, self._move = False, None, HOVER
            return Command()
        if self._clock >= self._next_glance:
            sight = look(world, self.skill.sight, self.seat)
            if sight.rules.rush:
                self._keep_the_beat(sight)
            elif action := self._decide(sight):
                return action
            self._next_glance = self._clock + self.skill.glance
        left_x, left_y = self._move
        x, y = (left_x > 0) - (left_x < 0), (left_y > 0) - (left_y < 0)
        wanted = Command(x * FULL, y * FULL, self._wants_to_mine and not self._swinger.is_dodging)
        command = self._swinger.hands.press(wanted, world.tick) if world.rules.swing else wanted
        if (x or y) and command == wanted:
            self._move = Move(left_x - x, left_y - y)
        return command

    def _decide(self, sight: Sight) -> Command | None:
        """Returns an action that takes no time, or else chooses its next move."""
        if sight.in_shop:
            return self._shop(sight)
        if sight.choices:
            return self._shopper.choose(sight)
        goal = self._choose_goal(sight)
        if self._homeward and sight.beside_alien:
            return Command(act=Act.OPEN_SHOP)
        dangers = cut_short(self._notice(sight.dangers), sight)
        if sight.rules.swing:
            star = (sight.mining or self._star) if self._wants_to_mine else None
            self._move = self._swinger.choose(sight, star, goal, dangers)
        else:
            self._move = steer(sight, goal, dangers)
        return None

    def _keep_the_beat(self, sight: Sight) -> None:
        if keys := self._drummer.choose(sight, self._notice(sight.dangers), self._clock):
            self._move, self._holds_mine = keys

    @property
    def _wants_to_mine(self) -> bool:
        return self._holds_mine and not self._homeward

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
            for group, x, y, vx, vy, radius, _ in dangers
            if (noticed := self._noticed.get(group)) and noticed.acts_at <= self._clock
        ]

    def _choose_goal(self, sight: Sight) -> Goal:
        field = sight.rules.field
        alien = Goal(field.alien_x, field.alien_y, field.shop_reach)
        if shelter := self._shelter(sight):
            return shelter
        if sight.ice and (sight.air > SPARE_AIR or not sight.has_alien):
            return self._rescue(sight, sight.ice)
        if self._star and self._star.traits.reward == "rescue":
            self._star, self._holds_mine = None, True
        if not self._homeward and self._should_go_home(sight, alien):
            finishing = self._greedy and sight.mining and sight.hearts > 1 and sight.air
            if not finishing:
                self._homeward, self._ready = True, self._clock + self.skill.reaction
        if sight.progress < self._progress:
            self._attempts += 1
        self._progress = sight.progress
        if not self._homeward and not self._can_go_on(sight) and (self._star or not sight.plates):
            self._star = choose_star(sight, self.habits)
            self._greedy, self._attempts = self._random.random() < self.skill.greed, 1
            self._ready = self._clock + self.skill.reaction

        reach = sight.rules.astronaut.reach
        self._blocker.watch(sight, self._clock)
        self._drummer.watch(sight, self._clock)
        if self._clock >= self._ready:
            if self._homeward:
                return alien
            if sight.plates:
                self._holds_mine = False
                plate = min(sight.plates, key=lambda plate: apart(plate, sight))
                return Goal(plate.x - reach, plate.y, STANCE)
            if self._star and sight.rules.blocks:
                return self._approach(sight, self._star)
            if star := sight.mining or self._star:
                return Goal(star.x, star.y, reach, STAKE * sight.progress * self._attempts)
        return Goal(sight.x, sight.y, reach)

    def _rescue(self, sight: Sight, ice: Star) -> Goal:
        if self._star is not ice:
            self._star, self._ready = ice, self._clock + self.skill.reaction
        reach = sight.rules.astronaut.reach
        self._homeward = False
        self._holds_mine = self._is_near(sight, ice) and sight.mining in (None, ice)
        if self._clock < self._ready:
            return Goal(sight.x, sight.y, reach)
        return Goal(ice.x, ice.y, reach, STAKE * sight.progress)

    def _can_go_on(self, sight: Sight) -> bool:
        star = self._star
        return star is not None and star in (*sight.stars, *sight.wrecks) and can_work_on(star)

    def _shelter(self, sight: Sight) -> Goal | None:
        """From the flare: behind the star that it is mining, or else the nearest."""
        if not sight.flare_is_coming:
            self._heeds_flare_at = None
            return None
        if self._heeds_flare_at is None:
            self._heeds_flare_at = self._clock + self.skill.reaction
        stars = [star for star in sight.stars if star not in sight.fading or star is sight.mining]
        if self._clock < self._heeds_flare_at or not stars or not sight.rules.blocks:
            return None
        if self._star not in stars or apart(self._star, sight) > FAR_SHELTER:
            self._star = min(stars, key=lambda star: apart(star, sight))
        star = self._star
        self._homeward = False
        self._holds_mine = self._is_near(sight, star) and sight.mining in (None, star)
        return Goal(*self._blocker.shade(sight, star), STANCE)

    def _is_near(self, sight: Sight, star: Star) -> bool:
        return apart(star, sight) < 1.5 * sight.rules.astronaut.reach

    def _approach(self, sight: Sight, star: Star) -> Goal:
        """In Voyage: to its own star only, since mining holds it back, and to the safe side."""
        reach = sight.rules.astronaut.reach
        near = self._is_near(sight, star)
        self._holds_mine = near and sight.mining in (None, star) and not star.locked
        seeks = (self.habits.blocks or star.traits.needs_blocks) and star.traits.is_cover
        if place := knacks.place_to_tow_to(sight, star):
            return Goal(*place, STANCE, is_pulled_to=True)
        for reader in (self._drummer, self._blocker) if seeks and near else ():
            if stance := reader.stance(sight, star, self._clock):
                return Goal(*stance, STANCE)
        return Goal(star.x, star.y, 1.4 * reach if sight.mining else reach, STAKE * sight.progress)

    def _should_go_home(self, sight: Sight, alien: Goal) -> bool:
        if not sight.has_alien:
            return False
        rules, wealth = sight.rules, sight.gold + sight.bag_worth
        flight = length(alien.x - sight.x, alien.y - sight.y) / rules.astronaut.speed
        wanted = self._shopper.wanted(sight)
        if sight.hearts <= min(self.skill.low_hearts, rules.astronaut.hearts - 1):
            wanted.append("potion")
        can_buy = any(wealth >= price for item in wanted if (price := sight.prices.get(item)))
        if sight.bag_full or can_buy:
            return True
        return knacks.air_to_go_by(sight) < flight + SPARE_AIR and not self._tap_a_hulk(
            sight, alien
        )

    def _tap_a_hulk(self, sight: Sight, alien: Goal) -> bool:
        """Make for one, if that is nearer air than the alien's."""
        hulks = [s for s in sight.stars if s.traits.reward == "air" and not s.locked]
        hulk = min(hulks, key=lambda hulk: apart(hulk, sight), default=None)
        if not hulk or apart(hulk, sight) > apart(alien, sight):
            return False
        self._star = hulk
        return True

    def _shop(self, sight: Sight) -> Command:
        command = self._shopper.at_the_counter(sight)
        pays = command.act is Act.BUY and sight.rules.offers[command.offer].item == "fare"
        if pays or command.act is Act.CLOSE_SHOP:
            self._homeward, self._star = False, None
        return command
