"""The order of the guns, as foretold and as it came."""

import pytest

from mining_star.model.events import Kind
from mining_star.model.forecast import next_firings
from mining_star.model.playback import Seeker
from tests.sweeps import quick_and_swept
from tests.visiting import recorded

RUNS = ("fight-train", "fight-corona", "voyage-expert", "voyage-20-minutes", "pair-rank-8")
RUNS += ("fight-queen", "fight-leviathan", "fight-warden")


@pytest.mark.parametrize("name", quick_and_swept(RUNS[:2], RUNS))
def test_the_next_three_guns_fire_as_foretold_unless_one_comes_goes_or_is_angered(name):
    playback = Seeker(recorded(name))
    world, promises, kept = playback.world, [], 0
    while not playback.finished:
        guns, tick = world.field.turrets.all[:], world.tick
        roles = [star.role for star in world.field.stars.all]
        events = playback.step()
        is_angered = any(event.name == "red_rag" for event in events)
        lunges = any(event.kind is Kind.RAM_ARMED for event in events) and "bait" in roles
        if guns != world.field.turrets.all or is_angered or lunges:
            promises.clear()
        if world.tick == tick:
            continue
        fired = {gun for gun in guns if gun.wait == gun.delay and gun.fired == gun.age}
        cues = world.chorus.cues if world.chorus else []
        if not fired and any(cue.tick == world.field.ticks for cue in cues):
            promises.clear()  # a beat is silent when nobody is on a star
        for promise in promises:
            assert set(promise[: len(fired)]) <= fired, world.tick
            kept += bool(fired)
            del promise[: len(fired)]
        promises = [promise for promise in promises if promise]
        if world.tick % 10 == 0:
            promises.append([firing.turret for firing in next_firings(world)[:3]])
    assert kept > 100
