"""The astronaut: flight, hearts, oxygen and gear."""

from mining_star.model.command import FULL, Command
from mining_star.model.events import Event, Kind
from mining_star.model.geometry import direction, length
from mining_star.model.rules import AstronautRules, Pickaxe, Tank
from mining_star.model.units import HEIGHT, WIDTH


class Astronaut:
    """One figure on the field, with the gear in use."""

    def __init__(self, rules: AstronautRules, pickaxe: Pickaxe, tank: Tank, seat: int = 0) -> None:
        self.seat = seat  # 0 for the first player, and 1 for the second
        self.rules = rules  # this astronaut's present figures, which the world keeps up to date
        self.x = self.last_x = float(self.rules.start_x)
        self.y = self.last_y = float(self.rules.start_y)
        self.facing = 1
        self.is_tethered = False  # to a star, round which they swing
        self.hearts = self.rules.hearts
        self.safety = 0  # ticks in which nothing can hit
        self.shielded = False  # hits land, but cost nothing
        self.pickaxe = pickaxe
        self.tank = tank
        self.oxygen = self.tank.units
        self.breath = self.tank.interval  # ticks until the next unit, or heart, goes
        self.choking = False

    @property
    def moved(self) -> bool:
        """In the latest tick."""
        return (self.x, self.y) != (self.last_x, self.last_y)

    @property
    def short_of_air(self) -> bool:
        return self.oxygen <= self.rules.low_oxygen

    @property
    def ticks_to_choking(self) -> int:
        """Ticks until the lack of air costs the first heart."""
        return 0 if self.choking else self.oxygen * self.tank.interval + self.breath

    grace = ticks_to_choking  # its public name

    @property
    def air(self) -> int:
        """Ticks until the last unit of oxygen is gone."""
        return max(0, self.ticks_to_choking - self.tank.interval)

    def fly(self, command: Command, pace: float = 1) -> None:
        self.last_x, self.last_y = self.x, self.y
        if self.safety:
            self.safety -= 1
        speed = self.rules.speed * pace
        if command.x:
            self.facing = 1 if command.x > 0 else -1
            self.x = _within(self.x + speed * command.x / FULL, self.rules.half_width, WIDTH)
        if command.y:
            self.y = _within(self.y + speed * command.y / FULL, self.rules.half_height, HEIGHT)

    def put_at_start(self, below: float) -> None:
        self.x = self.last_x = float(self.rules.start_x)
        self.y = self.last_y = float(min(self.rules.start_y + below, HEIGHT))

    def put(self, x: float, y: float) -> None:
        """There, or as near as the field allows."""
        self.x = _within(x, self.rules.half_width, WIDTH)
        self.y = _within(y, self.rules.half_height, HEIGHT)

    def carry(self, dx: float, dy: float) -> None:
        self.put(self.x + dx, self.y + dy)

    def keep_off(self, x: float, y: float, distance: float) -> None:
        """Ease out of a circle, which makes flying against it a slide round it."""
        gap = distance - length(self.x - x, self.y - y)
        if gap > 0:
            dx, dy = direction(self.x - x, self.y - y)
            push = min(gap, self.rules.speed)
            self.carry(dx * push, dy * push)

    def breathe(self, events: list[Event]) -> None:
        """Use a unit of oxygen each interval and, when there is none, hearts."""
        self.breath -= 1
        if self.breath > 0:
            return
        if self.oxygen == 0:
            self.breath, self.choking = self.rules.choke_interval, True
            self._lose_heart()
            kind = Kind.CHOKED
        else:
            self.breath = self.tank.interval
            self.oxygen -= 1
            if self.oxygen == 0:
                kind = Kind.OXYGEN_EMPTY
            else:
                kind = Kind.OXYGEN_LOW if self.short_of_air else Kind.BREATHED
        events.append(Event(kind, self.x, self.y, amount=self.oxygen).about(self.seat))

    def refill(self) -> None:
        self.oxygen, self.breath, self.choking = self.tank.units, self.tank.interval, False

    def change_air(self, ticks: int) -> None:
        """Gain or lose so much air. The last breath, after the last unit, is never taken away."""
        tank, now = self.tank, self.ticks_to_choking
        most = (tank.units + 1) * tank.interval
        left = min(most, max(now + ticks, min(now, tank.interval)))
        if left > 0:
            self.oxygen, rest = divmod(left - 1, tank.interval)
            self.breath, self.choking = rest + 1, False

    def touches(self, x: float, y: float, radius: float) -> bool:
        """Whether a circle overlaps the box that takes damage."""
        gap_x = max(abs(x - self.x) - self.rules.hit_half_width, 0)
        gap_y = max(abs(y - self.y) - self.rules.hit_half_height, 0)
        return gap_x * gap_x + gap_y * gap_y < radius * radius

    def mend(self, hearts: int = 1) -> None:
        self.hearts = min(self.rules.hearts, self.hearts + hearts)

    def take_hit(self) -> None:
        self._lose_heart()
        self.safety = self.rules.hit_safety

    def _lose_heart(self) -> None:
        if not self.shielded:
            self.hearts -= 1


def _within(place: float, margin: float, size: int) -> float:
    return float(min(max(place, margin), size - margin))
