"""Tuning must never change what an old replay means."""

import importlib
import json
import pkgutil
from dataclasses import MISSING, fields, is_dataclass, replace

import pytest
from voyage.trials import one_sector

from mining_star import model
from mining_star.model.setup import Setup
from mining_star.model.units import SECOND
from mining_star.model.voyage.guardians.corona import Mirrors
from mining_star.session.practice import at_the_guardian
from tests.helpers import DATA, play

# How the mechanisms work, which is nothing to tune. All other numbers belong in the tables.
FIXED = {
    *("WIDTH", "HEIGHT", "SECOND", "MINUTE", "LONGEST_RUN", "FULL", "SECOND_SEAT", "TOP_RANK"),
    *("CHECKPOINT_EVERY", "MOST_COMMANDS", "MOST_BULLETS", "MOST_PAIRS", "MOST_COPIES"),
    *("MOST_AT_ONCE", "MOST_LOOKS", "MOST_NOTED", "MOST_CONTINUES", "LOOKS_A_TURRET"),
    *("STRIKE_EVERY", "TRIES", "LOOK_AHEAD", "GONE_AT", "BEATS_A_BAR", "JOINTS", "STRIDES"),
}


def modules():
    found = pkgutil.walk_packages(model.__path__, f"{model.__name__}.")
    return [importlib.import_module(module.name) for module in found]


def is_ours(thing):
    return isinstance(thing, type) and thing.__module__.startswith(model.__name__)


def is_a_table(module):
    return module.__name__.startswith(f"{model.__name__}.rules")


def test_no_figure_stands_outside_the_tables():
    homes = [module for module in modules() if not is_a_table(module)]
    homes += [one for module in homes for one in vars(module).values() if is_ours(one)]
    numbers = {
        name
        for home in homes
        for name, value in vars(home).items()
        if name.isupper() and type(value) in (int, float)
    }
    assert numbers <= FIXED


def test_no_default_is_ever_tuned():
    """A new one is added to the file. No line of it may change."""
    defaults = {
        f"{shape.__name__}.{field.name}": {} if is_dataclass(field.default) else field.default
        for module in filter(is_a_table, modules())
        for shape in vars(module).values()
        if isinstance(shape, type) and is_dataclass(shape)
        for field in fields(shape)
        if field.default is not MISSING
    }
    assert json.loads(json.dumps(defaults)) == json.loads((DATA / "defaults.json").read_bytes())


def fight_with(sector, **changes):
    rules = one_sector(sector, fare=0)
    (only,) = rules.voyage.sectors
    only = replace(only, guardian=replace(only.guardian, **changes))
    rules = replace(rules, voyage=replace(rules.voyage, sectors=(only,)))
    return at_the_guardian(Setup("voyage", "normal", 0, rules)).world


def test_a_guardian_is_fought_by_its_armour_and_not_by_its_name():
    world = fight_with("drift", armour="mirrors")
    play(world, 5 * SECOND)
    assert (world.rules.guardian.name, type(world.guardian.armour)) == ("sentry", Mirrors)
    assert {star.role for star in world.field.stars.all} == {"mirror"}


@pytest.mark.parametrize("change", [{"coupling": 150}, {"run": 40}, {"last_call": 200}], ids=str)
def test_the_train_runs_by_its_row_of_the_table(change):
    usual, changed = fight_with("wrecks"), fight_with("wrecks", **change)
    for world in (usual, changed):
        world.astronaut.shielded = True
        play(world, 12 * SECOND)
    assert usual.checksum() != changed.checksum()
