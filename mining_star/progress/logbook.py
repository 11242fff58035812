"""What there is to meet, and when it counts as met. An entry is named ``page/thing``."""

from typing import Literal, get_args

from mining_star.model.events import Event, Kind
from mining_star.model.rules.names import (
    GadgetName,
    GuardianName,
    MineralName,
    PatternName,
    SectorName,
)
from mining_star.model.world import World
from mining_star.progress.tale import CHAPTERS

Page = Literal["gadgets", "turrets", "minerals", "guardians", "sectors", "tale"]
PAGES: dict[Page, tuple[str, ...]] = {
    "gadgets": get_args(GadgetName),
    "turrets": get_args(PatternName),
    "minerals": get_args(MineralName),
    "guardians": get_args(GuardianName),
    "sectors": get_args(SectorName),
    "tale": tuple(CHAPTERS),
}
ENTRIES = [f"{page}/{name}" for page, names in PAGES.items() for name in names]
PAGE_OF: dict[Kind, Page] = {
    Kind.MINED: "minerals",
    Kind.TURRET_FIRED: "turrets",
    Kind.GUARDIAN_WOKE: "guardians",
}


def met_at(event: Event, world: World) -> list[str]:
    """A gadget is met when its card is seen."""
    voyage = world.voyage
    met = [f"{PAGE_OF[event.kind]}/{event.name}"] if event.kind in PAGE_OF else []
    if voyage:
        met.append(f"sectors/{voyage.sector.name}")
        if event.kind in (Kind.SHOP_OPENED, Kind.SECTOR_CLEARED):
            cards = voyage.for_sale if event.kind is Kind.SHOP_OPENED else voyage.choices
            met += [f"gadgets/{name}" for name in cards if name in PAGES["gadgets"]]
    return met
