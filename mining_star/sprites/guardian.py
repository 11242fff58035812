"""A guardian: its entrance, its eye, what holds its armour, and its end."""

from math import sin
from typing import NamedTuple

from mining_star.model.geometry import Vector, apart, direction, length
from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.rules.names import GuardianName
from mining_star.model.units import WIDTH
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.voyage.guardians.orrery import Shards
from mining_star.model.voyage.guardians.sentry import Slabs
from mining_star.model.voyage.guardians.train import Cars
from mining_star.model.voyage.guardians.warden import Plates
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dotted, draw_ring
from mining_star.sprites.prompts import draw_arrow_at
from mining_star.sprites.train import TrainSprite
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Sheet

OFF_STAGE = 260  # beyond the edge
GONE_AT = 0.7  # of its last throes, when the great blast hides its going
LINK = 28  # units from one link of a chain to the next


class Body(NamedTuple):
    """How a guardian looks, however it is fought."""

    sheet: Sheet
    size: tuple[int, int]
    is_animated: bool = True  # or else its columns are headings

    def frame_at(self, time: float) -> int:
        return int(time) // 8 % self.sheet.across if self.is_animated else 0


BODIES: dict[GuardianName, Body] = {
    "sentry": Body(sheets.SENTRY, (368, 368)),
    "orrery": Body(sheets.ORRERY, (336, 336)),
    "train": Body(sheets.ENGINE, (224, 224), is_animated=False),
    "corona": Body(sheets.CORONA, (400, 400)),
    "warden": Body(sheets.WARDEN, (496, 720)),
}


class GuardianSprite:
    """Draws a world's guardian, once it is awake. Its pieces are drawn with the stars."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._train = TrainSprite(paint, world)

    def draw(self, time: float) -> None:
        world, paint = self._world, self._paint
        guardian, rules = world.guardian, world.rules.guardian
        if not guardian or not rules or is_gone(guardian, rules):
            return
        armour, look, body = guardian.armour, self._look(guardian, rules), BODIES[rules.name]
        x, y = _place(guardian, rules, time)
        if isinstance(armour, Cars):
            self._train.draw(armour, rules, look, (x, y))
            return
        self._draw_ties(guardian, (x, y), time)
        paint.picture(paint.art.frame(body.sheet, body.frame_at(time), look), x, y)
        if isinstance(armour, Plates):
            self._draw_plates(guardian, armour, rules, (x - armour.x, y - armour.y), time)

    def _look(self, guardian: Guardian, rules: GuardianRules) -> str:
        if guardian.state == "waking":
            part = guardian.ticks / rules.entrance
            return "shut" if part < 0.7 else "charging" if part < 0.85 else "awake"
        if guardian.state != "armoured":
            return "shut" if guardian.state == "reeling" else "open"
        guns = self._world.field.turrets.all
        return "charging" if any(gun.duty == "eye" and gun.charge for gun in guns) else "awake"

    def _draw_ties(self, guardian: Guardian, centre: Vector, time: float) -> None:
        """Between the body and its pieces: chains, an orbit, or beams."""
        canvas, armour, pieces = self._paint.canvas, guardian.armour, self._world.field.stars.all
        if guardian.state != "armoured":
            return
        if isinstance(armour, Shards) and pieces:
            draw_ring(canvas, palette.STEEL, centre, apart(pieces[0], armour), gap=20)
        for piece in pieces:
            place = piece.x, piece.y
            if isinstance(armour, Slabs):
                self._draw_chain(*centre, *place, time)
            elif isinstance(armour, Shards) and not piece.locked:
                draw_dotted(canvas, palette.SKY, centre, place, 16, shift=time)
            elif isinstance(armour, Mirrors) and piece.locked:
                draw_dotted(canvas, palette.AMBER, place, centre, 6, size=20)
                draw_dotted(canvas, palette.GOLD, place, centre, 6, size=12)
                draw_dotted(canvas, palette.WHITE, place, centre, 24, shift=time * 4, size=8)

    def _draw_chain(self, x: float, y: float, to_x: float, to_y: float, time: float) -> None:
        dx, dy = direction(to_x - x, to_y - y)
        span, link = length(to_x - x, to_y - y), self._paint.art.frame(sheets.TETHER)
        for far in range(LINK, int(span), LINK):
            sag = 10 * sin(3.14 * far / span) * sin(time / 40 + to_y)
            self._paint.picture(link, x + dx * far - dy * sag, y + dy * far + dx * sag)

    def _draw_plates(
        self, guardian: Guardian, armour: Plates, rules: GuardianRules, shift: Vector, time: float
    ) -> None:
        paint = self._paint
        for plate in rules.marks if guardian.state == "waking" else armour.plates:
            x, y = plate.x + shift[0], plate.y + shift[1]
            paint.picture(paint.art.frame(sheets.PLATE, int(time) // 10 % 4), x, y)
            if armour.carried:
                draw_arrow_at(paint, x, y, (-1, 0), 100 + 8 * sin(time / 6))
        if (ram := armour.carried) and (me := armour.carrier):
            draw_dotted(paint.canvas, palette.SKY, (me.x, me.y), (ram.x, ram.y), gap=8)


def is_gone(guardian: Guardian, rules: GuardianRules) -> bool:
    dying = guardian.state == "dying" and guardian.ticks >= GONE_AT * rules.last_throes
    return dying or guardian.state == "gone"


def _place(guardian: Guardian, rules: GuardianRules, time: float) -> Vector:
    x, y = guardian.armour.x, guardian.armour.y
    if guardian.state == "dying":
        return x + 6 * sin(time * 1.9), y + 5 * sin(time * 2.7)
    if guardian.state == "waking":
        to_go = max(0, 1 - guardian.ticks / (0.65 * rules.entrance))
        off_stage = -OFF_STAGE if isinstance(guardian.armour, Cars) else WIDTH + OFF_STAGE
        return x + (off_stage - x) * to_go * to_go, y
    if isinstance(guardian.armour, Cars):  # it keeps to its rails
        return x, y
    if guardian.state == "reeling":
        left = 1 - guardian.ticks / rules.reeling
        return x + 90 * sin(3.14 * left) * left + 6 * left * sin(time * 2), y
    return x, y + 3 * sin(time / 30)
