"""The shop, the menus and the alien's voice."""

from dataclasses import replace

from ..synth import Signal, curve, fade, layer, lowpass, oscillator
from .kit import BLIP, CHIME, ROUND, burst, hiss, phrase


def shop_open(shift: float) -> Signal:
    air = hiss(0.85, 2500, 7500, shift) * curve(0.85, 0, 0.3, 0.35, 0.15, 0)
    return layer((0, phrase(CHIME, "B5 C#6 D6 G6", 0.075, 0.3, shift)), (0, air))


def shop_close(shift: float) -> Signal:
    latch = 0.3 * burst(0.12, 1500, 5000, shift)
    return layer((0, phrase(ROUND, "G5 D5 A4", 0.065, 0.12, shift)), (0.13, latch))


def sell(shift: float) -> Signal:
    coin = replace(BLIP, duty=(0.5, 0.5), cutoff=7000, release=0.04)
    return layer(
        (0, 0.7 * phrase(coin, "B5 E6 D6 G6 E6 A6", 0.045, 0.05, shift)),
        (0.27, phrase(CHIME, "B6 D7", 0.045, 0.01, shift)),
    )


def buy(shift: float) -> Signal:
    return layer(
        (0, 0.7 * burst(0.05, 1500, 6000, shift)),
        (0.02, phrase(BLIP, "D5 G5 B5 D6", 0.055, 0.2, shift)),
        (0.185, 0.5 * phrase(ROUND, "G6", 0, 0.2, shift)),
    )


def heal(shift: float) -> Signal:
    bubble = replace(ROUND, scoop=5, release=0.12, fall=0.12)
    return phrase(bubble, "G4 D5 B4 G5 D5 B5 G6", 0.055, 0.17, shift)


def refuse(shift: float) -> Signal:
    return phrase(replace(BLIP, cutoff=1400, attack=0.008, sustain=0.4), "G4 E4", 0.1, 0.11, shift)


def voice(shift: float) -> Signal:
    vowel = oscillator("pulse", curve(0.06, 71, 75, 74) + shift, curve(0.06, 0.2, 0.45))
    return fade(lowpass(vowel, 2000), 0.004, 0.03)


def menu_move(shift: float) -> Signal:
    return phrase(replace(BLIP, release=0.03), "A5", 0, 0.02, shift)


def menu_select(shift: float) -> Signal:
    return phrase(BLIP, "A5 D6", 0.05, 0.07, shift)


def menu_back(shift: float) -> Signal:
    return phrase(replace(BLIP, cutoff=2800), "A5 D5", 0.045, 0.05, shift)


def toll(shift: float) -> Signal:
    """The coins of a sale, but fewer, falling and going away."""
    coin = replace(BLIP, duty=(0.5, 0.5), cutoff=7000, release=0.04)
    coins = [
        (0.1 * index, 0.7**index * phrase(coin, names, 0.035, 0.04, shift))
        for index, names in enumerate(("D7 A6", "A6 E6", "G6 D6"))
    ]
    return layer((0, 0.4 * burst(0.03, 3000, 9000, shift)), *coins)


def join(shift: float) -> Signal:
    """One voice calls, and a second falls in with it."""
    return layer(
        (0, phrase(BLIP, "D5 A5 D6", 0.06, 0.2, shift)),
        (0.12, 0.7 * phrase(ROUND, "F#6 A6", 0.07, 0.15, shift)),
    )
