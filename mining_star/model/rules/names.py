"""The things in the game. Each needs its picture and its texts, which the tests look for."""

from typing import Literal

MineralName = Literal["coal", "gold", "diamond", "emerald", "scrap"]
PickaxeName = Literal["old_pickaxe", "stone_pickaxe", "steel_pickaxe"]
TankName = Literal["plain_tank", "small_tank", "big_tank"]
ItemName = Literal[PickaxeName, TankName, "potion", "ticket", "jammer", "fare"]
PatternName = Literal["fan", "wide_fan", "ring", "sweep", "burst"]
