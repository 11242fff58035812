"""A thing in the logbook, by itself: in full, or as a silhouette."""

from typing import cast

from mining_star.model.rules.names import GuardianName
from mining_star.model.voyage.gadgets import FAMILY_OF
from mining_star.progress.logbook import Page
from mining_star.sprites.guardian import BODIES
from mining_star.sprites.turret import GUN_LOOKS
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from mining_star.ui.palette import Colour
from mining_star.ui.sheets import Layer, Mood


def draw_specimen(
    paint: Painter,
    page: Page,
    name: str,
    centre: tuple[int, int],
    time: int,
    shade: Colour | None,
    zoom: int = 1,
) -> None:
    for layer in layers_of(page, name, time, is_met=shade is None):
        paint.picture(paint.art.frame(*layer, shade=shade, zoom=zoom), *centre)


def layers_of(page: Page, name: str, time: int, is_met: bool = True) -> list[Layer]:
    match page:
        case "gadgets":
            mount: list[Layer] = [(sheets.GADGET_MOUNTS, FAMILY_OF[name], 0)] if is_met else []
            return [*mount, (sheets.GADGETS, name, 0)]
        case "tale":
            return [(sheets.ALIEN_PORTRAIT, "rest", Mood.CALM)]
        case "turrets":
            return GUN_LOOKS[name].layers(glow=0, barrel=time // 5 % 6, aim=(1, 0))
        case "minerals":
            return [(sheets.STARS, 0, name)]
        case "guardians":
            body = BODIES[cast(GuardianName, name)]
            return [(body.sheet, body.frame_at(time) if is_met else 0, "awake")]
        case "sectors":
            return [(sheets.EMBLEMS, name, 0)]
