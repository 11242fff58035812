"""How a pilot plays differently for its suit and its gadgets, as their cards suggest."""

from dataclasses import replace
from math import ceil

from mining_star.model.geometry import Vector, apart, direction
from mining_star.model.player.mining import work_ticks
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.star import Star
from mining_star.pilot.sight import Sight
from mining_star.pilot.skills import Habits

FARTHEST_TOW = 420
FEWEST_TURRETS = 2  # that it leaves, where broken ones are soon replaced


def _card(sight: Sight, name: str) -> GadgetRules | None:
    voyage = sight.rules.voyage
    return voyage.gadget(name) if voyage and name in sight.gadgets else None


def reckon(sight: Sight, star: Star, price: float, work: float, flight: float) -> Vector:
    """What a star is worth to it, and the work that it will take."""
    rules, minerals = sight.rules, sight.rules.stars.minerals
    assert rules.blocks
    bite = rules.blocks.bite
    if (card := _card(sight, "refiner")) and star.mineral in minerals[:-1][: card.count]:
        refined = minerals[: card.count + 1][-1]
        steps = minerals.index(refined) - minerals.index(star.mineral)
        price = refined.price + star.bounty + star.premium
        work = steps * bite + work_ticks(replace(star, mineral=refined), sight.pickaxe, rules.stars)
    elif (card := _card(sight, "press")) and star.mineral.name == "coal":
        price += max(m.price for m in minerals if m.name in ("coal", "diamond")) / card.count
    if card := _card(sight, "collector"):
        price += card.gold / 2 * all(found.name != star.mineral.name for found in sight.bag)
    if (card := _card(sight, "burner")) and flight >= card.ticks and not star.cracked:
        work -= bite
    if card := _card(sight, "anvil"):
        work = bite * min(card.count, ceil(work / bite))
    return price, work


def air_to_go_by(sight: Sight) -> int:
    """Some gadgets are made for the very end of the tank."""
    daring = _card(sight, "bubble_bomb") or _card(sight, "rapture")
    return sight.last_breath if daring else sight.air


def turrets_left(sight: Sight, habits: Habits) -> int:
    come_back = _card(sight, "torch") or sight.rules.suit.name == "wrecker"
    return min(FEWEST_TURRETS, habits.turrets_left) if come_back else habits.turrets_left


def place_to_tow_to(sight: Sight, star: Star) -> Vector | None:
    """Just beyond a rich star near by, so that the one being mined is dragged into it."""
    card = _card(sight, "tow_hook")
    if not card or sight.beats or not star.traits.is_ore or sight.mining is not star:
        return None
    near = [
        other
        for other in sight.stars
        if other is not star and other.traits.is_ore and not other.cracked
        if apart(other, star) < FARTHEST_TOW
    ]
    if not near:
        return None
    best = max(near, key=lambda other: other.mineral.price / max(1, apart(other, star)))
    dx, dy = direction(best.x - star.x, best.y - star.y)
    return best.x + dx * card.reach / 2, best.y + dy * card.reach / 2
