"""The gadgets' figures. Each one's class, in ``voyage/gadgets``, says what they mean."""

from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.units import SECOND

GADGETS = (
    GadgetRules("echo", 1_000, count=7, reach=56, ways=3, spacing=12),
    GadgetRules("red_rag", 1_200, count=3, reach=120, ticks=SECOND),
    GadgetRules("lodestone", 1_200, percent=160),
    GadgetRules("shockwave", 1_200, percent=50, reach=300),
    GadgetRules("high_wire", 1_000, percent=250),
    GadgetRules("daredevil", 900, reach=110),
    GadgetRules("domino", 1_300, percent=60),
    GadgetRules("tow_hook", 900, count=4, reach=130),
    GadgetRules("bumper", 800, count=1),
    GadgetRules("refiner", 1_100, count=2),
    GadgetRules("anvil", 1_000, count=4, percent=25),
    GadgetRules("moonlet", 1_000, count=3, reach=64, spin=5, size=36),
    GadgetRules("gills", 900, ticks=4 * SECOND),
    GadgetRules("airbag", 1_300, ticks=40 * SECOND),
    GadgetRules("bubble_bomb", 1_000, reach=320),
    GadgetRules("rapture", 1_000, percent=20),
    GadgetRules("burner", 1_000, count=2, ticks=2 * SECOND // 5),
    GadgetRules("second_wind", 1_300, count=6),
    GadgetRules("press", 900, count=3),
    GadgetRules("drone", 1_100, count=4, percent=90, ticks=6 * SECOND),
    GadgetRules("lifeline", 1_000, count=2, percent=300),
    GadgetRules("collector", 1_000, count=2, gold=250),
    GadgetRules("torch", 900, ticks=20 * SECOND),
    GadgetRules("bounty", 1_000, gold=250, ticks=12 * SECOND),
)
