"""pnp's own phrases: how they are looked up, and that each is in every language that pnp comes with."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

import pnp
from pnp.model.findings import Invalid
from pnp.model.own_words import ENGLISH, TRANSLATED, OwnWords, all_phrases, check_phrase

SOURCE = Path(pnp.__file__).parent
CARDS = "{n} card|{n} cards"


def written_out(argument: ast.expr, bare: set[str], where: str) -> Iterator[str]:
    if isinstance(argument, ast.Constant):
        yield argument.value
    elif isinstance(argument, ast.IfExp):
        yield from written_out(argument.body, bare, where)
        yield from written_out(argument.orelse, bare, where)
    else:
        assert not isinstance(argument, ast.JoinedStr | ast.BinOp), f"{where}: use placeholders"
        assert re.split(r"\W", ast.unparse(argument))[0] not in bare, (
            f"{where}: mark it with phrase(...) where it is written"
        )


def callee(node: ast.AST) -> str:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


@cache
def phrases_in_the_source() -> frozenset[str]:
    found: set[str] = set()
    for path in SOURCE.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        # A game's engine has a `say` too, for its log.
        if path.is_relative_to(SOURCE / "games") or (".say(" not in text and "phrase(" not in text):
            continue
        tree = ast.parse(text)
        bare = {
            ast.unparse(node.targets[0])
            for node in tree.body
            if isinstance(node, ast.Assign) and "phrase" not in map(callee, ast.walk(node))
        }
        for node in ast.walk(tree):
            if callee(node) == "phrase" or callee(node).endswith(".say"):
                found.update(written_out(node.args[0], bare, f"{path.name}:{node.lineno}"))
    return frozenset(found)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_has_every_phrase_and_no_other(language):
    text = (SOURCE / "model" / "phrases" / f"{language}.json").read_text(encoding="utf-8")
    pairs = json.loads(text, object_pairs_hook=list)
    listed = [english for english, _ in pairs]
    assert sorted(phrases_in_the_source() - set(listed)) == [], "these need translating"
    assert sorted(set(listed) - phrases_in_the_source()) == [], "these are not used"
    assert listed == sorted(set(listed)) == all_phrases()
    for english, translation in pairs:
        check_phrase(english, translation, language)
        assert translation.strip()
        assert translation.count("\n") == english.count("\n")


def test_english_fills_its_placeholders_and_picks_its_form():
    assert ENGLISH.say("Sheet {number} of {total}", number=1, total=4) == "Sheet 1 of 4"
    assert [ENGLISH.say(CARDS, n=n) for n in (0, 1, 1200)] == ["0 cards", "1 card", "1,200 cards"]
    assert [ENGLISH.joined("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_region_has_its_languages_words_and_a_project_has_the_last_word():
    assert OwnWords("de-AT").joined(["a", "b"]) == "a und b"
    assert OwnWords("de-AT", {"{others} and {last}": "{others} & {last}"}).joined(["a", "b"]) == "a & b"
    assert OwnWords("pl").joined(["a", "b"]) == "a and b"


def test_a_value_is_never_taken_for_a_placeholder_or_a_form():
    assert ENGLISH.say("{n} {name}|{n} of {name}", n=2, name="{n}|x") == "2 of {n}|x"


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("pl", "{n} karta | {n} karty | {n} kart", "1 karta, 3 karty, 12 kart, 21 kart, 22 karty, 1000 kart"),
        ("ru", "{n} a|{n} b|{n} c", "1 a, 3 b, 12 c, 21 a, 22 b, 1000 c"),
        ("cs", "{n} a|{n} b|{n} c", "1 a, 3 b, 12 c, 21 c, 22 c, 1000 c"),
        ("ja", "{n}枚", "1枚, 3枚, 12枚, 21枚, 22枚, 1000枚"),
    ],
)
def test_a_language_counts_in_its_own_way(language, forms, expected):
    check_phrase(CARDS, forms, language)
    words = OwnWords(language, {CARDS: forms})
    assert ", ".join(words.say(CARDS, n=n) for n in (1, 3, 12, 21, 22, 1000)) == expected


def test_english_that_stands_in_counts_as_english_does():
    assert OwnWords("ru").say(CARDS, n=21) == "21 cards"


def test_a_measure_has_the_languages_decimal_point():
    assert OwnWords("fr-CA").measure("63.5 x 88.9 mm.") == "63,5 x 88,9 mm."
    assert OwnWords("ja").measure("63.5 mm") == "63.5 mm"


@pytest.mark.parametrize(
    ("english", "translation", "said"),
    [
        ("Sheet {number}", "Arkusz {numer}", "has {numer}, which pnp cannot fill in. Did you mean {number}?"),
        ("Sheet {number}", "Arkusz {number.real}", "has {number.real}"),
        ("Sheet {number}", "Arkusz", "lacks {number}"),
        ("Sheet {number}", "Arkusz {number", "a brace without its partner"),
        ("Glue", "Klej {0}", "Take it out."),
        (CARDS, "{n} karta|{n} karty", "has 2 forms, where pl has 3. Write those for 1 | 2, 22 | 5"),
        (CARDS, "{n} karta||{n} kart", "has 2 forms"),
        (CARDS, "karta|{n} karty|kart", "lacks {n}"),
    ],
)
def test_a_translation_that_cannot_be_filled_in_says_why(english, translation, said):
    with pytest.raises(Invalid) as problem:
        check_phrase(english, translation, "pl")
    assert said in str(problem.value)
