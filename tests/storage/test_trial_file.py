"""A trial's TOML, as people write and save it."""

from dataclasses import replace

import pytest

from mining_star.model.rules.trial import new_gun
from mining_star.model.rules.trial_shapes import Trial, TrialPlace, TrialStar
from mining_star.storage.errors import BadFileError, NewerError
from mining_star.storage.shipped_trials import shipped_trials
from mining_star.storage.trial_file import SlipError, decode_trial, encode_trial, read_trial

TEXT = """\
name = "별 {0}"
starts = [{ x = 400, y = 460 }]
stars = [
  { x = 700, y = 460 },
  { x = 900, y = 300, mineral = "gold", marked = false },
]

[[guns]]
x = 1200
y = 460
kind = "needle"
every = 1.5
"""
MEANT = Trial(
    "별 {0}",
    (TrialPlace(400, 460),),
    (TrialStar(700, 460), TrialStar(900, 300, "gold", marked=False)),
    (replace(new_gun("needle", 1_200, 460), every=90),),
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_it_reads_the_same_however_it_is_saved(encoding, ending):
    assert decode_trial(TEXT.replace("\n", ending).encode(encoding)) == MEANT


def test_what_is_written_reads_back():
    odd = replace(MEANT, name='"\\\n\x7f\0 ../😀')
    for trial in (odd, *(shipped.setup.trial for shipped in shipped_trials())):
        assert decode_trial(encode_trial(trial)) == trial


@pytest.mark.parametrize(
    ("right", "wrong", "line", "named"),
    [
        ("x = 400", "x = 4000", 2, "80 to 1520"),
        ('"gold"', '"golden"', 5, "mineral"),
        ("marked", "markd", 5, "markd"),
        ("y = 460 },\n", "y = 460 }\n", 5, "not valid TOML"),
        ('"needle"', '"nedle"', 11, "kind"),
        ("1.5", "0.1", 12, "0.5 to 30 seconds"),
        ("1.5", "nan", 12, "0.5 to 30 seconds"),
        ("x = 1200", 'x = "far"', 9, "guns.x"),
        ("별", "W" * 50, 1, "name"),
    ],
)
def test_a_slip_names_its_line(right, wrong, line, named):
    with pytest.raises(SlipError, match=named) as slip:
        decode_trial(TEXT.replace(right, wrong, 1).encode())
    assert slip.value.line == line


def test_a_newer_or_too_large_file_is_refused(tmp_path):
    with pytest.raises(NewerError):
        decode_trial(b"format = 99\nnew = 1")
    (tmp_path / "large.toml").write_text(TEXT + "#" * 40_000, encoding="utf-8")
    with pytest.raises(BadFileError) as refusal:
        read_trial(tmp_path / "large.toml")
    assert refusal.value.kind == "too_large"
