"""What the alien says of its own accord: its greetings, its farewells and its news."""

from typing import Literal, get_args

from mining_star.model.events import Kind
from mining_star.model.units import SECOND
from mining_star.model.world import World
from mining_star.session.stage import CROWDED, LAST_STRETCH

Greeting = Literal[
    "greeting", "can_go_home", "hurt", "rich_bag", "nearly", "crowded", "empty_handed", "halfway"
]
SmallTalk = Literal["again_1", "again_2", "again_3"]
Farewell = Literal["bye_1", "bye_2", "bye_3", "bye_hurt"]

RICH_BAG = 1_500
AT_THE_SHOP = (Kind.SHOP_OPENED, Kind.SOLD, Kind.BOUGHT)
NEWS_TICKS, FAREWELL_TICKS = 6 * SECOND, 3 * SECOND // 2


def greeting(world: World) -> Greeting | SmallTalk:
    """The first of these that is true of the run. Each is a text under ``[alien]``."""
    worth, fare = sum(player.bag_worth for player in world.shop.customers), world.rules.fare
    share = (world.purse.gold + worth) / fare if fare else 0
    visits = _visits(world)
    news: dict[Greeting, bool] = {
        "can_go_home": share >= 1,
        "greeting": visits <= 1,
        "hurt": is_badly_hurt(world),
        "rich_bag": worth >= RICH_BAG,
        "empty_handed": not worth,
        "nearly": share >= LAST_STRETCH,
        "halfway": share >= 1 / 2,
        "crowded": len(world.field.turrets.all) >= CROWDED,
    }
    small_talk: tuple[SmallTalk, ...] = get_args(SmallTalk)
    return next((line for line in news if news[line]), small_talk[visits % len(small_talk)])


def remark(world: World) -> str | None:
    """The key of what it calls out on the field just now."""
    mined_out = world.rules.stars.mined_out
    last = world.history[-1] if world.history else None
    ticks = world.field.ticks
    if not world.has_alien:
        return None
    if world.is_teaching or (world.voyage and world.voyage.plan.dash and world.tick < NEWS_TICKS):
        return "voyage.welcome"
    if mined_out and 0 <= ticks - mined_out < NEWS_TICKS:
        return "voyage.mined_out"
    if world.voyage and ticks < NEWS_TICKS:
        return f"twist.{world.voyage.sector.name}"
    if last and last.kind in AT_THE_SHOP and world.tick - last.tick < FAREWELL_TICKS:
        return f"alien.{_farewell(world)}"
    return None


def _farewell(world: World) -> Farewell:
    usual: tuple[Farewell, ...] = ("bye_1", "bye_2", "bye_3")
    return "bye_hurt" if is_badly_hurt(world) else usual[_visits(world) % len(usual)]


def is_badly_hurt(world: World) -> bool:
    return any(2 * astronaut.hearts <= astronaut.rules.hearts for astronaut in world.astronauts)


def _visits(world: World) -> int:
    return sum(happening.kind is Kind.SHOP_OPENED for happening in world.history)
