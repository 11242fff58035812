"""Whole voyages: by each pilot, leg by leg, through each sector, and with each of a few builds."""

from collections import Counter
from statistics import mean, median

from mining_star.model.events import Kind
from mining_star.model.rules.legs import LEGS
from mining_star.model.rules.sectors import SECTORS
from mining_star.model.rules.suits import SUITS
from mining_star.model.units import SECOND
from mining_star.pilot.skills import SKILLS
from voyage.flights import Fleet, heading, row, share
from voyage.journeys import Cell, Journey, a_minute, home, journeys, stages_of

NAMES = [sector.name for sector in SECTORS]
BUILDS = {
    "Chain": (
        "high_wire",
        "lifeline",
        "red_rag",
        "daredevil",
        "second_wind",
        "airbag",
        "lodestone",
        "anvil",
    ),
    "Avalanche": (
        "domino",
        "shockwave",
        "press",
        "bubble_bomb",
        "tow_hook",
        "rapture",
        "refiner",
        "burner",
    ),
    "Scrapyard": ("echo", "torch", "drone", "collector", "bounty", "gills", "moonlet", "bumper"),
}
PILOTS = {
    "Relaxed, novice": Cell("novice", ("voyage", "relaxed")),
    **{f"Normal, {name}": Cell(name) for name in SKILLS},
}


def _losses(flown: list[Journey]) -> list[int]:
    lost = Counter(journey.stages[-1].sector for journey in flown if not journey.is_home)
    return [lost[name] for name in NAMES]


def pilots(fleet: Fleet) -> None:
    columns = ("Home", "Minutes", "Shop visits (most)", "Out of time")
    heading("Pilot", *columns, *(f"Lost in {name}" for name in NAMES))
    for label, cell in PILOTS.items():
        flown = journeys(fleet, cell)
        visits = [journey.count(Kind.SHOP_OPENED) for journey in flown if journey.is_home]
        shopping = f"{median(visits):.0f} ({max(visits)})" if visits else ""
        stuck = sum(journey.is_stuck for journey in flown)
        row(label, *home(flown), shopping, stuck, *_losses(flown))


def climb(fleet: Fleet) -> None:
    """The mining of each leg, without its guardian."""
    heading("Pilot", "Leg", "Seconds", "Blocks a minute", "Hits a minute", "Shop visits")
    for name in ("average", "expert"):
        mined = [s for s in stages_of(journeys(fleet, Cell(name))) if s.kind == "sector"]
        for leg in range(1, len(LEGS) + 1):
            if stages := [stage for stage in mined if stage.leg == leg]:
                seconds = median(stage.ticks for stage in stages) / SECOND
                rates = (f"{a_minute(stages, kind):.1f}" for kind in (Kind.BLOCKED, Kind.HIT))
                visits = mean(stage.seen[Kind.SHOP_OPENED] for stage in stages)
                row(name, leg, f"{seconds:.0f}", *rates, f"{visits:.1f}")


def branches(fleet: Fleet) -> None:
    """Of the average pilot's voyages in all suits, those that came to each sector."""
    flown = [one for suit in SUITS for one in journeys(fleet, Cell("average", suit=suit))]
    heading("Sector", "Voyages", "Home", "Lost there", "Share of losses", "Mining, s", "Fight, s")
    losses = _losses(flown)
    for name, lost in zip(NAMES, losses, strict=True):
        came = [one for one in flown if any(stage.sector == name for stage in one.stages)]
        done = [stage for one in came for stage in one.stages[:-1] if stage.sector == name]
        seconds = (
            f"{median([s.ticks for s in done if s.kind == kind] or [0]) / SECOND:.0f}"
            for kind in ("sector", "guardian")
        )
        shares = share(lost, len(came)), share(lost, sum(losses))
        row(name, len(came), home(came)[0], *shares, *seconds)


def builds(fleet: Fleet) -> None:
    heading("Build, for the average pilot", "Of its gadgets, held at home", "Home", "Minutes")
    for label, likes in BUILDS.items():
        flown = journeys(fleet, Cell("average", likes=likes))
        held = [len(set(one.gadgets) & set(likes)) for one in flown if one.is_home]
        row(label, f"{mean(held or [0]):.1f}", *home(flown))
