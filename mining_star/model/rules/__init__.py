"""The tables of figures that runs are played under.

``parts`` and the ``shapes`` say which figures there are and what values they may take.
``escape`` gives them their values for Normal and the modes made from it. ``voyage`` does so for
Voyage, from the tables in ``sectors``, ``patterns``, ``guardians`` and ``gadgets``. ``rush`` does
so for Rush, from the table in ``phrases``, and ``trial`` for any trial. ``relaxed``, ``suits``,
``ranks`` and ``crew`` change a mode's rules for a gentler voyage, a suit, a rank or two players.
"""

from mining_star.model.rules.block_shapes import BlockRules
from mining_star.model.rules.escape import ENDLESS, HARD, NORMAL, RELAXED, TURRET_RANGE
from mining_star.model.rules.names import ItemName, MineralName, PatternName
from mining_star.model.rules.parts import (
    AsteroidRules,
    AstronautRules,
    BulletRules,
    FieldRules,
    Mineral,
    Offer,
    Pattern,
    Pickaxe,
    StarRules,
    Tank,
    TurretRules,
    Wave,
)
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.voyage import VOYAGE
from mining_star.model.units import HEIGHT, LONGEST_RUN, MINUTE, SECOND, WIDTH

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
    "VOYAGE",
    "WIDTH",
    "AsteroidRules",
    "AstronautRules",
    "BlockRules",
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
