"""The lesson in the swing: a small world in which each shot waits until the pupil is ready."""

from dataclasses import replace
from typing import Literal

from mining_star.model.command import FULL, Command
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Spot, apart, direction
from mining_star.model.player.player import Player
from mining_star.model.rules import VOYAGE, Pattern
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.crew import CREW
from mining_star.model.star import Star
from mining_star.model.turret import Turret
from mining_star.model.units import MINUTE, SECOND
from mining_star.model.world import World

Step = Literal["fly", "hold", "swing", "stay", "blocked", "missed", "let_go", "leave", "passed"]
Side = tuple[int, int]  # of a star, as the signs of the direction that names it

RULES = replace(
    VOYAGE,
    voyage=None,
    first_block=None,
    offers=(),
    astronaut=replace(VOYAGE.astronaut, start_x=200, start_y=432),
    stars=replace(VOYAGE.stars, most=0, drift=0, life=0),
    asteroids=replace(VOYAGE.asteroids, most=0),
    turrets=replace(VOYAGE.turrets, arrivals=None, scrap=None, turn=0, charge=75),
)
RULES_FOR_TWO = replace(
    RULES, crew=replace(CREW, apart=172), astronaut=replace(RULES.astronaut, start_y=356)
)
assert RULES.blocks and RULES.blocks.swing
BITE, SWING = RULES.blocks.bite, RULES.blocks.swing
ONE_BULLET = Pattern("fan", ways=1, spacing=15)
FIRST_STAR, SECOND_STAR, BENCH = Place(640, 432), Place(1240, 432), Place(88, 760)
FIRST_BLOCKS = 3  # on the first star, which is then left. One more breaks the second.
ON_THE_WAY = 500  # from the second star, within which the first has been left
TURRET_RANGE = 320

# In the order in which they are asked for. The last block takes two keys, if the pupil can.
STRAIGHT: list[Side] = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANTED: list[Side] = [(1, -1), (-1, -1), (1, 1), (-1, 1)]
# Cosines of the angle from the side that is asked for.
COVERED = 0.69  # 45 degrees will do, for a keyboard that cannot report three keys
A_SWING_AWAY = 0.4

WAITS_AT = 54  # ticks before its shot, with its line showing
PAUSES: dict[Step, int] = {"blocked": SECOND, "missed": 3 * SECOND // 2, "passed": 3 * SECOND}


class SwingLesson:
    """One turn at it. Of two players, the one who first takes hold of the star is the pupil."""

    def __init__(self, players: int, pupils: list[int]) -> None:
        """``pupils`` are the seats that may take this turn."""
        self.world = World(RULES_FOR_TWO if players > 1 else RULES, seed=0)
        self.pupils = [self.world.players[seat] for seat in pupils]
        self.blocks = 0
        self.side: Side | None = None  # that is asked for, while there is a turret
        self.star = self._add_star(FIRST_STAR, FIRST_BLOCKS + 1, worth=1)
        self._sides = STRAIGHT + SLANTED  # that have not been blocked from
        self._verdict: Step | None = None  # on the last shot, or on the whole turn
        self._verdict_ticks = 0  # for which that is still to stand
        for astronaut in self.world.astronauts:
            astronaut.shielded = True

    @property
    def pupil(self) -> Player:
        return self.pupils[0]

    @property
    def has_passed(self) -> bool:
        return self._verdict == "passed"

    @property
    def is_over(self) -> bool:
        """And the celebration too."""
        return self.has_passed and not self._verdict_ticks

    @property
    def is_ready(self) -> bool:
        """Whether the pupil hangs where a shot would be a block."""
        return self._is_holding and self.side is not None and self._nearness(self.side) > COVERED

    def step_of(self, pupil: Player) -> Step:
        """What is asked of them, or said to them, just now."""
        if self._verdict:
            return self._verdict
        if self._is_holding and self.side:
            return "stay" if self.is_ready else "swing"
        if pupil.swing.star not in (None, self.star):
            return "let_go"
        far = apart(pupil.astronaut, self.star)
        if far <= pupil.astronaut.rules.reach:
            return "hold"
        return "leave" if self.blocks == FIRST_BLOCKS and far > ON_THE_WAY else "fly"

    def step(self, commands: list[Command]) -> list[Event]:
        """Play one tick, given each player's command."""
        world, was_holding, events = self.world, self._is_holding, []
        for player in reversed(world.players):  # the first player's command takes the tick
            player.astronaut.refill()
            events += world.step(self._allowed(player, commands[player.seat]), player.seat)
        self.pupils = [p for p in self.pupils if p.swing.star is self.star][:1] or self.pupils
        self._verdict_ticks = max(0, self._verdict_ticks - 1)
        if not (self._verdict_ticks or self.has_passed):
            self._verdict = None
        self._judge({event.kind for event in events}, events)
        if self._is_holding and not was_holding and self.side and self._is_near(self.side):
            self._dismiss_turret(events)  # they flew round to that side, and that is no swing
        if self._is_holding and not (self.side or self._verdict):
            self._bring_turret(events)
        self._hold_fire()
        self._clear_up(events)
        return [event for event in events if event.kind is not Kind.CHAIN_BROKEN]

    def _allowed(self, player: Player, command: Command) -> Command:
        """A partner waits out of the way, and the last block's keys fly nobody off."""
        if player not in self.pupils:
            x, y = way_to(player, BENCH, near=player.astronaut.rules.speed)
            player.astronaut.facing = 1
            return Command(x * FULL, y * FULL)
        return Command(mine=True) if self.blocks > FIRST_BLOCKS else command

    @property
    def _is_holding(self) -> bool:
        return self.pupil.swing.star is self.star

    def _nearness(self, side: Side) -> float:
        (x, y), (to_x, to_y) = self.pupil.swing.side, direction(*side)
        return x * to_x + y * to_y

    def _is_near(self, side: Side) -> bool:
        return self._nearness(side) > A_SWING_AWAY

    def _add_star(self, place: Place, blocks: int, worth: int) -> Star:
        """One that only so many blocks can break."""
        mineral, work = RULES.stars.minerals[worth], blocks * BITE
        star = Star(place.x, place.y, mineral, -SECOND, "first", work=work)
        self.world.field.stars.all.append(star)
        return star

    def _judge(self, kinds: set[Kind], events: list[Event]) -> None:
        if Kind.BLOCKED in kinds and self.side:
            self.blocks += 1
            self._sides.remove(self.side)
            self._dismiss_turret(events)
            self._say("blocked")
            if self.blocks == FIRST_BLOCKS:
                self._offer_second_star(events)
        elif Kind.MINED in kinds:
            self._say("passed")
        elif (turret := self._turret) and self._is_spent(turret):
            turret.wait = PAUSES["missed"] + RULES.turrets.charge
            self._say("missed")

    def _offer_second_star(self, events: list[Event]) -> None:
        star = self.star = self._add_star(SECOND_STAR, blocks=1, worth=2)
        self._sides = SLANTED + STRAIGHT
        events.append(Event(Kind.STAR_APPEARED, star.x, star.y, star.mineral.name))

    def _clear_up(self, events: list[Event]) -> None:
        """The first star goes once it has been left."""
        stars = self.world.field.stars.all
        if len(stars) > 1 and not self.pupil.swing.star:
            first = stars.pop(0)
            events.append(Event(Kind.STAR_FADED, first.x, first.y))

    def _say(self, verdict: Step) -> None:
        self._verdict, self._verdict_ticks = verdict, PAUSES[verdict]

    @property
    def _turret(self) -> Turret | None:
        return next(iter(self.world.field.turrets.all), None)

    def _is_spent(self, turret: Turret) -> bool:
        """Whether it has fired, and the shot has ended or gone past the star."""
        has_fired = turret.wait > MINUTE // 2
        volleys = self.world.field.bullets.volleys
        return has_fired and not any(volley.radius < TURRET_RANGE + 100 for volley in volleys)

    def _bring_turret(self, events: list[Event]) -> None:
        """Across the star from a new side, which the pupil has to swing to."""
        self.side = next(side for side in self._sides if not self._is_near(side))
        (dx, dy), star, rules = direction(*self.side), self.star, RULES.turrets
        x, y = star.x - dx * TURRET_RANGE, star.y - dy * TURRET_RANGE
        turret = Turret(x, y, ONE_BULLET, delay=MINUTE, wait=rules.warp + rules.charge)
        self.world.field.turrets.enlist(turret)
        events.append(turret.event(Kind.TURRET_ARRIVED))

    def _dismiss_turret(self, events: list[Event]) -> None:
        self.side = None
        self.world.field.turrets.remove_all(events)
        self.world.field.bullets.volleys.clear()

    def _hold_fire(self) -> None:
        if turret := self._turret:
            turret.target, turret.gentle = self.pupil.seat, True
            if not self.is_ready:
                turret.wait = max(turret.wait, WAITS_AT)


def way_to(player: Player, place: Spot, near: float) -> Side:
    """The direction to hold, on each axis on which they are not yet so near to a place."""
    dx, dy = place.x - player.astronaut.x, place.y - player.astronaut.y
    return (dx > near) - (dx < -near), (dy > near) - (dy < -near)
