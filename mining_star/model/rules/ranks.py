"""Voyage's ranks. Each adds one rule to those of the ranks below it."""

from typing import Any

from mining_star.model.rules.parts import Pattern
from mining_star.model.rules.variant_shapes import Hardships
from mining_star.model.units import SECOND

# By name, from rank 1: the figures of ``Hardships`` that each sets.
RANKS: dict[str, dict[str, Any]] = {
    "short_fuse": {"chain_life": 6 * SECOND},
    "toll": {"toll": 5},
    "booby_traps": {"trap": Pattern("ring", ways=12, spacing=30, pace=0.75), "trap_odds": 20},
    "rations": {"potions": 1},
    "escort": {"escort": 10},
    "leading_shots": {"lead": 20},
    "falling_stars": {"stars_crumble": True},
    "scars": {"scars": True, "weak_potions": True},
}


def hardships_at(rank: int) -> Hardships:
    values = {name: value for row in list(RANKS.values())[:rank] for name, value in row.items()}
    return Hardships(rank, **values)
