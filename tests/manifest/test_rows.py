import pytest

CARDS = "Name,Qty,Cost\nWolf,3,1\nStorm,2,4\n"
COUNTS = [("Wolf", 3), ("Storm", 2)]


@pytest.mark.parametrize(
    "title",
    [
        "My game\n",
        "My game,,\nv2,,\n,,\n",
        "# Exported, today\n",
        "Title:,My game\n\n",
        ",Stats,\n",
        "Card\n",
    ],
)
def test_rows_above_the_headings_are_left_out_with_a_note(alone, title):
    read = alone(title + CARDS)
    assert (read.counts, read.codes) == (COUNTS, ["note row-skipped"])


def test_rows_above_the_headings_that_could_be_cards_get_a_warning(alone):
    read = alone("Title,My game\nAuthor,Sam\n" + CARDS)
    assert (read.counts, read.codes) == (COUNTS, ["warning row-skipped"])


def test_a_title_is_found_above_headings_that_pnp_does_not_know(alone):
    assert alone("Spell book\nSpell,Level,School\nFire,100,Red\nIce,200,Blue\n").column("name") == [
        "Fire",
        "Ice",
    ]


def test_a_card_that_looks_like_a_heading_is_a_card(alone):
    read = alone("Type,Icone,Texte\nTitre,,Titre\nCarte,sun,Merci\nName,moon,Type\n")
    assert (read.column("type"), read.codes) == (["Titre", "Carte", "Name"], [])


def test_repeated_headings_are_not_a_card(alone):
    read = alone(CARDS + "\nname,QTY,Cost\nFox,1,1\n")
    assert (read.counts, read.codes, read.only.line) == ([*COUNTS, ("Fox", 1)], ["note row-skipped"], 5)


def test_a_markdown_table_is_read(alone):
    assert alone("| Name | Qty |\n|---|--:|\n| Wolf | 3 |\n| Storm | 2 |\n", "cards.txt").counts == COUNTS


@pytest.mark.parametrize("gap", ["", "\n", "\nEvents\n"])
def test_a_second_table_is_not_read_under_the_headings_of_the_first(alone, gap):
    assert "error second-table" in alone(f"{CARDS}{gap}Name,Text,Qty\nRain,Wet,2\n").codes


@pytest.mark.parametrize(
    "text",
    ["Bronze;1800;a.jpg\nIron;1925;b.jpg\n", "Apple\nPear\nPlum\n", "Wolf,3\nStorm,2\n", "Apple\nTitle\n"],
)
def test_a_list_with_no_headings_is_an_error_that_shows_the_setting(alone, text):
    read = alone(text)
    assert read.codes == ["error no-header"]
    assert "header: [name" in read.only.remedy


def test_unknown_headings_over_words_alone_may_be_a_card(alone, source):
    text = "Question,Answer\nWhy?,Because\nWhy?,No reason\n"
    assert alone(text).codes == ["warning no-header"]
    assert source(text, "header: 1").codes == []


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("Wolf,3\nStorm,2\n", "header: [name, count]"),
        ("Wolf,3\nStorm,2\n", "header: none, columns: {name: A, count: B}"),
        ("Name,Text\n\nName,Qty\nWolf,3\nStorm,2\n", "header: 3"),
    ],
)
def test_the_header_can_be_stated(source, text, settings):
    read = source(text, settings)
    assert (read.counts, read.codes) == (COUNTS, [])


def test_a_list_of_headings_replaces_the_files_own(source):
    read = source(CARDS, "header: [name, count, price]")
    assert (read.counts, read.column("price"), read.codes) == (COUNTS, ["1", "4"], ["note row-skipped"])


def test_a_list_of_headings_may_stop_short(source):
    read = source("Wolf,3,x\nStorm,2,y\n", "header: [name, count]")
    assert (read.counts, read.codes) == (COUNTS, ["note column-skipped"])


def test_a_column_with_no_heading_is_named_in_a_note_and_can_be_mapped(alone, source):
    text = "Name,,Qty\nWolf,ask Sam,3\nStorm,,2\n"
    read = alone(text)
    assert (read.codes, list(read.deck.labels)) == (["note column-skipped"], ["name", "count"])
    assert "Column B" in read.only.message and "ask Sam" in read.only.message
    assert source(text, "columns: {text: B}").column("text") == ["ask Sam", ""]


def test_headings_that_collide_are_an_error_unless_the_second_is_empty(alone):
    read = alone("Name,Hit points,hit-points\nA,100,200\n")
    assert read.codes == ["error duplicate-column"]
    assert "B ('Hit points') and C ('hit-points')" in read.only.message
    assert alone("Name,Cost,Cost\nA,100,\n").codes == []


@pytest.mark.parametrize("foot", ["Total,5,", "\nTOTAL:,5,5", ",5,", "Total cards,5,", "Summe,5,2.5"])
def test_a_totals_row_is_left_out_with_a_note(alone, foot):
    read = alone(CARDS + foot)
    assert (read.counts, read.codes) == (COUNTS, ["note row-skipped"])


def test_subtotals_and_averages_are_left_out(alone):
    read = alone(CARDS + "Subtotal,5,\nFox,1,1\nOwl,1,1\nSubtotal,2,\nTotal,7,\nAverage,1.75,\n")
    assert (read.deck.total, read.codes) == (7, ["note row-skipped"] * 4)


@pytest.mark.parametrize("foot", ["Total,64,", "Total: 64 cards,,", ",9,", ",,FALSE"])
def test_a_doubtful_row_is_left_out_with_a_warning(alone, foot):
    read = alone(CARDS + foot)
    assert (read.counts, read.codes) == (COUNTS, ["warning row-skipped"])


@pytest.mark.parametrize(
    "card", ["Total Recall,5,", "Total,5,Win the game", "Sum,1,Add", "7,5,", "Average,1,1"]
)
def test_a_card_that_resembles_a_total_is_a_card(alone, card):
    read = alone(CARDS + card)
    assert (len(read.cards), read.codes) == (3, [])


def test_a_deck_of_numbers_alone_keeps_every_row(alone):
    assert alone("Value,Count\n1,1\n2,1\n3,2\n").deck.total == 4


@pytest.mark.parametrize(
    "text", [CARDS + "\nLast saved on Monday\n", "Name,Qty,Cost\nBEASTS,,\nWolf,3,1\nStorm,2,4\n"]
)
def test_a_line_that_may_be_a_caption_stays_a_card_with_a_warning(alone, text):
    read = alone(text)
    assert (len(read.cards), read.codes) == (3, ["warning lone-cell"])
