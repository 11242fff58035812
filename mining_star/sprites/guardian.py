"""The sentry: its entrance, its eye, the chains on its slabs, and its end."""

from math import sin

from mining_star.model.geometry import direction, length
from mining_star.model.guardian import Guardian
from mining_star.model.rules import WIDTH
from mining_star.model.rules.voyage_shapes import GuardianRules
from mining_star.model.world import World
from mining_star.ui import sheets
from mining_star.ui.painter import Painter

OFF_STAGE = WIDTH + 260
GONE_AT = 0.7  # of its last throes, when the great blast hides its going
LINK = 28  # units from one link of a chain to the next


class GuardianSprite:
    """Draws a world's guardian, once it is awake."""

    def __init__(self, paint: Painter, world: World) -> None:
        self._paint, self._world = paint, world
        paint.art.prepare(sheets.SENTRY, sheets.SLAB)

    def draw(self, time: float) -> None:
        world, paint = self._world, self._paint
        guardian, rules = world.field.guardian, world.rules.guardian
        if not guardian or not rules or is_gone(guardian, rules):
            return
        x, y = _place(guardian, rules, time)
        for slab in world.field.stars.all:
            if slab.role == "armour":
                self._draw_chain(x, y, slab.x, slab.y, time)
        frame = paint.art.frame(sheets.SENTRY, int(time) // 8 % 4, self._look(guardian, rules))
        paint.picture(frame, x, y)

    def _look(self, guardian: Guardian, rules: GuardianRules) -> str:
        if guardian.stage == "waking":
            part = guardian.ticks / rules.entrance
            return "shut" if part < 0.7 else "charging" if part < 0.85 else "awake"
        if guardian.stage != "armoured":
            return "shut" if guardian.stage == "reeling" else "open"
        guns = self._world.field.turrets.all
        return "charging" if any(gun.role == "core" and gun.charge for gun in guns) else "awake"

    def _draw_chain(self, x: float, y: float, to_x: float, to_y: float, time: float) -> None:
        dx, dy = direction(to_x - x, to_y - y)
        span, link = length(to_x - x, to_y - y), self._paint.art.frame(sheets.TETHER)
        for far in range(LINK, int(span), LINK):
            sag = 10 * sin(3.14 * far / span) * sin(time / 40 + to_y)
            self._paint.picture(link, x + dx * far - dy * sag, y + dy * far + dx * sag)


def is_gone(guardian: Guardian, rules: GuardianRules) -> bool:
    dying = guardian.stage == "dying" and guardian.ticks >= GONE_AT * rules.last_throes
    return dying or guardian.stage == "gone"


def _place(guardian: Guardian, rules: GuardianRules, time: float) -> tuple[float, float]:
    x, y = rules.place.x, rules.place.y
    match guardian.stage:
        case "waking":
            to_go = max(0, 1 - guardian.ticks / (0.65 * rules.entrance))
            return x + (OFF_STAGE - x) * to_go * to_go, y
        case "reeling":
            left = 1 - guardian.ticks / rules.reeling
            return x + 90 * sin(3.14 * left) * left + 6 * left * sin(time * 2), y
        case "dying":
            return x + 6 * sin(time * 1.9), y + 5 * sin(time * 2.7)
        case _:
            return x, y + 3 * sin(time / 30)
