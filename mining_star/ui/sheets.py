"""Every picture in ``assets/images``, and which of its frames shows what."""

from enum import StrEnum, auto
from typing import NamedTuple, get_args

from mining_star.model.rules.names import (
    GadgetName,
    ItemName,
    MineralName,
    PatternName,
    PickaxeName,
    SectorName,
    SuitName,
    TankName,
)
from mining_star.model.rules.rush_shapes import Medal

Names = tuple[str, ...]


class Sheet(NamedTuple):
    """A file of equal frames. Its columns and its rows are either counted or named."""

    file: str
    columns: int | Names = 1
    rows: int | Names = 1

    @property
    def across(self) -> int:
        return self.columns if isinstance(self.columns, int) else len(self.columns)

    @property
    def down(self) -> int:
        return self.rows if isinstance(self.rows, int) else len(self.rows)

    def number(self, column: int | str = 0, row: int | str = 0) -> int:
        """Where a frame comes, counting row by row."""
        return _place(row, self.rows) * self.across + _place(column, self.columns)


Layer = tuple[Sheet, int | str, int | str]  # a frame's sheet, column and row


def _place(wanted: int | str, among: int | Names) -> int:
    if isinstance(wanted, int):
        return wanted
    assert isinstance(among, tuple), f"{wanted} is a name, and these frames have none"
    return among.index(wanted)


class Icon(StrEnum):
    """The small pictures of the HUD and the menus."""

    HEART = auto()
    NO_HEART = auto()
    OXYGEN = auto()
    NO_OXYGEN = auto()
    COIN = auto()
    BAG = auto()
    TICKET = auto()
    CLOCK = auto()
    CHECK = auto()
    PADLOCK = auto()
    TURRET = auto()
    GHOST = auto()
    PLAY = auto()
    PAUSE = auto()
    CHAIN = auto()
    HOOK = auto()


class Style(StrEnum):
    """How a panel's border and ground look."""

    PANEL = auto()
    CARD = auto()
    FOCUS = auto()
    DIM = auto()
    SLOT = auto()
    BUBBLE = auto()
    KEY = auto()
    PAD_BUTTON = auto()
    PLATE = auto()
    AFFORDABLE = auto()


class Mood(StrEnum):
    """The alien's faces."""

    CALM = auto()
    HAPPY = auto()
    THRILLED = auto()
    SORRY = auto()
    PUZZLED = auto()


# The frames of these things come in the order of their names.
MINERAL_NAMES, PATTERN_NAMES = get_args(MineralName), get_args(PatternName)
GADGET_NAMES = get_args(GadgetName)
ITEM_NAMES = tuple(name for name in get_args(ItemName) if name not in GADGET_NAMES)
SUIT_LOOKS = tuple(f"{suit}_{player}" for suit in get_args(SuitName) for player in (1, 2))
BADGE_NAMES = (
    *("homeward", "untouched", "old_faithful", "express", "iron_suit", "no_medicine"),
    *("coal_baron", "jackpot", "last_breath", "daily_bread", "marathon", "ghost_hunter"),
    *("voyager", "long_chain", "scrapper", "thin_air", "flawless", "sunbather", "hat_trick"),
    *("specialist", "one_trip", "locked"),
)
LOOKS = ("shut", "awake", "charging", "open")  # of a guardian
JOINT_PARTS = ("plain", "finned", "thin", "tail")  # of the leviathan
LAMPS = ("out", "dim", "lit", "amber", "gold")  # on the rail of Rush
POSES = 14  # sprites/astronaut.py names them


def _in_three_forms(looks: Names) -> Names:
    """The rows of a guardian that turns, and so has headings for its columns."""
    return (*(look + form for form in ("", "_2", "_3") for look in looks), "wreck")


ADRIFT = Sheet("adrift", columns=4, rows=2)  # a row for each player
ALIEN_PORTRAIT = Sheet("alien_portrait", columns=("rest", "talking", "blinking"), rows=tuple(Mood))
ASTEROID = Sheet("asteroid", columns=16, rows=3)  # the tumble, of each shape
ASTRONAUT = Sheet("astronaut", columns=POSES, rows=SUIT_LOOKS)
ASTRONAUT_PICKAXE = Sheet("astronaut_pickaxe", columns=POSES, rows=get_args(PickaxeName))
ASTRONAUT_TANK = Sheet("astronaut_tank", columns=POSES, rows=get_args(TankName))
BACKDROP = Sheet("backdrop")
BADGES = Sheet("badges", columns=BADGE_NAMES)
BAIT = Sheet("bait", columns=5)  # ever more charged
BEADS = Sheet("beads", columns=("hand", "pip"))
BEAT_SIGNS = Sheet("beat_signs", columns=9)  # eight headings, and a rest
BLAST = Sheet("blast", columns=6)
BLOCK_FLASH = Sheet("block_flash", columns=6)
BOUNTY_MARK = Sheet("bounty_mark", columns=4)
BUBBLE_TAIL = Sheet("bubble_tail", columns=("down", "left", "up"))
BULLET = Sheet("bullet")
CAR = Sheet("car", columns=16, rows=5)  # headings; a gun car, then the tail ever more cracked
CELL = Sheet("cell", columns=4)  # ever more cracked
CORONA = Sheet("corona", columns=4, rows=LOOKS)
CURSOR = Sheet("cursor")
DRONE = Sheet("drone", columns=4, rows=("empty", "laden"))
EARTH = Sheet("earth")
EARTH_FAR = Sheet("earth_far")
EARTH_NEAR = Sheet("earth_near", columns=8)  # ever larger
EARTH_SPECK = Sheet("earth_speck")
EDITOR_ICONS = Sheet(
    "editor_icons",
    columns=("undo", "redo", "delete", "name", "share", "leave", "field", "cursor", "corner"),
)
EMBLEMS = Sheet("emblems", columns=(*get_args(SectorName), "earth"))
ENGINE = Sheet("engine", columns=16, rows=LOOKS)  # headings
FAR_STARS = Sheet("far_stars", columns=4, rows=3)  # the twinkle, of each layer
FLARE = Sheet("flare", columns=4)
FROZEN = Sheet("frozen", columns=4)  # ever more cracked
PANELS = Sheet("frames", columns=tuple(Style))
GADGETS = Sheet("gadgets", columns=GADGET_NAMES)
GADGET_MOUNTS = Sheet("gadget_mounts", columns=("block", "rock", "air", "trade"))
GLARE = Sheet("glare")  # a strip as wide as the field
GUN_NUMBERS = Sheet("gun_numbers", columns=3)
HOLLOW_ARROW = Sheet("hollow_arrow", columns=8)  # headings
HOME = Sheet("home")
HONEY = Sheet("honey", columns=("drop", "glaze"))
HONEYCOMB = Sheet("honeycomb", columns=4)  # ever fuller
HULK = Sheet("hulk", columns=("full", "empty"), rows=3)  # of each shape
HUNTER_WINGS = Sheet("hunter_wings", columns=2)
WINDOW_ICON = Sheet("icon")
ICONS = Sheet("icons", columns=tuple(Icon))
ITEMS = Sheet("items", columns=ITEM_NAMES)
LET_GO = Sheet("let_go")
LEVIATHAN = Sheet("leviathan", columns=24, rows=_in_three_forms((*LOOKS, "gaping")))
LEVIATHAN_JOINT = Sheet(  # headings; the fourth form is the wreck's
    "leviathan_joint", 24, tuple(f"{part}_{form}" for form in (1, 2, 3, 4) for part in JOINT_PARTS)
)
LOGO = Sheet("logo")
MEDALS = Sheet("medals", columns=("none", *get_args(Medal), "author"), rows=("icon", "large"))
MINERALS = Sheet("minerals", columns=MINERAL_NAMES)
MIRROR = Sheet("mirror", columns=4)  # dark, then ever brighter
GLOBE = Sheet("globe")
MOUSE_CAPS = Sheet("mouse_caps", columns=("move", "left", "right", "middle"))
MUZZLE_FLASH = Sheet("muzzle_flash", columns=3)
ORRERY = Sheet("orrery", columns=4, rows=LOOKS)
PEBBLE = Sheet("pebble", columns=4)
PITON = Sheet("piton")
PLATE = Sheet("plate", columns=4)  # its mark pulses
POINTER = Sheet("pointer", columns=16)  # headings, clockwise from the right
PUFF = Sheet("puff", columns=6)
QUEEN = Sheet("queen", columns=24, rows=_in_three_forms(LOOKS))  # her sting's, from straight down
QUEEN_WINGS = Sheet("queen_wings", columns=24, rows=6)  # the same; two beats of each form
RAIL = Sheet("rail", columns=("left", "middle", "right"))
RAM = Sheet("ram", columns=4, rows=("charging", "armed"))  # ever more charged; its flicker
RANKS = Sheet("ranks", columns=9)
RETURN_SHOT = Sheet("return_shot")
PARTNER_AT_HOME = Sheet("partner_at_home")
PARTNER_ON_THE_BEACH = Sheet("partner_on_the_beach")
REUNION = Sheet("reunion")
RIM = Sheet("rim", columns=("across", "down", "corner"), rows=LAMPS)
ROCKET = Sheet("rocket", columns=5)  # at rest, then the flame
SEAT_DEVICES = Sheet(
    "seat_devices", columns=("keys", "left_keys", "right_keys", "pad", "autopilot", "mouse")
)
SEAT_MARKS = Sheet("seat_marks", columns=2, rows=("large", "small"))
SENTRY = Sheet("sentry", columns=4, rows=LOOKS)
SHADE = Sheet("shade", columns=8, rows=("wanted", "met"))  # headings
SHARD = Sheet("shard", columns=4, rows=("sound", "flawed"))  # the glint
SHIELD = Sheet("shield", columns=4)
SHOP_INTERIOR = Sheet("shop_interior")
SHOP_SHIP = Sheet("shop_ship", columns=4, rows=("idle", "waving"))
SIDE_MARKS = Sheet("side_marks", columns=32, rows=("wanted", "met", "later"))  # headings
SKY_BLOCKADE = Sheet("sky_blockade")
SKY_ECLIPSE = Sheet("sky_eclipse", columns=8, rows=7)  # a beat of each wave; then the sunrise
SKY_HIVE = Sheet("sky_hive")
SKY_ICE = Sheet("sky_ice")
SKY_MAELSTROM = Sheet("sky_maelstrom")
SKY_SOLAR = Sheet("sky_solar")
SKY_WRECKS = Sheet("sky_wrecks")
SLAB = Sheet("slab", columns=4)  # ever more cracked
SPARKLE = Sheet("sparkle", columns=4)
STAND_HERE = Sheet("stand_here", columns=4)
STARS = Sheet("stars", columns=4, rows=MINERAL_NAMES)  # ever more cracked
TETHER = Sheet("tether")
TIMES = Sheet("times", columns=3)  # two, three and four
TITLE_HERO = Sheet("title_hero", columns=4)
TRIAL_MARK = Sheet("trial_mark", columns=4)  # its hoop turns
TRIAL_PENNANT = Sheet("trial_pennant")
TURRET_BASE = Sheet("turret_base", columns=4, rows=PATTERN_NAMES)  # ever more charged
TURRET_GUN = Sheet("turret_gun", columns=6, rows=64)  # the fan's spin, at each heading
TURRET_OTHER_GUNS = Sheet("turret_other_guns", columns=PATTERN_NAMES[1:], rows=32)  # headings
TURRET_WARP = Sheet("turret_warp", columns=8)
VIGNETTE = Sheet("vignette", columns=3, rows=6)  # nine parts of the dark rim, nine of the flash
WARDEN = Sheet("warden", columns=2, rows=LOOKS)
CORONA_BLAZE = Sheet("corona_blaze", columns=4, rows=LOOKS)
CORONA_ECLIPSE = Sheet("corona_eclipse", columns=4, rows=LOOKS)
CORONA_WRECK = Sheet("corona_wreck", columns=3)  # a wreck's pieces
ENGINE_WRECK = Sheet("engine_wreck", columns=3)
FIST = Sheet("fist", columns=16, rows=("cold", "hot", "gold"))  # headings
ORRERY_CLOCK = Sheet("orrery_clock", columns=4, rows=LOOKS)
ORRERY_STAR = Sheet("orrery_star", columns=4, rows=LOOKS)
ORRERY_WRECK = Sheet("orrery_wreck", columns=3)
SENTRY_BOXER = Sheet("sentry_boxer", columns=4, rows=LOOKS)
SENTRY_FURNACE = Sheet("sentry_furnace", columns=4, rows=LOOKS)
SENTRY_WRECK = Sheet("sentry_wreck", columns=3)
SKY_DASH = Sheet("sky_dash")  # several fields long
WARDEN_BRAWLER = Sheet("warden_brawler", columns=4, rows=LOOKS)
WARDEN_BURNING = Sheet("warden_burning", columns=4, rows=LOOKS)
WARDEN_ENGINE = Sheet("warden_engine", columns=2, rows=LOOKS)
WARDEN_FROZEN = Sheet("warden_frozen", columns=4, rows=LOOKS)
WARDEN_FURY = Sheet("warden_fury", columns=4, rows=LOOKS)
WARDEN_JOINT = Sheet("warden_joint", columns=24, rows=JOINT_PARTS)  # headings
WARDEN_LIMBS = Sheet("warden_limbs", 24, ("wheels", "wings", "wingbeat", "jaws", "gaping"))  # same
WARDEN_SERPENT = Sheet("warden_serpent", columns=2, rows=LOOKS)
WARDEN_WASP = Sheet("warden_wasp", columns=2, rows=LOOKS)
WARDEN_WRECK = Sheet("warden_wreck", columns=3)
WARNING = Sheet("warning", columns=2)

ALL = [value for value in list(globals().values()) if isinstance(value, Sheet)]
