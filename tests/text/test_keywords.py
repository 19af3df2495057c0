"""Keywords and named styles, on cards, in the rulebook, in reprints and in exports."""

import json
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from pytest import approx

from tests.measure import BLUE, RED, Pdf
from tests.text.rich import box, ink_lines, layout

KEYWORDS = {
    "keywords": {
        "Ambush": {"colour": RED, "bold": True, "reminder": "Deal {n} first."},
        "First Strike": "Hits first.",
        "Flying": None,
        "Toll": {"text": "Pay {n}!", "reminder": "Foes with [Flying] pass."},
        "Haste": "Hits first.",
        "Lurk": {"text": "Lurk!", "reminder": "Has [Ambush]."},
        "Drain": {"parameters": ["amount", "target"], "reminder": "Take {amount} from {target}."},
    }
}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("[Ambush 2], go.", "Ambush 2 (Deal 2 first.), go."),
        ("[first strike] [Flying]", "first strike (Hits first.) Flying"),
        ("[Toll 3]", "Pay 3! (Foes with Flying pass.)"),
        ("[Drain 2, a foe, or two]", "Drain 2, a foe, or two (Take 2 from a foe, or two.)"),
        ("[Ambush 1] [Ambush 1] [Ambush 2]", "Ambush 1 (Deal 1 first.) Ambush 1 Ambush 2 (Deal 2 first.)"),
        ("[First Strike] [Haste]", "First Strike (Hits first.) Haste (Hits first.)"),
        ("[Lurk]", "Lurk! (Has Ambush.)"),
        ("[ Ambush 2 ]", "Ambush 2 (Deal 2 first.)"),
        ("[<b>Ambush</b> 2]", "Ambush 2 (Deal 2 first.)"),
        ("<i>So [Ambush</i> 2]", "So Ambush 2 (Deal 2 first.)"),
        ("<i>- a\n</i>- b", "• a • b"),
        (r"\[Ambush] [3] [ ] [open", "[Ambush] [3] [ ] [open"),
    ],
)
def test_what_a_keyword_prints(typeset, text, printed):
    assert typeset(text, KEYWORDS).text == printed


def test_a_keyword_has_its_style_and_its_reminder_does_not(typeset):
    page = typeset("Go. [Ambush 2]", KEYWORDS)
    assert page.box_of(RED) == approx(page.find("Ambush 2"), abs=0.3)


def test_a_card_or_a_layout_leaves_reminders_off(typeset):
    assert typeset("[Ambush 2]", KEYWORDS, reminders=False).text == "Ambush 2"
    assert typeset("[Ambush 2]", KEYWORDS, {"pnp.reminders": "no"}).text == "Ambush 2"


def test_a_keyword_keeps_its_number_on_its_line(typeset):
    for width in range(24, 34):
        page = typeset("Then gain [Ambush 2]", KEYWORDS, right=55 - width, reminders=False)
        assert len(ink_lines(page, RED)) == 1


@pytest.mark.parametrize(
    ("text", "code", "advice"),
    [
        ("[Ambsh 2]", "unknown-keyword", "Did you mean 'Ambush'?"),
        ("[Ambush]", "bad-keyword", "[Ambush 2]"),
        ("[Drain 2]", "bad-keyword", "[Drain 2, 3]"),
        ("[Ambush 2", "bad-keyword", "Close it with ]"),
        ("[Lurk 2]", "bad-keyword", "Write [Lurk] alone"),
        ("[**Ambush** 2]", "unknown-keyword", "Did you mean 'Ambush'?"),
        ("<warn>" * 11 + "a" + "</warn>" * 11, "limit-exceeded", "Close each style"),
        ("<wran>a</wran>", "unknown-style", "Did you mean 'warn'?"),
        ("<warn>a", "unknown-style", "</warn>"),
    ],
)
def test_a_slip_is_an_error_at_its_cell(pnp, put, text, code, advice):
    put("cards.csv", f"Name,Text\nFine,Fine\nWrong,{text}\n")
    put(
        "deck.yaml",
        {"format": 2, "name": "T", "cards": "cards.csv", "text_styles": {"warn": {"bold": True}}, **KEYWORDS},
    )
    [finding] = pnp("lint", "--json").problems
    assert (finding["code"], finding["severity"], finding["file"], finding["line"]) == (
        code,
        "error",
        "cards.csv",
        3,
    )
    assert advice in pnp("lint").text


@pytest.mark.parametrize(
    "settings",
    [
        {"keywords": {"2nd wind": "x"}},
        {"keywords": {"Long": "x" * 2001}},
        {"keywords": {"Odd": {"parameters": ["two words"]}}},
        {"keywords": {"Odd": "Gain {cion}."}},
        {"keywords": {"Odd": "Gain [Gaurd]."}},
        {"keywords": {"Odd": {"text": "<wran>Odd</wran>"}}},
        {"text_styles": {"two words": {"bold": True}}},
        {"text_styles": {"b": {"bold": False}}},
        {"text_styles": {"huge": {"size": "2000%"}}},
        {"text_styles": {"odd": {"font": "No Such Font"}}},
    ],
)
def test_a_bad_definition_is_an_error_in_the_manifest(check, settings):
    [finding] = check("Plain", settings).problems
    assert (finding["severity"], finding["file"]) == ("error", "deck.yaml")


@pytest.mark.parametrize(
    ("reminder", "text"),
    [
        ("{n} " * 400, f"[Echo {'ab ' * 3000}]"),
        ("{n}" + " ab" * 600, "".join(f"[Echo {n}]" for n in range(999))),
    ],
    ids=["long value", "many uses"],
)
def test_reminders_cannot_make_a_text_endless(check, reminder, text):
    assert check(text, {"keywords": {"Echo": reminder}}).codes == ["limit-exceeded"]


def test_a_cards_reminders_are_on_or_off_and_nothing_else(typeset, lint):
    assert typeset("[Ambush 2]", KEYWORDS, {"pnp.reminders": "Off"}).text == "Ambush 2"
    assert lint([{"name": "A", "pnp.reminders": "none"}], format=2).codes == ["bad-value"]


def test_a_keyword_that_is_partly_bold_in_a_workbook_keeps_its_reminder(build):
    book = Workbook()
    book.active.append(["Name", "Text"])
    book.active.append(["Wolf", CellRichText("[", TextBlock(InlineFont(b=True), "Ambush"), " 2] Go.")])
    book.save("cards.xlsx")
    assert "Ambush 2 (Deal 2 first.) Go." in build("cards.xlsx", format=2, **KEYWORDS).text


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("{coin:+{{ text }}}", "+3"),
        ("{coin: {{ text }}}", "3"),
        ("{coin:+X}", "+X"),
        ("{{ '{coin:x2}' | upper }}", "X2"),
    ],
)
def test_a_number_in_an_icon_may_be_written_in_several_ways(typeset, value, number):
    assert typeset("**3**", value=value).text == number


def test_a_column_that_is_too_long_for_its_icon_is_an_error(check):
    assert check("1 per player", value="{coin:{{ text }}}").codes == ["bad-value"]


def test_a_keyword_that_names_itself_ends(typeset):
    assert (
        typeset("[Loop]", {"keywords": {"Loop": {"text": "[Loop]", "reminder": "[Loop]"}}}).text
        == "[Loop] ([Loop])"
    )


def test_format_1_prints_the_new_signs_as_typed(draw):
    text = r"[Ambush 2] <u>a</u> {coin:3} \[ \- - b"
    assert draw([box()], {"text": f"- {text}"}).text == f"- {text}"


def test_a_layouts_own_words_follow_its_own_format(draw):
    element = box(value="[Flying] {{ text }} [{{ ability }}]")
    card = {"text": "[Flying]", "ability": "Flying"}
    assert draw([element], card, format=2, **KEYWORDS).text == "[Flying] Flying [Flying]"
    assert draw(layout(element), card, format=2, **KEYWORDS).text == "Flying Flying Flying"


STYLES = {"text_styles": {"big": {"size": "200%", "colour": RED}, "pt": {"size": "15pt", "colour": BLUE}}}


def test_a_style_sets_size_and_colour_within_a_line(typeset):
    page = typeset("H <big>H</big> <pt>H</pt>", STYLES)
    usual, big, in_points = (page.box_of(colour) for colour in ("black", RED, BLUE))
    assert (big.height / usual.height, in_points.height / usual.height) == approx((2, 1.5), abs=0.1)
    assert big.bottom == approx(usual.bottom, abs=0.1)


@pytest.mark.parametrize(
    "text", ["<big>one</big> <pt>two</pt>", "<pt>one</pt> <big>two</big>", "<big>one</big> <big>two</big>"]
)
def test_words_in_other_sizes_can_be_found_together(typeset, text):
    sizes = {"text_styles": {"big": {"size": "400%"}, "pt": {"size": "6pt"}}}
    assert typeset(text, sizes).text == "one two"


def test_a_line_is_as_tall_as_its_largest_type(typeset):
    page = typeset("A\n<big>H</big>\nB", STYLES)
    # Half of each 12 pt line, and the 24 pt line between them.
    assert page.find("B").bottom - page.find("A").bottom == approx(36 * 25.4 / 72, abs=0.1)


def test_styles_shrink_with_their_box(typeset):
    page = typeset("H <pt>H</pt>\n" + "x\n" * 20, STYLES, min_size=6)
    usual = page.find("H").height
    assert usual < 2.2 and page.box_of(BLUE).height / usual == approx(1.5, abs=0.1)


def test_a_style_can_change_the_font(typeset):
    page = typeset("<code>iiii</code>\n<code>mmmm</code>", {"text_styles": {"code": {"font": "Space Mono"}}})
    assert page.find("iiii").width == approx(page.find("mmmm").width, abs=0.6)


def test_an_underline_runs_under_its_words_alone(typeset):
    page = typeset("no <u>one man</u> now")
    words = page.find("one man")
    below = page.mask("black", 110)[round((words.bottom + 0.45) * 12)].nonzero()[0] / 12
    assert (below[0], below[-1]) == approx((words.left, words.right), abs=0.4)
    assert len(below) / 12 == approx(words.width, abs=0.6)


def test_lint_sees_each_style_and_no_overlap_between_them(check):
    styles = {
        "text_styles": {"pale": {"colour": "#f8f8f8"}, "tiny": {"size": "4pt"}, "red": {"colour": "#b00000"}}
    }
    assert check("Ag <red>gj\nHh</red> Hh", styles, line_height=0.7).codes == []
    assert sorted(check("a <pale>b</pale> <tiny>c</tiny>", styles).codes) == [
        "low-contrast",
        "text-too-small",
    ]


def test_low_ink_darkens_a_pale_style(build):
    elements = layout({"rect": {"box": "bleed", "fill": "black"}}, box(colour="white"))
    styles = {"gold": {"colour": "#ffe000", "underline": True}}
    pdf = build(
        [{"name": "A", "text": "<gold>Gold</gold>"}],
        elements,
        format=2,
        text_styles=styles,
        options="--low-ink",
    )
    word = pdf[0].find("Gold")
    assert pdf[0].image.crop([round(edge * 12) for edge in word]).convert("L").getextrema()[0] < 110


def test_a_changed_definition_reprints_only_the_cards_that_show_it(pnp, deck):
    def write(reminder, colour):
        cards = [
            {"name": "Shown", "text": "[Guard]"},
            {"name": "Terse", "text": "[Guard]", "pnp.reminders": False},
            {"name": "Styled", "text": "<warn>!</warn>"},
            {"name": "Plain", "text": "Guard"},
        ]
        deck(cards, format=2, keywords={"Guard": reminder}, text_styles={"warn": {"colour": colour}})

    def reprinted():
        text = Pdf(pnp("build", "--changed", "--json").deck["files"][0]).text
        return [name for name in ("Shown", "Terse", "Styled", "Plain") if name in text]

    write("Old.", "navy")
    pnp("printed")
    write("New.", "navy")
    assert reprinted() == ["Shown"]
    write("Old.", "maroon")
    assert reprinted() == ["Styled"]


def test_the_rulebook_has_keywords_styles_and_a_glossary(pnp, deck, put):
    deck(format=2, **KEYWORDS, **STYLES)
    put("rulebook.md", "# Rules\n\nUse [Ambush 1], <pt>now</pt> \\[sic].\n\n::: keywords\n")
    [page] = Pdf(pnp("build", "--json").deck["files"][-1])
    assert "Use Ambush 1, now [sic]." in page.text and page.box_of(BLUE) == approx(page.find("now"), abs=0.3)
    entries = [
        "Ambush N: Deal N first.",
        "Drain amount, target: Take amount from target.",
        "First Strike: Hits first.",
        "Flying",
        "Pay N! Foes",
    ]
    assert all(entry in page.text for entry in entries)
    assert sorted(entries, key=page.text.index) == entries
    put("rulebook.md", "# Rules\n\nFine.\nUse [Ambsh 1].\n")
    assert [(each["code"], each["line"]) for each in pnp("lint", "--json").problems] == [
        ("unknown-keyword", 4)
    ]


@pytest.mark.parametrize(
    ("text", "language", "entry"),
    [
        ("Ignore it.", "en", "Ignore it. No harm."),
        ("**On play:**", "en", "On play: No harm."),
        ("Say “no.”", "en", "Say “no.” No harm."),
        ("Bouclier", "fr", "Bouclier : No harm."),
    ],
)
def test_the_glossary_has_one_stop_after_a_keyword(pnp, deck, put, text, language, entry):
    deck(format=2, language=language, keywords={"Shield": {"text": text, "reminder": "No harm."}})
    put("rulebook.md", "# Rules\n\n::: keywords\n")
    assert entry in " ".join(Pdf(pnp("build", "--json").deck["files"][-1]).text.split())


def test_the_rulebook_may_mention_a_keyword_and_wrap_it(pnp, deck, put):
    deck(format=2, **KEYWORDS)
    put("rulebook.md", "# Rules\n\nCards with [Ambush], [Toll] or [First\nStrike], <u>win</u>.\n")
    outcome = pnp("build", "--json")
    assert outcome.codes == []
    assert "Cards with Ambush, Toll or First Strike, win." in Pdf(outcome.deck["files"][-1]).text
    put("rulebook.md", "# Rules\n\nUse [First\nStrike] or [Ambsh].\n")
    assert [each["line"] for each in pnp("lint", "--json").problems] == [4]


def test_the_glossary_shows_parameters_that_fill_icons(pnp, deck, put):
    pay = {"parameters": ["amount", "kind"], "text": "Pay {coin:{amount}}", "reminder": "Or a {{kind}}."}
    deck([{"name": "A", "text": "[Pay 2, heart]"}], format=2, keywords={"Pay": pay})
    put("rulebook.md", "# Rules\n\n::: keywords\n")
    outcome = pnp("build", "--json")
    assert outcome.codes == [] and "Or a kind." in Pdf(outcome.deck["files"][-1]).text


def test_tabletop_simulator_gets_the_words_that_are_printed(pnp, deck):
    deck([{"name": "Wolf", "text": "[Ambush 2] <pt>Pay</pt> {coin:3}"}], format=2, **KEYWORDS, **STYLES)
    files = pnp("export", "tts", "--json").deck["files"]
    [card] = json.loads(next(Path(f) for f in files if f.endswith(".json")).read_text("utf-8"))[
        "ObjectStates"
    ]
    assert card["Description"] == "Ambush 2 (Deal 2 first.) Pay 3 coin"


def test_the_shop_pdf_keeps_styled_and_arched_text_as_text(pnp, deck):
    arched = box(value="Round the bend", arc=60, y=50)
    deck(
        [{"name": "A", "text": "[Ambush 2] <u>now</u> {coin:7}"}], layout(box(), arched), format=2, **KEYWORDS
    )
    outcome = pnp("export", "dtc", "--json")
    assert "text-flattened" not in [finding["code"] for finding in outcome.deck["findings"]]
    text = Pdf(next(name for name in outcome.deck["files"] if name.endswith(".pdf"))).text
    assert "Ambush 2 (Deal 2 first.) now" in text and "Round the bend" in text and "7" in text
