"""The shop's cards: what an item does, what it costs and whether it can be had."""

from typing import NamedTuple, cast

from pygame import Rect

from mining_star.model.rules import Offer, Rules
from mining_star.model.rules.names import GadgetName, ItemName
from mining_star.model.rules.ranks import RANKS, hardships_at
from mining_star.model.shop.items import ITEMS, Refusal
from mining_star.model.units import SECOND
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.model.world import World
from mining_star.storage.bindings import Device
from mining_star.text.catalogue import Texts
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT, grid, inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CORAL, CREAM, LIME, MIST, SKY, WHITE
from mining_star.ui.sheets import Icon, Style
from mining_star.ui.typesetter import cap

TALL = 268  # a card that has room for its picture above its words


def describe(texts: Texts, rules: Rules, item: ItemName) -> str:
    effect, values = ITEMS[item].card(rules)
    return texts(f"effect.{effect}", **values)


def describe_rank(texts: Texts, rank: int) -> str:
    """The name of the rule that it adds, and what that is."""
    if not rank:
        return texts("hangar.rank_zero")
    name, rules = list(RANKS)[rank - 1], hardships_at(rank)
    values = {"seconds": rules.chain_life // SECOND, "toll": rules.toll}
    return texts("form.named", name=texts(f"rank.{name}"), text=texts(f"rank_of.{name}", **values))


def draw_item(paint: Painter, name: str, x: float, y: float) -> None:
    """A gadget is on its family's mount."""
    if family := FAMILY_OF.get(name):
        paint.picture(paint.art.frame(sheets.GADGET_MOUNTS, family), x, y)
    paint.picture(paint.art.frame(sheets.GADGETS if family else sheets.ITEMS, name), x, y)


def draw_name(paint: Painter, name: GadgetName, box: Rect) -> None:
    """A gadget's picture, and beside that its name and its family."""
    paint.picture(paint.art.frame(sheets.GADGETS, name), box.x + 32, box.centery)
    upper, lower = grid(inside(box, left=76, height=2 * LINE_HEIGHT - 4), 1, 2, gap=-4)
    paint.say(f"item.{name}", upper, CREAM)
    paint.say(f"family.{FAMILY_OF[name]}", lower, SKY)


class Parts(NamedTuple):
    """Where things go on a card in the shop."""

    picture: tuple[int, int]
    name: Rect
    effect: Rect
    tag: Rect
    key: Rect
    stock: Rect
    badge: tuple[int, int]


def _tall_parts(box: Rect) -> Parts:
    words = inside(box, left=16, right=16)
    return Parts(
        picture=(box.centerx, box.y + 64),
        name=inside(words, top=116, height=LINE_HEIGHT),
        effect=inside(words, top=148, height=2 * LINE_HEIGHT),
        tag=inside(words, top=212, height=56),
        key=inside(box, left=12, width=56, top=16, height=44),
        stock=inside(box, left=12, width=56, top=64, height=LINE_HEIGHT),
        badge=(box.right - 36, box.y + 36),
    )


def _close_parts(box: Rect) -> Parts:
    """The picture is beside the words, and the key beside the price."""
    tag = inside(box, right=12, width=204, bottom=12, height=52)
    return Parts(
        picture=(box.x + 56, box.y + 88),
        name=inside(box, left=40, right=40, top=12, height=LINE_HEIGHT),
        effect=inside(box, left=96, right=8, top=56, height=2 * LINE_HEIGHT),
        tag=tag,
        key=inside(tag, left=-52, width=52),
        stock=inside(box, left=8, width=40, top=44, height=LINE_HEIGHT),
        badge=(box.right - 28, box.y + 28),
    )


def draw_card(
    paint: Painter, world: World, offer: Offer, box: Rect, digit: int, focused: bool
) -> None:
    """Of a gadget's, all but its face."""
    refusal, price = world.shop.refusal(offer), world.shop.price(offer)
    wanted = refusal in (None, Refusal.TOO_DEAR)
    style = Style.AFFORDABLE if refusal is None else Style.CARD if wanted else Style.DIM
    paint.panel(Style.FOCUS if focused else style, box)
    is_gadget = offer.item in FAMILY_OF
    is_close = is_gadget or box.height < TALL
    parts = _close_parts(box) if is_close else _tall_parts(box)
    picture, name, effect, tag, key, stock, badge = parts
    if paint.device is Device.KEYS:
        paint.write(cap(str(digit)), key)
    if is_gadget:
        foot = inside(box, left=16, width=260, bottom=8, height=2 * LINE_HEIGHT)
        draw_name(paint, cast(GadgetName, offer.item), foot)
    else:
        draw_item(paint, offer.item, *picture)
        paint.say(f"item.{offer.item}", name, CREAM if wanted else MIST, align="centre")
        does = describe(paint.texts, world.rules, offer.item)
        paint.write(does, effect, WHITE if wanted or focused else ASH, align="centre")
    if offer.item == "potion" and (ration := world.rules.hardships.potions):
        paint.write(f"\u00d7{ration - world.field.potions_sold}", stock, SKY, align="centre")
    if wanted:
        paint.panel(Style.SLOT, tag)
        paint.write(paint.gold(price), tag, CORAL if refusal else LIME, MEDIUM, "centre")
    else:
        why = paint.texts(f"card.{refusal}", price=paint.gold(price))
        why = why.replace(" \u00b7 ", "\n") if is_close else why
        paint.write(why, inside(tag, height=2 * LINE_HEIGHT), SKY, align="centre")
    if refusal:
        is_locked = refusal in (Refusal.TOO_DEAR, Refusal.RATIONED)
        paint.icon(Icon.PADLOCK if is_locked else Icon.CHECK, *badge)
