import pytest

from mining_star.model.events import Kind
from mining_star.model.rules import ENDLESS, Pattern
from tests.helpers import (
    CLOSE,
    MINE,
    MINERAL,
    OPEN,
    SELL,
    add_star,
    bring_turret,
    buy,
    in_shop,
    kinds,
    play,
    put,
    quiet_world,
)


def answer(world, command):
    event = world.step(command)[0]
    return event.kind, event.name, event.amount


@pytest.mark.parametrize(
    ("key", "item", "price"),
    [
        (1, "stone_pickaxe", 1_000),
        (2, "steel_pickaxe", 5_000),
        (3, "potion", 100),
        (4, "small_tank", 500),
        (5, "big_tank", 2_500),
        (6, "ticket", 15_000),
    ],
)
def test_prices_and_the_sum_missing(key, item, price):
    world = in_shop(gold=price - 30)
    world.astronaut.hearts = 1
    assert answer(world, buy(key)) == (Kind.REFUSED, "too_dear", 30)
    world.purse.gold += 30
    assert answer(world, buy(key)) == (Kind.BOUGHT, item, price)
    assert world.purse.gold == 0


@pytest.mark.parametrize(("key", "power"), [(1, 2), (2, 5)])
def test_pickaxes(key, power):
    world = in_shop(gold=5_000)
    world.step(buy(key))
    assert world.astronaut.pickaxe.power == power


@pytest.mark.parametrize(("key", "units", "seconds"), [(4, 4, 12), (5, 5, 15)])
def test_tanks_come_filled(key, units, seconds):
    world = in_shop(gold=5_000)
    world.step(buy(key))
    world.step(CLOSE)
    play(world, seconds * 60 - 1)
    assert world.astronaut.oxygen == units
    play(world, 1)
    assert world.astronaut.oxygen == units - 1


def test_a_potion_heals_fully_any_number_of_times_but_not_at_full_health():
    world = in_shop(gold=300)
    for _ in range(2):
        world.astronaut.hearts = 1
        world.step(buy(3))
        assert world.astronaut.hearts == 5
    assert answer(world, buy(3)) == (Kind.REFUSED, "health_full", 0)
    assert world.purse.gold == 100


@pytest.mark.parametrize(("lesser", "better"), [(1, 2), (4, 5)])
def test_gear_sells_once_and_never_downwards(lesser, better):
    world = in_shop(gold=20_000)
    assert answer(world, buy(better))[0] is Kind.BOUGHT
    gold = world.purse.gold
    assert answer(world, buy(better)) == (Kind.REFUSED, "sold_out", 0)
    assert answer(world, buy(lesser)) == (Kind.REFUSED, "gear_is_better", 0)
    assert world.purse.gold == gold


def test_selling():
    world = in_shop()
    assert answer(world, SELL) == (Kind.REFUSED, "nothing_to_sell", 0)
    world.player.bag += [*MINERAL.values(), MINERAL["coal"]]
    assert answer(world, SELL) == (Kind.SOLD, "", 1_090)
    assert (world.purse.gold, world.purse.earned, world.player.bag) == (1090, 1090, [])


def test_the_ticket_ends_the_run():
    world = in_shop(gold=15_000)
    assert kinds(world.step(buy(6))) == [Kind.BOUGHT, Kind.ESCAPED]
    assert world.outcome == "escaped"


def test_nothing_is_traded_away_from_the_alien():
    world = quiet_world()
    world.purse.gold = 20_000
    world.player.bag.append(MINERAL["gold"])
    assert [world.step(command) for command in (OPEN, SELL, buy(6), CLOSE)] == [[]] * 4
    assert world.astronaut.safety == 0


def test_leaving_gives_a_moment_of_safety():
    world = in_shop()
    world.step(CLOSE)
    assert world.astronaut.safety == 60


def test_endless_sells_jammers_at_a_rising_price_instead_of_a_ticket():
    world = in_shop(gold=10_000, rules=ENDLESS)
    assert answer(world, buy(6)) == (Kind.REFUSED, "no_turret", 0)
    for ways in (3, 4, 5):
        bring_turret(world, Pattern("fan", ways, 15))
    assert [answer(world, buy(6))[1:] for _ in "ab"] == [("jammer", 2_000), ("jammer", 2_500)]
    assert [turret.pattern.ways for turret in world.field.turrets.all] == [3]
    assert world.outcome is None


def test_opening_the_shop_loses_the_work_on_a_star():
    world = quiet_world()
    put(world, 1400, 150)
    add_star(world, "emerald")
    play(world, 30, MINE)
    world.step(OPEN)
    assert (world.player.mining.star, world.player.mining.ticks) == (None, 0)
