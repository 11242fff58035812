"""A guardian: its entrance, its forms, what holds its armour, and its wreck."""

from collections.abc import Callable
from math import cos, sin
from typing import NamedTuple

from mining_star.model.geometry import Spot, Vector, apart, direction, length
from mining_star.model.rules.guardian_shapes import GuardianRules
from mining_star.model.rules.names import GuardianName
from mining_star.model.units import WIDTH
from mining_star.model.voyage.guardians.armour import Armour
from mining_star.model.voyage.guardians.attacks import Punch
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.voyage.guardians.orrery import Shards
from mining_star.model.voyage.guardians.queen import Combs
from mining_star.model.voyage.guardians.sentry import Slabs
from mining_star.model.voyage.guardians.train import Cars
from mining_star.model.voyage.guardians.warden import Plates
from mining_star.model.world import World
from mining_star.sprites.attack import AttackSprite
from mining_star.sprites.fists import draw_fists
from mining_star.sprites.guardian_stage import GONE_AT, is_gone, look_of, phase_shown
from mining_star.sprites.guises import draw_limbs
from mining_star.sprites.leviathan import draw_leviathan
from mining_star.sprites.lines import draw_dots, draw_dotted, draw_ring
from mining_star.sprites.prompts import draw_arrow_at
from mining_star.sprites.queen import draw_queen
from mining_star.sprites.train import TrainSprite, way_along
from mining_star.sprites.turret import heading
from mining_star.ui import palette, sheets
from mining_star.ui.painter import Painter
from mining_star.ui.sheets import Sheet

OFF_STAGE = 260  # beyond the edge
WRECK_DRIFT = ((0.5, 0.87), (-1, 0), (0.5, -0.87))  # the way that each piece goes
WRECK_SPREAD, EMBERS = 56, 24
LINK = 28  # units from one link of a chain to the next


class Body(NamedTuple):
    """How a guardian looks, however it is fought."""

    sheet: Sheet
    size: tuple[int, int]
    is_animated: bool = True  # or else its columns are headings
    later: tuple[Sheet, ...] = ()  # its forms, from the second phase on
    wreck: Sheet | None = None

    def in_phase(self, phase: int) -> Sheet:
        return (self.sheet, *self.later)[min(phase, len(self.later))]

    def frame_at(self, time: float, phase: int = 0) -> int:
        return int(time) // 8 % self.in_phase(phase).across if self.is_animated else 0


BODIES: dict[GuardianName, Body] = {
    "sentry": Body(
        sheets.SENTRY,
        (400, 400),
        later=(sheets.SENTRY_BOXER, sheets.SENTRY_FURNACE),
        wreck=sheets.SENTRY_WRECK,
    ),
    "orrery": Body(
        sheets.ORRERY,
        (384, 384),
        later=(sheets.ORRERY_CLOCK, sheets.ORRERY_STAR),
        wreck=sheets.ORRERY_WRECK,
    ),
    "train": Body(sheets.ENGINE, (224, 224), is_animated=False, wreck=sheets.ENGINE_WRECK),
    "corona": Body(
        sheets.CORONA,
        (432, 432),
        later=(sheets.CORONA_BLAZE, sheets.CORONA_ECLIPSE),
        wreck=sheets.CORONA_WRECK,
    ),
    "warden": Body(
        sheets.WARDEN,
        (496, 720),
        later=(
            sheets.WARDEN_BRAWLER,
            sheets.WARDEN_FROZEN,
            sheets.WARDEN_ENGINE,
            sheets.WARDEN_WASP,
            sheets.WARDEN_SERPENT,
            sheets.WARDEN_BURNING,
            sheets.WARDEN_FURY,
        ),
        wreck=sheets.WARDEN_WRECK,
    ),
    "queen": Body(sheets.QUEEN, (288, 288), is_animated=False),
    "leviathan": Body(sheets.LEVIATHAN, (256, 256), is_animated=False),
}
# These draw all of their guardian, from its entrance to its wreck.
DRAWN_APART: dict[tuple[GuardianName, type[Armour]], Callable[[Painter, World, float], None]] = {
    ("queen", Combs): draw_queen,
    ("leviathan", Coils): draw_leviathan,
}
IN_A_GUISE = (300, 300)  # its size


def size_of(guardian: Guardian, rules: GuardianRules) -> tuple[int, int]:
    body = BODIES[rules.name]
    is_in_a_guise = body.later and isinstance(guardian.armour, Cars | Combs | Coils)
    return IN_A_GUISE if is_in_a_guise else body.size


def _is_a_train(guardian: Guardian, rules: GuardianRules) -> bool:
    """The Warden is one only once it has changed its shape."""
    has_its_shape = rules.name == "train" or phase_shown(guardian, rules) == guardian.phase
    return isinstance(guardian.armour, Cars) and has_its_shape and not is_gone(guardian, rules)


class GuardianSprite:
    """Draws a world's guardian, once it is awake. Its pieces are drawn with the stars."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        self._train = TrainSprite(paint, world)
        self._attack = AttackSprite(paint, world)

    def draw_scenery(self) -> None:
        """Its track and the warning of its attack, which words and all else go over."""
        guardian, rules = self._world.guardian, self._world.rules.guardian
        if not guardian or not rules:
            return
        if _is_a_train(guardian, rules):
            self._train.draw_track(rules.marks_in(rules.phases[guardian.phase]))
        if guardian.attack:
            self._attack.draw_warning(guardian.attack)

    def draw(self, time: float) -> None:
        world, paint = self._world, self._paint
        guardian, rules = world.guardian, world.rules.guardian
        if not guardian or not rules:
            return
        armour, look, body = guardian.armour, look_of(world, guardian, rules), BODIES[rules.name]
        if draw := DRAWN_APART.get((rules.name, type(armour))):
            draw(paint, world, time)
            if guardian.attack:
                self._attack.draw(guardian.attack, time)
            return
        if is_gone(guardian, rules):
            self._draw_wreck(guardian, rules, time)
            return
        x, y = _place(guardian, rules, time)
        phase, attack = phase_shown(guardian, rules), guardian.attack
        column, marks = body.frame_at(time, phase), rules.marks_in(rules.phases[guardian.phase])
        has_changed = phase == guardian.phase
        if isinstance(armour, Cars) and _is_a_train(guardian, rules):
            self._train.draw_cars(armour, rules, marks)
        if isinstance(armour, Cars) and rules.name == "train":
            column = heading(way_along(marks, armour.travelled), body.sheet.across)
        elif has_changed:
            draw_limbs(paint, world, (x, y), time)
        self._draw_ties(guardian, (x, y), time)
        paint.picture(paint.art.frame(body.in_phase(phase), column, look), x, y)
        if (its_own := rules.phases[phase].attack) and its_own.name == "punch":
            draw_fists(paint, world, attack if isinstance(attack, Punch) else None, (x, y), time)
        if attack:
            self._attack.draw(attack, time)
        if isinstance(armour, Plates) and has_changed:
            self._draw_plates(guardian, armour, rules, (x, y), time)

    def draw_tail(self) -> None:
        """A train's, which is mined, and so goes in front of blasts as a star does."""
        guardian, rules = self._world.guardian, self._world.rules.guardian
        if (
            guardian
            and rules
            and isinstance(guardian.armour, Cars)
            and _is_a_train(guardian, rules)
        ):
            marks = rules.marks_in(rules.phases[guardian.phase])
            self._train.draw_tail(guardian.armour, rules, marks)

    def _draw_wreck(self, guardian: Guardian, rules: GuardianRules, time: float) -> None:
        paint, wreck, (x, y) = (
            self._paint,
            BODIES[rules.name].wreck,
            (guardian.armour.x, guardian.armour.y),
        )
        if not wreck:
            return
        ticks = guardian.ticks if guardian.state == "dying" else rules.last_throes
        far = WRECK_SPREAD * (1 - 0.97 ** (ticks - GONE_AT * rules.last_throes))
        for piece, (dx, dy) in enumerate(WRECK_DRIFT):
            bob = 4 * sin(time / 40 + 2 * piece)
            paint.picture(paint.art.frame(wreck, piece), x + dx * far, y + dy * far + bob)
        for colour, first in ((palette.CORAL, 0), (palette.STONE, 1)):
            flown = [(n, (time * 0.7 + n * 37) % 190) for n in range(first, EMBERS, 2)]
            embers = [(x + out * sin(n * 2.4), y + out * cos(n * 2.4)) for n, out in flown]
            draw_dots(paint.canvas, colour, embers, size=4 + 4 * first)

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
        self, guardian: Guardian, armour: Plates, rules: GuardianRules, eye: Vector, time: float
    ) -> None:
        paint = self._paint
        is_arming = guardian.state in ("waking", "reeling")
        phase = rules.phases[guardian.phase]
        middle: Spot = rules.place_in(phase) if is_arming else armour
        for plate in rules.marks_in(phase) if is_arming else armour.plates:
            x, y = plate.x - middle.x + eye[0], plate.y - middle.y + eye[1]
            paint.picture(paint.art.frame(sheets.PLATE, int(time) // 10 % 4), x, y)
            if armour.carried:
                draw_arrow_at(paint, x, y, (-1, 0), 100 + 8 * sin(time / 6))
        if (ram := armour.carried) and (me := armour.carrier):
            draw_dotted(paint.canvas, palette.SKY, (me.x, me.y), (ram.x, ram.y), gap=8)


def _place(guardian: Guardian, rules: GuardianRules, time: float) -> Vector:
    x, y = guardian.armour.x, guardian.armour.y
    if guardian.state == "dying":
        return x + 6 * sin(time * 1.9), y + 5 * sin(time * 2.7)
    if guardian.state == "waking":
        to_go = max(0, 1 - guardian.ticks / (0.65 * rules.entrance))
        off_stage = -OFF_STAGE if isinstance(guardian.armour, Cars) else WIDTH + OFF_STAGE
        return x + (off_stage - x) * to_go * to_go, y
    if isinstance(guardian.armour, Cars | Coils):  # it keeps to its rails, or its body
        return x, y
    if guardian.state == "reeling":
        left = 1 - guardian.ticks / rules.reeling
        return x + 90 * sin(3.14 * left) * left + 6 * left * sin(time * 2), y
    return x, y + 3 * sin(time / 30)
