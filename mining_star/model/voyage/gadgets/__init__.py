"""What each gadget does, by family. Their figures are in ``rules/gadgets.py``."""

from mining_star.model.voyage.gadgets import air, block, rock, trade
from mining_star.model.voyage.gadgets.gadget import Family, Gadget

FAMILIES: dict[Family, tuple[type[Gadget], ...]] = {
    "block": block.ALL,
    "rock": rock.ALL,
    "air": air.ALL,
    "trade": trade.ALL,
}
GADGET_CLASSES = {kind.name: kind for kinds in FAMILIES.values() for kind in kinds}
FAMILY_OF: dict[str, Family] = {
    kind.name: family for family, kinds in FAMILIES.items() for kind in kinds
}

__all__ = ["FAMILIES", "FAMILY_OF", "GADGET_CLASSES", "Gadget"]
