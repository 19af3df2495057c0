"""What lint says of a translation."""

import pytest

TEXT = "[Ambush 2] Pay 1,000 {coin} for -1 {sword}."
WOLF = {"name": "Wolf", "text": TEXT}


@pytest.fixture
def wolf(deck):
    def write(**fields):
        deck([WOLF | fields], format=2, keywords={"Ambush": "Deal {n}.", "Swift": None})

    write()
    return write


def only(outcome):
    [finding] = outcome.problems
    return finding["code"], finding["severity"], finding["file"], finding["line"]


def test_a_blank_target_is_missing_and_the_source_prints(wolf, german):
    german.translate({"Wolf": ""})
    line = german.line_of("Wolf")
    assert only(german.lint()) == ("missing-translation", "warning", "translations/de.csv", line)
    assert "Wolf" in german.printed()


def test_many_missing_texts_are_one_finding(deck, german):
    deck([{"name": f"Card {letter}"} for letter in "ABCDEFG"])
    german.gather()
    [finding] = german.lint().problems
    assert finding["message"].startswith("8 texts have no translation into de")
    assert len(finding["card_ids"]) == 7


def test_a_stale_target_is_found_before_and_after_the_update_and_never_prints(wolf, german):
    german.translate({TEXT: TEXT.replace("Pay", "Zahle")})
    expected = ("stale-translation", "warning", "translations/de.csv", german.line_of(TEXT))
    wolf(text="Run away.")
    for _ in range(2):
        assert only(german.lint()) == expected
        assert "Zahle" not in german.printed()
        german.gather()


@pytest.mark.parametrize(
    ("target", "difference"),
    [
        ("[Ambush 2] Für −1 {Sword} zahle 1.000 {coin}.", ""),
        ("[Ambush 2] Zahle 1.000 {coin} für -1 {shield}.", "lacks {sword} and adds {shield}"),
        ("[Ambush 3] Zahle 1.000 {coin} für -1 {sword}.", "lacks [Ambush 2] and adds [Ambush 3]"),
        ("[Ambush 2] [Swift] Zahle 1.000 {coin} für -1 {sword}.", "adds [Swift]"),
        ("[Ambush 2] Zahle 100 {coin} für 1 {sword}.", "lacks 1000, -1 and adds 100, 1"),
    ],
)
def test_icons_keywords_and_numbers_must_agree(wolf, german, target, difference):
    german.translate({TEXT: target})
    outcome = german.lint()
    if difference:
        assert only(outcome) == (
            "translation-differs",
            "warning",
            "translations/de.csv",
            german.line_of(TEXT),
        )
        assert f"' {difference}\n" in outcome.problems[0]["message"]
    else:
        assert outcome.problems == []


@pytest.mark.parametrize("source", ["Run.", "Yours", "the woods"])
def test_an_overflow_is_at_the_translations_row(deck, lines, german, pnp, source):
    texts = ("{{ text }}", "Yours", "{{ name }}: {{ rows('homes').Place }}")
    layout = lines(*({"value": text, "height": "6mm"} for text in texts))
    deck([{"name": "Wolf", "text": "Run."}], **layout, tables={"homes": [{"Place": "the woods"}]})
    german.translate({source: "Viel zu lang. " * 40})
    place = ("translations/de.csv", german.line_of(source))
    assert only(german.lint()) == ("text-overflow", "error", *place)
    assert pnp("build", "--language", "de").status == 1
    # The source still builds, so plain lint only warns.
    assert only(pnp("lint", "--json")) == ("text-overflow", "warning", *place)
    assert [
        pnp("lint", *options).status for options in ([], ["--strict"], ["--strict", "--language", "en"])
    ] == [0, 1, 0]


def test_a_lost_placeholder_is_an_error(deck, lines, german):
    deck([{"name": "Wolf", "cost": 2}], **lines("Costs {{ cost }}"))
    german.translate({"Costs {{ cost }}": "Kostet {{ Preis }}"})
    line = german.line_of("Costs {{ cost }}")
    assert only(german.lint()) == ("bad-translation", "error", "translations/de.csv", line)


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("wolf: name,Wolf,Isegrim\nwolf: name,Wolf,Wolf", "bad-translation"),
        ("deck: name,Test,Test\nwolf: name,Wolf,#NAME?", "cell-error"),
        ("deck: name,Test,Test\nwolf: name,Wolf,Ein Wolf, der heult", "extra-cells"),
        ("deck: name,Test,Test\npnp,Copy {number},Exemplar {Nummer}", "bad-phrase"),
    ],
)
def test_a_slip_in_the_file_is_an_error_at_its_line(deck, put, german, rows, code):
    deck([{"name": "Wolf"}])
    put(german.path, f"context,source,target\n{rows}\n")
    errors = [each for each in german.lint().problems if each["severity"] == "error"]
    assert [(each["code"], each["line"]) for each in errors] == [(code, 3)]


def test_a_rulebook_may_be_missing_or_stale(wolf, put, german):
    put("rulebook.md", "# Rules\n\nDraw one card.\n")
    german.translate({})
    assert only(german.lint()) == ("missing-translation", "warning", "rulebook.md", None)
    put("rulebook.de.md", "# Rules\n\nDraw one card.\n")
    assert only(german.lint()) == ("missing-translation", "warning", "rulebook.de.md", None)
    put("rulebook.de.md", "# Regeln\n\nZiehe eine Karte.\n")
    german.gather()
    put("rulebook.md", b"# Rules\r\n\r\nDraw\r\none card.")
    assert german.lint().problems == []
    put("rulebook.md", "# Rules\n\nDraw two cards.\n")
    for _ in range(2):
        assert only(german.lint()) == ("stale-translation", "warning", "rulebook.de.md", None)
        german.gather()
    german.save([row | {"fuzzy": ""} for row in german.rows])
    assert german.lint().problems == []


@pytest.mark.parametrize(
    ("asked", "remedy"),
    [("de-AT", "Did you mean 'de'?"), ("deutsch", "Did you mean 'de'?"), ("it", "pnp translate it")],
)
def test_an_unknown_language_gets_the_nearest_and_how_to_start_it(wolf, german, pnp, asked, remedy):
    german.gather()
    outcome = pnp("build", "--language", asked, "--json")
    assert (outcome.status, outcome.codes) == (1, ["unknown-language"])
    assert remedy in outcome.problems[0]["message"]


def test_a_reminder_that_overflows_is_at_its_own_row(deck, german):
    deck([{"name": "Wolf", "text": "[Swift] Run."}], format=2, keywords={"Swift": "It acts at once."})
    german.translate({"It acts at once.": "Viel zu lang. " * 140})
    line = german.line_of("It acts at once.")
    assert only(german.lint()) == ("text-overflow", "error", "translations/de.csv", line)


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        (
            "{{ name | split(' ') | last }}",
            "Altmühle",
            "has 1 part, where the layout splits its source into 2",
        ),
        ("{{ name | replace('Mill', '{coin}') }}", "Alte Mühle", "lacks 'Mill', which the layout replaces"),
    ],
)
def test_a_target_must_have_what_a_filter_looks_for(deck, lines, german, text, target, message):
    deck([{"name": "Old Mill"}], **lines(text))
    german.translate({"Old Mill": target})
    outcome = german.lint()
    assert only(outcome) == (
        "translation-differs",
        "warning",
        "translations/de.csv",
        german.line_of("Old Mill"),
    )
    assert message in outcome.problems[0]["message"]


@pytest.mark.parametrize(
    ("target", "is_lost"),
    [("Волк", True), ("Złoty wilk", True), ("Wolf? Wo?!", False), ("Un loup ??", False), ("a.de/?q", False)],
)
def test_letters_that_excel_has_lost_are_an_error(deck, put, german, target, is_lost):
    deck([{"name": "Wolf"}])
    german.path.parent.mkdir()
    rows = f"context;source;target\r\ndeck: name;Test;Test\r\nwolf: name;Wolf;{target}\r\n"
    german.path.write_bytes(rows.encode("cp1252", "replace"))
    found = [(each["code"], each["severity"], each["line"]) for each in german.lint().problems]
    assert found == [("translation-differs", "error", 3)] * is_lost


def test_a_rulebook_whose_version_is_not_noted_gets_a_note(deck, put, german):
    deck([{"name": "Wolf"}])
    german.translate({})
    put("rulebook.md", "Play.")
    put("rulebook.de.md", "Spiele.")
    assert "cannot tell whether this still follows rulebook.md" in german.lint().text
    german.gather()
    assert "cannot tell" not in german.lint().text


def test_a_format_1_project_may_keep_other_files_among_the_translations(deck, put, pnp, german):
    deck([{"name": "Wolf"}])
    put("translations/fr.csv", "name,text\nLoup,Mords.\n")
    assert pnp("lint", "--strict").status == 0
    assert pnp("lint", "--language", "fr", "--json").codes == ["bad-translation"]
    german.gather()
    assert set(pnp("lint", "--json").codes) == {"missing-translation"}
