import pytest

TABLES = {
    "realms": [
        {"Realm": "Woods", "Beast": "Boar", "Toll": 2},
        {"Realm": "Global", "Beast": ["Cat", "Police"], "Toll": 10},
    ]
}
CARD = {
    "cost": "007",
    "ratio": "1.10",
    "zero": 0,
    "flag": "No",
    "word": "ten",
    "Coût en or": 3,
    "tags": ["b", "a"],
    "stats": {"might": 4},
}


def saying(template):
    return [{"text": {"value": template, "box": "safe"}}]


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ cost }} {{ ratio }} {{ flag }} {{ COST }}", "007 1.10 No 007"),
        ("{{ cost + 1 }} {{ ratio * 2 }} {{ 7 / 2 }} {{ -cost }} {{ 2.5 | round }}", "8 2.2 3.5 -7 3"),
        ("{{ cost == 7 }} {{ cost < '10' }} {{ word == 'ten' }} {{ text > 1 }}", "yes yes yes no"),
        ("{{ 'y' if zero else 'n' }}{{ 'y' if flag else 'n' }}{{ 'y' if text else 'n' }}", "ynn"),
        ('{{ card["Coût en or"] }} {{ coût_en_or }} {{ stats.might }}', "3 3 4"),
        ("{{ tags }}; {{ tags | sort | join('+') }}; {{ 'a' in tags }}", "b, a; a+b; yes"),
        (
            "{{ lookup('realms', 'Beast', 'Police').Realm }} {{ lookup('realms', 'Beast', 'Po').Realm }}.",
            "Global .",
        ),
        ("{{ rows('realms').Beast }} {{ rows('realms') | sum('Toll') }}", "Boar, Cat, Police 12"),
        (
            "{% for row in rows('realms') %}{{ loop.index }}{{ row.Realm | upper }} {% endfor %}",
            "1WOODS 2GLOBAL",
        ),
        ("{% if text %}a{% elif cost %}b{% else %}c{% endif %}", "b"),
        ("{{ nothing | default('none') }} {{ nothing is defined }} {{ word is number }}", "none no no"),
        ("{{ deck.name }} {{ id }} {{ count }} {{ pnp.width }} {{ 7 | pad(3) }}", "Test one 1 60 007"),
        (
            "{{ (4.35 * 100) | int }} {{ 7 // 0.1 }} {{ 1.005 | round(2) }} {{ 0.1 * 3 > 0.3 }}",
            "435 70 1.01 no",
        ),
        (
            "{{ (rows('realms') | sort('Realm')).Toll }} {{ (rows('realms') | sort('Toll')).Toll }}",
            "10, 2 2, 10",
        ),
        ("#{{ text | pad(3) }}", "#"),
        ("{{ ink('yellow') }} {{ mix('black', 'white', 0.2) }}", "#000000 #333333"),
    ],
)
def test_expressions(draw, template, expected):
    assert draw(saying(template), CARD, tables=TABLES).text == expected


@pytest.mark.parametrize(
    "template", ["{{ one }} {{ other }}", "{{ one ~ ' ' ~ other }}", "{{ [one, other] | join(' ') }}"]
)
def test_the_markup_of_two_fields_does_not_pair_up(draw, template):
    assert draw(saying(template), {"one": "*a", "other": "b* {{ 1 + 1 }}"}).text == "*a b* {{ 1 + 1 }}"


@pytest.mark.parametrize(
    ("template", "code", "advice"),
    [
        ("{{ cots }}", "unknown-field", "'cost'"),
        ("{{ lookup('realms', 'Beast', 'Cat').Relm }}", "unknown-field", "'Realm'"),
        ("{{ rows('realm') }}", "unknown-table", "'realms'"),
        ("{{ word + 1 }}", "bad-expression", "'ten'"),
        ("{{ 1 / zero }}", "bad-expression", "1 / 0"),
        ("{{ name | uper }}", "bad-expression", "'upper'"),
        ("{{ lookup('realms') }}", "bad-expression", "lookup(table, column, value)"),
        ("{{ name ", "bad-expression", "braces"),
    ],
)
def test_a_fault_in_an_expression_says_what_to_do(lint, template, code, advice):
    [finding] = lint([{"name": "A", **CARD}], saying(template), tables=TABLES).problems
    assert finding["code"] == code and advice in finding["message"]
    assert "own.yaml:3" in f"{finding['file']}:{finding['line']} {finding['message']}"


def test_a_field_that_only_this_card_lacks_is_blank(lint):
    assert lint([{"name": "A", "cost": 1}, {"name": "B"}], saying("{{ cost }}{{ pile }}")).codes == []


@pytest.mark.parametrize(
    "template",
    [
        *(
            "{{ name.__class__ }}",
            "{{ ''.__class__.__mro__ }}",
            "{{ name.upper() }}",
            "{{ self }}",
            "{{ lipsum }}",
        ),
        *("{{ name | attr('x') }}", "{% include 'deck.yaml' %}", "{% import 'os' as os %}", "{{ 'a' * 9 }}"),
        *("{{ 9 ** 9 ** 9 }}", "{{ lookup.__globals__ }}", "{% macro a() %}{% endmacro %}", "{{ 1e999 }}"),
    ],
)
def test_expressions_cannot_reach_python(lint, template):
    assert lint(elements=saying(template)).codes in (["bad-expression"], ["unknown-field"])


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{{ range(1000000000) }}",
        "{{ 1 | pad(1000000000) }}",
        "{{ 'aaaaaaaaaa'" + " | replace('a', 'aaaaaaaaaa')" * 12 + " }}",
        "{{ " + "(" * 500 + "1" + ")" * 500 + " }}",
        "{{ 1" + " + 1" * 500 + " }}",
    ],
    ids=range(6),
)
def test_template_work_is_limited(lint, template):
    assert lint(elements=saying(template)).codes == ["limit-exceeded"]
