"""Measure the balance with the autopilot: prints the table for docs/balance.md, draws its chart."""

import argparse
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from matplotlib.figure import Figure
from tqdm import tqdm

from mining_star.model.playback import Playback
from mining_star.model.rules.modes import DIFFICULTIES, Difficulty
from mining_star.model.rules.names import ItemName
from mining_star.model.run import Replay
from mining_star.model.setup import new_setup
from mining_star.model.shop.items import ITEMS
from mining_star.model.units import MINUTE, SECOND
from mining_star.pilot.simulation import TIME_LIMIT, fly_seeds
from mining_star.pilot.skills import SKILLS, Skill

CHART = Path(__file__).resolve().parent.parent / "docs" / "images" / "balance.png"
COLOURS = {"novice": "#d98a1f", "average": "#2f8be0", "expert": "#0f5c48"}
OTHER_ORDERS: dict[str, tuple[ItemName, ...]] = {
    "no gear": (),
    "stone, then steel pickaxe": ("stone_pickaxe", "steel_pickaxe"),
    "both tanks, then stone pickaxe": ("small_tank", "big_tank", "stone_pickaxe"),
}


class Cell(NamedTuple):
    name: str
    difficulty: Difficulty
    skill: Skill


class Figures(NamedTuple):
    escapes: list[float]  # minutes
    timeouts: int
    hits_a_minute: float
    first_upgrades: list[float]  # seconds


def cells() -> list[Cell]:
    usual = [Cell(name, level, SKILLS[name]) for level in DIFFICULTIES for name in SKILLS]
    shoppers = [
        Cell(f"average, {name}", "normal", replace(SKILLS["average"], wish_list=order))
        for name, order in OTHER_ORDERS.items()
    ]
    blind = Cell("expert, never dodges", "normal", replace(SKILLS["expert"], attention=0))
    return [*usual, *shoppers, blind]


def first_upgrade(replay: Replay) -> float | None:
    playback = Playback(replay)
    while not playback.finished:
        playback.step()
        if any(ITEMS[name].is_gear for name in playback.world.purse.bought):
            return playback.world.tick / SECOND
    return None


def measure(cell: Cell, seeds: range) -> Figures:
    flights = fly_seeds(cell.skill, new_setup(("escape", cell.difficulty), 0), seeds)
    replays = list(tqdm(flights, f"{cell.difficulty} {cell.name}", len(seeds), False, disable=None))
    results = [replay.result for replay in replays if replay.result]
    upgrades = [first_upgrade(replay) for replay in replays if cell.skill.wish_list]
    return Figures(
        escapes=sorted(result.ticks / MINUTE for result in results if result.outcome == "escaped"),
        timeouts=sum(result.outcome == "timeout" for result in results),
        hits_a_minute=MINUTE * sum(r.hits for r in results) / sum(r.ticks for r in results),
        first_upgrades=[seconds for seconds in upgrades if seconds],
    )


def table_row(cell: Cell, figures: Figures, runs: int) -> str:
    times, upgrades = figures.escapes, figures.first_upgrades
    tenth = len(times) // 10
    columns = (
        cell.difficulty.capitalize(),
        cell.name,
        f"{100 * len(times) / runs:.0f} %",
        f"{100 * figures.timeouts / runs:.0f} %",
        f"{median(times):.1f} ({times[tenth]:.1f} to {times[-1 - tenth]:.1f})" if times else "",
        f"{figures.hits_a_minute:.1f}",
        f"{median(upgrades):.0f} ({max(upgrades):.0f})" if upgrades else "",
    )
    return f"| {' | '.join(columns)} |"


def endless_row(name: str, seeds: range) -> str:
    """How long a run lasts, and how much is still going on in its last minute."""
    minutes, scores, turrets, potions, last_minutes = [], [], [], [], []
    for replay in fly_seeds(SKILLS[name], new_setup(("endless", "normal"), 0), seeds):
        playback = Playback(replay)
        playback.advance(max(0, len(replay.commands) - MINUTE))
        before = playback.world.purse.earned + playback.world.player.bag_worth
        world = playback.verify().world
        minutes.append(world.tick / MINUTE)
        scores.append(world.purse.earned)
        turrets.append(len(world.field.turrets.all))
        potions.append(world.purse.bought["potion"])
        last_minutes.append(world.purse.earned + world.player.bag_worth - before)
    columns = (
        name,
        f"{median(minutes):.1f} ({max(minutes):.1f})",
        *(f"{median(values):,.0f}" for values in (scores, turrets, potions)),
        f"{median(last_minutes):,.0f} ({min(last_minutes):,})",
    )
    return f"| {' | '.join(columns)} |"


def draw_chart(measured: dict[Cell, Figures], runs: int) -> None:
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    figure.suptitle(f"Autopilot play: share of {runs} runs that have escaped")
    longest = TIME_LIMIT / MINUTE
    for index, difficulty in enumerate(DIFFICULTIES, 1):
        axes = figure.add_subplot(1, len(DIFFICULTIES), index)
        axes.set(title=difficulty.capitalize(), xlabel="minutes", ylabel="%", ylim=(-2, 102))
        axes.spines[["top", "right"]].set_visible(False)
        for name, colour in COLOURS.items():
            times = measured[Cell(name, difficulty, SKILLS[name])].escapes
            shares = [100 * count / runs for count in (*range(len(times) + 1), len(times))]
            axes.step([0, *times, longest], shares, where="post", label=name, color=colour)
    figure.axes[0].legend(frameon=False)
    figure.savefig(CHART, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9000, help="the first seed")
    parser.add_argument("--runs", type=int, default=100, help="in each row")
    flags = parser.parse_args()
    print(
        "| Difficulty | Pilot | Escapes | Timeouts | Minutes | Hits a minute | First upgrade, s |"
    )
    print("|---|---|--:|--:|--:|--:|--:|")
    measured = {}
    for cell in cells():
        measured[cell] = measure(cell, range(flags.seed, flags.seed + flags.runs))
        print(table_row(cell, measured[cell], flags.runs), flush=True)
    draw_chart(measured, flags.runs)
    print("\n| Pilot | Minutes | Score | Turrets at the end | Potions | Last minute's gold |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in SKILLS:
        print(endless_row(name, range(flags.seed, flags.seed + flags.runs // 5)), flush=True)


if __name__ == "__main__":
    main()
