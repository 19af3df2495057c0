import re

from pnp.lint.codes import CODES
from pnp.project.paths import shipped

FINDINGS = shipped() / "docs" / "findings.md"
TINY = [{"text": {"value": "{{ name }}", "box": "safe", "size": "4pt"}}]


def test_one_fault_in_a_layout_is_reported_once(lint):
    [finding] = lint([{"name": f"Card {n}"} for n in range(500)], TINY).problems
    assert "499 more cards" in finding["message"] and len(finding["card_ids"]) == 500


def test_a_few_cards_own_faults_each_keep_their_line_and_many_are_grouped(lint):
    def lines(number):
        return [
            finding["line"]
            for finding in lint([{"name": f"N{n}", "text": "W" * 90} for n in range(number)]).problems
        ]

    assert lines(3) == [4, 6, 8]
    assert lines(40) == [4]


def test_a_finding_can_be_silenced_for_a_deck_or_a_card(lint):
    assert lint(elements=TINY, lint={"ignore": ["text-too-small"]}).codes == []
    [finding] = lint([{"name": "A", "pnp.ignore": "text-too-small, draft"}, {"name": "B"}], TINY).problems
    assert finding["card_ids"] == ["b"]


def test_one_card_cannot_silence_a_total_that_others_share(lint, put):
    put("rules.yaml", "totals: {all: 10}")
    quiet = {"name": "A", "pnp.ignore": "total-mismatch"}
    assert lint([quiet, {"name": "B"}]).codes == ["total-mismatch"]
    assert lint([quiet]).codes == []


def test_an_unknown_code_or_one_that_stops_the_reading_cannot_be_silenced(lint):
    assert "'text-too-small'" in lint(lint={"ignore": "text-to-small"}).problems[0]["message"]
    assert lint([{"name": "A", "count": -1}], lint={"ignore": "bad-count"}).codes == [
        "bad-value",
        "bad-count",
    ]


def test_strict_fails_on_warnings_but_not_on_notes(pnp, deck):
    deck(elements=TINY)
    assert (pnp("lint").status, pnp("lint", "--strict").status) == (0, 1)
    deck()
    outcome = pnp("lint", "--strict")
    assert outcome.status == 0 and "note[totals-unchecked]" in outcome.text


def test_colour_is_for_terminals_that_want_it(pnp, deck, monkeypatch):
    deck(elements=TINY)
    assert "\x1b" not in pnp("lint").text
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[33m" in pnp("lint").text
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in pnp("lint").text


def test_github_annotations(pnp, deck):
    deck([{"name": "50%"}], TINY)
    expected = "::warning file=layouts/own.yaml,line=2,title=text-too-small::"
    expected += "50%25: '50%25' is 4pt, too small to read in print%0AGive"
    assert expected in pnp("lint", "--github").stdout


def test_every_code_in_the_source_is_listed():
    source = "\n".join(
        path.read_text("utf-8") for path in (shipped() / "pnp").rglob("*.py") if path.name != "codes.py"
    )
    made = set(re.findall(r'\b(?:error|warning|note)\(\s*"([a-z-]+)"', source))
    assert made <= set(CODES)
    assert [code for code in CODES if f'"{code}"' not in source] == []


def codes_explained_in(page):
    """The code of each row that has a code, a severity, an example and a remedy."""
    row = r"^\| `([a-z-]+)` \| (?:error|warning|note)[^|]*\| .+ \| .+ \|$"
    return re.findall(row, page.read_text("utf-8"), re.MULTILINE)


def test_one_page_explains_every_code_once():
    explained = {page: codes_explained_in(page) for page in (shipped() / "docs").rglob("*.md")}
    assert sorted(explained.pop(FINDINGS)) == sorted(CODES)
    assert {page.name: codes for page, codes in explained.items() if codes} == {}


def test_the_index_of_findings_leads_to_every_table_of_codes():
    index, *sections = FINDINGS.read_text("utf-8").split("\n## ")
    headings = [section.partition("\n")[0] for section in sections if "| Code |" in section]
    assert headings
    assert [name for name in headings if f"(#{name.lower().replace(' ', '-')})" not in index] == []
