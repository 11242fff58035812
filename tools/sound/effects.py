"""The list of effects, each with its level in the mix and its pitch variants."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from . import recipes
from .synth import Signal, bandpass, fade, frames, from_decibels, layer

CEILING_DB = -8.8
LEVEL_SECONDS = 0.05
# Vorbis smears an attack backwards; without this room the first sample would be a click.
LEAD_IN_SECONDS = 0.003
STEPS = (0, 2, -5)  # a root and its fifth stay in key at each of these
PENTATONIC = (-5, -2, 0, 2, 5, 7, 10, 12, 14, 17)  # on D, with no third, so in major and minor
NUDGES = (0, 1.5, -1.5)


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[float], Signal]
    level: float  # RMS of the loudest moment in dBFS, unless the peak reaches the ceiling first
    variants: tuple[float, ...] = (0,)  # transpositions in semitones


EFFECTS = {
    "chip": Effect(recipes.chip, -23, STEPS),
    "mined_coal": Effect(recipes.mined_coal, -20, STEPS),
    "mined_gold": Effect(recipes.mined_gold, -19, STEPS),
    "mined_diamond": Effect(recipes.mined_diamond, -17.5, STEPS),
    "mined_emerald": Effect(recipes.mined_emerald, -16),
    "star_appear": Effect(recipes.star_appear, -25, STEPS),
    "bag_full": Effect(recipes.bag_full, -19),
    "hit": Effect(recipes.hit, -13, NUDGES),
    "choke": Effect(recipes.choke, -14),
    "breath": Effect(recipes.breath, -24, STEPS),
    "oxygen_low": Effect(recipes.oxygen_low, -17),
    "oxygen_empty": Effect(recipes.oxygen_empty, -16),
    "heartbeat": Effect(recipes.heartbeat, -14),
    "asteroid_warning": Effect(recipes.asteroid_warning, -31, (0, 2, -2)),
    "turret_warp": Effect(recipes.turret_warp, -17),
    "turret_charge": Effect(recipes.turret_charge, -20, NUDGES),
    "turret_fire": Effect(recipes.turret_fire, -21, NUDGES),
    "turret_widen": Effect(recipes.turret_widen, -17),
    "turret_jam": Effect(recipes.turret_jam, -19),
    "shop_open": Effect(recipes.shop_open, -19),
    "shop_close": Effect(recipes.shop_close, -21),
    "sell": Effect(recipes.sell, -19),
    "buy": Effect(recipes.buy, -18),
    "heal": Effect(recipes.heal, -18),
    "refuse": Effect(recipes.refuse, -20),
    "voice": Effect(recipes.voice, -21, STEPS),
    "menu_move": Effect(recipes.menu_move, -24),
    "menu_select": Effect(recipes.menu_select, -21),
    "menu_back": Effect(recipes.menu_back, -22),
    "died": Effect(recipes.died, -17),
    "liftoff": Effect(recipes.liftoff, -17),
    "achievement": Effect(recipes.achievement, -17),
    "block": Effect(recipes.block, -14, PENTATONIC),
    "ricochet": Effect(recipes.ricochet, -27, STEPS),
    "chain_broken": Effect(recipes.chain_broken, -20),
    "star_fade": Effect(recipes.star_fade, -29),
    "mined_scrap": Effect(recipes.mined_scrap, -18),
    "guardian_wakes": Effect(recipes.guardian_wakes, -15),
    "guardian_arms": Effect(recipes.guardian_arms, -18),
    "armour_break": Effect(recipes.armour_break, -16),
    "core_opens": Effect(recipes.core_opens, -17),
    "core_break": Effect(recipes.core_break, -14),
    "guardian_falls": Effect(recipes.guardian_falls, -13),
    "sector_cleared": Effect(recipes.sector_cleared, -17),
}


def render_effect(effect: Effect, semitones: float) -> Signal:
    samples = fade(bandpass(effect.recipe(semitones), 45, 13000), 0.002, 0.015)
    power = ndimage.uniform_filter1d(samples**2, frames(LEVEL_SECONDS), mode="constant")
    wanted = from_decibels(effect.level) / np.sqrt(power.max())
    allowed = from_decibels(CEILING_DB) / np.abs(samples).max()
    return layer((LEAD_IN_SECONDS, samples * min(wanted, allowed)))
