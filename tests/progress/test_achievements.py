from dataclasses import replace

import pytest

from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.progress.achievements import Moment, achieved
from tests.helpers import lost_run


def plain_run(board=("escape", "normal")):
    """One that has done nothing remarkable."""
    run = Run(new_setup(board, 1))
    run.world.tick, run.world.hits = 36_000, 1
    run.world.shop.bought.update(["potion", "small_tank", "ticket"])
    return run


def won(run, kind=Kind.ESCAPED, rival=None, **details):
    return {a.name for a in achieved(Moment(Event(kind, 0, 0, **details), run, rival))}


def test_a_plain_escape():
    assert won(plain_run()) == {"homeward"}


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("untouched", lambda world: setattr(world, "hits", 0)),
        ("express", lambda world: setattr(world, "tick", 35_999)),
        ("old_faithful", lambda world: world.shop.bought.pop("small_tank")),
        ("no_medicine", lambda world: world.shop.bought.pop("potion")),
    ],
)
def test_other_ways_to_escape(name, change):
    run = plain_run()
    change(run.world)
    assert won(run) == {"homeward", name}


def test_modes_and_ghosts():
    assert won(plain_run(("escape", "hard"))) == {"homeward", "iron_suit"}
    assert won(plain_run(("daily", "normal"))) == {"homeward", "daily_bread"}
    lost = replace(lost_run().result(), ticks=40_000)
    assert won(plain_run(), rival=lost) == {"homeward"}
    assert won(plain_run(), rival=replace(lost, outcome="escaped")) == {"homeward", "ghost_hunter"}


def test_those_met_on_the_way():
    run = plain_run(("endless", "normal"))
    run.world.mined["coal"], run.world.purse.earned = 119, 29_999
    assert won(run, Kind.MINED) == won(run, Kind.SOLD, amount=2_999) == set()
    run.world.mined["coal"], run.world.purse.earned = 120, 30_000
    assert won(run, Kind.MINED) == {"coal_baron"}
    assert won(run, Kind.SOLD, amount=3_000) == {"jackpot", "marathon"}
    assert won(run, Kind.SHOP_OPENED, name="greeting") == set()
    assert won(run, Kind.SHOP_OPENED, name="rescue") == {"last_breath"}


def test_those_about_danger_are_not_earned_once_no_damage_has_been_on():
    run = plain_run(("escape", "hard"))
    run.world.hits = 0
    run.world.shop.bought.clear()
    run.step(Command(act=Act.NOTE_SLOW))
    assert won(run) == {"homeward", "old_faithful", "untouched", "iron_suit", "no_medicine"}
    for act in (Act.SHIELD_ON, Act.SHIELD_OFF):
        run.step(Command(act=act))
    assert won(run) == {"homeward", "old_faithful"}
    assert won(run, Kind.SHOP_OPENED, name="rescue") == set()
