"""Which star a pilot goes for."""

from mining_star.model.geometry import length
from mining_star.model.mining import work_units
from mining_star.model.stars import Star
from mining_star.pilot.sight import Sight
from mining_star.pilot.skills import Habits


def choose_star(sight: Sight, habits: Habits) -> Star | None:
    def distance(star: Star) -> float:
        return length(star.x - sight.x, star.y - sight.y)

    if sight.wrecks and len(sight.turrets) > habits.turrets_left:
        return min(sight.wrecks, key=distance)
    stars = [star for star in sight.stars if star not in sight.fading]
    if sight.in_a_fight or not habits.chooses_stars:
        return min(stars, key=distance, default=None)
    return max(stars, key=lambda star: _appeal(sight, star, habits), default=None)


def _appeal(sight: Sight, star: Star, habits: Habits) -> float:
    """Gold for the time it takes."""
    rules = sight.rules
    flight = length(star.x - sight.x, star.y - sight.y) / rules.astronaut.speed
    work: float = work_units(star.mineral, sight.pickaxe) * rules.stars.work_ticks
    if rules.blocks and habits.blocks and rules.turrets.turn:
        work /= 1 + rules.blocks.bite / rules.turrets.turn / 2  # it blocks about every other volley
    # Where stars stay until they are mined, even coal is worth the room that it makes.
    room = 0 if rules.stars.life else 100
    return (star.mineral.price + room) / (flight + work)
