"""Voyage's achievements. Each has a count, to show how near it is, and three open a suit."""

from collections import Counter
from collections.abc import Callable, Container
from typing import NamedTuple

from mining_star.model.rules.names import SuitName
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.model.world import World


class Feat(NamedTuple):
    """It is won once its count reaches the goal within one voyage."""

    name: str
    goal: int
    count_in: Callable[[World], int]
    opens: SuitName | None = None
    is_about_danger: bool = False  # and so is not counted in a run that had no damage on


def _largest_family(world: World) -> int:
    return max(Counter(FAMILY_OF[gadget.name] for gadget in world.gadgets).values(), default=0)


FEATS = (
    Feat("voyager", 1, lambda w: w.outcome == "escaped"),
    Feat("long_chain", 20, lambda w: w.best_chain, "anchor"),
    Feat("scrapper", 10, lambda w: w.mined["scrap"], "wrecker"),
    Feat("thin_air", 5, lambda w: w.feat_counts.breathless_blocks, "diver", is_about_danger=True),
    Feat("flawless", 1, lambda w: w.feat_counts.guardians_beaten_unhit, is_about_danger=True),
    Feat("sunbather", 5, lambda w: w.feat_counts.flares_blocked),
    Feat("hat_trick", 3, lambda w: w.feat_counts.most_blocks_in_a_second),
    Feat("specialist", 4, _largest_family),
    Feat("one_trip", 1, lambda w: w.feat_counts.fares_paid_at_once, is_about_danger=True),
)
FEAT_FOR = {feat.opens: feat for feat in FEATS if feat.opens}


def counts(world: World) -> dict[Feat, int]:
    """How far this run has come with each."""
    if not world.voyage:
        return {}
    due = (feat for feat in FEATS if not (feat.is_about_danger and world.was_shielded))
    return {feat: int(feat.count_in(world)) for feat in due}


def is_open(suit: SuitName, achievements: Container[str]) -> bool:
    return suit not in FEAT_FOR or FEAT_FOR[suit].name in achievements
