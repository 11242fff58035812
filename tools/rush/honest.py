"""What the three pilots make of Rush: alone, in pairs, phrase by phrase, and by their stars."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import mean, median

from voyage.flights import heading, row, share

from mining_star.model.events import Kind
from mining_star.model.rules.modes import Difficulty
from mining_star.model.units import MINUTE
from mining_star.pilot.skills import SKILLS, Habits
from rush.outings import Band, Outing, honestly, mean_score, rules_for


@cache
def outings_of(band: Band, pilot: str, difficulty: Difficulty, players: int) -> list[Outing]:
    return band.outings(honestly(pilot), rules_for(difficulty, players))


def pilots(band: Band, players: int = 1) -> None:
    scores = ("Mean score", "Median", "Its medal")
    heading("Difficulty", "Pilot", "Lasts", "Blocks a minute", "Misses", "Hits", "Chain", *scores)
    for difficulty, pilot in product(band.difficulties, SKILLS):
        outings = outings_of(band, pilot, difficulty, players)
        rush = rules_for(difficulty, players).rush
        assert rush
        middle = round(median(outing.score for outing in outings))
        blocks = mean(outing.blocks for outing in outings)
        misses, hits = (
            mean(one.total(kind) for one in outings) for kind in (Kind.MISSED, Kind.HIT)
        )
        row(
            difficulty.title(),
            pilot,
            share(sum(outing.lasted for outing in outings), len(outings)),
            f"{blocks * MINUTE / mean(outing.ticks for outing in outings):.0f}",
            f"{misses:.1f}",
            f"{hits:.1f}",
            f"{median(outing.best_chain for outing in outings):.0f}",
            f"{mean_score(outings):,.0f}",
            f"{middle:,}",
            rush.medals.won_by(middle) or "",
        )


def pairs(band: Band) -> None:
    pilots(band, players=2)


def phrases(band: Band) -> None:
    """The share of its beats that each pilot blocks. A blank was never reached."""
    heading("Difficulty", "Phrase", *SKILLS)
    for difficulty in band.difficulties:
        rush = rules_for(difficulty).rush
        assert rush
        counts = [
            sum((outing.events for outing in outings_of(band, pilot, difficulty, 1)), Counter())
            for pilot in SKILLS
        ]
        for name in dict.fromkeys(phrase.name for wave in rush.waves for phrase in wave.phrases):
            row(difficulty.title(), name, *(_blocked(count, name) for count in counts))


def _blocked(events: Counter[tuple[Kind, str]], phrase: str) -> str:
    blocks = events[Kind.BLOCKED, phrase]
    beats = blocks + events[Kind.MISSED, phrase] + events[Kind.HIT, phrase]
    return share(blocks, beats) if beats else ""


def stars(band: Band) -> None:
    rules = rules_for("normal")
    coal = replace(rules, stars=replace(rules.stars, minerals=rules.stars.minerals[:1]))
    heading("Pilot, on Normal", "Chooses its stars", "Takes the nearest", "Has only coal")
    for pilot in SKILLS:
        chosen = outings_of(band, pilot, "normal", 1)
        nearest = band.outings(honestly(pilot, Habits(chooses_stars=False)), rules)
        poorest = band.outings(honestly(pilot), coal)
        row(pilot, *(f"{mean_score(outings):,.0f}" for outings in (chosen, nearest, poorest)))
