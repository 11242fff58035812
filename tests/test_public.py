"""The Python surface in docs/python.md. A release may add to this file, and never edit it."""

import re
from copy import deepcopy

from mining_star.model.command import Act, Command
from mining_star.model.events import Event, Kind
from mining_star.model.playback import Playback
from mining_star.model.rules import ENDLESS, HARD, NORMAL, RELAXED
from mining_star.model.run import Run
from mining_star.model.setup import new_setup
from mining_star.model.turret import fan
from mining_star.model.world import World
from mining_star.pilot.autopilot import Autopilot
from mining_star.pilot.skills import SKILLS
from mining_star.storage.replay_file import encode_replay, read_replay
from tests.helpers import DATA, ROOT

PAGE = (ROOT / "docs/python.md").read_text("utf-8")


def test_the_pilot_on_the_page_earns_gold_and_leaves_a_replay(tmp_path):
    (code,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(code.splitlines()) <= 20
    script = {}
    exec(code, script)
    result = script["run"].result()
    assert result.gold_earned > 1_000
    (tmp_path / "mine.msr").write_bytes(encode_replay(script["run"].replay()))
    assert Playback(read_replay(tmp_path / "mine.msr")).verify().result() == result


def test_the_calls():
    for rules in (NORMAL, RELAXED, HARD, ENDLESS):
        assert (
            World(rules=rules, seed=1).step(Command(x=2, y=0, mine=True, act=Act.FLY)) is not None
        )
    run, pilot = Run(new_setup(("escape", "normal"), 1)), Autopilot(SKILLS["expert"], 1)
    events = [event for _ in range(900) for event in run.step(pilot.command(run.world))]
    assert all(isinstance(event, Event) for event in events)
    assert Kind.MINED in {event.kind for event in events}
    assert (len(run.commands), len(run.checkpoints), run.figures().outcome) == (
        900,
        1,
        "unfinished",
    )
    assert fan((1.0, 0.0), 1, 15) == [(1.0, 0.0)]


def test_the_state_reads_as_it_did_in_the_first_release():
    playback = Playback(read_replay(DATA / "replays/normal-expert.msr"))
    playback.advance(20_020)
    assert state(playback.world) == FIRST_RELEASE


def state(world):
    me, bag, mining, shop = world.astronaut, world.inventory, world.mining, world.shop
    star, rock, volley = world.stars.all[0], world.asteroids.all[0], world.bullets.volleys[0]
    turret, offer = world.battery.turrets[1], world.rules.offers[5]
    return [
        (world.tick, world.hits, world.mined["coal"], world.assisted, world.outcome, world.cause),
        (me.x, me.y, me.facing, me.moved, me.hearts, me.safety, me.shielded, me.oxygen, me.air),
        (
            me.grace,
            me.short_of_air,
            me.pickaxe.name,
            me.tank.name,
            me.rules.reach,
            me.touches(0, 0, 1),
        ),
        (bag.gold, bag.earned, len(bag.bag), bag.slots, bag.full, bag.worth),
        (
            mining.ticks,
            mining.needed,
            round(mining.progress, 2),
            mining.star_in_reach() is mining.star,
        ),
        (
            shop.is_open,
            shop.in_reach,
            shop.bought["potion"],
            shop.price(offer),
            f"{shop.refusal(offer)}",
        ),
        (star.x, star.y, star.mineral.name, world.stars.rules.most),
        (rock.x, round(rock.y), rock.velocity, rock.warning, world.asteroids.rules.radius),
        (
            turret.x,
            turret.y,
            turret.pattern.ways,
            turret.delay,
            turret.wait,
            turret.charge,
            turret.post,
        ),
        (round(turret.aim(me)[0], 3), world.battery.waves, world.battery.rules.charge),
        (len(list(world.bullets)), world.bullets.tick, world.bullets.rules.radius),
        (volley.x, volley.y, volley.born, volley.flight[1], len(volley.directions)),
    ]


FIRST_RELEASE = [
    (19976, 5, 78, False, None, None),
    (742.0, 520.0, 1, True, 4, 39, False, 2, 1279),
    (1999, False, "steel_pickaxe", "small_tank", 112, False),
    (3860, 10560, 11, 12, False, 1400),
    (1, 175, 0.01, True),
    (False, False, 2, 15000, "too_dear"),
    (1192.0, 796.0, "gold", 5),
    (149.0, 440, -7, 0, 26),
    (887.0, 746.0, 3, 259, 41, 0.0, 1),
    (-0.54, 5, 30),
    (8, 19976, 8),
    (1073.0, 705.0, 19743, 60.0, 1),
]


def test_an_event_is_still_a_tuple_of_five():
    event = Event(Kind.HIT, 1, 2, "bullet").about(1)
    assert (event, event.seat) == ((Kind.HIT, 1, 2, "bullet", 0), 1)
    assert (Event(Kind.HIT, 1, 2).seat, deepcopy(event).seat) == (None, 1)


def test_a_bot_can_play_rush_from_its_cues():
    world, fired = Run(new_setup(("rush", "relaxed"), 1)).world, []
    rush, me = world.rush, world.astronaut
    while not world.inventory.earned and world.tick < rush.rules.length:
        if world.mining.star:
            cues = [cue for cue in fired if cue.tick + rush.rules.beat > world.tick] + rush.cues
            gun = cues[0].bearing
            x, y = ("W" in gun) - ("E" in gun), ("N" in gun) - ("S" in gun)
        else:
            star = next(iter(world.stars.all), me)
            x, y = ((gap > 20) - (gap < -20) for gap in (star.x - me.x, star.y - me.y))
        fired += [cue for cue in rush.cues if cue.tick == world.tick + 1]
        world.step(Command(2 * x, 2 * y, mine=True))
    assert (rush.wave.number, rush.wave.phrase.name.islower(), world.hits) == (1, True, 0)
    assert world.players[0].chain >= 4
