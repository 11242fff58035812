"""A guardian's own attack. It is announced, the guns wait for it, and a block of it is a break."""

from abc import ABC, abstractmethod
from typing import Literal

from mining_star.model.events import Kind
from mining_star.model.field.cover import Block, first_in_the_way, is_cover, is_headed_for
from mining_star.model.geometry import DOWN, Spot, Vector, apart, direction, turned
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.player.player import Player
from mining_star.model.rules import BlockRules
from mining_star.model.rules.block_shapes import Place
from mining_star.model.rules.guardian_shapes import AttackName, AttackRules
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.voyage.guardians.armour import Arena

# Once it is blocked or has run its course, it can do no more harm.
AttackState = Literal["resting", "winding", "striking", "blocked", "spent"]
Blows = dict[int, Block | None]  # by the seat of each whom it reaches: their block, or else a hit


class Attack(ABC):
    """It comes from the eye, so the safe side of a piece is the one away from that."""

    def __init__(self, rules: AttackRules) -> None:
        self.rules = rules
        self.state: AttackState = "resting"
        self.ticks = 0  # in this state
        self.due_in = rules.first
        self.x = self.y = 0.0
        self.aim: Vector = DOWN
        self.far = 0.0  # how far it has come
        self.target = 0  # the seat
        self.struck: list[Star] = []  # the pieces that have blocked it
        self.leap: tuple[Place, Place] | None = None  # from one of those to the next piece

    @property
    def is_coming(self) -> bool:
        return self.state in ("winding", "striking")

    def step(self, eye: Spot, arena: Arena, players: list[Player]) -> Blows:
        rules = self.rules
        self.ticks += 1
        self.due_in -= 1
        if self.due_in <= 0:
            arena.turrets.hold_fire()
        match self.state:
            case "resting" if self.due_in <= 0 and _may_begin(arena):
                self.x, self.y, self.far = eye.x, eye.y, rules.start
                self.struck, self.leap = [], None
                self.target = min(players, key=lambda one: apart(one.astronaut, eye)).seat
                self._take_aim(players)
                self._enter("winding")
                arena.tell(Kind.ATTACK_WARNING, self, rules.name)
            case "winding" if self.ticks >= rules.warning:
                self._enter("striking")
                arena.tell(Kind.ATTACK_BEGAN, self, rules.name)
            case "winding" if self.ticks < rules.warning - rules.steady:
                self._take_aim(players)
            case "striking":
                return self._strike(arena, players)
            case "blocked" | "spent" if self.ticks >= rules.recovery:
                self._enter("resting")
        return {}

    def wind_down(self) -> None:
        """One tick with the armour gone."""
        self.ticks += 1
        if self.is_coming or self.ticks >= self.rules.recovery:
            self._enter("resting")

    @abstractmethod
    def touches(self, astronaut: Astronaut) -> bool:
        """Just now, were there no cover."""

    def ticks_to(self, spot: Spot) -> float:
        """Until it is there, while it is coming. Negative once it is past."""
        waiting = self.rules.warning - self.ticks if self.state == "winding" else 0
        return waiting + self._way_to(spot) / self.rules.speed

    def _way_to(self, spot: Spot) -> float:
        return apart(spot, self) + self.rules.width - self.far

    def _take_aim(self, players: list[Player]) -> None:
        target = next((one for one in players if one.seat == self.target), players[0])
        self.target, self.aim = target.seat, self._towards(target.astronaut)

    def _strike(self, arena: Arena, players: list[Player]) -> Blows:
        assert arena.rules.blocks
        cover = [star for star in arena.stars.all if is_cover(star, players, arena.rules.blocks)]
        self._advance()
        blows = self._blows(cover, players, arena.rules.blocks)
        self.struck = [block.star for block in blows.values() if block]
        for piece in self.struck:
            piece.cracked = max(piece.cracked, piece.work or 0)
        if self.struck or self._is_over():
            self._enter("blocked" if self.struck else "spent")
            self.due_in = self.rules.every
        return blows

    def _advance(self) -> None:
        self.far += self.rules.speed

    def _is_over(self) -> bool:
        return self.ticks >= self.rules.lasts

    def _blows(self, cover: list[Star], players: list[Player], rules: BlockRules) -> Blows:
        """In the shadow of the piece being mined it is a block, and in the open a hit."""
        blows: Blows = {}
        for player in players:
            if not self.touches(player.astronaut):
                continue
            way, mined = self._towards(player.astronaut), player.mining.star
            shade = shading(self, player.astronaut, cover, rules)
            if not shade:
                blows[player.seat] = None
            elif mined and any(star is mined for star in shade):
                x, y = mined.x - way[0] * rules.cover, mined.y - way[1] * rules.cover
                blows[player.seat] = Block(mined, x, y, way)
        return blows

    def _towards(self, spot: Spot) -> Vector:
        return direction(spot.x - self.x, spot.y - self.y)

    def _is_in_the_beam(self, spot: Spot) -> bool:
        (x, y), (least, _) = self._towards(spot), turned((1, 0), self.rules.spread)
        return x * self.aim[0] + y * self.aim[1] >= least

    def _enter(self, state: AttackState) -> None:
        self.state, self.ticks = state, 0


def _may_begin(arena: Arena) -> bool:
    """The guns have had their turn, and there is a piece to block it with."""
    usual, guns = arena.rules.turrets, arena.turrets.all
    are_quiet = all(gun.wait > usual.charge and gun.age - gun.fired >= usual.turn for gun in guns)
    return are_quiet and any(not piece.locked for piece in arena.stars.all)


def shading(eye: Spot, spot: Spot, cover: list[Star], rules: BlockRules) -> list[Star]:
    """The pieces that stand between the two."""
    way = direction(spot.x - eye.x, spot.y - eye.y)
    stops = (first_in_the_way(eye.x, eye.y, way, [star], rules) for star in cover)
    return [stop[1] for stop in stops if stop and stop[0] < apart(spot, eye)]


class Punch(Attack):
    """A fist on a chain. It ends on the first piece in its way."""

    has_landed = False

    @property
    def fist(self) -> Place:
        return Place(self.x + self.aim[0] * self.far, self.y + self.aim[1] * self.far)

    def touches(self, astronaut: Astronaut) -> bool:
        return astronaut.touches(self.fist.x, self.fist.y, self.rules.width)

    def _is_over(self) -> bool:
        return self.has_landed or self.far > WIDTH + HEIGHT or super()._is_over()

    def _blows(self, cover: list[Star], players: list[Player], rules: BlockRules) -> Blows:
        stop = first_in_the_way(self.x, self.y, self.aim, cover, rules)
        if not stop or self.far + self.rules.width < stop[0]:
            hits: Blows = {one.seat: None for one in players if self.touches(one.astronaut)}
            self.has_landed = bool(hits)
            return hits
        self.has_landed, (far, star) = True, stop
        x, y = self.x + self.aim[0] * far, self.y + self.aim[1] * far
        return {
            player.seat: Block(star, x, y, self.aim)
            for player in players
            if player.mining.star is star and is_headed_for(x, y, self.aim, player.astronaut, rules)
        }


class Hand(Attack):
    """A beam that goes round like a clock's hand, from the far side. Its ``far`` is in degrees."""

    def touches(self, astronaut: Astronaut) -> bool:
        return self._is_in_the_beam(astronaut)

    def _take_aim(self, players: list[Player]) -> None:
        if self.state == "resting":
            super()._take_aim(players)
            self.aim = -self.aim[0], -self.aim[1]

    def _advance(self) -> None:
        super()._advance()
        self.aim = turned(self.aim, self.rules.speed)

    def _way_to(self, spot: Spot) -> float:
        """Roughly, since the model has no arc cosine."""
        (x, y), (aim_x, aim_y) = self._towards(spot), self.aim
        off = 90 * (1 - x * aim_x - y * aim_y)
        ahead = off if aim_x * y >= aim_y * x else 360 - off
        return ahead if self.far + ahead <= self.rules.lasts * self.rules.speed else -off


class Nova(Attack):
    """A ring of fire that spreads over the whole field."""

    def touches(self, astronaut: Astronaut) -> bool:
        return abs(apart(astronaut, self) - self.far) <= self.rules.width


class Lance(Attack):
    """A wide beam that burns for a while. The piece that holds it off gives way as it ends."""

    def touches(self, astronaut: Astronaut) -> bool:
        return self.reaches(astronaut)

    def reaches(self, spot: Spot) -> bool:
        return self._is_in_the_beam(spot) and apart(spot, self) <= self.far

    def _way_to(self, spot: Spot) -> float:
        return max(0, super()._way_to(spot))

    def _blows(self, cover: list[Star], players: list[Player], rules: BlockRules) -> Blows:
        blows = super()._blows(cover, players, rules)
        return {seat: block for seat, block in blows.items() if not block or self._is_over()}


ATTACKS: dict[AttackName, type[Attack]] = {
    "punch": Punch,
    "hand": Hand,
    "nova": Nova,
    "lance": Lance,
}
