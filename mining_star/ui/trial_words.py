"""A trial's name, its hint and its times, as they are shown."""

from pygame import Rect

from mining_star.model.rules.trial_times import hundredths
from mining_star.model.setup import Setup
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.text.catalogue import Texts
from mining_star.text.font import SMALL
from mining_star.ui.painter import Painter
from mining_star.ui.palette import Colour
from mining_star.ui.typesetter import Align, printable


def trial_time(texts: Texts, ticks: int) -> str:
    return texts("trial.seconds", seconds=hundredths(ticks) / 100)


def seconds_between(ticks: int, other: int) -> float:
    """Of the two times as they are shown, so that the figures on a screen add up."""
    return abs(hundredths(ticks) - hundredths(other)) / 100


def trial_name(texts: Texts, setup: Setup) -> str:
    """It may be a player's own text: draw it with ``write_name``, or make it ``printable``."""
    assert setup.trial
    key = _shipped_key(setup)
    return (
        texts(f"trial_name.{key}") if key else setup.trial.name.strip() or texts("trial.untitled")
    )


def trial_hint(texts: Texts, setup: Setup) -> str:
    key = _shipped_key(setup)
    return texts(f"trial_hint.{key}") if key else texts("trial.goal")


def write_name(
    paint: Painter, name: str, box: Rect, colour: Colour, size: int = SMALL, align: Align = "left"
) -> None:
    """Smaller if it is too long for its box, and then without its end."""
    shown = printable(name)
    if paint.typeset(shown, box.width, colour, size, align).get_height() > box.height:
        size = SMALL
    while shown and paint.typeset(shown, box.width, colour, size, align).get_height() > box.height:
        shown = shown[: len(shown) * 7 // 8 - 1] + "\u2026" if len(shown) > 2 else ""
    paint.write(shown, box, colour, size, align)


def _shipped_key(setup: Setup) -> str | None:
    return next((each.key for each in shipped_trials() if each.setup.trial == setup.trial), None)
