"""Who has yet to pass the lesson in the swing.

A profile cannot tell people apart, so it counts them: one pass is enough to play alone or with
the autopilot, and two people need two.
"""

from mining_star.devices.seats import AUTOPILOT
from mining_star.model.setup import Setup
from mining_star.session.game import Game

PASSES = ("swing", "partners_swing")  # among the lessons in the records


def people_at(game: Game) -> int:
    sources = game.controls.seats.sources
    return 2 if sources and AUTOPILOT not in sources else 1


def passes_owed(game: Game, setup: Setup) -> list[str]:
    """Those that are still to be earned before such a run."""
    if not (setup.rules.blocks and setup.rules.blocks.swing):
        return []
    needed = PASSES[: min(setup.players, people_at(game))]
    return [name for name in needed if name not in game.profile.records.lessons]
