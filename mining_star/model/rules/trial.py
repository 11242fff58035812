"""The figures of every trial. They are its own, so that tuning another game moves no time."""

from dataclasses import replace

from mining_star.model.rules.block_shapes import BlockRules, Place, SwingRules
from mining_star.model.rules.escape import NORMAL
from mining_star.model.rules.names import PatternName
from mining_star.model.rules.parts import Hunt, Mineral, Pattern, StarRules, Tank
from mining_star.model.rules.shapes import Rules
from mining_star.model.rules.trial_shapes import Trial, TrialGun, TrialKit, TwistName
from mining_star.model.rules.twist_shapes import (
    NO_TWIST,
    FlareRules,
    HoneyRules,
    HulkRules,
    PicketRules,
    Twist,
    WhirlpoolRules,
)
from mining_star.model.rules.variant_shapes import Crew
from mining_star.model.rules.voyage_shapes import GadgetRules
from mining_star.model.units import MINUTE, SECOND

BLOCK = 4 * SECOND  # of the pickaxe's work, so that a mineral's work is the blocks that it takes
NEVER = 60 * MINUTE
CRAWL, RAIL, HULK_GIRTH = 2, 240, 36
USUAL_FIRST, USUAL_EVERY = SECOND, 2 * SECOND

# Each kind of gun, with the ways and spacing that it has unless its author says otherwise.
PATTERNS: dict[PatternName, Pattern] = {
    pattern.name: pattern
    for pattern in (
        Pattern("fan", ways=3, spacing=15),
        Pattern("wide_fan", ways=7, spacing=20),
        Pattern("ring", ways=20, spacing=18),
        Pattern("sweep", ways=1, spacing=15, volleys=5, gap=6, turn=14),
        Pattern("burst", ways=3, spacing=15, volleys=3, gap=10),
        Pattern("needle", ways=1, spacing=5, pace=1.7),
        Pattern("crawler", ways=3, spacing=15),
        Pattern("spinner", ways=3, spacing=120, volleys=7, gap=4, turn=13),
        Pattern("cannon", ways=3, spacing=3, pace=0.6, bites=3),
        Pattern(
            "hunter",
            ways=3,
            spacing=18,
            pace=1.15,
            hunt=Hunt(speed=5, distance=290, room=130, rest=20, margin=80),
        ),
        Pattern("corkscrew", ways=1, spacing=5, volleys=6, gap=4, turn=7, weaves=True),
    )
}

TWIST_FIGURES: dict[TwistName, Twist] = {
    "none": NO_TWIST,
    "current": Twist(current=1.1),
    "shatter": Twist(shatter=220),
    "flare": Twist(flare=FlareRules(every=2 * SECOND, warning=SECOND, speed=16, shadow=300)),
    "picket": Twist(
        picket=PicketRules(
            posts=(Place(1520, 360), Place(1520, 500), Place(1520, 640)),
            pattern=Pattern("fan", ways=3, spacing=15),
            every=3 * SECOND,
            stagger=20,
        )
    ),
    "honey": Twist(
        honey=HoneyRules(
            (Place(250, 520), Place(820, 190), Place(1390, 520), Place(820, 790)),
            reach=130,
            gold=120,
            refill=6 * SECOND,
            bites=3,
        )
    ),
    "whirlpool": Twist(
        whirlpool=WhirlpoolRules(
            eye=Place(840, 500),
            half_width=520,
            half_height=276,
            speed=0.75,
            sinking=24 * SECOND,
            shallows=0.15,
            rings=(0.72, 0.46),
            mouth=0.17,
            hold=3 * SECOND,
            elbow_room=1.4,
        )
    ),
}

LENT_FIGURES = {
    gadget.name: gadget
    for gadget in (
        GadgetRules("echo", 0, count=2, reach=56, ways=3, spacing=12),
        GadgetRules("red_rag", 0, count=3, reach=120, ticks=SECOND // 2),
        GadgetRules("lodestone", 0, percent=160),
        GadgetRules("shockwave", 0, percent=50, reach=300),
        GadgetRules("daredevil", 0, reach=110),
        GadgetRules("domino", 0, percent=100),
        GadgetRules("tow_hook", 0, count=2, reach=110),
        GadgetRules("anvil", 0, count=1, percent=25),
        GadgetRules("moonlet", 0, count=3, reach=64, spin=5, size=36),
        GadgetRules("burner", 0, count=2, ticks=2 * SECOND // 3),
    )
}

CREW = Crew(apart=128, drift=0.6, rescue_work=2 * SECOND, rescue_hearts=2)

# There is no air to run out of, no shop and no asteroid, and no star or turret ever comes.
BARE = replace(
    NORMAL,
    field=replace(NORMAL.field, hud_width=0, hud_height=0, shop_reach=1),
    astronaut=replace(NORMAL.astronaut, hearts=3, reach=128, hit_safety=SECOND),
    blocks=BlockRules(
        cover=52,
        headed_for=64,
        bite=BLOCK,
        stand_off=72,
        mining_pace=0.5,
        link_worth=0,
        longest_chain=None,
        swing=SwingRules(
            radius=76,
            speed=10,
            gain=4,
            reel=6,
            either_way=0.2,
            after_catch=36,
            after_break=14,
            ragged=5,
        ),
    ),
    stars=StarRules(
        most=0,
        chance=0,
        work_ticks=BLOCK,
        minerals=(
            Mineral("coal", odds=1, work=1, price=0),
            Mineral("gold", odds=1, work=2, price=0),
            Mineral("diamond", odds=1, work=3, price=0),
            Mineral("emerald", odds=1, work=5, price=0),
        ),
        life=10 * MINUTE,
        margin=124,
    ),
    asteroids=replace(NORMAL.asteroids, most=0, fewest=0),
    bullets=replace(NORMAL.bullets, speed=7, gain=0.3, top_speed=10, most_volleys=60),
    turrets=replace(
        NORMAL.turrets, charge=75, waves=(), scrap=Mineral("scrap", odds=1, work=1, price=0)
    ),
    pickaxes=NORMAL.pickaxes[:1],
    tanks=(Tank("plain_tank", units=3, interval=NEVER),),
    offers=(),
    time_limit=5 * MINUTE,
    calm=0,
)
SCRAP_WORK = 2 * SECOND // 3


def new_gun(kind: PatternName, x: int, y: int) -> TrialGun:
    """With the usual figures of its kind."""
    usual = PATTERNS[kind]
    return TrialGun(x, y, kind, usual.ways, int(usual.spacing), USUAL_FIRST, USUAL_EVERY)


def pattern_of(gun: TrialGun) -> Pattern:
    return replace(PATTERNS[gun.kind], ways=gun.ways, spacing=gun.spacing)


def rules_for(trial: Trial) -> Rules:
    twist = TWIST_FIGURES[trial.twist]
    if trial.hulks:
        places = tuple(Place(hulk.x, hulk.y) for hulk in trial.hulks)
        twist = replace(twist, hulks=HulkRules(places, HULK_GIRTH, work=NEVER, refill=NEVER))
    if any(gun.kind == "crawler" for gun in trial.guns):
        twist = replace(twist, crawl=CRAWL)
    kit = TrialKit(
        guns=tuple(pattern_of(gun) for gun in trial.guns),
        gadgets=tuple(LENT_FIGURES[name] for name in trial.gadgets),
        rail=RAIL,
        scrap_work=SCRAP_WORK,
    )
    crew = CREW if trial.players == 2 else None
    return replace(BARE, trial=trial, kit=kit, twist=twist, crew=crew)
