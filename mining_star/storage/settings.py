"""The options, with their defaults and limits."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from mining_star.model.rules.modes import Difficulty
from mining_star.model.rules.names import SuitName
from mining_star.model.rules.variant_shapes import Rank
from mining_star.model.units import Within
from mining_star.storage.bindings import DEFAULTS, Bindings, Device
from mining_star.storage.schema import hints_of

Percent = Annotated[int, Within(0, 100)]
Renderer = Literal["auto", "gpu", "software"]
OwnAssist = Literal["no_damage", "auto_mine", "show_hit_box"]


@dataclass(frozen=True)
class Settings:
    """All that ``settings.toml`` holds."""

    language: str = "auto"
    difficulty: Difficulty = "normal"  # of the title's New game
    rush_difficulty: Difficulty = "normal"
    voyage_difficulty: Difficulty = "normal"
    suit: SuitName = "miner"  # of the next voyage, if it is open
    second_suit: SuitName = "miner"  # the second player's
    rank: Rank = 0
    music_volume: Percent = 70
    effects_volume: Percent = 70
    fullscreen: bool = False
    window_size: Annotated[int, Within(40, 90)] = 80  # per cent of the desktop
    renderer: Renderer = "auto"
    vsync: bool = True
    game_speed: Annotated[int, Within(50, 100)] = 100
    no_damage: bool = False
    auto_mine: bool = False
    show_hit_box: bool = False
    second_no_damage: bool = False  # the second player has these three for themselves
    second_auto_mine: bool = False
    second_show_hit_box: bool = False
    open_all: bool = False  # every suit and rank
    shake: bool = True
    flashes: bool = True
    rumble: bool = True
    dead_zone: Annotated[int, Within(10, 50)] = 30  # per cent of a stick's tilt
    bindings: dict[Device, Bindings] = field(default_factory=lambda: DEFAULTS)

    def has(self, assist: OwnAssist, seat: int) -> bool:
        return bool(getattr(self, setting_of(assist, seat)))


def setting_of(assist: OwnAssist, seat: int) -> str:
    return f"second_{assist}" if seat else assist


def limits_of(name: str) -> tuple[int, int]:
    _, within = get_args(hints_of(Settings)[name])
    return within.low, within.high
