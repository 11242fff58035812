"""Rewrite assets/music, assets/sounds and assets/notes from what is in tools/sound.

It also rewrites the table of the tunes' peaks, which the game's limiter reads.
"""

import argparse
import math
from pathlib import Path

import soundfile
from sound.effects import EFFECTS, render_effect
from sound.mixdown import render_score
from sound.notes import render_note
from sound.score import read_score
from sound.synth import RATE, Signal

from mining_star.devices.arrangement import every_sample

TOOLS = Path(__file__).resolve().parent
SCORES = TOOLS / "sound" / "scores"
ASSETS = TOOLS.parent / "assets"
PEAKS = TOOLS.parent / "mining_star" / "devices" / "tune_peaks.py"

# libsndfile's scale, from 0 (largest file) to 1 (smallest).
MUSIC_COMPRESSION = 0.66
EFFECT_COMPRESSION = 0.5
# One large write can crash libsndfile's Vorbis encoder.
BLOCK_FRAMES = 8192


def write_ogg(path: Path, samples: Signal, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = 1 if samples.ndim == 1 else samples.shape[1]
    with soundfile.SoundFile(
        path, "w", RATE, channels, subtype="VORBIS", compression_level=compression
    ) as file:
        for start in range(0, len(samples), BLOCK_FRAMES):
            file.write(samples[start : start + BLOCK_FRAMES])
    print(f"{path.name:24}{len(samples) / RATE:6.2f} s{path.stat().st_size / 1000:7.0f} kB")


def write_tune(name: str) -> None:
    music = render_score(read_score(SCORES / f"{name}.toml"))
    write_ogg(ASSETS / "music" / f"{name}.ogg", music, MUSIC_COMPRESSION)


def write_effect(name: str) -> None:
    effect = EFFECTS[name]
    for number, semitones in enumerate(effect.variants, start=1):
        samples = render_effect(effect, semitones)
        write_ogg(ASSETS / "sounds" / f"{name}_{number}.ogg", samples, EFFECT_COMPRESSION)


def write_notes(folder: str) -> None:
    """Those that the score of Rush asks for, and no others."""
    for path in (ASSETS / folder).glob("*.ogg"):
        path.unlink()
    for sample in every_sample():
        write_ogg(ASSETS / folder / sample.file, render_note(sample), MUSIC_COMPRESSION)


def write_peaks() -> None:
    """Measured from the files, since encoding moves a peak."""
    lines = [
        '"""The peak of each tune, by file name and size. Written by tools/make_sound.py."""',
        "",
        "TUNE_PEAKS = {",
    ]
    for path in sorted(ASSETS.glob("music/*.ogg")):
        peak = math.ceil(100 * abs(soundfile.read(path)[0]).max()) / 100
        lines.append(f'    ("{path.name}", {path.stat().st_size:_}): {peak},')
    PEAKS.write_text("\n".join([*lines, "}", ""]), encoding="utf-8", newline="\n")


def main() -> None:
    writers = {path.stem: write_tune for path in sorted(SCORES.glob("*.toml"))}
    writers |= dict.fromkeys(EFFECTS, write_effect) | {"notes": write_notes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="tunes, effects, or 'notes' (default: all)")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in writers]:
        parser.error(f"no tune or effect is called {', '.join(unknown)}")
    for name in names or writers:
        writers[name](name)
    write_peaks()


if __name__ == "__main__":
    main()
