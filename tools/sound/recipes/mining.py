"""Stars, minerals and blocks."""

from dataclasses import replace

from ..instruments import Voice
from ..synth import Signal, curve, decay, fade, layer, oscillator
from .kit import BLIP, CHIME, GLASS, ROUND, boom, burst, phrase, whoosh


def chip(shift: float) -> Signal:
    ring = oscillator("sine", curve(0.12, 93) + shift) * decay(0.12, 0.026)
    clang = oscillator("sine", curve(0.12, 103.6) + shift) * decay(0.12, 0.012)
    knock = oscillator("triangle", 57 + shift + 14 * decay(0.12, 0.01)) * decay(0.12, 0.02)
    return 0.7 * ring + 0.35 * clang + 0.6 * knock + 0.5 * burst(0.12, 1200, 5000, shift)


def mined_coal(shift: float) -> Signal:
    crumble = 0.6 * burst(0.14, 300, 2200, shift)
    return layer((0, crumble), (0.01, phrase(ROUND, "A4 D5", 0.055, 0.1, shift)))


def mined_gold(shift: float) -> Signal:
    crumble = 0.4 * burst(0.1, 600, 3500, shift)
    return layer((0, crumble), (0, phrase(BLIP, "A5 D6 A6", 0.05, 0.17, shift)))


def mined_diamond(shift: float) -> Signal:
    sparkle = phrase(CHIME, "D6 E6 A6 D7", 0.05, 0.05, shift)
    return layer((0, 0.4 * burst(0.1, 2500, 8000, shift)), (0, sparkle))


def mined_emerald(shift: float) -> Signal:
    return layer(
        (0, phrase(BLIP, "A5 D6 E6 A6 F#6", 0.07, 0.4, shift)),
        (0, 0.6 * phrase(ROUND, "D4 A4 D5", 0.14, 0.45, shift)),
        (0.34, 0.5 * phrase(CHIME, "A6 D7 F#7 A7", 0.06, 0.08, shift)),
    )


def mined_scrap(shift: float) -> Signal:
    clatter = [
        (0.05 * index, 0.8**index * chip(shift + step)) for index, step in enumerate((-9, -3, -12))
    ]
    return layer(
        (0, 0.7 * boom(0.2, 43, shift)), *clatter, (0.1, phrase(BLIP, "D5 A5", 0.06, 0.1, shift))
    )


def mined_frost(shift: float) -> Signal:
    """Icicles fall, and the last ones ring upward."""
    return layer(
        (0, 0.5 * burst(0.12, 4000, 11000, shift)),
        (0, 0.8 * phrase(GLASS, "E7 D7 A6 G6 E6", 0.04, 0.04, shift)),
        (0.22, phrase(replace(GLASS, fall=0.25, release=0.45), "A6 D7 E7", 0.08, 0.15, shift)),
        (0.22, 0.7 * phrase(ROUND, "E5 A5 E6", 0.08, 0.35, shift)),
    )


def mined_relic(shift: float) -> Signal:
    """A latch gives, and an old machine plays a swung lick."""
    twang = replace(BLIP, duty=(0.2, 0.35), scoop=2, fall=0.35, release=0.12, vibrato=0.3)
    return layer(
        (0, chip(shift - 17)),
        (0.06, chip(shift - 12)),
        (0.12, phrase(twang, "E5 G5", 0.11, 0.055, shift)),
        (0.285, phrase(twang, "A5 C6", 0.11, 0.055, shift)),
        (0.45, phrase(twang, "E6", 0, 0.4, shift)),
        (0.45, 0.7 * phrase(CHIME, "A4 A5 A6", 0.015, 0.2, shift)),
    )


def mined_sunstone(shift: float) -> Signal:
    """A chord that catches fire."""
    flame = Voice(wave="saw", cutoff=4500, fall=0.4, sustain=0.3, release=0.3, scoop=2, level=0)
    chord = [
        (0.05 * index, phrase(flame, name, 0, 0.65 - 0.05 * index, shift + detune))
        for index, name in enumerate(("C5", "G5", "D6", "E6", "G6"))
        for detune in (-0.07, 0.07)
    ]
    return layer(
        *chord,
        (0, fade(whoosh(0.4, 700, 2000, 6000), 0.01, 0.25)),
        (0.36, 1.2 * phrase(CHIME, "E7 G7", 0.08, 0.1, shift)),
    )


def mined_moonstone(shift: float) -> Signal:
    """Round drops that glide up the home motif, and their echo."""
    drop = replace(ROUND, scoop=5, fall=0.2, release=0.2, vibrato=0.25, overtone=(12, 0.4))
    call = phrase(drop, "A5 D6 E6 A6", 0.1, 0.3, shift)
    return layer((0, call), (0.25, 0.3 * call), (0, 0.6 * phrase(drop, "D4 D5", 0.3, 0.5, shift)))


def star_appear(shift: float) -> Signal:
    return phrase(replace(CHIME, attack=0.01, release=0.12), "A6 E7", 0.05, 0.03, shift)


def star_fade(shift: float) -> Signal:
    return phrase(replace(CHIME, attack=0.008, release=0.1), "E6 A5", 0.06, 0.03, shift)


def shatter(shift: float) -> Signal:
    shards = [
        (start, 0.82**index * replace(GLASS, fall=0.045, release=0.1).play(note + shift, 0.02))
        for index, (start, note) in enumerate(
            ((0, 100), (0.02, 93), (0.055, 105), (0.1, 98), (0.13, 103), (0.2, 100), (0.27, 105))
        )
    ]
    crack = 2 * burst(0.04, 700, 5000, shift)
    return layer((0, crack), (0, 1.3 * burst(0.35, 3000, 9000, shift)), *shards)


def bag_full(shift: float) -> Signal:
    return phrase(replace(BLIP, cutoff=2200, gate=0.5, scoop=-3), "A4 A4 E4", 0.085, 0.14, shift)


def block(shift: float) -> Signal:
    """The thud and the crack stay as they are, and the bell climbs."""
    bell = layer((0, CHIME.play(74 + shift, 0.07)), (0.045, 0.7 * CHIME.play(81 + shift, 0.05)))
    return layer(
        (0, 0.55 * boom(0.13, 45, 0)), (0, 0.5 * burst(0.05, 2500, 9000, 0)), (0.004, bell)
    )


def ricochet(shift: float) -> Signal:
    return oscillator("sine", curve(0.07, 100, 93) + shift) * decay(0.07, 0.02)


def chain_broken(shift: float) -> Signal:
    return phrase(replace(ROUND, cutoff=3000), "A5 F5 D5 G#4", 0.055, 0.1, shift)


def crack(shift: float) -> Signal:
    """Rock splitting some way off: dry, and without the ring of the pickaxe."""
    split = oscillator("triangle", 74 + shift + 12 * decay(0.13, 0.012)) * decay(0.13, 0.03)
    return layer(
        (0, burst(0.03, 900, 4500, shift)),
        (0.025, 0.8 * split),
        (0.03, 0.6 * burst(0.12, 500, 2500, shift)),
    )


def spill(shift: float) -> Signal:
    """The bag rips, and a stone bounces away."""
    stone = replace(ROUND, scoop=-4, fall=0.04, sustain=0, overtone=(17.6, 0.4))
    bounces = [
        (start, 0.75**index * stone.play(note + shift, 0.04))
        for index, (start, note) in enumerate(((0.08, 86), (0.21, 81), (0.3, 77), (0.36, 74)))
    ]
    return layer((0, 0.7 * fade(whoosh(0.1, 3000, 900), 0.003, 0.05)), *bounces)
