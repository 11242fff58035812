"""Numbers, dates and the forms of words are written as each language writes them."""

import pytest

from mining_star.text.catalogue import Texts
from mining_star.text.grammar import is_plural_rule

POLISH = {
    "language.plural": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
    "language.thousands": "\u00a0",
    "language.decimal": ",",
    "language.least_grouped": "10000",
    "unit.date": "{day}.{month}.{year}",
    "unit.percent": "{number} %",
    "range.hits": "{hits} {hits:cios|ciosy|ciosów|ciosu}",
}


@pytest.fixture
def polish():
    return Texts("qq", {"qq": POLISH})


def test_a_word_takes_the_form_that_goes_with_its_number(polish):
    said = [polish("range.hits", hits=hits) for hits in (0, 1, 2.0, 5, 12, 22, 1.5)]
    assert " ".join(said) == "0 ciosów 1 cios 2 ciosy 5 ciosów 12 ciosów 22 ciosy 1,5 ciosu"


def test_numbers_and_dates_are_written_the_local_way(polish):
    numbers = [polish.number(9_999), polish.number(1_234_567), polish.number(12_345.5, ".2f")]
    assert numbers == ["9999", "1\u00a0234\u00a0567", "12\u00a0345,50"]
    assert (polish.date("2027-01-31"), polish.percent(70)) == ("31.01.2027", "70 %")
    assert Texts("en")("unit.gold", amount=1_500) == "1,500 G"


def test_a_text_that_a_language_lacks_is_said_in_english_with_its_plurals():
    texts = Texts("qq", {"qq": {"language.plural": "0", "menu.back": "Terug"}})
    assert (texts("menu.back"), texts("summary.continues", count=2)) == ("Terug", "2 continues")


@pytest.mark.parametrize("rule", ["", "n +", "count > 1", "1 / n", "5 % n", "n % 0", "(" * 999])
def test_a_rule_that_could_fail_is_refused(rule):
    assert not is_plural_rule(rule)
