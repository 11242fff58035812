"""The Warden fights as each of the others, looks the part, and says so first."""

from itertools import product

import pytest

from mining_star.model.rules.guardians import WARDEN
from mining_star.model.rules.sectors import SECTORS
from mining_star.session.coach import GUISES, tip_for
from mining_star.ui import sheets
from tests.helpers import play
from tests.model.test_guardian import armed
from tests.pictures import cut, share
from tests.sprites.test_guardian_look import picture
from tests.sweeps import quick_and_swept

ARMOURS = [phase.armour for phase in WARDEN.phases]
KEEP = slice(104, -104)  # which is drawn over the limbs
LIMBS = {"cars": {"wheels"}, "combs": {"wings", "wingbeat"}, "coils": {"jaws"}}


def test_it_borrows_from_every_other_guardian_and_each_guise_names_its_lender():
    lenders = {s.guardian.armour: s.guardian.name for s in SECTORS if s.guardian is not WARDEN}
    assert set(ARMOURS) == {None, *lenders}
    assert {armour: (name, f"like_{name}") for armour, name in lenders.items()} == GUISES


def test_a_guise_is_announced_and_then_taught_only_to_one_who_has_not_beaten_its_lender():
    world = armed("blockade", phase=ARMOURS.index("combs"))
    assert (tip_for(world, {"warden"}), tip_for(world, {"queen"})) == ("like_queen", None)
    world.guardian.state = "reeling"
    assert tip_for(world, {"queen", "warden"}) == "like_queen"


@pytest.mark.parametrize("armour", quick_and_swept(["cars"], list(LIMBS)))
def test_it_grows_the_limbs_for_it(driver, armour):
    world, limbs = armed("blockade"), sheets.WARDEN_LIMBS
    world.guardian.phase, world.guardian.state = ARMOURS.index(armour) - 1, "open"
    world.field.stars.all.clear()
    play(world, WARDEN.reeling + 2)
    world.astronaut.x = world.astronaut.y = 40
    body, screen = world.guardian.armour, picture(driver, world)
    seen = []
    for column, row in product(range(limbs.across), map(limbs.rows.index, LIMBS[armour])):
        frame = cut(limbs.file, limbs.across, limbs.down, column, row).copy()
        frame[KEEP, KEEP] = 0
        seen.append(share(screen, frame, body.x, body.y))
    assert max(seen) > 0.7
