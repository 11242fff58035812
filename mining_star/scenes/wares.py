"""The shop's cards: what an item does, what it costs and whether it can be had."""

from pygame import Rect

from mining_star.model.rules import SECOND, ItemName, Offer, Rules
from mining_star.model.shop import Refusal, find_gear
from mining_star.model.world import World
from mining_star.storage.bindings import Device
from mining_star.storage.texts import Texts
from mining_star.ui.art import Icon
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CORAL, CREAM, LIME, MIST, SKY, WHITE
from mining_star.ui.panel import Frame
from mining_star.ui.text import MEDIUM, cap


def describe(texts: Texts, rules: Rules, item: ItemName) -> str:
    if pickaxe := find_gear(item, rules.pickaxes):
        return texts("effect.pickaxe" if pickaxe.power else "effect.blunt", power=pickaxe.power)
    if tank := find_gear(item, rules.tanks):
        return texts("effect.tank", units=tank.units, seconds=tank.interval // SECOND)
    return texts(f"effect.{item}")


def draw_card(
    paint: Painter, world: World, offer: Offer, box: Rect, digit: int, focused: bool
) -> None:
    refusal, price = world.shop.refusal(offer), world.shop.price(offer)
    wanted = refusal in (None, Refusal.TOO_DEAR)
    style = Frame.AFFORDABLE if refusal is None else Frame.CARD if wanted else Frame.DIM
    paint.frame(Frame.FOCUS if focused else style, box)
    if paint.device is Device.KEYS:
        paint.write(cap(str(digit)), Rect(box.x + 12, box.y + 16, 56, 44))
    paint.item(offer.item, box.centerx, box.y + 64)

    def line(top: int, height: int) -> Rect:
        return Rect(box.x + 16, box.y + top, box.width - 32, height)

    paint.say(f"item.{offer.item}", line(116, 32), CREAM if wanted else MIST, align="centre")
    effect = describe(paint.texts, world.rules, offer.item)
    paint.write(effect, line(148, 64), WHITE if wanted or focused else ASH, align="centre")
    if wanted:
        paint.frame(Frame.SLOT, line(212, 56))
        paint.write(paint.gold(price), line(216, 48), CORAL if refusal else LIME, MEDIUM, "centre")
    else:
        paint.say(f"card.{refusal}", line(216, 48), SKY, align="centre", price=paint.gold(price))
    if refusal:
        badge = Icon.PADLOCK if refusal is Refusal.TOO_DEAR else Icon.CHECK
        paint.icon(badge, box.right - 36, box.y + 36)
