"""Medals, and the way of a Rush's score to them."""

from typing import get_args

from pygame import Rect

from mining_star.model.rules.rush_shapes import Medal, Medals
from mining_star.model.rules.trial_times import TrialMedal
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD, MIST

MEDALS: tuple[Medal, ...] = get_args(Medal)  # from the lowest
LABEL_WIDTH = 168


def goals_of(medals: Medals) -> dict[Medal, int]:
    return {medal: getattr(medals, medal) for medal in MEDALS}


def draw_medal(
    paint: Painter, medal: TrialMedal | None, x: float, y: float, is_large: bool = False
) -> None:
    size = "large" if is_large else "icon"
    paint.picture(paint.art.frame(sheets.MEDALS, medal or "none", size), x, y)


def draw_medal_bar(paint: Painter, medals: Medals, score: int, bar: Rect) -> None:
    """Each medal has an equal stretch of it, with its score below."""
    goals = goals_of(medals)
    stretches = zip((0, *goals.values()), goals.values(), strict=False)
    done = sum(min(1, max(0, (score - low) / max(1, high - low))) for low, high in stretches)
    paint.bar(bar, done / len(goals), GOLD)
    for number, (medal, goal) in enumerate(goals.items(), 1):
        x = bar.x + bar.width * number // len(goals)
        draw_medal(paint, medal, x, bar.centery)
        label = Rect(x - LABEL_WIDTH // 2, bar.bottom + 16, LABEL_WIDTH, LINE_HEIGHT)
        paint.write(paint.gold(goal), label, GOLD if score >= goal else MIST, align="centre")
