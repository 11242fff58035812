"""One field: its stars and its dangers. It knows no astronaut but those that it is handed."""

from dataclasses import replace
from functools import partial

from mining_star.model.events import Event, Kind
from mining_star.model.field.asteroids import Asteroids
from mining_star.model.field.bullets import Bullets, Volley
from mining_star.model.field.cover import Block, is_cover, is_meant
from mining_star.model.field.honey import Honey
from mining_star.model.field.hunting import Hunting
from mining_star.model.field.places import Circle
from mining_star.model.field.stars import Stars
from mining_star.model.field.turrets import Turrets
from mining_star.model.field.twists import Flare, Hulks, Picket
from mining_star.model.geometry import Spot, apart
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.player import Player
from mining_star.model.result import Hazard
from mining_star.model.rules import BlockRules, BulletRules, Pattern, Rules
from mining_star.model.star import Star
from mining_star.model.turret import Turret


class Field:
    """All that a seed puts on the screen besides the astronaut and the alien."""

    def __init__(self, seed: int | str) -> None:
        self.stars = Stars(seed)
        self.asteroids = Asteroids(seed)
        self.turrets = Turrets(seed)
        self.bullets = Bullets()
        self.hunting = Hunting()
        self.ticks = 0  # since it began, or since the first block
        self.visits = 0  # to its shop
        self.potions_sold = 0
        self.marks_left = 0  # the stars that a trial still asks for
        self.hulks: Hulks | None = None
        self.flare: Flare | None = None
        self.picket: Picket | None = None
        self.honey: Honey | None = None

    @property
    def has_lost_a_mark(self) -> bool:
        """To the current or the whirlpool, so that the trial cannot be cleared."""
        return self.marks_left > 0 and self.marks_left > sum(s.marked for s in self.stars.all)

    def furnish(self, rules: Rules) -> None:
        """With what its twist needs."""
        twist = rules.twist
        self.hulks = Hulks(twist.hulks, self.stars) if twist.hulks else None
        self.flare = Flare(twist.flare) if twist.flare else None
        self.picket = Picket(twist.picket, self.turrets) if twist.picket else None
        self.honey = Honey(twist.honey) if twist.honey else None

    def clear(self, events: list[Event]) -> None:
        """Of everything, to make way for a guardian."""
        events += [Event(Kind.STAR_FADED, star.x, star.y) for star in self.stars.all]
        self.stars.all.clear()
        self.bullets.volleys.clear()
        self.asteroids.all.clear()
        self.turrets.remove_all(events)
        self.hulks = self.flare = self.picket = self.honey = None

    def take(self, star: Star, events: list[Event]) -> None:
        """For the bag, at its price as it stands."""
        star.bounty += star.premium
        self.marks_left -= star.marked
        if star.traits.reward == "scrap":
            self.turrets.remove(next(t for t in self.turrets.all if t.wreck is star), events)
        else:
            self.stars.all.remove(star)

    def stop_bullets(
        self, players: list[Player], rules: BlockRules, events: list[Event]
    ) -> list[Block]:
        """End those that have run into a star. Returns the blocks among them."""
        if not self.bullets.volleys:
            return []
        blocks: list[Block] = []
        for star in self.stars.all:
            if not is_cover(star, players, rules):
                continue
            reach = rules.cover + star.extra_radius
            for volley, place, heading in self.bullets.stop_at(star.x, star.y, reach):
                is_mined = any(player.mining.star is star for player in players)
                meant = is_mined and is_meant(*place, heading, players, rules)
                if (meant or star.traits.always_blocks) and not volley.was_blocked:
                    volley.was_blocked = True
                    blocks.append(Block(star, *place, heading, volley))
                    _leave_mark(volley, star, rules, events)
                else:
                    events.append(Event(Kind.BULLET_STOPPED, *place))
        return blocks

    def grow_stars(
        self, tick: int, players: list[Player], rules: Rules, events: list[Event]
    ) -> None:
        """Old ones fade, unless they are being mined, and perhaps a new one comes."""
        if pool := rules.twist.whirlpool:
            self.stars.whirl(tick, pool, rules, events)
        elif rules.stars.drift or rules.stars.life:
            for star in self.stars.drift(tick, self._taken, rules):
                if rules.hardships.stars_crumble or all(star != p.mining.star for p in players):
                    self.stars.all.remove(star)
                    events.append(Event(Kind.STAR_FADED, star.x, star.y))
        mined_out = 0 < rules.stars.mined_out <= self.ticks
        self.stars.step(tick, mined_out, rules, self._taken, events)
        if self.hulks and rules.twist.hulks:
            self.hulks.step(rules.twist.hulks)
        if self.honey and rules.twist.honey:
            self.honey.step(rules.twist.honey, self.turrets.all, mined_out, events)

    def clear_dangers(self, centre: Spot, reach: float) -> None:
        self.bullets.stop_at(centre.x, centre.y, reach)
        rocks = self.asteroids.all
        rocks[:] = [rock for rock in rocks if rock.warning or apart(rock, centre) > reach]

    def strike(self, astronaut: Astronaut, rules: Rules) -> Hazard | None:
        """What hits the astronaut just now, and is used up by that."""
        if self.asteroids.strike(astronaut, rules.asteroids):
            return "asteroid"
        if self.bullets.strike(astronaut, rules.bullets):
            return "bullet"
        return None

    def escalate(
        self, earned: int, astronauts: list[Astronaut], rules: Rules, events: list[Event]
    ) -> None:
        arrivals = rules.turrets.arrivals
        taken = partial(self._taken, rules, *astronauts)
        if not arrivals:
            self.turrets.escalate(earned, rules, taken, events)
        elif self.turrets.is_due(self.ticks, arrivals):
            self.turrets.arrive(arrivals, rules, taken, events)

    def add_turret(
        self, pattern: Pattern, astronauts: list[Astronaut], rules: Rules, events: list[Event]
    ) -> None:
        if not rules.trial:  # which has only those that its author placed
            self.turrets.add(pattern, rules, partial(self._taken, rules, *astronauts), events)

    def work_turrets(self, astronauts: list[Astronaut], rules: Rules, events: list[Event]) -> None:
        if self.picket:
            self.picket.step(self.turrets, rules.turrets, events)
        if rules.turrets.turn:
            self.turrets.take_turns(rules.turrets)
        self.hunting.step(self.turrets.all, astronauts, self.stars.all, self.bullets, rules.field)
        for turret in self.turrets.all[:]:
            if rules.twist.crawl:
                turret.crawl(rules.twist.crawl)
            target = turret.pick_target(astronauts)
            if directions := turret.step(target, rules.turrets, events):
                bullets = _bullets_of(turret, target, rules.bullets)
                if volley := self.bullets.fire(turret.x, turret.y, directions, bullets):
                    volley.bites, volley.honey, turret.honey = turret.pattern.bites, turret.honey, 0
                    if volley.honey and rules.twist.honey:
                        volley.bites *= rules.twist.honey.bites
                    self.hunting.notice_shot(turret, volley, events)
                turret.gentle = turret.gentle and turret.volleys_left > 0
                if turret.duty == "trap" and not turret.volleys_left:
                    self.turrets.remove(turret, events)

    def _taken(self, rules: Rules, *astronauts: Astronaut) -> list[Circle]:
        """Where nothing new may stand."""
        spacing, gap = rules.field.spacing, rules.field.arrival_gap
        return [
            *((star.x, star.y, spacing + star.extra_radius) for star in self.stars.all),
            *((turret.x, turret.y, spacing) for turret in self.turrets.all),
            *((astronaut.x, astronaut.y, gap) for astronaut in astronauts),
        ]


def _leave_mark(volley: Volley, star: Star, rules: BlockRules, events: list[Event]) -> None:
    """What a block of this volley does to a star, beyond what any block does."""
    star.cracked += (volley.bites - 1) * rules.bite
    star.since_block = 0
    if volley.honey and star.traits.is_ore:
        star.premium += volley.honey
        events.append(Event(Kind.GLAZED, star.x, star.y, amount=volley.honey))


def _bullets_of(turret: Turret, target: Astronaut, usual: BulletRules) -> BulletRules:
    if (pace := turret.pattern.pace) != 1:
        usual = replace(usual, speed=usual.speed * pace, top_speed=usual.top_speed * pace)
    if turret.gentle:
        slow = max(1, usual.top_speed * usual.gentle_pace)
        usual = replace(usual, speed=slow, top_speed=slow)
    too_near = apart(target, turret) < usual.muzzle
    return replace(usual, muzzle=1) if too_near and usual.point_blank else usual
