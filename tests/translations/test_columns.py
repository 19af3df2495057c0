"""Columns such as `text.de`."""

import pnp as api
from tests.measure import Pdf

CARDS = """
    Title,Title.de,Text,Text.de,Text.pt-BR,Set,Set.no
    Wolf,Isegrim,Gain 2 {coin}.,Erhalte 2 {coin}.,Ganhe 2 {coin}.,Base,17
    Oak,Eiche,Grow.,,Cresça.,Base,18
"""


def test_they_print_in_their_language_and_in_no_other(deck, put, pnp, german):
    put("cards.csv", CARDS)
    deck("cards.csv", format=2, **{"name.de": "Probe"})
    source = Pdf(pnp("build", "--json").deck["files"][0]).text
    assert "Wolf" in source and "Set.no" in source
    assert not any(word in source for word in ("Isegrim", "Erhalte", "Ganhe", ".de", "Probe"))
    printed = german.printed()
    assert all(word in printed for word in ("Isegrim", "Erhalte", "Eiche", "Probe"))
    assert "Ganhe" not in printed and "Wolf" not in printed
    assert api.deck_languages(api.load_deck(".")) == ["de", "pt-BR"]


def test_the_file_gets_only_what_they_leave(deck, put, german):
    put("cards.csv", CARDS)
    deck("cards.csv", format=2, unlisted=["set"])
    german.translate({"Grow.": "Wachse."})
    assert german.sources == ["Test", "Grow."]
    assert "Wachse." in german.printed()


def test_a_card_does_not_inherit_the_translation_of_another_text(deck, german):
    cards = [{"name": "Wolf", "type": "Beast"}, {"name": "Fox", "type": "Beast", "text": "Hide."}]
    deck(cards, format=2, types={"Beast": {"text": "Hunt.", "text.de": "Jage."}})
    printed = german.printed()
    assert (printed.count("Jage."), printed.count("Hide.")) == (1, 1)


def test_tables_and_backs_have_them_too(deck, german):
    aid = {"name": "Aid", "table": "prey", "back": {"text": "Rest.", "text.de": "Ruhe."}}
    deck(format=2, tables={"prey": [{"Meal": "Sheep", "Meal.de": "Schaf"}]}, reference=[aid])
    printed = german.printed()
    assert "Schaf" in printed and "Ruhe." in printed and "Meal.de" not in printed


def test_lint_points_at_the_cell(deck, put, german):
    put("cards.csv", CARDS.replace("Erhalte 2", "Erhalte 3"))
    deck("cards.csv", format=2)
    [finding] = [each for each in german.lint().problems if each["code"] == "translation-differs"]
    assert (finding["file"], finding["line"]) == ("cards.csv", 2)


def test_in_format_1_they_stay_fields(build):
    assert "Hallo" in build([{"name": "Wolf", "motto": "Hello", "motto.de": "Hallo"}]).text


def test_a_number_may_be_written_otherwise(deck, german):
    deck([{"name": "Wolf", "price": "1,000", "price.de": "1.000"}], format=2)
    assert "1.000" in german.printed()


def test_a_translation_of_nothing_is_reported(deck, put, german):
    put("cards.csv", "name,text,text.de\nOak,Grow.,Wachse.\nWolf,,Jage.\n")
    deck("cards.csv", format=2)
    [finding] = [each for each in german.lint().problems if each["code"] == "translation-differs"]
    assert (finding["line"], "'Jage.' is not printed" in finding["message"]) == (3, True)
