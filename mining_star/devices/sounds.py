"""The tunes and sound effects in ``assets``, and which effect each event makes."""

from typing import Literal, get_args

from mining_star.model.events import Event, Kind
from mining_star.model.rules.names import SectorName

Tune = Literal[
    "title",
    "play",
    "tense",
    "shop",
    "ending",
    "guardian",
    "ice",
    "wrecks",
    "solar",
    "blockade",
    "dash",
    "reunion",
]

# An effect that repeats often comes in three pitches.
Varied = Literal[
    "chip",
    "mined_coal",
    "mined_gold",
    "mined_diamond",
    "star_appear",
    "hit",
    "breath",
    "asteroid_warning",
    "turret_charge",
    "turret_fire",
    "voice",
    "ricochet",
    "shatter",
    "gadget",
    "crack",
]
Single = Literal[
    "mined_emerald",
    "bag_full",
    "choke",
    "oxygen_low",
    "oxygen_empty",
    "heartbeat",
    "turret_warp",
    "turret_widen",
    "turret_jam",
    "shop_open",
    "shop_close",
    "sell",
    "buy",
    "heal",
    "refuse",
    "menu_move",
    "menu_select",
    "menu_back",
    "died",
    "liftoff",
    "achievement",
    "mined_scrap",
    "chain_broken",
    "star_fade",
    "guardian_wakes",
    "guardian_arms",
    "armour_break",
    "core_opens",
    "core_break",
    "guardian_falls",
    "sector_cleared",
    "mined_frost",
    "mined_relic",
    "mined_sunstone",
    "mined_moonstone",
    "hulk_air",
    "flare_warning",
    "flare_sweep",
    "salvo_warning",
    "mirror_lit",
    "mirror_dark",
    "ram_armed",
    "ram_dropped",
    "train_whistle",
    "gadget_taken",
    "sector_begins",
    "boost",
    "landed",
    "spill",
    "dash_begins",
    "downed",
    "freed",
    "toll",
    "trap_sprung",
    "join",
    "parry",
    "missed",
    "wave_begins",
    "lasted",
    "medal",
]
# Its takes are the notes of a scale, which a chain of blocks climbs.
Climbing = Literal["block"]
Effect = Literal[Varied, Single, Climbing]

TUNES: tuple[Tune, ...] = get_args(Tune)
TAKES: dict[Effect, int] = dict.fromkeys(get_args(Varied), 3) | dict.fromkeys(get_args(Single), 1)
TAKES["block"] = 10

# Each of these has a channel to itself, so that no flurry of other sounds can crowd it out.
WARNINGS: tuple[Effect, ...] = (
    *("hit", "choke", "oxygen_low", "oxygen_empty", "heartbeat", "died", "downed"),
    *("turret_warp", "turret_widen", "turret_charge", "trap_sprung"),
    *("block", "guardian_wakes", "guardian_falls", "flare_warning", "salvo_warning"),
)

# What a Rush plays on the beat, which is decoded beforehand.
RUSH_EFFECTS: tuple[Effect, ...] = (
    *("parry", "missed", "chain_broken", "hit", "wave_begins", "lasted"),
    *("mined_coal", "mined_gold", "mined_diamond", "mined_emerald"),
)

SECTOR_TUNES: dict[SectorName, Tune] = {
    "drift": "play",
    "ice": "ice",
    "wrecks": "wrecks",
    "solar": "solar",
    "blockade": "blockade",
}
EVENT_SOUNDS: dict[Kind, Effect] = {
    Kind.STAR_APPEARED: "star_appear",
    Kind.STRUCK: "chip",
    Kind.BAG_FULL: "bag_full",
    Kind.ASTEROID_WARNING: "asteroid_warning",
    Kind.TURRET_ARRIVED: "turret_warp",
    Kind.TURRET_WIDENED: "turret_widen",
    Kind.TURRET_CHARGING: "turret_charge",
    Kind.TURRET_FIRED: "turret_fire",
    Kind.TURRET_LEFT: "turret_jam",
    Kind.HIT: "hit",
    Kind.BREATHED: "breath",
    Kind.OXYGEN_LOW: "oxygen_low",
    Kind.OXYGEN_EMPTY: "oxygen_empty",
    Kind.CHOKED: "choke",
    Kind.SHOP_OPENED: "shop_open",
    Kind.SHOP_CLOSED: "shop_close",
    Kind.SOLD: "sell",
    Kind.BOUGHT: "buy",
    Kind.REFUSED: "refuse",
    Kind.DIED: "died",
    Kind.ESCAPED: "liftoff",
    Kind.BLOCKED: "block",
    Kind.BULLET_STOPPED: "ricochet",
    Kind.CHAIN_BROKEN: "chain_broken",
    Kind.STAR_FADED: "star_fade",
    Kind.GUARDIAN_WOKE: "guardian_wakes",
    Kind.GUARDIAN_ARMED: "guardian_arms",
    Kind.ARMOUR_BROKEN: "armour_break",
    Kind.CORE_OPENED: "core_opens",
    Kind.CORE_BROKEN: "core_break",
    Kind.GUARDIAN_BEATEN: "guardian_falls",
    Kind.SECTOR_CLEARED: "sector_cleared",
    Kind.SECTOR_BEGAN: "sector_begins",
    Kind.CRACKED: "crack",
    Kind.SHATTERED: "shatter",
    Kind.HULK_TAPPED: "hulk_air",
    Kind.FLARE_WARNING: "flare_warning",
    Kind.FLARE_BROKE: "flare_sweep",
    Kind.SALVO_WARNING: "salvo_warning",
    Kind.TRAIN_LEAVING: "train_whistle",
    Kind.MIRROR_LIT: "mirror_lit",
    Kind.MIRROR_DARK: "mirror_dark",
    Kind.RAM_ARMED: "ram_armed",
    Kind.RAM_DROPPED: "ram_dropped",
    Kind.GADGET_TAKEN: "gadget_taken",
    Kind.GADGET_ACTED: "gadget",
    Kind.SPILLED: "spill",
    Kind.DASH_BEGAN: "dash_begins",
    Kind.PUSHED: "boost",
    Kind.LANDED: "landed",
    Kind.DOWNED: "downed",
    Kind.FREED: "freed",
    Kind.TOLL_PAID: "toll",
    Kind.TRAP_SPRUNG: "trap_sprung",
    Kind.WAVE_BEGAN: "wave_begins",
    Kind.MISSED: "missed",
    Kind.LASTED: "lasted",
}
# These come first, for an event of this kind and name.
NAMED_SOUNDS: dict[tuple[Kind, str], Effect] = {
    (Kind.MINED, "coal"): "mined_coal",
    (Kind.MINED, "gold"): "mined_gold",
    (Kind.MINED, "diamond"): "mined_diamond",
    (Kind.MINED, "emerald"): "mined_emerald",
    (Kind.MINED, "scrap"): "mined_scrap",
    (Kind.MINED, "frost"): "mined_frost",
    (Kind.MINED, "relic"): "mined_relic",
    (Kind.MINED, "sunstone"): "mined_sunstone",
    (Kind.MINED, "moonstone"): "mined_moonstone",
    (Kind.BOUGHT, "potion"): "heal",
}


def effect_of(event: Event) -> Effect:
    return NAMED_SOUNDS.get((event.kind, event.name)) or EVENT_SOUNDS[event.kind]
