"""The figures of a Rush: its beat, its waves, and the phrases that they play."""

from dataclasses import dataclass
from typing import Annotated, Literal

from mining_star.model.rules.names import PhraseName
from mining_star.model.rules.parts import Pattern
from mining_star.model.rules.twist_shapes import Zone
from mining_star.model.units import MINUTE, Few, Speed, Within

BEATS_A_BAR = 4

Bearing = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]  # of a gun, from the miner's star
Beat = Annotated[tuple[Bearing, ...], Within(0, 3)]  # the guns that fire on it
Medal = Literal["bronze", "silver", "gold"]
Score = Annotated[int, Within(0, 10**9)]


@dataclass(frozen=True)
class Phrase:
    """An order of fire, which a wave plays round and round."""

    name: PhraseName
    beats: Annotated[tuple[Beat, ...], Within(1, 32)]

    @property
    def bearings(self) -> list[Bearing]:
        """Of its guns, in the order in which they first fire."""
        return list(dict.fromkeys(bearing for beat in self.beats for bearing in beat))


@dataclass(frozen=True)
class RushWave:
    """A stretch of the run. Its first bar is silent, and announces the phrase that it was dealt."""

    bars: Annotated[int, Within(2, 32)]
    pattern: Pattern  # what its guns fire
    phrases: Annotated[tuple[Phrase, ...], Within(1, 24)]


@dataclass(frozen=True)
class Medals:
    """The score that each takes."""

    bronze: Score
    silver: Score
    gold: Score

    def won_by(self, score: int) -> Medal | None:
        """The best that a score takes."""
        if score >= self.gold:
            return "gold"
        if score >= self.silver:
            return "silver"
        return "bronze" if score >= self.bronze else None


@dataclass(frozen=True)
class RushRules:
    """Guns slide round a rim to keep their bearings from the miner. A shot flies for one beat."""

    beat: Annotated[int, Within(20, 60)]  # ticks
    waves: Annotated[tuple[RushWave, ...], Within(1, 12)]
    star_zone: Zone
    rim: Zone
    glide: Speed  # of a gun, to its place on the rim
    # After a star breaks or a hit, guns hold their fire for so many ticks, unless the astronaut
    # has been on a star for ``settle`` ticks.
    respite: Annotated[int, Within(0, MINUTE)]
    settle: Annotated[int, Within(1, MINUTE)]
    mends: Few  # hearts that each new wave gives back
    turn: Annotated[int, Within(1, 32)]  # bars for which the guns keep to one of two who are apart
    medals: Medals

    def __post_init__(self) -> None:
        rim, zone = self.rim, self.star_zone
        is_across = rim.left < zone.left <= zone.right < rim.right
        if not (is_across and rim.top < zone.top <= zone.bottom < rim.bottom):
            raise ValueError("star_zone is not within the rim")

    @property
    def bar(self) -> int:
        """In ticks."""
        return BEATS_A_BAR * self.beat

    @property
    def length(self) -> int:
        """In ticks."""
        return self.bar * sum(wave.bars for wave in self.waves)
