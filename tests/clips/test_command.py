import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence

from mining_star.cli import main
from mining_star.storage.replay_file import encode_replay
from tests.clip_tour import a_moment
from tests.helpers import DATA, command_line
from tests.visiting import RECORDED, recorded

CAPTION, FIELD = (0, 450, 800, 480), (0, 0, 800, 450)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("run.msr").write_bytes(encode_replay(a_moment()))
    Path("junk.msr").write_text("junk", "utf-8")


def status_of(*arguments):
    try:
        return main(["clip", *map(str, arguments)])
    except SystemExit as end:
        return end.code


def frames_of(name):
    return ImageSequence.all_frames(Image.open(name), lambda frame: frame.convert("RGB"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run.msr", "--out"),
        ("gone.msr --out x.gif", "cannot read gone.msr"),
        ("junk.msr --out x.gif", "cannot use junk.msr"),
        ("run.msr --out .", "must name a file"),
        ("run.msr --out gone/x.gif", "a folder that exists"),
        ("run.msr --out run.msr", "is the replay itself"),
        ("run.msr --out x.mp4", "should end in .gif"),
        ("run.msr --out x.gif --at 1:00", "only 0 seconds long"),
        *((f"run.msr --out x.gif --at={at}", "is not a time") for at in ("-1", "nan", "1e9", "")),
    ],
)
def test_bad_input_is_refused_in_one_line(arguments, cause, capsys):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert status_of(*arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_without_pillow_it_says_how_to_repair_that(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "mining_star.clips.gif", raising=False)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert status_of("run.msr", "--out", "x.gif") == 1
    assert capsys.readouterr().err.endswith("--force-reinstall pillow\n")


@pytest.mark.sweep
def test_a_replay_that_does_not_play_as_recorded_leaves_the_old_clip(capsys):
    rush = recorded("rush-expert")
    forged = replace(rush, checkpoints=("00000000", *rush.checkpoints[1:]))
    Path("run.msr").write_bytes(encode_replay(forged))
    Path("x.gif").write_bytes(b"old")
    assert status_of("run.msr", "--out", "x.gif") == 1
    assert "checkpoint 1" in capsys.readouterr().err
    assert status_of(DATA / "heavy.msr", "--out", "x.gif") == 2
    assert Path("x.gif").read_bytes() == b"old"


@pytest.mark.sweep
def test_the_caption_differs_with_the_seed():
    other = replace(a_moment(), setup=a_moment().setup.again(77))
    Path("other.msr").write_bytes(encode_replay(other))
    assert status_of("run.msr", "--out", "a.gif") == status_of("other.msr", "--out", "b.gif") == 0
    first, second = (frames_of(name)[-1].crop(CAPTION) for name in ("a.gif", "b.gif"))
    assert ImageChops.difference(first, second).getbbox()[0] > 400
    assert len(first.crop((0, 4, 200, 30)).getcolors()) > 1  # the game's name


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "at"),
    [("rush-hard-pair", []), ("normal-expert", ["--at", "1:35"]), ("voyage-expert", [])],
)
def test_ten_moving_seconds_are_made_with_no_display(name, at):
    out = Path("x.gif").resolve()
    flags = [RECORDED / f"{name}.msr", "--out", out, *at]
    done = command_line("clip", *flags, SDL_VIDEODRIVER="none-such")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert out.stat().st_size < 8_000_000
    seen = [
        (hash(frame.convert("RGB").crop(FIELD).tobytes()), frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(out))
    ]
    assert sum(duration for _, duration in seen) == 10_000 and len(set(seen)) > 250
