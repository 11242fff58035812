"""The shop's cards: what an item does, what it costs and whether it can be had."""

from pygame import Rect

from mining_star.model.rules import Offer, Rules
from mining_star.model.rules.names import ItemName
from mining_star.model.rules.ranks import RANKS, hardships_at
from mining_star.model.shop.items import ITEMS, Refusal
from mining_star.model.units import SECOND
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.model.world import World
from mining_star.storage.bindings import Device
from mining_star.text.catalogue import Texts
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CORAL, CREAM, LIME, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.typesetter import cap


def describe(texts: Texts, rules: Rules, item: ItemName) -> str:
    effect, values = ITEMS[item].card(rules)
    return texts(f"effect.{effect}", **values)


def describe_rank(texts: Texts, rank: int) -> str:
    """The name of the rule that it adds, and what that is."""
    if not rank:
        return texts("hangar.rank_zero")
    name, rules = list(RANKS)[rank - 1], hardships_at(rank)
    values = {"seconds": rules.chain_life // SECOND, "toll": rules.toll, "potions": rules.potions}
    return f"{texts(f'rank.{name}')}: {texts(f'rank_of.{name}', **values)}"


def draw_item(paint: Painter, name: str, x: float, y: float) -> None:
    """A gadget is on its family's mount."""
    if family := FAMILY_OF.get(name):
        paint.picture(paint.art.frame(sheets.GADGET_MOUNTS, family), x, y)
    paint.picture(paint.art.frame(sheets.GADGETS if family else sheets.ITEMS, name), x, y)


def draw_card(
    paint: Painter, world: World, offer: Offer, box: Rect, digit: int, focused: bool
) -> None:
    refusal, price = world.shop.refusal(offer), world.shop.price(offer)
    wanted = refusal in (None, Refusal.TOO_DEAR)
    style = Style.AFFORDABLE if refusal is None else Style.CARD if wanted else Style.DIM
    paint.panel(Style.FOCUS if focused else style, box)
    if paint.device is Device.KEYS:
        paint.write(cap(str(digit)), inside(box, left=12, width=56, top=16, height=44))
    words = inside(box, left=16, right=16)
    tag = inside(words, top=212, height=56)
    if offer.item in FAMILY_OF:  # a wide card, since a gadget takes more words
        draw_item(paint, offer.item, box.x + 112, box.y + 60)
        name = inside(box, left=168, right=64, top=28, height=2 * LINE_HEIGHT)
        effect = inside(words, top=108, height=100)
    else:
        draw_item(paint, offer.item, box.centerx, box.y + 64)
        name = inside(words, top=116, height=LINE_HEIGHT)
        effect = inside(words, top=148, height=2 * LINE_HEIGHT)
    paint.say(f"item.{offer.item}", name, CREAM if wanted else MIST, align="centre")
    does = describe(paint.texts, world.rules, offer.item)
    paint.write(does, effect, WHITE if wanted or focused else ASH, align="centre")
    if offer.item == "potion" and (stock := world.rules.hardships.potions):
        left = inside(box, left=12, width=56, top=64, height=LINE_HEIGHT)
        paint.write(f"\u00d7{stock - world.field.potions_sold}", left, SKY, align="centre")
    if wanted:
        paint.panel(Style.SLOT, tag)
        paint.write(paint.gold(price), tag, CORAL if refusal else LIME, MEDIUM, "centre")
    else:
        paint.say(f"card.{refusal}", tag, SKY, align="centre", price=paint.gold(price))
    if refusal:
        badge = Icon.PADLOCK if refusal in (Refusal.TOO_DEAR, Refusal.RATIONED) else Icon.CHECK
        paint.icon(badge, box.right - 36, box.y + 36)
