"""Where a Rush's chain broke, and what would have helped most."""

from collections import Counter
from typing import Literal, NamedTuple

from mining_star.model.rules.names import PhraseName
from mining_star.model.rush.conductor import Conductor, Link

RushTopic = Literal["no_blocks", "unbroken", "miss", "hit"]


class RushAdvice(NamedTuple):
    """The name of a text under ``[rush_advice]``, and what it may quote."""

    topic: RushTopic
    phrase: PhraseName
    breaks: int = 0  # in that phrase's wave
    total: int = 0


def breaks_of(rush: Conductor) -> list[Link]:
    return [link for link in rush.links if link.broken_by]


def worst_break(rush: Conductor) -> Link | None:
    """That of the longest chain."""
    return max(breaks_of(rush), key=lambda link: link.chain, default=None)


def advise_on(rush: Conductor) -> RushAdvice:
    """It names the wave with the most breaks or, of two such, the one that cost more blocks."""
    breaks = breaks_of(rush)
    if not breaks:
        return RushAdvice("unbroken" if rush.links else "no_blocks", rush.wave.phrase.name)
    phrase, own = max(
        ((wave.phrase, [k for k in breaks if k.tick in wave.ticks]) for wave in rush.waves),
        key=lambda pair: (len(pair[1]), sum(link.chain for link in pair[1])),
    )
    causes = Counter(link.broken_by for link in own)
    topic: RushTopic = "hit" if causes["hit"] > causes["miss"] else "miss"
    return RushAdvice(topic, phrase.name, len(own), len(breaks))
