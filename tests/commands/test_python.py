"""The Python API, as docs/python.md shows it."""

import inspect
import re
from dataclasses import replace
from pathlib import Path

import pytest

import pnp
from pnp.project.paths import shipped


def test_the_manual_s_example_runs(capsys):
    [example, *_] = re.findall(
        r"```python\n(.*?)```", (shipped() / "docs" / "python.md").read_text("utf-8"), re.DOTALL
    )
    exec(example, {"__name__": "__main__"})
    assert "Tollkeepers 64" in capsys.readouterr().out
    assert (
        Path("output/tollkeepers/cards-letter.pdf").is_file()
        and Path("output/tollkeepers/tts/tollkeepers.json").is_file()
    )


def test_a_deck_that_cannot_be_read_raises(deck):
    with pytest.raises(pnp.DeckError) as raised:
        pnp.load_deck(deck([{"name": "A", "count": "x"}]))
    assert [(finding.code, finding.file, finding.line) for finding in raised.value.findings] == [
        ("bad-count", "deck.yaml", 4)
    ]


def test_lint_reports_errors_where_build_raises_them_and_writes_nothing(deck):
    faulty = pnp.load_deck(deck([{"name": "A", "art": "gone.png"}]))
    assert not pnp.lint_deck(faulty).ok
    with pytest.raises(pnp.DeckError, match="missing-art"):
        pnp.build_deck(faulty)
    assert not Path("output").exists()


def test_a_wrong_option_is_a_value_error():
    with pytest.raises(ValueError, match="'letter'"):
        pnp.BuildOptions(paper="leter")


def test_a_script_may_replace_one_kind_of_component(deck):
    deck([{"name": "A"}, {"name": "B", "count": 2}], reference=[{"name": "Aid"}], tokens=[{"name": "Coin"}])
    whole = pnp.load_deck(".")
    fewer = replace(whole, cards=whole.cards[1:], name="Fewer")
    assert [card.name for card in (*fewer.cards, *fewer.reference, *fewer.tokens)] == ["B", "Aid", "Coin"]
    assert (fewer.name, pnp.build_deck(fewer).total) == ("Fewer", 2)


def test_the_manual_gives_each_function_s_parameters_in_their_order():
    calls = re.findall(r"`(\w+)\((.*?)\)`", (shipped() / "docs" / "python.md").read_text("utf-8"))
    documented = {name: re.findall(r"(?:^|, )(\w+)", within) for name, within in calls if name in pnp.__all__}
    assert set(documented) == {name for name in pnp.__all__ if name.islower()}
    for name, parameters in documented.items():
        assert parameters == list(inspect.signature(getattr(pnp, name)).parameters)[: len(parameters)]
