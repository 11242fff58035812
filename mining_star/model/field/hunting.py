"""Guns that fly: a hunter goes round to the side on which its prey stands, and some then dive."""

from collections.abc import Sequence
from dataclasses import replace

from mining_star.model.events import Event, Kind
from mining_star.model.field.bullets import Bullets, Volley
from mining_star.model.field.places import away_from, is_open
from mining_star.model.geometry import Spot, Vector, apart, direction, length
from mining_star.model.player.astronaut import Astronaut
from mining_star.model.rules import FieldRules
from mining_star.model.rules.parts import Hunt
from mining_star.model.star import Star
from mining_star.model.turret import Turret


class Hunting:
    """Moves the hunters. One stands still from its charge on, so that its aim line is true."""

    def __init__(self) -> None:
        self.dives: dict[Turret, Volley] = {}  # the shot that each diver is riding

    def notice_shot(self, gun: Turret, volley: Volley, events: list[Event]) -> None:
        if gun.pattern.hunt and gun.pattern.hunt.sting:
            self.dives[gun] = volley
            events.append(Event(Kind.DIVE_BEGAN, gun.x, gun.y))

    def step(
        self,
        guns: list[Turret],
        astronauts: list[Astronaut],
        stars: list[Star],
        bullets: Bullets,
        field: FieldRules,
    ) -> None:
        self.dives = {
            gun: volley
            for gun, volley in self.dives.items()
            if gun in guns and volley in bullets.volleys and volley.directions
        }
        for gun in guns:
            hunt = gun.pattern.hunt
            if not hunt:
                continue
            start, room = (gun.x, gun.y), replace(field, margin=hunt.margin)
            if gun in self.dives:
                _ride(gun, self.dives[gun], hunt, room)
            elif not gun.is_busy and gun.age - gun.fired > hunt.rest:
                _stalk(gun, hunt, gun.pick_target(astronauts), guns, stars, room)
            gun.velocity = gun.x - start[0], gun.y - start[1]
            if gun.wreck:
                gun.wreck.x, gun.wreck.y = gun.x, gun.y


def _ride(gun: Turret, volley: Volley, hunt: Hunt, field: FieldRules) -> None:
    """Just behind its shot, as far as the edge."""
    (dx, dy), far = volley.directions[0], max(0, volley.radius - hunt.sting)
    _move(gun, (volley.x + dx * far, volley.y + dy * far), field)


def _stalk(
    gun: Turret,
    hunt: Hunt,
    prey: Astronaut,
    guns: list[Turret],
    stars: list[Star],
    field: FieldRules,
) -> None:
    """It leaves alone one who flies freely or mines a turret, and so can be caught."""
    holds = [*stars, *(other.wreck for other in guns if other.wreck)]
    star = min(holds, key=lambda star: apart(star, prey), default=None)
    if not (prey.is_tethered and star and star.traits.is_cover):
        return
    others: Sequence[Spot] = [*stars, *(other for other in guns if other is not gun)]
    (dx, dy), (off_x, off_y) = _way_round(gun, star, prey, hunt), away_from(gun, others, hunt.room)
    dx, dy = dx + 4 * off_x, dy + 4 * off_y
    pace = hunt.speed / max(1, length(dx, dy))
    for step_x, step_y in ((dx, dy), (dx, 0), (0, dy)):  # or along whatever is in its way
        if _move(gun, (gun.x + step_x * pace, gun.y + step_y * pace), field):
            return


def _way_round(gun: Turret, star: Star, prey: Astronaut, hunt: Hunt) -> Vector:
    """To its distance from the star, and round that to the prey's side. It slows as it arrives."""
    out_x, out_y = direction(gun.x - star.x, gun.y - star.y)
    side_x, side_y = direction(prey.x - star.x, prey.y - star.y)
    clockwise = out_x * side_y >= out_y * side_x
    along = min(1, 4 * length(side_x - out_x, side_y - out_y)) * (1 if clockwise else -1)
    outward = min(max((hunt.distance - apart(gun, star)) / hunt.room, -1), 2)
    along *= min(max(1 - 2 * outward, 0), 1)  # an edge must not squeeze it up to the star
    return out_x * outward - out_y * along, out_y * outward + out_x * along


def _move(gun: Turret, place: Vector, field: FieldRules) -> bool:
    """Never out of the open, where it could be hidden. One that starts there is free to leave."""
    may = is_open(place, field) or not is_open((gun.x, gun.y), field)
    if may:
        gun.x, gun.y = place
    return may
