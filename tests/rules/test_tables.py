import pytest

COLUMNS = "columns: {Spell: {type: Spell, covers: all}, Ward: {type: Ward}}"
SOUND = "[{Spell: Spark, Ward: Shield}, {Spell: Frost, Ward: Shield}]"
MORE_WARDS = "  - {name: 'Wall, Great', type: Ward}\n  - {name: Moat, type: Ward, count: 0}\n"


@pytest.fixture
def table(check):
    def table(rows, rule=COLUMNS, other="[]", engine=""):
        rules = f"totals: {{all: 11}}\ntables: {{counters: {{{rule}}}}}\n{engine}"
        return check(rules, f"{MORE_WARDS}tables: {{counters: {rows}, schools: {other}}}")

    return table


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (SOUND, []),
        ("[{spell: [SPARK, frost], ward: shield}]", []),
        ("[{Spell: 'Spark, Frost', Ward: 'Wall, Great'}]", []),
        ("[{Spell: [Spark, Frost], Ward: Sheild}]", ["unknown-card"]),
        ("[{Spell: [Spark, Frost], Ward: [Shield, Spark]}]", ["wrong-type"]),
        ("[{Spell: [Spark, Frost], Ward: Moat}]", ["unprinted-card"]),
        ("[{Spell: Spark, Ward: Shield}]", ["table-gap"]),
        ("[{Spell: Spark, Ward: Shield}, {Spell: Frost}]", ["table-gap"]),
        ("[{Spell: Spark, Ward: Shield}, {Spell: Frost, Ward: —}]", ["table-gap"]),
        ("[{Spell: [Spark, Frost], Wards: Shield}]", ["unknown-name"]),
    ],
)
def test_columns(table, rows, expected):
    assert [finding.code for finding in table(rows)] == expected


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("columns: {Spell: {type: Spell, covers: once}}", []),
        ("columns: {Ward: {type: Ward, covers: once}}", ["table-mismatch", "table-gap"]),
        ("columns: {Ward: {type: Wand}}", ["unknown-name"]),
        ("rows: [{Spell: [Spark, Frost], Ward: shield}]", []),
        ("rows: [{Ward: Shield, Spell: [Frost, Spark]}]", []),
        ("rows: [{Ward: Shield, Spell: Frost}]", ["table-mismatch"]),
        ("rows: [{Spell: Flame, Ward: Shield}]", ["table-gap"]),
        ("agrees_with: scools", ["unknown-name"]),
        ("agrees_with: schools", ["bad-value"]),
    ],
)
def test_rules_for_a_sound_table(table, rule, expected):
    assert [finding.code for finding in table(SOUND, rule)] == expected


def test_an_optional_column_may_be_blank(table):
    assert table("[{Spell: Spark, Ward: Shield}, {Spell: Frost}]", "columns: {Ward: {optional: true}}") == []


def test_a_table_that_the_manifest_lacks(codes):
    assert codes("totals: {all: 10}\ntables: {counters: {rows: []}}") == ["unknown-name"]


def test_tables_agree_where_they_share_a_partner(table):
    rule = "agrees_with: schools"
    assert table(SOUND, rule, "[{Spell: Spark, Ward: [Moat, Shield]}, {Spell: Frost}]") == []
    (finding,) = table(SOUND, rule, "[{Spell: Spark, Ward: Moat}]")
    assert finding.code == "table-mismatch"
    assert finding.message == "counters gives Spark the Ward Shield, and schools says Moat"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("[{Points: +2 a card}, {Points: −1}]", []),
        ("[{Points: +3 a card}, {Points: −1}]", ["setting-mismatch"]),
        ("[{Points: +2}, {Points: +1}]", ["setting-mismatch"]),
        ("[{Points: +2}]", ["setting-mismatch"]),
    ],
)
def test_a_column_of_numbers_follows_the_settings(table, rows, expected):
    engine = "engine: {name: duel, settings: {gain: 2, loss: 1}}"
    findings = table(rows, "columns: {Points: {settings: [gain, -loss]}}", engine=engine)
    assert [finding.code for finding in findings] == expected


@pytest.mark.parametrize(
    ("quoted", "text", "expected"),
    [
        ("{limit: Aid}", "Take 2 actions. Keep 1-6 cards.", []),
        ("{limit: Aid}", "Keep six cards.", []),
        ("{limit: Aid}", "Keep 16 cards.", ["setting-mismatch"]),
        ("{limit: Ade}", "Keep 6 cards.", ["unknown-name"]),
        ("{limt: Aid}", "Keep 6 cards.", ["unknown-name"]),
    ],
)
def test_card_text_follows_the_settings(codes, quoted, text, expected):
    rules = f"totals: {{all: 10}}\nengine: {{name: duel, settings: {{limit: 6}}, quoted: {quoted}}}"
    assert codes(rules, f"reference: [{{name: Aid, text: {text}}}]") == expected
