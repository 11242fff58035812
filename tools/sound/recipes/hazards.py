"""Asteroids, turrets, flares and salvos."""

from dataclasses import replace

from ..synth import Signal, bandpass, curve, decay, fade, layer, lowpass, oscillator, wobble
from .kit import ALARM, BLIP, boom, burst, hiss, phrase, whoosh


def asteroid_warning(shift: float) -> Signal:
    return oscillator("triangle", curve(0.055, 101, 100, 100) + shift) * decay(0.055, 0.025)


def turret_warp(shift: float) -> Signal:
    pitch = curve(0.5, 100, 93, 88, 84) + shift + 2.5 * wobble(0.5, 24)
    shimmer = fade(oscillator("triangle", pitch) * curve(0.5, 0.5, 1, 1, 0.7), 0.005, 0.08)
    lock = replace(BLIP, scoop=-12, cutoff=2500).play(47 + shift, 0.13)
    return layer((0, shimmer), (0.43, 0.8 * lock))


def turret_charge(shift: float) -> Signal:
    whine = oscillator("pulse", curve(0.5, 81, 88, 95) + shift, curve(0.5, 0.3, 0.5))
    return lowpass(whine, 2800) * curve(0.5, 0.4, 0.7, 1) * (0.8 + 0.2 * wobble(0.5, 28))


def turret_fire(shift: float) -> Signal:
    zap = lowpass(oscillator("pulse", curve(0.19, 91, 72, 60, 53) + shift, 0.25), 4000)
    return zap * decay(0.19, 0.07) + 0.5 * burst(0.19, 500, 3500, shift)


def turret_widen(shift: float) -> Signal:
    whoop = lowpass(oscillator("pulse", curve(0.18, 83, 90, 91) + shift, 0.4), 3500)
    return layer(*((0.21 * repeat, fade(whoop, 0.005, 0.03)) for repeat in range(3)))


def turret_jam(shift: float) -> Signal:
    motor = oscillator("pulse", curve(0.6, 88, 74, 62, 50, 38) + shift, 0.3)
    return lowpass(motor, 2800) * curve(0.6, 1, 0.8, 0.1) * (0.65 + 0.35 * wobble(0.6, 17))


def flare_warning(shift: float) -> Signal:
    """Whoops that come ever higher and closer together."""
    whoops, start = [], 0.0
    for index in range(8):
        seconds = 0.38 * 0.87**index
        pitch = curve(seconds, 0, 4, 5) + 83 + 1.7 * index + shift
        whoop = lowpass(oscillator("pulse", pitch, 0.45), 4000) * (0.75 + 0.035 * index)
        whoops.append((start, fade(whoop, 0.005, seconds / 4)))
        start += seconds
    return layer(*whoops)


def flare_sweep(shift: float) -> Signal:
    roar = whoosh(2.1, 300, 700, 1800, 1100, 500, 250) * (0.8 + 0.2 * wobble(2.1, 19))
    rumble = 0.8 * hiss(2.1, 60, 300, shift)
    sizzle = hiss(2.1, 3000, 8000, shift) * curve(2.1, 0, 0.1, 0.35, 0.1, 0, 0)
    return (roar + rumble + sizzle) * curve(2.1, 0.3, 0.7, 1, 0.8, 0.35, 0)


def salvo_warning(shift: float) -> Signal:
    """Two blasts of a pair of horns, a semitone apart."""
    pitch = 62 + shift - 5 * decay(0.26, 0.03)
    horns = oscillator("pulse", pitch, 0.12) + 0.6 * oscillator("pulse", pitch + 1, 0.12)
    blast = fade(bandpass(bandpass(horns, 1100, 1900), 800, 2600), 0.004, 0.07)
    return layer((0, blast), (0.33, blast), (0.44, 0.1 * blast))


def trap_sprung(shift: float) -> Signal:
    """A lid bursts, a spring twangs upward, and the gun cocks with two sharp notes."""
    pitch = 88 + shift - 24 * decay(0.24, 0.05) + 3 * wobble(0.24, 31) * decay(0.24, 0.15)
    spring = fade(lowpass(oscillator("pulse", pitch, 0.3), 4000), 0.004, 0.08)
    return layer(
        (0, 0.6 * boom(0.1, 50, shift)),
        (0.02, 0.7 * spring),
        (0.25, 0.5 * burst(0.03, 1500, 6000, shift)),
        (0.27, phrase(ALARM, "G#6 D7", 0.09, 0.16, shift)),
    )
