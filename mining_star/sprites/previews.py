"""A small moving picture of each way to play, for the title and Modes.

Each is drawn round the middle of its box, and shows whole in 400 by 184 units.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

from pygame import Rect, Surface

from mining_star.model.geometry import Vector, direction
from mining_star.model.rules import NORMAL
from mining_star.model.rules.modes import Mode
from mining_star.model.turret import fan
from mining_star.sprites.alien import draw_ship
from mining_star.sprites.astronaut import FLY, IDLE, SWINGING, draw_figure
from mining_star.sprites.lines import draw_dotted
from mining_star.sprites.star import draw_star
from mining_star.sprites.swing import draw_star_ring, draw_tether, draw_trail
from mining_star.sprites.turret import GUN_LOOKS, draw_turret
from mining_star.ui import sheets
from mining_star.ui.art import PIXEL, enlarged, read_frames
from mining_star.ui.painter import Painter
from mining_star.ui.palette import DANGER, GOLD, SKY
from mining_star.ui.sheets import Sheet, Style

MUZZLE = NORMAL.bullets.muzzle
NARROW = 400  # a box that is less wide shows only the heart of a picture
ROOMY = 600  # a box that is so wide has room for the alien, or for the star's ring

# The ticks of one turn of each picture, at which its parts begin.
DODGE, FIRE, BREAK, MINING_TURN = 44, 36, 124, 160
SWING, SWUNG, SHOT, BLOCK, FADED, SWING_TURN = 20, 42, 58, 72, 90, 108
ROPE, RING, RIM = 76, 124, 40  # from the star's middle
LOW = 12  # degrees by which the guns are below the star, so that the swing goes over it
BEAT, SHORT_ROPE = 36, 68
HOP, MARKED = 72, (("gold", -64, -28), ("diamond", 28, 36), ("emerald", 116, -32))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # clockwise


class Preview(NamedTuple):
    """What happens in a picture, and the place in a sky that is behind it."""

    action: Callable[[Painter, Rect, float], None]
    sky: Sheet = sheets.BACKDROP
    place: tuple[int, int] = (1240, 240)
    stage: int = 0  # the row, of a sky that changes

    def draw(self, paint: Painter, frame: Rect, time: float) -> None:
        paint.panel(Style.SLOT, frame)
        box = frame.inflate(-2 * PIXEL, -2 * PIXEL)
        paint.canvas.blit(_piece_of(self.sky, self.stage, self.place, box.size), box)
        paint.canvas.set_clip(box)
        self.action(paint, box, time)
        paint.canvas.set_clip(None)


@lru_cache(maxsize=12)
def _piece_of(sky: Sheet, stage: int, place: tuple[int, int], size: tuple[int, int]) -> Surface:
    whole = read_frames(sky)[sky.number(0, stage)]
    piece = Rect(0, 0, size[0] // PIXEL, size[1] // PIXEL)
    piece.center = place[0] // PIXEL, place[1] // PIXEL
    return enlarged(whole.subsurface(piece.clamp(whole.get_rect())))


def _between(time: float, start: float, end: float) -> float:
    """From 0 to 1, gently at both ends."""
    share = min(1, max(0, (time - start) / (end - start)))
    return share * share * (3 - 2 * share)


def _towards(centre: Vector, angle: float, far: float) -> Vector:
    return centre[0] + far * cos(radians(angle)), centre[1] + far * sin(radians(angle))


def _draw_volley(
    paint: Painter, gun: Vector, aim: Vector, ways: int, far: float, spacing: float
) -> None:
    for dx, dy in fan(aim, ways, spacing):
        paint.picture(paint.art.frame(sheets.BULLET), gun[0] + dx * far, gun[1] + dy * far)


def _mining(minerals: tuple[str, ...], paint: Painter, box: Rect, time: float) -> None:
    """The astronaut side-steps a fan, and keeps the star."""
    turn, moment = divmod(time, MINING_TURN)
    mineral, (x, y) = minerals[int(turn) % len(minerals)], box.center
    if box.width > ROOMY:
        draw_ship(paint, box.right - 132, box.top + 96, time, waving=True)
        x, y = x - 116, y + 56
    elif box.width < NARROW:
        x -= 88
    gun, star, stand = (x - 156, y + 44), (x + 152, y - 20), (x + 76, y + 36)
    aside = _between(moment, DODGE, DODGE + 20) - _between(moment, BREAK + 12, MINING_TURN)
    place = stand[0] + 12 * aside, stand[1] - 68 * aside
    draw_turret(paint, *gun, (1, 0), int(time) // 5 % 6, moment / FIRE if moment < FIRE else 0)
    if moment < BREAK:
        draw_star(paint, mineral, *star, moment / BREAK)
        draw_figure(paint, *place, SWINGING + int(time) // 5 % 4)
    else:
        gone = (moment - BREAK) / (MINING_TURN - BREAK)
        paint.picture(paint.art.frame(sheets.PUFF, int(gone * sheets.PUFF.across)), *star)
        draw_figure(paint, *place, FLY + int(time) // 4 % 4)
        arc = star[0] + (place[0] - star[0]) * gone, star[1] - 52 * sin(radians(160 * gone))
        paint.picture(paint.art.frame(sheets.MINERALS, mineral), *arc)
    if moment >= FIRE:
        _draw_volley(paint, gun, (1, 0), 3, MUZZLE + 4.5 * (moment - FIRE), spacing=40)


def _swinging(mineral: str, paint: Painter, box: Rect, time: float) -> None:
    """Two guns take turns. The astronaut swings away from each, and its shot digs."""
    turn, moment = divmod(time, SWING_TURN)
    star, side = (box.centerx, box.centery + 20), 1 if turn % 2 else -1
    reach = min(max(box.width // 2, 200) - 12, 288)
    firing, resting = 90 - side * (90 - LOW), 90 + side * (90 - LOW)  # the guns' bearings
    swung = _between(moment, SWING, SWUNG)
    angle = -90 + side * (90 - LOW) * (1 - 2 * swung)
    lag = -side * 2 * (90 - LOW) * (swung - _between(moment - 12, SWING, SWUNG))
    place = _towards(star, angle, ROPE)
    progress = (turn % 4 + (moment >= BLOCK)) % 4 / 4

    if box.width > ROOMY:
        draw_star_ring(paint.canvas, star, RING, progress, SKY)
    for bearing in (firing, resting):
        gun = _towards(star, bearing, reach)
        charge = moment / SHOT if bearing == firing and moment < SHOT else 0
        aim = direction(star[0] - gun[0], star[1] - gun[1])
        draw_turret(paint, *gun, aim, int(time) // 5 % 6, charge)
    muzzle, rim = _towards(star, firing, reach - MUZZLE), _towards(star, firing, RIM)
    if moment < BLOCK:
        colour, gap = (GOLD, 3) if swung > 0.9 else (DANGER, 12)
        draw_dotted(paint.canvas, colour, muzzle, rim, gap, shift=time)
    draw_trail(paint.canvas, star, ROPE + 2 * PIXEL, angle, lag)
    pose = FLY if 0 < swung < 1 else SWINGING
    draw_figure(paint, *place, pose + int(time) // 5 % 4, 1 if place[0] < star[0] else -1)
    draw_star(paint, mineral, *star, progress)
    draw_tether(paint, star, place, lag / 10)
    if SHOT <= moment < BLOCK:
        left = (BLOCK - moment) / (BLOCK - SHOT) * (reach - MUZZLE - RIM)
        paint.picture(paint.art.frame(sheets.BULLET), *_towards(star, firing, RIM + left))
    elif BLOCK <= moment < FADED:
        flash = int((moment - BLOCK) / (FADED - BLOCK) * sheets.BLOCK_FLASH.across)
        paint.picture(paint.art.frame(sheets.BLOCK_FLASH, flash), *rim)


def on_the_beat(mineral: str, paint: Painter, box: Rect, time: float) -> None:
    """Four guns fire in turn, one on each beat, and the astronaut goes round ahead of them."""
    beat, moment = divmod(time, BEAT)
    turn, share, star = int(beat), moment / BEAT, box.center
    across, down = min(max(box.width // 2, 204) - 20, 240), min(box.height // 2 - 24, 112)
    guns = [(star[0] + across * dx, star[1] + down * dy) for dx, dy in CORNERS]
    for number, gun in enumerate(guns):
        charge = share if number == (turn + 1) % len(guns) else 0
        aim = direction(star[0] - gun[0], star[1] - gun[1])
        draw_turret(paint, *gun, aim, int(time) // 5 % 6, charge)
    last, firing = (guns[number % len(guns)] for number in (turn - 1, turn))
    before, now = (degrees(atan2(y - star[1], x - star[0])) for x, y in (last, firing))
    arc, swung = (now - before) % 360, _between(moment, 4, 24)
    angle, lag = before + 180 + arc * swung, arc * (swung - _between(moment - 10, 4, 24))
    place = _towards(star, angle, SHORT_ROPE)
    far = dist(star, firing) - MUZZLE
    muzzle, rim = _towards(star, now, far), _towards(star, now, RIM)

    draw_dotted(paint.canvas, GOLD if swung > 0.9 else DANGER, muzzle, rim, 6, shift=time)
    draw_trail(paint.canvas, star, SHORT_ROPE + 2 * PIXEL, angle, lag)
    pose = FLY if 0 < swung < 1 else SWINGING
    draw_figure(paint, *place, pose + int(time) // 5 % 4, 1 if place[0] < star[0] else -1)
    draw_star(paint, mineral, *star, turn % 8 / 8)
    draw_tether(paint, star, place, lag / 10)
    paint.picture(paint.art.frame(sheets.BULLET), *_towards(star, now, far + (RIM - far) * share))
    if (flash := int(moment) // 3) < sheets.BLOCK_FLASH.across:
        paint.picture(paint.art.frame(sheets.BLOCK_FLASH, flash), *_towards(star, before, RIM))


def _star_to_star(paint: Painter, box: Rect, time: float) -> None:
    """Three marked stars go one by one, each to a single block."""
    turn, moment = divmod(time, HOP)
    now, (x, y) = int(turn) % len(MARKED), box.center
    stars = [(x + dx, y + dy) for _, dx, dy in MARKED]
    gun = x - 176, y + 48
    stands = [_towards(s, degrees(atan2(s[1] - gun[1], s[0] - gun[0])), SHORT_ROPE) for s in stars]
    (sx, sy), flown = stars[now], _between(moment, 0, HOP / 2)
    aim = direction(sx - gun[0], sy - gun[1])
    draw_turret(paint, *gun, aim, int(time) // 5 % 6, max(0, 1 - abs(2 * moment / HOP - 1)))
    hoop = paint.art.frame(sheets.TRIAL_MARK, int(time) // 9 % sheets.TRIAL_MARK.across)
    for (mineral, _, _), star in list(zip(MARKED, stars, strict=True))[now:]:
        draw_star(paint, mineral, *star)
        paint.picture(hoop, *star)
    if (puff := int(moment) // 4) < sheets.PUFF.across:
        paint.picture(paint.art.frame(sheets.PUFF, puff), *stars[now - 1])
    across, down = (a + (b - a) * flown for a, b in zip(stands[now - 1], stands[now], strict=True))
    draw_figure(paint, across, down, (FLY if flown < 1 else SWINGING) + int(time) // 5 % 4, -1)
    if flown == 1:
        draw_tether(paint, (sx, sy), (across, down), 0)
        far = MUZZLE + (dist(gun, (sx, sy)) - MUZZLE - RIM) * (2 * moment / HOP - 1)
        _draw_volley(paint, gun, aim, 1, far, spacing=0)


def _ringed(paint: Painter, box: Rect, time: float) -> None:
    """Rings of bullets, which never stop."""
    gun = box.centerx - 132, box.centery
    draw_turret(paint, *gun, (1, 0), 0, charge=0, look=GUN_LOOKS["ring"])
    draw_figure(paint, box.centerx + 152, box.centery, IDLE + int(time) // 12 % 4, -1)
    for lead in (0, 200, 400):
        _draw_volley(paint, gun, (1, 0), 12, MUZZLE + (time * 2.5 + lead) % 600, spacing=30)


def _range(paint: Painter, box: Rect, time: float) -> None:
    """A fan that widens with each volley."""
    turn, moment = divmod(time, 100)
    gun = box.centerx - 176, box.centery
    draw_turret(paint, *gun, (1, 0), int(time) // 5 % 6, charge=0)
    draw_figure(paint, box.centerx + 256, box.centery, IDLE + int(time) // 12 % 4, -1)
    _draw_volley(paint, gun, (1, 0), 2 + 2 * (int(turn) % 3), MUZZLE + 5 * moment, spacing=20)


PREVIEWS: dict[Mode, Preview] = {
    "escape": Preview(partial(_mining, ("gold", "diamond", "emerald"))),
    "daily": Preview(partial(_mining, ("emerald", "coal", "diamond")), place=(480, 640)),
    "endless": Preview(_ringed, place=(860, 420)),
    "voyage": Preview(partial(_swinging, "diamond"), sheets.SKY_BLOCKADE, (720, 230)),
    "daily_voyage": Preview(partial(_swinging, "emerald"), sheets.SKY_ICE, (720, 230)),
    "rush": Preview(partial(on_the_beat, "emerald"), sheets.SKY_ECLIPSE, (1260, 500), stage=5),
    "daily_rush": Preview(partial(on_the_beat, "diamond"), sheets.SKY_ECLIPSE, (800, 200), stage=3),
    "trial": Preview(_star_to_star, sheets.SKY_ICE, (900, 420)),
}
LESSON = Preview(partial(_swinging, "gold"))
RANGE = Preview(_range, place=(480, 640))
