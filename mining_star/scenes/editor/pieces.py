"""The things on a trial's field, and the trial that results from changing one of them."""

from dataclasses import replace
from math import dist
from typing import Any, Literal, NamedTuple

from mining_star.model.rules.trial_shapes import (
    ACROSS,
    DOWNWARD,
    MOST_GUNS,
    MOST_HULKS,
    MOST_STARS,
    Trial,
    TrialGun,
    TrialPlace,
    TrialStar,
)

Tool = Literal["stars", "guns", "hulks"]
Kind = Literal[Tool, "starts"]  # each is the name of a field of ``Trial``
Thing = TrialStar | TrialGun | TrialPlace
Point = tuple[int, int]

GRID = 20
MOST: dict[Tool, int] = {"stars": MOST_STARS, "guns": MOST_GUNS, "hulks": MOST_HULKS}
RADIUS: dict[Kind, int] = {"starts": 52, "stars": 52, "guns": 56, "hulks": 96}
PARTNER_ASIDE = 7 * GRID


class Piece(NamedTuple):
    """Which of a trial's things."""

    kind: Kind
    number: int


def things(trial: Trial, kind: Kind) -> tuple[Thing, ...]:
    found: tuple[Thing, ...] = getattr(trial, kind)
    return found


def thing(trial: Trial, piece: Piece) -> Thing:
    return things(trial, piece.kind)[piece.number]


def place_of(trial: Trial, piece: Piece) -> Point:
    found = thing(trial, piece)
    return found.x, found.y


def piece_at(trial: Trial, point: Point) -> Piece | None:
    """The nearest of those that cover it."""
    pieces = [Piece(kind, number) for kind in RADIUS for number in range(len(things(trial, kind)))]
    away = {piece: dist(place_of(trial, piece), point) for piece in pieces}
    covering = [piece for piece in pieces if away[piece] <= RADIUS[piece.kind]]
    return min(covering, key=away.__getitem__, default=None)


def snapped(x: float, y: float) -> Point:
    """The nearest point of the grid at which a thing may stand."""
    x, y = min(max(x, ACROSS.low), ACROSS.high), min(max(y, DOWNWARD.low), DOWNWARD.high)
    return round(x / GRID) * GRID, round(y / GRID) * GRID


def added(trial: Trial, kind: Kind, new: Thing) -> Trial:
    return _with(trial, kind, (*things(trial, kind), new))


def changed(trial: Trial, piece: Piece, **changes: Any) -> Trial:
    row = list(things(trial, piece.kind))
    row[piece.number] = replace(row[piece.number], **changes)
    return _with(trial, piece.kind, tuple(row))


def may_remove(trial: Trial, piece: Piece) -> bool:
    return piece.kind != "starts" or trial.players > 1


def removed(trial: Trial, piece: Piece) -> Trial:
    row = things(trial, piece.kind)
    return _with(trial, piece.kind, row[: piece.number] + row[piece.number + 1 :])


def for_players(trial: Trial, players: int) -> Trial:
    """A second player starts beside the first."""
    first = trial.starts[0]
    aside = PARTNER_ASIDE if first.x + PARTNER_ASIDE <= ACROSS.high else -PARTNER_ASIDE
    return replace(trial, starts=(*trial.starts, TrialPlace(first.x + aside, first.y))[:players])


def _with(trial: Trial, kind: Kind, row: tuple[Thing, ...]) -> Trial:
    changes: dict[str, Any] = {kind: row}
    return replace(trial, **changes)
