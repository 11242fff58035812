"""A guardian's attack: pink while it can hurt, gold once it is blocked, and grey if it missed."""

from functools import cached_property
from math import asin, atan2, cos, radians, sin, sqrt, tau

from mining_star.model.field.cover import is_cover
from mining_star.model.geometry import Spot, Vector, apart
from mining_star.model.star import Star
from mining_star.model.units import HEIGHT, WIDTH
from mining_star.model.voyage.guardians.attacks import Attack, Hand, Lance, Nova
from mining_star.model.world import World
from mining_star.sprites.lines import draw_dots, draw_dotted, draw_ring
from mining_star.sprites.stencil import CLEAR, Paint, Stencil
from mining_star.ui import palette
from mining_star.ui.painter import Painter
from mining_star.ui.palette import Colour

Ramp = tuple[Colour, Colour, Colour, Colour]  # from the rim to the heart

HOT: Ramp = (palette.DANGER_DEEP, palette.DANGER, palette.DANGER_LIGHT, palette.WHITE)
RAMPS: dict[str, Ramp] = {
    "striking": HOT,
    "blocked": (palette.AMBER, palette.GOLD, palette.CREAM, palette.WHITE),
    "spent": (palette.DUSK, palette.SLATE, palette.STEEL, palette.ASH),
}
BEYOND = WIDTH + HEIGHT  # further than anything on the field is from anything else
EYE = 76  # the radius that is left clear
FIRST_WASH, FULL_WASH, DAWN = 56, 116, 16  # how opaque the warning is, and ticks to come up
LEAP_TICKS, STREAKS, LICKS, SPRAY = 24, 26, 120, 48


class AttackSprite:
    """Draws the beams and the ring. The punch is in ``fists``."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._canvas, self._world = paint.canvas, world

    @cached_property
    def _stencil(self) -> Stencil:
        return Stencil()

    def draw_warning(self, attack: Attack) -> None:
        """A wash over all that it has yet to reach, which leaves the shadows clear."""
        if not attack.is_coming:
            return
        stencil, rules, aim = self._stencil, attack.rules, _angle(attack.aim)
        ticks = attack.ticks if attack.state == "winding" else rules.warning
        opacity = FIRST_WASH + (FULL_WASH - FIRST_WASH) * ticks / rules.warning
        wash = (*palette.DANGER_DEEP, int(opacity * min(1, ticks / DAWN)))
        if isinstance(attack, Nova):
            stencil.disc(wash, (attack.x, attack.y), BEYOND)
            stencil.disc(CLEAR, (attack.x, attack.y), min(attack.far, BEYOND))
        elif isinstance(attack, Hand):
            to_go = radians(min(360, rules.lasts * rules.speed - attack.far + rules.start))
            stencil.polygon(wash, _wedge(attack, aim, aim + to_go))
        elif isinstance(attack, Lance) and attack.state == "winding":
            spread = radians(rules.spread)
            stencil.polygon(wash, _wedge(attack, aim - spread, aim + spread))
        else:
            return
        self._cut_shadows(attack)
        stencil.print_on(self._canvas)

    def draw(self, attack: Attack, time: float) -> None:
        if attack.state == "winding":
            self._draw_gathering(attack, time)
        elif attack.state != "resting":
            fading = 0 if attack.is_coming else min(1, attack.ticks / attack.rules.recovery)
            if isinstance(attack, Nova):
                self._paint_ring(attack, time, fading)
            elif isinstance(attack, Hand | Lance):
                self._paint_beam(attack, time, fading)
            self._cut_shadows(attack)
            self._stencil.disc(CLEAR, (attack.x, attack.y), EYE)
            self._stencil.print_on(self._canvas)
            if isinstance(attack, Lance) and attack.is_coming:
                self._draw_spray(attack, time)
        if attack.leap and attack.state == "blocked" and attack.ticks < LEAP_TICKS:
            start, end = ((place.x, place.y) for place in attack.leap)
            for colour, size in ((palette.AMBER, 20), (palette.GOLD, 12), (palette.WHITE, 4)):
                draw_dotted(self._canvas, colour, start, end, 4, size=size)

    def _draw_gathering(self, attack: Attack, time: float) -> None:
        """Sparks fall into the eye, and dots show where a beam will be."""
        canvas, aim, spread = self._canvas, _angle(attack.aim), radians(attack.rules.spread)
        if isinstance(attack, Nova):
            for ring in range(3):
                radius = 440 - (time * 3 + ring * 80) % 240
                draw_ring(canvas, palette.DANGER, (attack.x, attack.y), radius, gap=24, size=8)
        elif isinstance(attack, Hand | Lance):
            is_late = attack.ticks >= attack.rules.warning - attack.rules.steady
            colour = palette.DANGER_LIGHT if is_late else palette.DANGER
            for angle in (aim - spread, aim + spread):
                ends = _at(attack, angle, EYE), _at(attack, angle, BEYOND)
                draw_dotted(canvas, colour, *ends, 16, shift=time * 2, size=8)
            sparks = [(spark * 2.4, 260 - (time * 4 + spark * 47) % 170) for spark in range(18)]
            draw_dots(canvas, palette.DANGER_LIGHT, [_at(attack, *spark) for spark in sparks], 8)
        if isinstance(attack, Hand):  # the way that it will go
            for far in (420, 560, 700):
                arc = [aim + spread + (step * 24 + time % 24) / far for step in range(7)]
                draw_dots(canvas, palette.DANGER, [_at(attack, angle, far) for angle in arc], 8)

    def _paint_beam(self, attack: Attack, time: float, fading: float) -> None:
        stencil, ramp, aim = self._stencil, RAMPS[attack.state], _angle(attack.aim)
        spread = radians(attack.rules.spread) * (1 - fading) ** 2
        end = min(attack.far, BEYOND) if isinstance(attack, Lance) else BEYOND
        for colour, part in zip(ramp, (1, 0.84, 0.42, 0.16), strict=True):
            stencil.polygon(colour, _wedge(attack, aim - spread * part, aim + spread * part, end))
        for streak in range(STREAKS if isinstance(attack, Lance) else 0):
            side = sin(streak * 2.4) * 0.92
            near = min(end, (time * 26 + streak * 331) % 1500)
            tail, head = (
                _at(attack, aim + side * spread, far) for far in (near, min(end, near + 190))
            )
            stencil.line(ramp[3 if abs(side) < 0.45 else 2 - streak % 2 * 2], tail, head, width=2)

    def _draw_spray(self, lance: Lance, time: float) -> None:
        """Off each piece that holds the beam."""
        for piece in filter(lance.reaches, self._world.field.stars.all):
            back = _angle((lance.x - piece.x, lance.y - piece.y))
            x, y = _at(piece, back, 48)
            for first, colour in enumerate((palette.AMBER, palette.GOLD, palette.CREAM)):
                flown = [(n, (time * 7 + n * 53) % 130) for n in range(first, SPRAY, 3)]
                ways = [(back + 1.9 * sin(n * 2.4), far) for n, far in flown]
                sparks = [(x + far * cos(way), y + far * sin(way)) for way, far in ways]
                draw_dots(self._canvas, colour, sparks, 8)

    def _paint_ring(self, attack: Attack, time: float, fading: float) -> None:
        """Its flames trail inward, and its front is where it begins to hurt."""
        rules, (rim, body, light, heart) = attack.rules, RAMPS[attack.state]
        radius = attack.far + (not attack.is_coming) * attack.ticks * rules.speed
        if radius > BEYOND:
            return
        width = rules.width * (1 - fading)
        bands: list[tuple[Paint, float, float]] = [(rim, 1, 0), (light, 0.8, 0), (heart, 0.62, 0.1)]
        bands += [(light, 0.36, 0.25), (body, 0.1, 0.4), (rim, -0.6, 0.5), (CLEAR, -1.1, 0.6)]
        for colour, place, ragged in bands:
            licks = (abs(sin(n * tau / 4.8 + time / 7)) + sin(n * 0.9) / 2 for n in range(LICKS))
            reaches = (max(0, radius + width * (place - ragged * lick)) for lick in licks)
            corners = [_at(attack, n * tau / LICKS, far) for n, far in enumerate(reaches)]
            self._stencil.polygon(colour, corners)

    def _cut_shadows(self, attack: Attack) -> None:
        world, rules = self._world, self._world.rules.blocks
        assert rules
        for star in world.field.stars.all:
            if is_cover(star, world.flying, rules):
                self._cut_shadow(attack, star, rules.cover + star.extra_radius)

    def _cut_shadow(self, attack: Attack, star: Star, radius: float) -> None:
        self._stencil.disc(CLEAR, (star.x, star.y), radius)
        far = apart(star, attack)
        if far > radius:
            middle, half = _angle((star.x - attack.x, star.y - attack.y)), asin(radius / far)
            near = sqrt(far * far - radius * radius)
            _, *arc = _wedge(attack, middle - half, middle + half)
            sides = _at(attack, middle + half, near), _at(attack, middle - half, near)
            self._stencil.polygon(CLEAR, [*sides, *arc])


def _angle(way: Vector) -> float:
    return atan2(way[1], way[0])


def _at(start: Spot, angle: float, far: float) -> Vector:
    return start.x + far * cos(angle), start.y + far * sin(angle)


def _wedge(attack: Attack, first: float, last: float, far: float = BEYOND) -> list[Vector]:
    """The eye, and then an arc."""
    arc = (_at(attack, first + (last - first) * step / 8, far) for step in range(9))
    return [(attack.x, attack.y), *arc]
