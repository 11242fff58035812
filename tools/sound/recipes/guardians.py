"""The guardians and their machinery."""

from ..synth import Signal, curve, decay, fade, layer, lowpass, oscillator, wobble
from .astronaut import breath
from .kit import ALARM, BRASS, CHIME, GLASS, boom, burst, hiss, phrase, whoosh


def guardian_wakes(shift: float) -> Signal:
    pitch = curve(2.4, 38, 40, 43, 50, 50, 49) + shift + 0.5 * wobble(2.4, 9)
    growl = lowpass(oscillator("pulse", pitch, 0.2) + oscillator("pulse", pitch + 6, 0.3), 1800)
    return layer((0, boom(0.6, 33, shift)), (0, 0.5 * fade(growl, 0.3, 0.5)))


def guardian_arms(shift: float) -> Signal:
    return layer(*((0.11 * index, boom(0.16, 43 + 3 * index, shift)) for index in range(3)))


def armour_break(shift: float) -> Signal:
    return layer((0, boom(0.4, 38, shift)), (0.12, 0.5 * breath(shift)))


def core_opens(shift: float) -> Signal:
    return layer(
        (0, 0.5 * burst(0.3, 1500, 6000, shift)),
        (0, phrase(CHIME, "D5 A5 D6 F6 A6", 0.06, 0.1, shift)),
    )


def core_break(shift: float) -> Signal:
    return layer((0, boom(0.5, 36, shift)), (0.14, 0.8 * boom(0.5, 33, shift)))


def guardian_falls(shift: float) -> Signal:
    small = [(0.34 * index, 0.6 * boom(0.35, 40 + index, shift)) for index in range(7)]
    whine = oscillator("pulse", curve(2.6, 60, 66, 74, 90) + shift, 0.25) * curve(2.6, 0, 0.1, 0.22)
    return layer(*small, (0, fade(lowpass(whine, 4000), 0.1, 0.05)), (2.66, boom(1.2, 29, shift)))


def mirror_lit(shift: float) -> Signal:
    beam = oscillator("triangle", 93 + shift - 12 * decay(0.45, 0.03)) * decay(0.45, 0.2)
    shimmer = fade(beam * (0.75 + 0.25 * wobble(0.45, 22)), 0.003, 0.15)
    return layer((0, shimmer), (0.05, 0.6 * phrase(GLASS, "D7 A7", 0.05, 0.05, shift)))


def mirror_dark(shift: float) -> Signal:
    beam = oscillator("triangle", curve(0.35, 93, 90, 81, 69) + shift) * curve(0.35, 1, 0.6, 0)
    return beam * (0.7 + 0.3 * wobble(0.35, 15))


def ram_armed(shift: float) -> Signal:
    """A wind-up, a heavy catch, and a bright fifth for ready."""
    motor = lowpass(oscillator("pulse", curve(0.16, 50, 57, 74) + shift, 0.25), 3000)
    return layer(
        (0, 0.6 * fade(motor, 0.003, 0.02)),
        (0.15, 0.8 * boom(0.22, 38, shift)),
        (0.16, 0.8 * phrase(BRASS, "D5", 0, 0.3, shift)),
        (0.16, 0.8 * phrase(BRASS, "A5 A6", 0.07, 0.23, shift)),
    )


def ram_dropped(shift: float) -> Signal:
    motor = lowpass(oscillator("pulse", curve(0.3, 69, 57, 45) + shift, 0.25), 1800)
    return layer(
        (0, 0.6 * motor * curve(0.3, 1, 0.7, 0)),
        (0.18, boom(0.2, 40, shift - 4)),
        (0.34, 0.4 * boom(0.14, 40, shift - 4)),
    )


def train_whistle(shift: float) -> Signal:
    """A chime whistle of four pipes: a short blast and a long one."""

    def blast(seconds: float) -> Signal:
        bend = shift - 1.5 * decay(seconds, 0.04) - curve(seconds, 0, 0, 0, 0, 0.5)
        pipes = sum(oscillator("triangle", note + bend) for note in (79, 81, 84, 88))
        return fade(pipes + 1.3 * hiss(seconds, 1200, 4500, shift), 0.015, seconds / 3)

    return layer((0, blast(0.24)), (0.3, blast(0.85)))


def attack_warning(shift: float) -> Signal:
    """A ratchet is wound up, under three rising blasts."""
    clicks = [(0.07 * index, 0.4 * burst(0.04, 1500, 5000, shift + index)) for index in range(10)]
    return layer(*clicks, (0, phrase(ALARM, "D5 F5 G#5", 0.22, 0.3, shift)))


def attack_begins(shift: float) -> Signal:
    return layer((0, boom(0.35, 38, shift)), (0, fade(whoosh(0.6, 3000, 1200, 400), 0.005, 0.3)))
