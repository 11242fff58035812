"""The plate that names the phrase which a sector's turrets are playing, and spells out its keys."""

from mining_star.model.geometry import direction
from mining_star.model.rules.rush_shapes import BEATS_A_BAR
from mining_star.model.units import WIDTH
from mining_star.model.world import World
from mining_star.ui.beat_signs import draw_signs, width_of_signs
from mining_star.ui.layout import inside
from mining_star.ui.painter import Painter
from mining_star.ui.palette import GOLD
from mining_star.ui.room import Room
from mining_star.ui.sheets import Style

NEAR = (WIDTH / 2 + 48, 0)
PLATE_HEIGHT, MARGIN = 108, 20


def draw_chorus(paint: Painter, room: Room, world: World) -> None:
    """The keys are those for the star that is held, since the turrets do not move to suit it."""
    chorus = world.chorus
    if not (chorus and chorus.phrase) or world.outcome:
        return
    size = width_of_signs(len(chorus.phrase.beats)) + 2 * MARGIN, PLATE_HEIGHT
    plate = room.find("chorus", size, NEAR)
    paint.panel(Style.PLATE, plate)
    paint.say(f"phrase.{chorus.phrase.name}", inside(plate, top=8, height=36), GOLD, align="centre")

    at = chorus.mark or world.astronaut
    guns = {way: gun for way, gun in chorus.guns.items() if gun in world.field.turrets.all}
    headings = {way: direction(at.x - gun.x, at.y - gun.y) for way, gun in guns.items()}
    beats = [[headings[way] for way in beat if way in guns] for beat in chorus.phrase.beats]
    landing = (world.field.ticks - chorus.ticks.start) // chorus.rules.beat + 1 - BEATS_A_BAR
    draw_signs(paint, inside(plate, left=MARGIN, bottom=12, height=48), beats, landing)
