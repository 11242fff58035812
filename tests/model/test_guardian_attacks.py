"""How guardians move and change, and their own attacks."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from mining_star.model.command import Command
from mining_star.model.events import Kind
from mining_star.model.geometry import apart, direction
from mining_star.model.passage import wake_guardian
from mining_star.model.referee import Referee
from mining_star.model.rules import VOYAGE
from mining_star.model.rules.crew import for_two
from mining_star.model.rules.guardian_shapes import ArmourName, AttackName, GuardianRules
from mining_star.model.rules.guardians import CORONA, HAND, LANCE, NOVA, PUNCH, SENTRY, WARDEN
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.run import Run
from mining_star.model.setup import Setup
from mining_star.model.units import SECOND
from mining_star.model.voyage.guardians.leviathan import Coils
from mining_star.model.voyage.guardians.path import along_path
from mining_star.model.voyage.guardians.queen import Combs
from mining_star.pilot.crew import orders
from mining_star.pilot.skills import SKILLS
from mining_star.session.practice import only_sector
from mining_star.session.stage import Stage
from tests.helpers import IDLE, MINE, kinds, play, put
from tests.model.test_guardian import armed
from tests.scenes.test_strangers_files import stretched
from tests.sweeps import quick_and_swept

# The sector and phase in which each is met, and how many breaks a block of it makes.
MET = {
    "punch": ("drift", 1, 1),
    "hand": ("ice", 1, 2),
    "nova": ("solar", 1, 2),
    "lance": ("blockade", 7, 0),  # a ram has still to be carried
}
every_attack = pytest.mark.parametrize("name", get_args(AttackName))


def warned(name, side=1, rules=VOYAGE):
    """At the warning, behind a piece or in front of it. No gun has fired."""
    sector, phase, _ = MET[name]
    world = armed(sector, phase=phase, guns=False, rules=rules, speed=0)
    while not world.guardian.attack.is_coming:
        assert world.tick < 20 * SECOND
        piece, eye = world.minable()[0], world.guardian.armour
        dx, dy = direction(piece.x - eye.x, piece.y - eye.y)
        for astronaut in world.astronauts:
            astronaut.put(piece.x + dx * 76 * side, piece.y + dy * 76 * side)
        events = world.step(MINE)
    assert (Kind.ATTACK_WARNING, name) in [(event.kind, event.name) for event in events]
    return world, piece


def see_it_out(world, command):
    events = []
    while world.guardian.attack.is_coming:
        events += world.step(command)
    return kinds(events + play(world, 2, command))


@every_attack
def test_one_block_of_an_attack_finishes_a_piece_that_takes_several_shots(name):
    world, piece = warned(name)
    armour, left = world.guardian.armour, world.guardian.armour.left
    events = see_it_out(world, MINE)
    assert (events.count(Kind.BLOCKED), world.hits) == (1, 0)
    assert left - armour.left == MET[name][2]
    assert name != "lance" or armour.carried is piece


@every_attack
def test_in_front_of_the_piece_it_is_one_hit_and_only_after_the_whole_warning(name):
    world, _ = warned(name, side=-1)
    warning = world.guardian.attack.rules.warning
    assert warning >= 1.5 * SECOND
    assert not {Kind.HIT, Kind.ATTACK_BEGAN} & set(kinds(play(world, warning - 1, MINE)))
    events = see_it_out(world, MINE)
    assert (events.count(Kind.HIT), events.count(Kind.BLOCKED)) == (1, 0)


@every_attack
def test_a_piece_that_is_not_held_is_cover_but_no_block(name):
    world, piece = warned(name)
    see_it_out(world, IDLE)
    assert (world.hits, world.blocks, piece.cracked) == (0, 0, 0)


@pytest.mark.parametrize("name", ["punch", "lance"])
def test_an_aimed_attack_follows_until_it_steadies_and_can_then_be_dodged(name):
    world, _ = warned(name, side=-1)
    attack = world.guardian.attack
    put(world, 700, 100)
    play(world, attack.rules.warning - attack.rules.steady)
    assert attack.aim == direction(700 - attack.x, 100 - attack.y)
    see_it_out(world, Command(0, 2))
    assert world.hits == 0


@every_attack
def test_two_behind_one_piece_are_both_safe_and_break_it_once(name):
    world, _ = warned(name, rules=for_two(VOYAGE))
    armour, left = world.guardian.armour, world.guardian.armour.left
    world.step(MINE, seat=1)
    see_it_out(world, MINE)
    assert (world.hits, left - armour.left) == (0, MET[name][2])


@every_attack
def test_the_guns_and_the_body_wait_for_an_attack_and_then_go_on(name):
    sector, phase, _ = MET[name]
    world = armed(sector, phase=phase)
    put(world, 40, 860)
    guardian, during, after = world.guardian, [], []
    while after.count(Kind.ATTACK_WARNING) < 2:
        assert world.tick < 40 * SECOND
        world.astronaut.refill()
        was_coming, place = guardian.attack.is_coming, (guardian.armour.x, guardian.armour.y)
        (during if was_coming else after).extend(kinds(world.step(IDLE)))
        assert not was_coming or place == (guardian.armour.x, guardian.armour.y)
    assert Kind.TURRET_CHARGING not in during
    assert after[after.index(Kind.ATTACK_WARNING) :].count(Kind.TURRET_FIRED) >= 3


def test_no_attack_begins_while_the_ram_is_carried():
    world = armed("blockade", guns=False)
    Referee(world, world.player, []).finish(world.field.stars.all[0])
    put(world, 300, 500)
    assert Kind.ATTACK_WARNING not in kinds(play(world, 8 * SECOND))


def test_an_attack_ends_with_the_armour():
    world, _ = warned("nova", side=-1)
    world.guardian.armour.left = 0
    play(world, 5 * SECOND)
    assert (world.guardian.state, world.hits) == ("open", 0)


@pytest.mark.parametrize("sector", ["drift", "ice", "solar", "blockade"])
def test_the_body_moves_and_its_eye_shards_and_plates_go_with_it(sector):
    world = armed(sector, guns=False, attack=None)
    body, home = world.guardian.armour, world.rules.guardian.place
    fixed = [world.field.turrets.all[0], *(world.field.stars.all if sector == "ice" else [])]

    def distances():
        return [apart(part, body) for part in (*fixed, *getattr(body, "plates", ()))]

    before = distances()
    play(world, 150)
    assert apart(body, home) > 90
    assert distances() == pytest.approx(before)


def test_the_body_glides_from_one_phase_to_the_next_and_keeps_its_core_still():
    world = armed("blockade")
    world.astronaut.shielded, guardian, armours = True, world.guardian, []
    for command, seat in orders(world, SKILLS["expert"], 0):
        before, state = (
            replace(WARDEN.place, x=guardian.armour.x, y=guardian.armour.y),
            guardian.state,
        )
        if state == "armoured" and guardian.ticks > 30:
            guardian.armour.left = 0
            armours.append(type(guardian.armour).__name__)
        world.step(command, seat)
        fastest = 40 if isinstance(guardian.armour, Combs | Coils) else 10
        assert apart(guardian.armour, before) <= (0 if state == "open" else fastest)
    every_kind = ["Plates", "Slabs", "Shards", "Cars", "Combs", "Coils", "Mirrors"]
    assert list(dict.fromkeys(armours)) == every_kind
    assert (armours[-1], world.outcome) == ("Plates", "escaped")


def test_a_path_goes_through_its_places():
    path = CORONA.phases[-1].path
    assert tuple(along_path(path, leg) for leg in range(2 * len(path))) == 2 * path


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [({"armour": "cars"}, "track"), ({"armour": "plates"}, "plate"), ({"pieces": ()}, "piece")],
)
def test_a_phase_must_have_what_its_own_armour_needs(changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        replace(SENTRY, phases=(replace(SENTRY.phases[0], **changes),))


def any_guardian(dice) -> GuardianRules:
    """Any armour with any attack on any path, and many of its figures at a limit."""
    phases = [phase for sector in SECTORS for phase in sector.guardian.phases if phase.pieces]
    mixed = tuple(
        replace(
            dice.choice(phases),
            armour=dice.choice(get_args(ArmourName)),
            path=dice.choice(phases).path,
            attack=replace(
                stretched(dice.choice((PUNCH, HAND, NOVA, LANCE)), dice, share=0.4),
                first=1,
                warning=dice.choice((1, 20)),
                speed=dice.choice((1, 12, 100)),
            ),
        )
        for _ in range(3)
    )
    guardian = replace(dice.choice(SECTORS).guardian, phases=mixed, marks=WARDEN.marks)
    return replace(stretched(guardian, dice, share=0.05), entrance=1, reeling=dice.choice((1, 9)))


@pytest.mark.parametrize("seed", quick_and_swept([0], range(30)))
def test_a_strangers_guardian_can_be_played_and_drawn(seed, driver):
    dice = Random(seed)
    rules = only_sector(dice.choice((VOYAGE, for_two(VOYAGE))), "drift", leg=5, fare=0)
    sector = replace(rules.voyage.sectors[0], guardian=any_guardian(dice))
    rules = replace(rules, voyage=replace(rules.voyage, sectors=(sector,)))
    world = Run(Setup("voyage", "normal", seed, rules)).world
    wake_guardian(world, [])
    stage, guardian = Stage(driver.game.paint, world), world.guardian
    for command, seat in orders(world, SKILLS["expert"], seed):
        world.players[seat].astronaut.shielded = True
        stage.show(world.step(command, seat))
        if not seat and world.tick % 25 == 0:
            stage.draw(0.5)
        if world.tick % 250 == 0:  # on to its next phase
            guardian.armour.left = 0
        if guardian.state == "open" and guardian.ticks > 5:
            world.field.stars.all.clear()
        if guardian.state == "dying" or world.tick > 1_000:
            break
    assert guardian.phase == 2
