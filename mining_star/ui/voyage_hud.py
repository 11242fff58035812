"""What the HUD adds in Voyage: the chain, banners, a guardian's strength and the dash."""

from pygame import Rect

from mining_star.model.player.player import Player
from mining_star.model.units import SECOND, WIDTH
from mining_star.model.voyage.dash import Dash
from mining_star.model.voyage.guardians.fight import Guardian
from mining_star.model.world import World
from mining_star.text.font import LARGE
from mining_star.ui import sheets
from mining_star.ui.layout import inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CORAL, CREAM, GOLD, LIME, MIST
from mining_star.ui.room import Room
from mining_star.ui.sheets import Icon

BANNER = (WIDTH / 2, 730)
BANNER_FROM = 0.45  # of a guardian's entrance
BANNER_TICKS = 5 * SECOND // 2  # of a new field


def draw_chains(paint: Painter, world: World, line: Rect) -> None:
    for player, box in zip(world.players, row(line, len(world.players), gap=16), strict=True):
        _draw_chain(paint, world, player, box)


def _draw_chain(paint: Painter, world: World, player: Player, box: Rect) -> None:
    text = inside(box, left=36 if world.rules.crew else 44)
    if world.rules.crew:
        mark = paint.art.frame(sheets.SEAT_MARKS, player.seat, "small")
        paint.picture(mark, box.x + 16, box.centery)
    else:
        paint.icon(Icon.CHAIN, box.x + 16, box.centery)
    paint.write(str(player.chain), text, CREAM if player.chain else ASH)
    worth = "\u00d7" + paint.texts.number(player.worth_percent(world.rules.blocks) / 100, ".2f")
    paint.write(worth, text, GOLD if player.chain else ASH, align="right")
    if (life := world.rules.hardships.chain_life) and player.chain:
        fuse = int(text.width * max(0, 1 - (world.tick - player.linked_at) / life))
        paint.canvas.fill(CORAL, inside(text, left=0, width=fuse, bottom=-4, height=4))


def draw_guardian(paint: Painter, world: World, guardian: Guardian, line: Rect) -> None:
    """One bar for each phase, in the place of the way to the fare."""
    rules = world.rules.guardian
    assert rules
    paint.icon(Icon.TURRET, line.x + 16, line.centery)
    bars = row(inside(line, left=44, height=20), len(rules.phases), gap=4)
    for phase, bar in enumerate(reversed(bars)):
        left = _strength(world, guardian) if phase == guardian.phase else phase > guardian.phase
        paint.bar(bar, left, CORAL)


def draw_dash(paint: Painter, dash: Dash, line: Rect) -> None:
    paint.icon(Icon.TICKET, line.x + 16, line.centery)
    paint.bar(inside(line, left=44, height=20), dash.progress, LIME)


def draw_banner(paint: Painter, room: Room, world: World) -> None:
    """The name of what has just begun."""
    field, voyage, rules, texts = world.field, world.voyage, world.rules.guardian, paint.texts
    if world.guardian and rules:
        if world.guardian.state != "waking" or world.guardian.ticks <= BANNER_FROM * rules.entrance:
            return
        name, title = texts(f"guardian.{rules.name}"), texts(f"guardian_of.{rules.name}")
    elif not voyage or len(voyage.route) == 1 or field.ticks >= BANNER_TICKS:
        return
    elif world.dash:
        name, title = texts("voyage.dash"), texts("voyage.dash_title")
    else:
        name = texts(f"sector.{voyage.sector.name}")
        title = texts("voyage.leg", leg=len(voyage.route), legs=len(voyage.plan.legs))
    colour = CORAL if world.guardian else GOLD
    lines = paint.typeset(name, WIDTH, colour, LARGE), paint.typeset(title, WIDTH, MIST)
    width = max(line.get_width() for line in lines)
    box = room.find("banner", (width, 108), BANNER)
    paint.write(name, inside(box, top=0, height=68), colour, LARGE, "centre")
    paint.write(title, inside(box, bottom=0, height=40), MIST, align="centre")


def _strength(world: World, guardian: Guardian) -> float:
    """What is left of the present phase, in which the core counts as one more break."""
    armour, begun = guardian.armour, [world.progress_on(part) for part in world.field.stars.all]
    match guardian.state:
        case "waking" | "reeling":
            return 1
        case "armoured" | "open" if begun:
            left = armour.left + 1 - max((part for part in begun if part < 1), default=0)
            return left / (armour.whole + 1)
        case _:
            return (guardian.state == "armoured") / (armour.whole + 1)
