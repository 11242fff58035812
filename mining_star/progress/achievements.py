"""Invitations to play another way."""

from collections.abc import Callable
from typing import NamedTuple

from mining_star.model.events import Event, Kind
from mining_star.model.result import Result
from mining_star.model.rules.modes import game_of, is_daily
from mining_star.model.run import Run
from mining_star.model.shop.items import ITEMS
from mining_star.model.units import MINUTE


class Moment(NamedTuple):
    """What an achievement may look at."""

    event: Event
    run: Run
    rival: Result | None  # the ghost's result


class Achievement(NamedTuple):
    """A feat, which is checked at each event of one kind."""

    name: str
    on: Kind
    is_met: Callable[[Moment], bool]
    is_about_danger: bool = False  # and so is not earned in a run that had no damage on


def _bought_no_gear(moment: Moment) -> bool:
    return not any(ITEMS[name].is_gear for name in moment.run.world.purse.bought)


def _beat_the_ghost(moment: Moment) -> bool:
    rival = moment.rival
    return rival is not None and rival.outcome == "escaped" and moment.run.world.tick < rival.ticks


def _lasted_in_endless(moment: Moment) -> bool:
    run = moment.run
    return game_of(run.setup.mode) == "endless" and run.world.purse.earned >= 30_000


ACHIEVEMENTS = (
    Achievement("homeward", Kind.ESCAPED, lambda m: True),
    Achievement("untouched", Kind.ESCAPED, lambda m: m.run.world.hits == 0, is_about_danger=True),
    Achievement("old_faithful", Kind.ESCAPED, _bought_no_gear),
    Achievement("express", Kind.ESCAPED, lambda m: m.run.world.tick < 10 * MINUTE),
    Achievement(
        "iron_suit", Kind.ESCAPED, lambda m: m.run.setup.difficulty == "hard", is_about_danger=True
    ),
    Achievement(
        "no_medicine",
        Kind.ESCAPED,
        lambda m: not m.run.world.purse.bought["potion"],
        is_about_danger=True,
    ),
    Achievement("coal_baron", Kind.MINED, lambda m: m.run.world.mined["coal"] >= 120),
    Achievement("jackpot", Kind.SOLD, lambda m: m.event.amount >= 3_000),
    Achievement(
        "last_breath", Kind.SHOP_OPENED, lambda m: m.event.name == "rescue", is_about_danger=True
    ),
    Achievement("daily_bread", Kind.ESCAPED, lambda m: is_daily(m.run.setup.mode)),
    Achievement("marathon", Kind.SOLD, _lasted_in_endless, is_about_danger=True),
    Achievement("ghost_hunter", Kind.ESCAPED, _beat_the_ghost),
)


def achieved(moment: Moment) -> list[Achievement]:
    safe = moment.run.world.was_shielded
    due = (
        a for a in ACHIEVEMENTS if a.on is moment.event.kind and not (safe and a.is_about_danger)
    )
    return [achievement for achievement in due if achievement.is_met(moment)]
