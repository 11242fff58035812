"""What the alien says of its own accord: the story, its greetings and its farewells."""

from typing import Literal, get_args

from mining_star.model.events import Kind
from mining_star.model.world import World
from mining_star.session.stage import CROWDED, LAST_STRETCH

Greeting = Literal[
    "greeting", "can_go_home", "hurt", "rich_bag", "nearly", "crowded", "empty_handed", "halfway"
]
SmallTalk = Literal["again_1", "again_2", "again_3"]
Farewell = Literal["bye_1", "bye_2", "bye_3", "bye_hurt"]

RICH_BAG = 1_500


def greeting(world: World) -> Greeting | SmallTalk:
    """The first of these that is true of the run. Each is a text under ``[alien]``."""
    player, fare = world.player, world.rules.fare
    share = (world.purse.gold + player.bag_worth) / fare if fare else 0
    visits = _visits(world)
    news: dict[Greeting, bool] = {
        "can_go_home": share >= 1,
        "greeting": visits <= 1,
        "hurt": is_badly_hurt(world),
        "rich_bag": player.bag_worth >= RICH_BAG,
        "empty_handed": not player.bag,
        "nearly": share >= LAST_STRETCH,
        "halfway": share >= 1 / 2,
        "crowded": len(world.field.turrets.all) >= CROWDED,
    }
    small_talk: tuple[SmallTalk, ...] = get_args(SmallTalk)
    return next((line for line in news if news[line]), small_talk[visits % len(small_talk)])


def farewell(world: World) -> Farewell:
    usual: tuple[Farewell, ...] = ("bye_1", "bye_2", "bye_3")
    return "bye_hurt" if is_badly_hurt(world) else usual[_visits(world) % len(usual)]


def is_badly_hurt(world: World) -> bool:
    return 2 * world.astronaut.hearts <= world.astronaut.rules.hearts


def _visits(world: World) -> int:
    return sum(happening.kind is Kind.SHOP_OPENED for happening in world.history)
