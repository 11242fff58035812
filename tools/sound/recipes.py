"""How each effect is made. A recipe takes a transposition in semitones and returns mono samples.

The tuneful ones keep to the key of the music they play over: G in the shop, D elsewhere.
"""

from dataclasses import replace

from .harmony import note_number
from .instruments import Voice
from .synth import Signal, bandpass, curve, decay, fade, layer, lowpass, noise, oscillator, wobble

BLIP = Voice(wave="pulse", duty=(0.25, 0.4), attack=0.002, fall=0.07, sustain=0.15, level=0)
ROUND = replace(BLIP, wave="triangle", sustain=0.25)
CHIME = replace(ROUND, fall=0.16, sustain=0, release=0.3, overtone=(19, 0.3), cutoff=9000)
ALARM = replace(BLIP, duty=(0.5, 0.5), sustain=0.85, release=0.02, gate=0.7, cutoff=4000)
SIGH = replace(BLIP, attack=0.012, fall=0.5, release=0.15, vibrato=0.35, cutoff=2400)


def _run(voice: Voice, names: str, gap: float, last: float, shift: float) -> Signal:
    """Notes `gap` seconds apart, the final one held for `last`."""
    notes = [note_number(name) + shift for name in names.split()]
    lengths = [gap] * (len(notes) - 1) + [last]
    return layer(*((i * gap, voice.play(note, lengths[i])) for i, note in enumerate(notes)))


def _hiss(seconds: float, low: float, high: float, shift: float) -> Signal:
    ratio = 2 ** (shift / 12)
    return noise(seconds, low * ratio, high * ratio)


def _burst(seconds: float, low: float, high: float, shift: float) -> Signal:
    return fade(_hiss(seconds, low, high, shift) * decay(seconds, seconds / 4), 0.001, seconds / 3)


def chip(shift: float) -> Signal:
    ring = oscillator("sine", curve(0.12, 93) + shift) * decay(0.12, 0.026)
    clang = oscillator("sine", curve(0.12, 103.6) + shift) * decay(0.12, 0.012)
    knock = oscillator("triangle", 57 + shift + 14 * decay(0.12, 0.01)) * decay(0.12, 0.02)
    return 0.7 * ring + 0.35 * clang + 0.6 * knock + 0.5 * _burst(0.12, 1200, 5000, shift)


def mined_coal(shift: float) -> Signal:
    crumble = 0.6 * _burst(0.14, 300, 2200, shift)
    return layer((0, crumble), (0.01, _run(ROUND, "A4 D5", 0.055, 0.1, shift)))


def mined_gold(shift: float) -> Signal:
    crumble = 0.4 * _burst(0.1, 600, 3500, shift)
    return layer((0, crumble), (0, _run(BLIP, "A5 D6 A6", 0.05, 0.17, shift)))


def mined_diamond(shift: float) -> Signal:
    sparkle = _run(CHIME, "D6 E6 A6 D7", 0.05, 0.05, shift)
    return layer((0, 0.4 * _burst(0.1, 2500, 8000, shift)), (0, sparkle))


def mined_emerald(shift: float) -> Signal:
    return layer(
        (0, _run(BLIP, "A5 D6 E6 A6 F#6", 0.07, 0.4, shift)),
        (0, 0.6 * _run(ROUND, "D4 A4 D5", 0.14, 0.45, shift)),
        (0.34, 0.5 * _run(CHIME, "A6 D7 F#7 A7", 0.06, 0.08, shift)),
    )


def star_appear(shift: float) -> Signal:
    return _run(replace(CHIME, attack=0.01, release=0.12), "A6 E7", 0.05, 0.03, shift)


def bag_full(shift: float) -> Signal:
    return _run(replace(BLIP, cutoff=2200, gate=0.5, scoop=-3), "A4 A4 E4", 0.085, 0.14, shift)


def hit(shift: float) -> Signal:
    yelp = oscillator("pulse", curve(0.28, 90, 76, 64, 52, 45) + shift, 0.3)
    crunch = lowpass(yelp, 5000) + 0.7 * _hiss(0.28, 400, 4500, shift)
    return crunch * curve(0.28, 1, 0.8, 0.4, 0.2, 0)


def choke(shift: float) -> Signal:
    def gasp(seconds: float, note: float) -> Signal:
        pitch = curve(seconds, 0, 1, -6) + note + shift + 0.9 * wobble(seconds, 34)
        throat = lowpass(oscillator("pulse", pitch, 0.35), 3500)
        return fade(throat + 0.5 * _hiss(seconds, 900, 3000, shift), 0.006, seconds / 2)

    return layer((0, gasp(0.16, 85)), (0.2, gasp(0.28, 82)))


def breath(shift: float) -> Signal:
    bubble = ROUND.play(81 + shift, 0.05)
    air = _hiss(0.3, 1100, 2600, shift) * curve(0.3, 0.3, 1, 0.6, 0.25, 0)
    return layer((0, air), (0, 0.5 * bubble))


def oxygen_low(shift: float) -> Signal:
    return _run(ALARM, "B6 F#6 B6 F#6", 0.12, 0.15, shift)


def oxygen_empty(shift: float) -> Signal:
    return _run(ALARM, "D7 G#6 D7 G#6 D7 G#6", 0.1, 0.25, shift)


def heartbeat(shift: float) -> Signal:
    """Pitched high and rich in harmonics, since small speakers play little below 200 Hz."""

    def thump(note: float) -> Signal:
        tone = oscillator("pulse", note + shift + 8 * decay(0.17, 0.03), 0.3)
        return fade(bandpass(tone, 150, 700) * decay(0.17, 0.14), 0.005, 0.08)

    return layer((0, thump(52)), (0.22, 0.85 * thump(55)))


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
    return zap * decay(0.19, 0.07) + 0.5 * _burst(0.19, 500, 3500, shift)


def turret_widen(shift: float) -> Signal:
    whoop = lowpass(oscillator("pulse", curve(0.18, 83, 90, 91) + shift, 0.4), 3500)
    return layer(*((0.21 * repeat, fade(whoop, 0.005, 0.03)) for repeat in range(3)))


def turret_jam(shift: float) -> Signal:
    motor = oscillator("pulse", curve(0.6, 88, 74, 62, 50, 38) + shift, 0.3)
    return lowpass(motor, 2800) * curve(0.6, 1, 0.8, 0.1) * (0.65 + 0.35 * wobble(0.6, 17))


def shop_open(shift: float) -> Signal:
    air = _hiss(0.85, 2500, 7500, shift) * curve(0.85, 0, 0.3, 0.35, 0.15, 0)
    return layer((0, _run(CHIME, "B5 C#6 D6 G6", 0.075, 0.3, shift)), (0, air))


def shop_close(shift: float) -> Signal:
    latch = 0.3 * _burst(0.12, 1500, 5000, shift)
    return layer((0, _run(ROUND, "G5 D5 A4", 0.065, 0.12, shift)), (0.13, latch))


def sell(shift: float) -> Signal:
    coin = replace(BLIP, duty=(0.5, 0.5), cutoff=7000, release=0.04)
    return layer(
        (0, 0.7 * _run(coin, "B5 E6 D6 G6 E6 A6", 0.045, 0.05, shift)),
        (0.27, _run(CHIME, "B6 D7", 0.045, 0.01, shift)),
    )


def buy(shift: float) -> Signal:
    return layer(
        (0, 0.7 * _burst(0.05, 1500, 6000, shift)),
        (0.02, _run(BLIP, "D5 G5 B5 D6", 0.055, 0.2, shift)),
        (0.185, 0.5 * _run(ROUND, "G6", 0, 0.2, shift)),
    )


def heal(shift: float) -> Signal:
    bubble = replace(ROUND, scoop=5, release=0.12, fall=0.12)
    return _run(bubble, "G4 D5 B4 G5 D5 B5 G6", 0.055, 0.17, shift)


def refuse(shift: float) -> Signal:
    return _run(replace(BLIP, cutoff=1400, attack=0.008, sustain=0.4), "G4 E4", 0.1, 0.11, shift)


def voice(shift: float) -> Signal:
    vowel = oscillator("pulse", curve(0.06, 71, 75, 74) + shift, curve(0.06, 0.2, 0.45))
    return fade(lowpass(vowel, 2000), 0.004, 0.03)


def menu_move(shift: float) -> Signal:
    return _run(replace(BLIP, release=0.03), "A5", 0, 0.02, shift)


def menu_select(shift: float) -> Signal:
    return _run(BLIP, "A5 D6", 0.05, 0.07, shift)


def menu_back(shift: float) -> Signal:
    return _run(replace(BLIP, cutoff=2800), "A5 D5", 0.045, 0.05, shift)


def died(shift: float) -> Signal:
    """The home motif falling instead of rising, in D minor."""
    sting = layer(
        (0, _run(SIGH, "A5 F5 E5 C#5 D5", 0.22, 1.0, shift)),
        (0, 0.45 * _run(SIGH, "D4 G4 F4", 0.44, 1.0, shift)),
        (0, 0.8 * _run(replace(SIGH, wave="triangle"), "Bb2 A2 D3", 0.44, 1.0, shift)),
    )
    return fade(sting, 0.002, 0.7)


def liftoff(shift: float) -> Signal:
    rumble = _hiss(2.45, 50, 450, shift) * curve(2.45, 0.7, 1, 1, 0.7, 0.3, 0)
    exhaust = _hiss(2.45, 600, 4000, shift) * curve(2.45, 0.1, 0.3, 0.6, 0.5, 0.2, 0)
    pitch = curve(2.45, 34, 43, 58, 72, 82) + shift + 0.3 * wobble(2.45, 13)
    turbine = lowpass(oscillator("saw", pitch), 2500) * curve(2.45, 0.3, 0.5, 0.5, 0.3, 0)
    return rumble + exhaust + turbine


def achievement(shift: float) -> Signal:
    brass = replace(BLIP, fall=0.25, release=0.15, vibrato=0.2)
    return layer(
        (0, _run(brass, "A5 D6 E6 A6", 0.09, 0.52, shift)),
        (0, 0.6 * _run(brass, "F#5 A5 C#6 F#6", 0.09, 0.52, shift)),
        (0.27, 0.6 * _run(ROUND, "D5", 0, 0.5, shift)),
    )


def _boom(seconds: float, note: float, shift: float) -> Signal:
    thump = oscillator("triangle", note + shift + 20 * decay(seconds, 0.04)) * decay(
        seconds, seconds / 4
    )
    return fade(thump + 1.1 * _burst(seconds, 120, 2400, shift), 0.001, seconds / 3)


def block(shift: float) -> Signal:
    """The thud and the crack stay as they are, and the bell climbs."""
    bell = layer((0, CHIME.play(74 + shift, 0.07)), (0.045, 0.7 * CHIME.play(81 + shift, 0.05)))
    return layer(
        (0, 0.55 * _boom(0.13, 45, 0)), (0, 0.5 * _burst(0.05, 2500, 9000, 0)), (0.004, bell)
    )


def ricochet(shift: float) -> Signal:
    return oscillator("sine", curve(0.07, 100, 93) + shift) * decay(0.07, 0.02)


def chain_broken(shift: float) -> Signal:
    return _run(replace(ROUND, cutoff=3000), "A5 F5 D5 G#4", 0.055, 0.1, shift)


def star_fade(shift: float) -> Signal:
    return _run(replace(CHIME, attack=0.008, release=0.1), "E6 A5", 0.06, 0.03, shift)


def mined_scrap(shift: float) -> Signal:
    clatter = [
        (0.05 * index, 0.8**index * chip(shift + step)) for index, step in enumerate((-9, -3, -12))
    ]
    return layer(
        (0, 0.7 * _boom(0.2, 43, shift)), *clatter, (0.1, _run(BLIP, "D5 A5", 0.06, 0.1, shift))
    )


def guardian_wakes(shift: float) -> Signal:
    pitch = curve(2.4, 38, 40, 43, 50, 50, 49) + shift + 0.5 * wobble(2.4, 9)
    growl = lowpass(oscillator("pulse", pitch, 0.2) + oscillator("pulse", pitch + 6, 0.3), 1800)
    return layer((0, _boom(0.6, 33, shift)), (0, 0.5 * fade(growl, 0.3, 0.5)))


def guardian_arms(shift: float) -> Signal:
    return layer(*((0.11 * index, _boom(0.16, 43 + 3 * index, shift)) for index in range(3)))


def armour_break(shift: float) -> Signal:
    return layer((0, _boom(0.4, 38, shift)), (0.12, 0.5 * breath(shift)))


def core_opens(shift: float) -> Signal:
    return layer(
        (0, 0.5 * _burst(0.3, 1500, 6000, shift)),
        (0, _run(CHIME, "D5 A5 D6 F6 A6", 0.06, 0.1, shift)),
    )


def core_break(shift: float) -> Signal:
    return layer((0, _boom(0.5, 36, shift)), (0.14, 0.8 * _boom(0.5, 33, shift)))


def guardian_falls(shift: float) -> Signal:
    small = [(0.34 * index, 0.6 * _boom(0.35, 40 + index, shift)) for index in range(7)]
    whine = oscillator("pulse", curve(2.6, 60, 66, 74, 90) + shift, 0.25) * curve(2.6, 0, 0.1, 0.22)
    return layer(*small, (0, fade(lowpass(whine, 4000), 0.1, 0.05)), (2.66, _boom(1.2, 29, shift)))


def sector_cleared(shift: float) -> Signal:
    return _run(BLIP, "D5 F#5 A5 D6 A5 D6", 0.09, 0.35, shift)
