"""The panel beside the field: the dials, what the one in focus means, and the turrets' turns."""

from pygame import Rect

from mining_star.model.units import SECOND
from mining_star.scenes.editor.dials import Dial
from mining_star.scenes.editor.layout import DIALS, HEADING, SIDE, TURNS
from mining_star.scenes.editor.pieces import Piece
from mining_star.scenes.editor.rehearsal import Rehearsal
from mining_star.text.font import MEDIUM
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import DANGER, DUSK, GOLD, MIST, SKY, SLATE, WHITE
from mining_star.ui.sheets import Icon, Style

TALLEST_ROW, ABOUT_HEIGHT = 24, 200


def draw_side_panel(
    paint: Painter, rehearsal: Rehearsal, chosen: Piece | None, dials: list[Dial], focus: int | None
) -> None:
    """``focus`` is the number of a dial."""
    paint.panel(Style.PLATE, SIDE)
    paint.say(f"editor.piece_{chosen.kind}" if chosen else "editor.field", HEADING, GOLD, MEDIUM)
    for number, dial in enumerate(dials):
        _draw_dial(paint, dial, DIALS[number], number == focus)
    top, bottom = DIALS[len(dials) - 1].bottom if dials else HEADING.bottom, SIDE.bottom - 8
    if chosen and chosen.kind == "guns":
        _draw_turns(paint, rehearsal, chosen.number)
        bottom = TURNS.top
    if focus is not None:
        about = dials[focus].about
    else:
        about = paint.texts(f"editor.about_{chosen.kind}" if chosen else "editor.about_field")
    words = Rect(SIDE.left + 16, top + 2, SIDE.width - 32, min(ABOUT_HEIGHT, bottom - top - 4))
    paint.write(about, words, MIST, align="centre")


def _draw_dial(paint: Painter, dial: Dial, box: Rect, has_focus: bool) -> None:
    paint.panel(Style.FOCUS if has_focus else Style.CARD, box)
    label = inside(box, left=12, right=12, top=8, height=32)
    reading = inside(box, left=44, right=44, bottom=8, height=32)
    paint.say(dial.key, label, WHITE if has_focus else MIST, align="centre")
    paint.write(dial.reading, reading, SKY, align="centre")
    for x, is_left in ((box.left + 26, True), (box.right - 26, False)):
        arrow = paint.art.frame(
            sheets.ICONS, Icon.PLAY, mirrored=is_left, shade=None if has_focus else SLATE
        )
        paint.picture(arrow, x, reading.centery - 2)


def _draw_turns(paint: Painter, rehearsal: Rehearsal, chosen: int) -> None:
    """A row for each turret, with a pip at each firing. Time runs to the right, in seconds."""
    paint.panel(Style.SLOT, TURNS)
    chart, guns, fill = TURNS.inflate(-32, -24), rehearsal.trial.guns, paint.canvas.fill

    def x_of(tick: int) -> int:
        return chart.x + chart.width * tick // rehearsal.length

    for second in range(0, rehearsal.length + 1, SECOND):
        fill(DUSK, (x_of(second), chart.y, PIXEL // 2, chart.height))
    pitch = min(TALLEST_ROW, chart.height // len(guns))
    for number, gun in enumerate(guns):
        y = chart.centery + pitch * (2 * number + 1 - len(guns)) // 2
        fill(GOLD if number == chosen else SLATE, (chart.x, y - 1, chart.width, 2))
        for tick in range(gun.first, rehearsal.length, gun.every):
            colour = GOLD if number == chosen else DANGER
            colour = WHITE if 0 <= rehearsal.time - tick < SECOND // 5 else colour
            pip = Rect(0, 0, 3 * PIXEL, PIXEL)
            pip.center = x_of(tick), y
            fill(colour, pip)
            fill(colour, pip.inflate(-2 * PIXEL, 2 * PIXEL))
            fill(colour, pip.inflate(-PIXEL, PIXEL))
    fill(SKY, (x_of(rehearsal.time), chart.y, PIXEL, chart.height))
