"""Voyage's four suits. Each is a change to the rules that gives and takes."""

from collections.abc import Callable
from dataclasses import replace

from mining_star.model.rules.names import SuitName
from mining_star.model.rules.parts import Mineral
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.variant_shapes import Outfit, Suit
from mining_star.model.units import SECOND


def _anchor(rules: Rules) -> Rules:
    """Slow. It takes its place first, and then digs hard."""
    assert rules.voyage and rules.blocks and rules.blocks.swing
    gadgets = tuple(row for row in rules.voyage.gadgets if row.name != "tow_hook")  # needs flight
    return replace(
        rules,
        suit=Suit("anchor", digs_standing=True),
        astronaut=replace(rules.astronaut, speed=8),
        blocks=replace(rules.blocks, swing=replace(rules.blocks.swing, speed=8)),
        stars=replace(rules.stars, work_ticks=rules.stars.work_ticks * 2 // 3),
        voyage=replace(rules.voyage, gadgets=gadgets),
    )


def _wrecker(rules: Rules) -> Rules:
    """Turrets are its ore: they come often and pay well, and stars pay half."""

    def halved(mineral: Mineral) -> Mineral:
        return replace(mineral, price=mineral.price // 2)

    turrets = rules.turrets
    assert rules.voyage and turrets.scrap and turrets.arrivals
    sectors = tuple(replace(s, mineral=halved(s.mineral)) for s in rules.voyage.sectors)
    return replace(
        rules,
        suit=Suit("wrecker"),
        astronaut=replace(rules.astronaut, speed=11),
        stars=replace(rules.stars, minerals=tuple(map(halved, rules.stars.minerals))),
        turrets=replace(
            turrets,
            most=6,
            scrap=replace(turrets.scrap, price=520, work=2),
            arrivals=replace(turrets.arrivals, gap=12 * SECOND),
        ),
        voyage=replace(rules.voyage, sectors=sectors),
    )


def _diver(rules: Rules) -> Rules:
    """It need never go back to the alien, for as long as it keeps blocking."""
    return replace(
        rules,
        suit=Suit("diver", breath=4 * SECOND, radio=90),
        astronaut=replace(rules.astronaut, bag_slots=6),
        tanks=tuple(replace(tank, interval=tank.interval // 2) for tank in rules.tanks),
    )


SUITS: dict[SuitName, Callable[[Rules], Rules]] = {
    "miner": lambda rules: rules,
    "anchor": _anchor,
    "wrecker": _wrecker,
    "diver": _diver,
}


def side_by_side(first: Rules, second: Rules) -> Rules:
    """For two players in two suits, given the rules that each would have alone.

    They share one field and one deck. That has the turrets of the suit that wants more of them,
    and only the gadgets that both can use.
    """
    assert first.voyage and second.voyage and second.swing
    assert first.turrets.scrap and second.turrets.scrap
    outfit = Outfit(
        second.suit,
        second.astronaut.speed,
        second.astronaut.bag_slots,
        second.tanks,
        second.swing,
        second.stars.work_ticks,
        prices=(
            *second.stars.minerals,
            *(sector.mineral for sector in second.voyage.sectors),
            second.turrets.scrap,
        ),
    )
    turrets = min(first.turrets, second.turrets, key=lambda t: t.arrivals.gap if t.arrivals else 0)
    assert turrets.scrap
    scrap = replace(turrets.scrap, price=first.turrets.scrap.price)
    gadgets = tuple(row for row in first.voyage.gadgets if row in second.voyage.gadgets)
    return replace(
        first,
        second=outfit,
        turrets=replace(turrets, scrap=scrap),
        voyage=replace(first.voyage, gadgets=gadgets),
    )
