"""Lists, gaps, justification, hyphens, spacing, capitals, features, quotes and icons, measured on the PDF."""

import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

from pnp.text.hyphenation import dictionary_of
from tests.measure import RED
from tests.text.rich import LEFT, RIGHT, box, in_mm, ink_lines, layout

PROSE = (
    "Each player secretly chooses two companions from the expedition and places them beside the "
    "harbour before the merchants return with their unexpected provisions for the long winter."
)
GERMAN = "Jeder Mitspieler zieht anschließend Ereigniskarten vom Nachziehstapel und entscheidet unverzüglich."
DISC = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{}"/></svg>'
)


def test_the_lines_of_an_item_hang_beside_its_bullet(typeset):
    page = typeset(f"Head\n- Here {PROSE[:70]}\nHalt - not a list\n\\- nor this")
    head, bullet, *hanging, after, _ = ink_lines(page)
    assert bullet.left == approx(head.left, abs=0.4) == after.left
    assert hanging and all(line.left == approx(page.find("Here").left, abs=0.4) for line in hanging)
    assert page.find("Here").left > head.left + 1.5
    assert page.text.startswith("Head • Here") and page.text.endswith("Halt - not a list - nor this")


def test_a_list_in_hebrew_hangs_from_the_right(typeset):
    first, second, *_ = ink_lines(typeset("- " + "שלום עולם " * 8))
    assert first.right == approx(RIGHT, abs=0.6) and second.right < RIGHT - 1.5


@pytest.mark.parametrize(("gap", "points"), [("50%", 5), ("6pt", 6)])
def test_a_gap_lies_between_paragraphs_and_not_between_lines(typeset, gap, points):
    page = typeset("A " + "m" * 15 + " B" + "m" * 10 + "\nC", paragraph_gap=gap)
    a, b, c = (page.find(letter).top for letter in "ABC")
    assert (b - a, c - b) == approx((in_mm(12), in_mm(12 + points)), abs=0.12)


def test_gaps_shrink_with_the_type(typeset):
    page = typeset("\n".join(["H"] * 14), paragraph_gap="8pt", min_size=6)
    first, second, *_, last = ink_lines(page)
    # 12 pt and a gap of 8 pt, for capitals 6.9 pt high.
    assert (second.top - first.top) / first.height == approx(20 / 6.9, rel=0.06)
    assert first.height < in_mm(6) and last.bottom < 75


def widest_gap(page, line):
    inked = np.flatnonzero(
        page.mask("black", 110)[round(line.top * 12) : round(line.bottom * 12)].any(axis=0)
    )
    return np.diff(inked).max() / 12


def test_justified_lines_are_flush_and_their_spaces_even(typeset):
    page = typeset(PROSE, align="justify")
    *full, last = ink_lines(page)
    assert len(full) > 3 and last.right < RIGHT - 2 and page.text == PROSE
    for line in full:
        assert (line.left, line.right) == approx((LEFT, RIGHT), abs=0.5)
        # A space of 2.7 pt may gain 6.4, and the letters beside it have up to 1.5 of their own.
        assert widest_gap(page, line) < in_mm(10.6)


def test_a_line_that_would_gape_is_left_short(typeset):
    first, _ = ink_lines(typeset("Go on Incomprehensibilities_again", align="justify"))
    assert first.width < 10


def test_hyphens_follow_the_language(typeset):
    def ends(word, language):
        page = typeset(word, {"language": language}, hyphenate=True, right=38, min_size=10)
        return len(ink_lines(page)), page.text.replace("\x02", "-").replace("\ufffe", "-").replace(" ", "")

    assert ends("Nachziehstapel", "de") == (2, "Nachzieh-stapel")
    assert ends("characteristics", "en")[1] == "character-istics"


def test_the_end_of_a_parted_word_is_drawn_alone_before_the_next(typeset):
    page = typeset("Nachziehstapel im", {"language": "de"}, hyphenate=True, right=38, min_size=10)
    letters = page.text.replace("\x02", "-").replace("\ufffe", "-").replace(" ", "")
    assert (len(ink_lines(page)), letters) == (2, "Nachzieh-stapelim")


def test_hyphens_tighten_justified_german(typeset):
    page = typeset(GERMAN, {"language": "de"}, align="justify", hyphenate=True, right=15)
    assert all(line.right == approx(45, abs=0.5) for line in ink_lines(page)[:-1])


def test_a_word_that_is_not_parted_looks_as_it_did(typeset):
    assert np.array_equal(
        typeset("Wavy Tavern offices", hyphenate=True).pixels, typeset("Wavy Tavern offices").pixels
    )


def test_hyphens_that_cannot_be_had_are_an_error(check, monkeypatch):
    assert check("Something", {"language": "ja"}, hyphenate=True).codes == ["no-hyphenation"]
    dictionary_of.cache_clear()
    monkeypatch.setitem(sys.modules, "pyphen", None)
    [finding] = check("Something", hyphenate=True).problems
    assert finding["code"] == "no-hyphenation" and "[hyphens]" in finding["message"] + finding.get(
        "remedy", ""
    )


def test_letter_spacing_widens_each_letter_and_keeps_the_centre(typeset, program):
    usual, spaced = (typeset("HIDDEN", align="centre", letter_spacing=each) for each in (0, "30%"))
    assert spaced.box_of("black").width - usual.box_of("black").width == approx(in_mm(5 * 3), abs=0.2)
    assert spaced.box_of("black").centre[0] == approx(usual.box_of("black").centre[0], abs=0.1)
    found = subprocess.run(
        [program("pdftotext"), "output/test/cards-60x80mm.pdf", "-"], capture_output=True, check=True
    )
    assert spaced.text == "HIDDEN" == found.stdout.decode().strip()


def test_small_capitals_are_the_fonts_own(typeset):
    page = typeset("Hh pp", caps="small")
    capital, small = page.find("H"), page.find("pp")
    assert page.text == "Hh pp" and small.bottom == approx(capital.bottom, abs=0.1)
    assert 0.7 < small.height / capital.height < 0.9


@pytest.mark.parametrize("settings", [{"caps": "small"}, {"features": "onum"}])
def test_what_a_font_lacks_is_a_warning(check, settings):
    assert check("Some 12", font="Fredoka", **settings).codes == ["missing-feature"]


@pytest.mark.parametrize(("language", "printed"), [("de", "STRASSE IN"), ("tr", "STRASSE İN")])
def test_capitals_follow_the_language(typeset, language, printed):
    assert typeset("Straße in", {"language": language}, caps="all").text == printed


def test_features_choose_other_glyphs(typeset):
    assert (
        typeset("1111", features=["tnum"]).box_of("black").width > typeset("1111").box_of("black").width + 0.5
    )
    assert typeset("9", features="onum").box_of("black").bottom > typeset("9").box_of("black").bottom + 0.3


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """"It's 'odd'," she said.""", "“It’s ‘odd’,” she said."),
        ("en", """The '90s, the dogs' 6" bone""", 'The ’90s, the dogs’ 6" bone'),
        ("en", '"**Run** 2"', "“Run 2”"),
        ("de", """"Geht's 'so'?\"""", "„Geht’s ‚so‘?“"),
        ("de-CH", '"Ja"', "«Ja»"),
        ("fr", """"L'or\"""", "« L’or »"),
    ],
)
def test_quotes_curl_by_language(typeset, language, typed, printed):
    assert typeset(typed, {"language": language}, smart_quotes=True).text == printed


def test_thai_breaks_between_words_without_spaces(typeset):
    lines = ink_lines(typeset("ผู้เล่นแต่ละคนจั่วการ์ดสองใบแล้วทิ้งหนึ่งใบ" * 3, min_size=10, line_height=2))
    assert len(lines) >= 3 and max(line.right for line in lines) < RIGHT + 0.2


@pytest.mark.parametrize(
    "text", ["Then you gain 7 {gem}", "Then you gain {gem} 7", "Then {tap} gain {tap} 7 {gem}"]
)
def test_a_number_never_parts_from_its_icon(typeset, put, text):
    put("icons/gem.svg", DISC.format(RED))
    for width in range(22, 36, 2):
        page = typeset(text, right=55 - width)
        assert page.find("7").centre[1] == approx(page.box_of(RED).centre[1], abs=0.5)


def test_format_1_text_that_fitted_only_with_a_number_parted_still_fits(lint):
    narrow = [box(value="2 {heart}", min_size=10, right=50.5)]
    assert lint(elements=narrow, size="60x80mm").codes == []
    assert lint(elements=narrow, size="60x80mm", format=2).codes == ["text-overflow"]


@pytest.mark.parametrize(("fill", "ink"), [("#000080", "white"), ("#ffe000", "black")])
def test_a_number_inside_an_icon_reads_on_it(typeset, put, fill, ink):
    put("icons/gem.svg", DISC.format(fill))
    page = typeset("{gem:12}", size=30, colour=RED)
    icon, number = page.box_of(fill), page.find("12")
    assert number.centre == approx(icon.centre, abs=0.5) and icon.width / 2 < number.width < icon.width * 0.8
    within = page.mask(ink, 60)[
        round(number.top * 12) : round(number.bottom * 12), round(number.left * 12) : round(number.right * 12)
    ]
    assert within.mean() > 0.25


def test_a_column_can_fill_an_icon(draw):
    elements = layout(box(value="{coin:{{ cost }}} {coin:{{ card.none | default('') }}}"))
    assert draw(elements, {"cost": "4"}, format=2).text == "4"


def test_a_number_in_a_white_icon_still_reads_in_low_ink(build):
    elements = layout({"rect": {"box": "bleed", "fill": "black"}}, box(colour="white", size=30))
    page = build([{"name": "A", "text": "{shield:8}"}], elements, format=2, options="--low-ink")[0]
    darkest, lightest = (
        page.image.crop([round(edge * 12) for edge in page.find("8")]).convert("L").getextrema()
    )
    assert darkest < 60 and lightest > 200
