"""Lines break where their script allows, and a text shrinks rather than leave its box."""

import pytest
from pygame import Rect

from mining_star.text.font import LARGE, MEDIUM, SMALL
from mining_star.ui.typesetter import Type, cap

PLAIN = Type(SMALL, "japanese")


@pytest.mark.parametrize(
    "text",
    [
        f"星の上で{cap('Space')}を押しっぱなしにして、「スイング」しよう。チェーンが12回！",  # noqa: RUF001
        f"在星星上按住{cap('W')}{cap('A')}即可挖掘。炮塔的“子弹”会替你挖（+25%）……好！",  # noqa: RUF001
    ],
)
def test_chinese_and_japanese_wrap_by_their_own_rules(driver, text):
    for width in range(242, 600, 12):
        layout = driver.game.paint.typesetter.layout(text, width, PLAIN)
        assert "".join(layout.lines) == text and layout.size[0] <= width
        assert not [line for line in layout.lines if line[0] in "。、」っェー！）…”%回"]  # noqa: RUF001
        assert not [line for line in layout.lines if line[-1] in "「“（+1"]  # noqa: RUF001
        assert all(line.count("\ue000") == line.count("\ue001") for line in layout.lines)


def test_other_scripts_break_at_spaces_and_hyphens_but_not_before_a_mark(driver):
    def lines(text, width):
        return driver.game.paint.typesetter.layout(text, width, PLAIN).lines

    assert lines("별을 붙잡고 스윙하세요", 160) == ["별을 붙잡고", "스윙하세요"]
    assert lines("Oh, mais bravo !", 190) == ["Oh, mais", "bravo !"]
    assert lines("Turm-Störsender", 160) == ["Turm-", "Störsender"]


def test_a_text_takes_the_largest_and_boldest_type_that_fits(driver):
    paint, text, seen = driver.game.paint, "Wiederholung ansehen", []
    for width in range(700, 180, -10):
        box = Rect(0, 0, width, 64 if width > 400 else 32)
        assert box.contains(paint.write(text, box, size=LARGE))
        type_ = paint.type_for(text, box, LARGE)
        seen.append((type_.size, type_.face))
    thin = [(SMALL, "light"), (SMALL, "narrow")]
    assert list(dict.fromkeys(seen)) == [(LARGE, "bold"), (MEDIUM, "bold"), (SMALL, "bold"), *thin]


def test_a_long_word_is_set_thinner_rather_than_cut(driver):
    assert driver.game.paint.measure("Spielgeschwindigkeit", Rect(0, 0, 240, 200))[1] == 32
