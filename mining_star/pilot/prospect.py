"""Which star a pilot goes for."""

from mining_star.model.geometry import apart
from mining_star.model.player.mining import work_ticks
from mining_star.model.star import Star
from mining_star.model.units import WIDTH
from mining_star.pilot import knacks
from mining_star.pilot.sight import Sight
from mining_star.pilot.skills import Habits

PASSING = WIDTH / 4  # a rock of the dash that is left of this is not worth turning back for


def can_work_on(star: Star) -> bool:
    """With no swing the train's tail cannot be held, but it is got behind all the same."""
    return not star.locked or star.traits.always_blocks


def choose_star(sight: Sight, habits: Habits) -> Star | None:
    def distance(star: Star) -> float:
        return apart(star, sight)

    wanted = knacks.turrets_left(sight, habits) + sight.rules.players - 1
    if sight.wrecks and sight.free_turrets > wanted:
        return min(sight.wrecks, key=distance)
    stars = [
        star
        for star in sight.stars
        if can_work_on(star)
        and star not in sight.fading
        and star.traits.reward != "air"
        and (star.traits.reward != "push" or PASSING < star.x < WIDTH)
    ]
    stars = [star for star in stars if star is not sight.partner_mining] or stars
    if not (sight.has_alien and habits.chooses_stars):
        return min(stars, key=distance, default=None)
    return max(stars, key=lambda star: _appeal(sight, star, habits), default=None)


def _appeal(sight: Sight, star: Star, habits: Habits) -> float:
    """Gold for the time it takes."""
    rules = sight.rules
    flight = apart(star, sight) / rules.astronaut.speed
    work: float = work_ticks(star, sight.pickaxe, rules.stars) - star.cracked
    price: float = star.mineral.price + star.bounty + star.premium
    if rules.blocks:
        price, work = knacks.reckon(sight, star, price, work, flight)
    if rules.blocks and habits.blocks and rules.turrets.turn:
        work /= 1 + rules.blocks.bite / rules.turrets.turn / 2  # it blocks about every other volley
    # Where stars stay until they are mined, even coal is worth the room that it makes.
    room = 0 if rules.stars.life else 100
    return (price + room) / (flight + max(1, work))
