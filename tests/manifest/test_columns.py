import pytest


@pytest.mark.parametrize(
    "heading", ["Qty", "QUANTITY", "copies", "@count", "Qty.", "Anzahl", "Quantité", "# of copies"]
)
def test_the_count_is_recognised_and_stays_under_its_heading(alone, heading):
    read = alone(f"Title,{heading}\nWolf,3\n")
    assert (read.counts, read.column(heading), read.codes) == ([("Wolf", 3)], ["3"], [])
    assert read.deck.labels == {"name": "Title", "count": heading}


@pytest.mark.parametrize(
    ("heading", "field", "value"),
    [
        *(
            (heading, "text", "Bite")
            for heading in ("Description", "Rules text", "Effect", "Texte", "cardText")
        ),
        *((heading, "art", "wolf.png") for heading in ("Image", "Picture", "@image", "Bild", "Portrait")),
        ("Card type", "type", "Beast"),
        ("Border color", "border", "red"),
    ],
)
def test_known_fields_are_recognised_under_their_usual_headings(alone, heading, field, value):
    assert alone(f"Card name,{heading}\nWolf,{value}\n").column(field) == [value]


def test_nombre_is_a_name_in_spanish_and_a_count_in_french(alone):
    assert alone("Nombre,Cantidad\nLobo,3\n").counts == [("Lobo", 3)]
    assert alone("Nom,Nombre\nLoup,3\n").counts == [("Loup", 3)]


def test_of_several_columns_for_one_field_the_others_stay_as_they_are(alone):
    read = alone("Title,Name,Description,Effect\nSir,Wolf,Grey,Bite\n")
    assert read.deck.labels == {
        "title": "Title",
        "name": "Name",
        "description": "Description",
        "text": "Effect",
    }


def test_an_id_is_not_a_count(alone):
    read = alone("id,name\n174430,A\n")
    assert (read.counts, read.cards[0].id, read.codes) == ([("A", 1)], "174430", [])


@pytest.mark.parametrize("heading", ["Number", "Amount", "#"])
def test_small_numbers_are_never_guessed_to_be_the_count(alone, source, heading):
    text = f"Name,Cost,{heading}\nA,1,3\nB,2,2\n"
    read = alone(text)
    assert (read.deck.total, read.codes) == (2, ["note no-count-column"])
    line = read.only.remedy[read.only.remedy.index("columns:") : read.only.remedy.index("}") + 1]
    assert source(text, line).deck.total == 5
    assert source(text, "columns: {count: none}").codes == []


def test_rows_that_are_only_numbered_get_no_note(alone):
    assert alone("No,Name\n1,A\n2,B\n3,C\n4,D\n").codes == []


def test_a_suit_is_not_a_border(alone):
    read = alone("Name,Color\nA,Red\n")
    assert read.column("border") != ["Red"] == read.column("color")


def test_counts(alone):
    read = alone("Name,Count\nA,\nB,0\nC,2.0\nD,-1\nE,1a\nF,2.5\nG,1.000\nH,1e3\n")
    assert read.counts[:3] == [("A", 1), ("B", 0), ("C", 2)]
    assert [(f.code, f.line) for f in read.findings] == [("bad-count", line) for line in range(5, 10)]


def test_two_columns_that_could_be_the_count_are_an_error(alone, source):
    text = "Name,Count,Qty\nA,2,3\n"
    read = alone(text)
    assert read.codes == ["error ambiguous-column"]
    assert "columns: {count: Count}" in read.only.remedy
    mapped = source(text, "columns: {count: qty}")
    assert (mapped.counts, mapped.column("own.count"), mapped.codes) == ([("A", 3)], ["2"], [])
    assert alone("Name,Count,Qty\nA,,3\n").counts == [("A", 3)]


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Size", ["Small", "Huge"]),
        ("Size", ["12", "30"]),
        ("Size", ["10x10", "mini"]),
        ("Back", ["Paris", "Rome"]),
        ("Layout", ["normal", "split"]),
        ("Border", ["north", "red"]),
        ("Shape", ["circle", "squiggle"]),
        ("Orientation", ["north", "east"]),
        ("Art", ["Zauber", "a dog on a hill"]),
        ("Id", ["x", "X"]),
    ],
)
def test_a_column_whose_values_are_not_ours_stays_the_designers(alone, heading, values):
    read = alone(f"Name,Count,{heading}\nA,1,{values[0]}\nB,1,{values[1]}\n")
    assert (read.column(f"own.{heading}"), read.codes) == (values, ["note own-column"])
    assert read.deck.labels == {"name": "Name", "count": "Count", f"own.{heading.lower()}": heading}


def test_columns_whose_values_are_ours_are_used(alone, write):
    write("layouts/mine.yaml", "elements: []")
    write("art/dog.svg", "<svg/>")
    read = alone(
        "Name,Size,Layout,Border,Back,Art,Shape\nA,63x88,mine,#c62828,b.png,dog,hex\nB,tarot,,navy,,,\n"
    )
    assert (read.codes, [name for name in read.deck.labels if "own" in name]) == ([], [])
    assert read.cards[0].back["picture"].text == "b.png"


def test_emoji_are_art(alone):
    assert alone("Name,Art\nA,🐶\n").column("art") == ["🐶"]


def test_a_slip_in_a_column_of_ours_is_an_error(alone):
    read = alone("Name,Size\nA,poker\nB,pokre\n")
    assert (read.codes, read.only.line) == (["error bad-value"], 3)


def test_with_a_manifest_a_column_is_ours_until_it_is_released(source):
    assert source("Name,Size\nA,Huge\n").codes == ["error bad-value"]
    read = source("Name,Size\nA,Huge\n", "columns: {size: none}")
    assert (read.column("own.size"), read.column("size"), read.codes) == (["Huge"], [""], [])


def test_words_about_a_picture_are_not_art(alone):
    read = alone("Name,Image\nA,a grey wolf\n")
    assert (read.column("art"), read.column("image"), read.codes) == ([""], ["a grey wolf"], [])


@pytest.mark.parametrize(
    "text", ["Spell,Qty\nFire,2\nIce,1\n", "Qty,Spell\n2,Fire\n1,Ice\n", ",Qty\nFire,2\nIce,1\n"]
)
def test_the_first_column_of_words_names_the_cards_if_no_other_does(alone, text):
    read = alone(text)
    assert (read.counts, read.codes) == ([("Fire", 2), ("Ice", 1)], ["note name-guessed"])


@pytest.mark.parametrize("text", ["Suit,Qty\nCups,2\nCups,1\n", "Type,Icon\nA,sun\nB,moon\n"])
def test_cards_may_have_no_names(alone, text):
    read = alone(text)
    assert (read.column("name"), read.codes) == (["", ""], [])


@pytest.mark.parametrize(
    ("columns", "code", "remedy"),
    [
        ("{count: Anzal}", "unknown-column", "Did you mean 'Anzahl'?"),
        ("{cuont: Anzahl}", "unknown-key", "Did you mean 'count'?"),
        ("{Anzahl: count}", "unknown-key", "Turn it round: count: Anzahl"),
    ],
)
def test_a_wrong_mapping_says_what_to_write(source, columns, code, remedy):
    finding = source("Name,Anzahl\nA,2\n", f"columns: {columns}").only
    assert (finding.code, finding.file, finding.remedy) == (code, "deck.yaml", remedy)


def test_a_column_can_fill_a_field_of_the_back(source):
    (card,) = source("Name,Answer,back.border\nA,42,red\n", "columns: {back.text: Answer, count: none}").cards
    assert {name: value.text for name, value in card.back.items()} == {"text": "42", "border": "red"}


def test_any_heading_reaches_the_layout(alone):
    assert alone('Name,"Coût  en\nor"\nA,100\n').column("coût en or") == ["100"]


def test_a_card_with_no_name_keeps_its_id_when_its_count_or_headings_change(alone):
    assert alone("Text,Qty\nHi,2\n").cards[0].id == alone("Effect,Count\nBye,1\nHi,5\n").cards[1].id
