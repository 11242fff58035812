"""The things in the game. Each needs its picture and its texts, which the tests look for."""

from typing import Literal

MineralName = Literal[
    "coal",
    "gold",
    "diamond",
    "emerald",
    "scrap",
    "frost",
    "relic",
    "sunstone",
    "moonstone",
    "amber",
    "pearl",
]
PickaxeName = Literal["old_pickaxe", "stone_pickaxe", "steel_pickaxe"]
TankName = Literal["plain_tank", "small_tank", "big_tank"]
GadgetName = Literal[
    "echo",
    "red_rag",
    "lodestone",
    "shockwave",
    "high_wire",
    "daredevil",
    "domino",
    "tow_hook",
    "bumper",
    "refiner",
    "anvil",
    "moonlet",
    "gills",
    "airbag",
    "bubble_bomb",
    "rapture",
    "burner",
    "second_wind",
    "press",
    "drone",
    "lifeline",
    "collector",
    "torch",
    "bounty",
]
ItemName = Literal[PickaxeName, TankName, "potion", "ticket", "jammer", "fare", GadgetName]
PatternName = Literal[
    "fan",
    "wide_fan",
    "ring",
    "sweep",
    "burst",
    "needle",
    "crawler",
    "spinner",
    "cannon",
    "hunter",
    "corkscrew",
]
SectorName = Literal["drift", "ice", "wrecks", "solar", "hive", "maelstrom", "blockade"]
GuardianName = Literal["sentry", "orrery", "train", "corona", "queen", "leviathan", "warden"]
SuitName = Literal["miner", "anchor", "wrecker", "diver"]
PhraseName = Literal[
    "pendulum",
    "rain",
    "compass",
    "knock",
    "stroll",
    "clock",
    "rainbow",
    "march",
    "waltz",
    "twins",
    "seesaw",
    "feint",
    "windmill",
    "stitch",
    "pincer",
    "cross",
    "starburst",
    "lightning",
    "squall",
    "storm",
    "tempest",
]
