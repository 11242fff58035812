"""The settings of the chosen piece, or of the whole field, each as a dial."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from mining_star.model.rules.trial import BARE, PATTERNS
from mining_star.model.rules.trial_shapes import (
    GUN_KINDS,
    LENDABLE,
    MINERALS,
    MOST_GADGETS,
    SKIES,
    TIMING,
    TWISTS,
    WAYS,
    Trial,
)
from mining_star.model.units import SECOND
from mining_star.scenes.editor.pieces import Piece, changed, for_players
from mining_star.text.catalogue import Texts

T = TypeVar("T")

ALL_WAYS = range(int(WAYS.low), int(WAYS.high) + 1)
SPACINGS = (*range(1, 21), 24, 30, 36, 40, 45, 60, 72, 90, 120, 180)
TIMES = (
    *range(int(TIMING.low), 4 * SECOND, SECOND // 10),
    *range(4 * SECOND, 10 * SECOND, SECOND // 2),
    *range(10 * SECOND, int(TIMING.high) + 1, SECOND),
)
BLOCKS = {mineral.name: mineral.work for mineral in BARE.stars.minerals}


class Dial(NamedTuple):
    """One setting, as it stands in one trial."""

    key: str  # of its label
    reading: str
    about: str
    turned: Callable[[int], Trial]  # by -1 or 1


def dials_of(texts: Texts, trial: Trial, piece: Piece | None) -> list[Dial]:
    if piece is None:
        return _of_the_field(texts, trial)
    if piece.kind == "stars":
        return _of_a_star(texts, trial, piece)
    if piece.kind == "guns":
        return _of_a_gun(texts, trial, piece)
    return [_players(texts, trial)] if piece.kind == "starts" else []


def _of_a_star(texts: Texts, trial: Trial, piece: Piece) -> list[Dial]:
    star = trial.stars[piece.number]
    return [
        Dial(
            "editor.mineral",
            texts(f"mineral.{star.mineral}"),
            texts("editor.about_mineral", count=BLOCKS[star.mineral]),
            lambda step: changed(trial, piece, mineral=_round(MINERALS, star.mineral, step)),
        ),
        Dial(
            "editor.role",
            texts("editor.marked" if star.marked else "editor.unmarked"),
            texts("editor.about_role"),
            lambda _: changed(trial, piece, marked=not star.marked),
        ),
    ]


def _of_a_gun(texts: Texts, trial: Trial, piece: Piece) -> list[Dial]:
    gun = trial.guns[piece.number]

    def of_next_kind(step: int) -> Trial:
        usual = PATTERNS[_round(GUN_KINDS, gun.kind, step)]
        return changed(trial, piece, kind=usual.name, ways=usual.ways, spacing=int(usual.spacing))

    def along(figure: str, stops: Sequence[int]) -> Callable[[int], Trial]:
        now = getattr(gun, figure)
        return lambda step: changed(trial, piece, **{figure: _along(stops, now, step)})

    def seconds(ticks: int) -> str:
        return texts("reading.delay", seconds=round(ticks / SECOND, 2))

    kind, about_kind = texts(f"turret.{gun.kind}"), texts(f"editor_kind.{gun.kind}")
    ways, spacing = (
        texts("reading.ways", value=gun.ways),
        texts("reading.spacing", value=gun.spacing),
    )
    first, every = seconds(gun.first), seconds(gun.every)
    return [
        Dial("dial.pattern", kind, about_kind, of_next_kind),
        Dial("dial.ways", ways, texts("editor.about_ways"), along("ways", ALL_WAYS)),
        Dial("dial.spacing", spacing, texts("editor.about_spacing"), along("spacing", SPACINGS)),
        Dial("editor.first", first, texts("editor.about_first"), along("first", TIMES)),
        Dial("editor.every", every, texts("editor.about_every"), along("every", TIMES)),
    ]


def _of_the_field(texts: Texts, trial: Trial) -> list[Dial]:
    slots = range(min(len(trial.gadgets) + 1, MOST_GADGETS))
    return [
        Dial(
            "editor.sky",
            texts(f"sector.{trial.sky}"),
            texts("editor.about_sky"),
            lambda step: replace(trial, sky=_round(SKIES, trial.sky, step)),
        ),
        Dial(
            "editor.twist",
            texts(f"editor_twist.{trial.twist}"),
            texts(f"editor_twist_of.{trial.twist}"),
            lambda step: replace(trial, twist=_round(TWISTS, trial.twist, step)),
        ),
        _players(texts, trial),
        *(_gadget(texts, trial, slot) for slot in slots),
    ]


def _players(texts: Texts, trial: Trial) -> Dial:
    return Dial(
        "editor.players",
        str(trial.players),
        texts("editor.about_players"),
        lambda _: for_players(trial, 3 - trial.players),
    )


def _gadget(texts: Texts, trial: Trial, slot: int) -> Dial:
    turned = partial(_with_next_gadget, trial, slot)
    if slot == len(trial.gadgets):
        return Dial("editor.gadget", texts("editor.none"), texts("editor.about_gadget"), turned)
    name = trial.gadgets[slot]
    return Dial("editor.gadget", texts(f"item.{name}"), texts(f"promise.{name}"), turned)


def _with_next_gadget(trial: Trial, slot: int, step: int) -> Trial:
    before, after = trial.gadgets[:slot], trial.gadgets[slot + 1 :]
    choices = [(), *((name,) for name in LENDABLE if name not in before + after)]
    return replace(
        trial, gadgets=(*before, *_round(choices, trial.gadgets[slot : slot + 1], step), *after)
    )


def _round(choices: Sequence[T], now: T, step: int) -> T:
    return choices[(choices.index(now) + step) % len(choices)]


def _along(stops: Sequence[int], now: int, step: int) -> int:
    """The next stop that way, if any. A file written by hand may stand between two."""
    if step > 0:
        return min((stop for stop in stops if stop > now), default=now)
    return max((stop for stop in stops if stop < now), default=now)
