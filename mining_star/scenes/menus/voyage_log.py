"""What the end of a voyage shows: its route, gadgets and best chain, and what it brought nearer."""

from typing import NamedTuple

from pygame import Rect

from mining_star.model.rules.ranks import RANKS
from mining_star.model.rules.variant_shapes import TOP_RANK
from mining_star.model.world import World
from mining_star.progress.feats import FEATS, Feat
from mining_star.session.session import Session
from mining_star.storage.records import Records
from mining_star.text.catalogue import Texts
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CORAL, CREAM, GOLD, LIME, MIST, WHITE
from mining_star.ui.sheets import Icon, Style

LOG_HEIGHT = 348
GADGET_PITCH, MOST_NAMED = 64, 4


class Nearest(NamedTuple):
    """What is still to unlock, and how much of the way to it has been come."""

    words: str
    share: float


def opened(texts: Texts, records: Records) -> list[str]:
    """By the latest run: a rank and suits first, and then its other achievements."""
    fresh, rank = records.progress.fresh, records.progress.open_rank
    suits = {feat.name: feat.opens for feat in FEATS if feat.opens}
    ranks = [_rank_name(texts, rank)] if "rank" in fresh and rank else []
    worn = [texts("log.suit", suit=texts(f"suit.{suits[n]}")) for n in fresh if n in suits]
    badges = [f"achievement.{name}" for name in fresh if name not in suits]
    return ranks + worn + [texts(key) for key in badges if key in texts]


def nearest(texts: Texts, records: Records, session: Session) -> Nearest | None:
    """A suit or the next rank or, once those are all open, another achievement."""
    progress, world, voyage = records.progress, session.world, session.world.voyage
    assert voyage

    def towards(feat: Feat) -> Nearest:
        best, how = progress.best_at(feat.name), texts(f"feat.{feat.name}", goal=feat.goal)
        what = texts(f"achievement.{feat.name}")
        what = texts("log.suit", suit=texts(f"suit.{feat.opens}")) if feat.opens else what
        words = texts("log.towards", name=what, how=how, best=best, goal=feat.goal)
        return Nearest(words, best / feat.goal)

    left = [feat for feat in FEATS if feat.name not in records.achievements]
    locked = [towards(feat) for feat in left if feat.opens]
    if (rank := progress.open_rank) < TOP_RANK:
        counts = session.run.setup.difficulty == "normal" and not world.continues
        at_it = counts and world.rules.hardships.rank == rank and world.outcome != "escaped"
        share = (len(voyage.route) - 1) / len(voyage.plan.legs) if at_it else 0
        how = texts("log.get_home", rank=rank)
        words = texts("form.named", name=_rank_name(texts, rank + 1), text=how)
        locked.append(Nearest(words, share))
    return max(locked or map(towards, left), key=lambda each: each.share, default=None)


def _rank_name(texts: Texts, rank: int) -> str:
    return texts("log.rank", rank=rank, rule=texts(f"rank.{list(RANKS)[rank - 1]}"))


def draw_voyage_log(paint: Painter, session: Session, records: Records, panel: Rect) -> None:
    texts, world, content = paint.texts, session.world, inside(panel, left=28, right=28)
    paint.panel(Style.PANEL, panel)
    _draw_route(paint, world, inside(content, top=20, height=72))
    _draw_gadgets(paint, world, inside(content, top=96, height=64))

    line = inside(content, top=160, height=LINE_HEIGHT)
    paint.icon(Icon.CHAIN, line.x + 16, line.centery)
    chain = texts("log.best_chain", chain=world.best_chain)
    suits = " + ".join(texts(f"suit.{name}") for name in dict.fromkeys(world.rules.suits))
    paint.row(chain, texts("log.suit", suit=suits), inside(line, left=44), WHITE, MIST)

    lines = inside(content, top=192, height=2 * LINE_HEIGHT)
    if new := [] if session.practice else opened(texts, records):
        things, more = texts.listed(new[:MOST_NAMED]), len(new) - MOST_NAMED
        key = "log.opened_and_more" if more > 0 else "log.opened"
        paint.say(key, lines, LIME, things=things, more=more)
    else:
        paint.say("log.nothing_opened", lines, ASH)

    lines = inside(content, top=256, right=152, height=2 * LINE_HEIGHT)
    if near := nearest(texts, records, session):
        paint.say("log.nearest", lines, CREAM, what=near.words)
        paint.bar(inside(content, top=276, right=0, width=140, height=24), near.share, GOLD)
    else:
        paint.say("log.all_open", lines, GOLD)


def _draw_gadgets(paint: Painter, world: World, line: Rect) -> None:
    pitch = min(GADGET_PITCH, line.width // max(1, len(world.gadgets)))
    for index, gadget in enumerate(world.gadgets):
        icon = paint.art.frame(sheets.GADGETS, gadget.name)
        paint.picture(icon, line.x + (index + 0.5) * pitch, line.centery)
    if not world.gadgets:
        paint.say("log.no_gadgets", line, ASH)


def _draw_route(paint: Painter, world: World, line: Rect) -> None:
    assert world.voyage
    route = world.voyage.route
    for leg, box in enumerate(row(line, len(world.voyage.plan.legs), gap=4)):
        paint.panel(Style.SLOT, box)
        if leg >= len(route):
            paint.icon(Icon.PADLOCK, *box.center)
            continue
        is_lost_there = leg == len(route) - 1 and world.outcome != "escaped"
        words = box.inflate(-12, -8)
        paint.say(
            f"sector.{route[leg].name}", words, CORAL if is_lost_there else LIME, align="centre"
        )
