"""Every number of the game, once.

``shapes`` says which figures there are and what values they may take. ``escape`` gives them their
values, for Normal and for each mode that is made from it.
"""

from mining_star.model.rules.escape import ENDLESS, HARD, NORMAL, RELAXED, TURRET_RANGE
from mining_star.model.rules.names import ItemName, MineralName, PatternName
from mining_star.model.rules.shapes import (
    AsteroidRules,
    AstronautRules,
    BulletRules,
    FieldRules,
    Mineral,
    Offer,
    Pattern,
    Pickaxe,
    Rules,
    StarRules,
    Tank,
    TurretRules,
    Wave,
)
from mining_star.model.rules.units import HEIGHT, LONGEST_RUN, MINUTE, SECOND, WIDTH

__all__ = [
    "ENDLESS",
    "HARD",
    "HEIGHT",
    "LONGEST_RUN",
    "MINUTE",
    "NORMAL",
    "RELAXED",
    "SECOND",
    "TURRET_RANGE",
    "WIDTH",
    "AsteroidRules",
    "AstronautRules",
    "BulletRules",
    "FieldRules",
    "ItemName",
    "Mineral",
    "MineralName",
    "Offer",
    "Pattern",
    "PatternName",
    "Pickaxe",
    "Rules",
    "StarRules",
    "Tank",
    "TurretRules",
    "Wave",
]
