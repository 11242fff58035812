"""The list of effects, each with its level in the mix and its pitch variants."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from .recipes import astronaut, beasts, guardians, hazards, menus, mining, rush, stings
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
    "chip": Effect(mining.chip, -23, STEPS),
    "mined_coal": Effect(mining.mined_coal, -20, STEPS),
    "mined_gold": Effect(mining.mined_gold, -19, STEPS),
    "mined_diamond": Effect(mining.mined_diamond, -17.5, STEPS),
    "mined_emerald": Effect(mining.mined_emerald, -16),
    "star_appear": Effect(mining.star_appear, -25, STEPS),
    "bag_full": Effect(mining.bag_full, -19),
    "hit": Effect(astronaut.hit, -13, NUDGES),
    "choke": Effect(astronaut.choke, -14),
    "breath": Effect(astronaut.breath, -24, STEPS),
    "oxygen_low": Effect(astronaut.oxygen_low, -17),
    "oxygen_empty": Effect(astronaut.oxygen_empty, -16),
    "heartbeat": Effect(astronaut.heartbeat, -14),
    "asteroid_warning": Effect(hazards.asteroid_warning, -31, (0, 2, -2)),
    "turret_warp": Effect(hazards.turret_warp, -17),
    "turret_charge": Effect(hazards.turret_charge, -20, NUDGES),
    "turret_fire": Effect(hazards.turret_fire, -21, NUDGES),
    "turret_widen": Effect(hazards.turret_widen, -17),
    "turret_jam": Effect(hazards.turret_jam, -19),
    "shop_open": Effect(menus.shop_open, -19),
    "shop_close": Effect(menus.shop_close, -21),
    "sell": Effect(menus.sell, -19),
    "buy": Effect(menus.buy, -18),
    "heal": Effect(menus.heal, -18),
    "refuse": Effect(menus.refuse, -20),
    "voice": Effect(menus.voice, -21, STEPS),
    "menu_move": Effect(menus.menu_move, -24),
    "menu_select": Effect(menus.menu_select, -21),
    "menu_back": Effect(menus.menu_back, -22),
    "died": Effect(stings.died, -17),
    "liftoff": Effect(stings.liftoff, -17),
    "achievement": Effect(stings.achievement, -17),
    "block": Effect(mining.block, -14, PENTATONIC),
    "ricochet": Effect(mining.ricochet, -27, STEPS),
    "chain_broken": Effect(mining.chain_broken, -20),
    "star_fade": Effect(mining.star_fade, -29),
    "mined_scrap": Effect(mining.mined_scrap, -18),
    "guardian_wakes": Effect(guardians.guardian_wakes, -15),
    "guardian_arms": Effect(guardians.guardian_arms, -18),
    "attack_warning": Effect(guardians.attack_warning, -16),
    "attack_begins": Effect(guardians.attack_begins, -15),
    "continued": Effect(stings.continued, -18),
    "armour_break": Effect(guardians.armour_break, -16),
    "core_opens": Effect(guardians.core_opens, -17),
    "core_break": Effect(guardians.core_break, -14),
    "guardian_falls": Effect(guardians.guardian_falls, -13),
    "sector_cleared": Effect(stings.sector_cleared, -17),
    "shatter": Effect(mining.shatter, -19, STEPS),
    "gadget": Effect(astronaut.gadget, -25, STEPS),
    "mined_frost": Effect(mining.mined_frost, -16),
    "mined_relic": Effect(mining.mined_relic, -16),
    "mined_sunstone": Effect(mining.mined_sunstone, -16),
    "mined_moonstone": Effect(mining.mined_moonstone, -16),
    "mined_amber": Effect(beasts.mined_amber, -16),
    "mined_pearl": Effect(beasts.mined_pearl, -16),
    "hunter_laden": Effect(beasts.hunter_laden, -21),
    "glazed": Effect(beasts.glazed, -18),
    "swallowed": Effect(beasts.swallowed, -25),
    "dive": Effect(beasts.dive, -16),
    "coil_closes": Effect(beasts.coil_closes, -16),
    "hulk_air": Effect(astronaut.hulk_air, -20),
    "flare_warning": Effect(hazards.flare_warning, -19),
    "flare_sweep": Effect(hazards.flare_sweep, -16),
    "salvo_warning": Effect(hazards.salvo_warning, -15),
    "mirror_lit": Effect(guardians.mirror_lit, -19),
    "mirror_dark": Effect(guardians.mirror_dark, -22),
    "ram_armed": Effect(guardians.ram_armed, -16),
    "ram_dropped": Effect(guardians.ram_dropped, -19),
    "train_whistle": Effect(guardians.train_whistle, -17),
    "gadget_taken": Effect(stings.gadget_taken, -17),
    "sector_begins": Effect(stings.sector_begins, -18),
    "boost": Effect(astronaut.boost, -19),
    "landed": Effect(stings.landed, -16),
    "crack": Effect(mining.crack, -22, STEPS),
    "spill": Effect(mining.spill, -19),
    "dash_begins": Effect(stings.dash_begins, -17),
    "downed": Effect(astronaut.downed, -15),
    "freed": Effect(astronaut.freed, -16),
    "toll": Effect(menus.toll, -20),
    "trap_sprung": Effect(hazards.trap_sprung, -15),
    "join": Effect(menus.join, -19),
    "parry": Effect(rush.parry, -26),
    "missed": Effect(rush.missed, -20),
    "wave_begins": Effect(rush.wave_begins, -21),
    "lasted": Effect(rush.lasted, -17),
    "medal": Effect(rush.medal, -18),
}


def render_effect(effect: Effect, semitones: float) -> Signal:
    samples = fade(bandpass(effect.recipe(semitones), 45, 13000), 0.002, 0.015)
    power = ndimage.uniform_filter1d(samples**2, frames(LEVEL_SECONDS), mode="constant")
    wanted = from_decibels(effect.level) / np.sqrt(power.max())
    allowed = from_decibels(CEILING_DB) / np.abs(samples).max()
    return layer((LEAD_IN_SECONDS, samples * min(wanted, allowed)))
