"""What the HUD adds in Voyage: the chain, and a guardian's name and strength."""

from pygame import Rect

from mining_star.model.guardian import Guardian
from mining_star.model.world import World
from mining_star.text.font import LARGE
from mining_star.ui.layout import FIELD, inside, row
from mining_star.ui.painter import Painter
from mining_star.ui.palette import ASH, CREAM, DANGER, DANGER_LIGHT, GOLD, MIST
from mining_star.ui.sheets import Icon, Style

CHAIN_PLATE = inside(FIELD, left=448, width=212, top=16, height=56)
CHAIN_TEXT = inside(CHAIN_PLATE, left=56, right=16)
BANNER = inside(FIELD, width=720, top=660, height=140)
BANNER_FROM = 0.45  # of the entrance


def draw_chain(paint: Painter, world: World) -> None:
    player = world.player
    paint.panel(Style.PLATE, CHAIN_PLATE)
    paint.icon(Icon.CHAIN, CHAIN_PLATE.x + 32, CHAIN_PLATE.centery)
    paint.write(str(player.chain), CHAIN_TEXT, CREAM if player.chain else ASH)
    worth = f"\u00d7{player.worth_percent(world.rules.blocks) / 100:.1f}"
    paint.write(worth, CHAIN_TEXT, GOLD if player.chain else ASH, align="right")


def draw_guardian(paint: Painter, world: World, guardian: Guardian, line: Rect) -> None:
    """One bar for each phase, in the place of the way to the fare."""
    rules = world.rules.guardian
    assert rules
    paint.icon(Icon.TURRET, line.x + 16, line.centery)
    bars = row(inside(line, left=44, height=20), len(rules.phases), gap=4)
    for phase, bar in enumerate(reversed(bars)):
        left = _strength(world, guardian) if phase == guardian.phase else phase > guardian.phase
        paint.bar(bar, left, DANGER)
    if guardian.stage == "waking" and guardian.ticks > BANNER_FROM * rules.entrance:
        paint.panel(Style.PLATE, BANNER)
        paint.say("guardian.name", inside(BANNER, top=16, height=68), DANGER_LIGHT, LARGE, "centre")
        paint.say("guardian.title", inside(BANNER, top=84, height=40), MIST, align="centre")


def _strength(world: World, guardian: Guardian) -> float:
    """What is left of the present phase, in which the core counts as one more slab."""
    assert world.rules.guardian
    mining, pickaxe = world.player.mining, world.astronaut.pickaxe
    whole = [
        1 - mining.progress_on(part, pickaxe, world.rules.stars) for part in world.field.stars.all
    ]
    match guardian.stage:
        case "waking" | "reeling":
            return 1
        case "armoured" | "open":
            slabs = len(world.rules.guardian.phases[guardian.phase].slabs)
            return max(0, sum(whole) + (guardian.stage == "armoured")) / (slabs + 1)
        case _:
            return 0
