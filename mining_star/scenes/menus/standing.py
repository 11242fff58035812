"""How far the player has come in Voyage, as the title shows it."""

from typing import get_args

from pygame import Rect

from mining_star.model.rules.names import SuitName
from mining_star.progress.feats import is_open
from mining_star.progress.logbook import ENTRIES
from mining_star.storage.records import Records
from mining_star.ui import sheets
from mining_star.ui.layout import LINE_HEIGHT, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import MIST, SLATE
from mining_star.ui.sheets import Style

SUITS = get_args(SuitName)


def draw_standing(paint: Painter, records: Records, box: Rect) -> None:
    """The insignia of the ranks that were won, and a line of figures. A newcomer sees none."""
    progress = records.progress
    if not progress.voyages:
        return
    paint.panel(Style.PLATE, box)
    places = row(inside(box, left=32, right=32, top=16, height=56), sheets.RANKS.across, gap=0)
    for rank, place in enumerate(places):
        shade = None if rank < progress.ranks_won else SLATE
        paint.picture(paint.art.frame(sheets.RANKS, rank, shade=shade), *place.center)
    paint.say(
        "title.standing",
        inside(box, left=16, right=16, bottom=16, height=LINE_HEIGHT),
        MIST,
        align="centre",
        rank=progress.open_rank,
        suits=f"{sum(is_open(suit, records.achievements) for suit in SUITS)}/{len(SUITS)}",
        met=f"{sum(entry in progress.met for entry in ENTRIES)}/{len(ENTRIES)}",
    )
