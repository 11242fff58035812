"""The words that jump up on the field: a sum that was earned, the chain, a toll."""

from dataclasses import dataclass

from mining_star.model.events import Event, Kind
from mining_star.model.geometry import Vector
from mining_star.model.world import World
from mining_star.text.font import LARGE, MEDIUM, SMALL
from mining_star.ui.layout import FIELD, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import CORAL, CREAM, GOLD, Colour
from mining_star.ui.room import Room

SHOUT_TICKS = 44
RISE = 24  # by which it jumps
ABOVE, BELOW = 96, 120  # a sum is over its star, and other words are under the astronaut
LONG_CHAIN, LARGE_SUM = 5, 100
MOST_SUMS = 6  # at once, of which the oldest gives way


@dataclass(slots=True, eq=False)
class Shout:
    """A few words, and the place that they are about."""

    text: str
    near: Vector
    colour: Colour
    size: int = MEDIUM
    age: int = 0


class Shouts:
    """Each is given room of its own, so none is printed over another."""

    def __init__(self, paint: Painter, room: Room, world: World) -> None:
        self._paint, self._room, self._world = paint, room, world
        self._sums: list[Shout] = []
        self._chains: dict[int, Shout] = {}  # by seat; one with no text reads out the chain

    def notice(self, event: Event) -> None:
        kind, x, y, _, amount = event
        paint, world, seat = self._paint, self._world, event.seat or 0
        astronaut = world.players[seat].astronaut
        below = astronaut.x, astronaut.y + BELOW
        if kind is Kind.BLOCKED:
            self._chains[seat] = Shout("", below, CREAM)
        elif kind is Kind.MISSED:
            self._chains[seat] = Shout(paint.texts("rush_hud.missed"), below, CORAL)
        elif kind is Kind.CHAIN_BROKEN and amount > 1:
            self._chains[seat] = Shout(paint.texts("field.chain_lost", chain=amount), below, CORAL)
        elif kind is Kind.MINED and not world.rules.trial:
            size = MEDIUM if amount >= LARGE_SUM else SMALL
            self._sums.append(Shout(f"+{paint.gold(amount)}", (x, y - ABOVE), GOLD, size))
        elif (
            kind is Kind.SOLD
            and world.rules_of(world.players[seat]).suit.radio
            and not world.in_shop
        ):
            self._sums.append(Shout(f"+{paint.gold(amount)}", below, GOLD))
        elif kind is Kind.TOLL_PAID:
            toll = paint.texts("field.toll", gold=paint.gold(amount))
            self._sums.append(Shout(toll, below, CORAL))
        del self._sums[:-MOST_SUMS]

    def tick(self) -> None:
        for shout in (*self._sums, *self._chains.values()):
            shout.age += 1
        self._sums = [shout for shout in self._sums if shout.age < SHOUT_TICKS]
        self._chains = {seat: s for seat, s in self._chains.items() if s.age < SHOUT_TICKS}

    def draw(self) -> None:
        for seat, shout in self._chains.items():
            if shout.text:
                self._draw(("chain", seat), shout, shout.text, shout.size)
            elif chain := self._world.players[seat].chain:  # as it is now: gadgets add to it
                text = self._paint.texts("field.chain" if chain > 1 else "field.block", chain=chain)
                self._draw(("chain", seat), shout, text, LARGE if chain >= LONG_CHAIN else MEDIUM)
        for shout in self._sums:
            self._draw(shout, shout, shout.text, shout.size)

    def _draw(self, name: object, shout: Shout, text: str, size: int) -> None:
        paint = self._paint
        width, height = paint.typeset(text, FIELD.width, shout.colour, size).get_size()
        box = self._room.find(name, (width, height + RISE), shout.near)
        line = inside(box, top=round(RISE * 0.8**shout.age), height=height)
        paint.write(text, line, shout.colour, size)
