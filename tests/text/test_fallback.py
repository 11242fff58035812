"""A translation may be incomplete."""

from mining_star.text import catalogue


def test_a_text_that_a_language_lacks_is_said_in_english(monkeypatch):
    files = {"en": {"menu.back": "Back", "menu.close": "Close"}, "fr": {"menu.back": "Retour"}}
    monkeypatch.setattr(catalogue, "read_texts", files.get)
    texts = catalogue.Texts("fr")
    assert (texts("menu.back"), texts("menu.close")) == ("Retour", "Close")
