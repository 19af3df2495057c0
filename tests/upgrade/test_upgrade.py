"""`pnp upgrade` changes only the lines concerned, and no card."""

import csv
import io
import shutil
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import pnp as api
from pnp.faces.digest import digest
from tests.measure import Pdf
from tests.stages import check_deck

FORMAT_1 = Path(__file__).parents[1] / "formats" / "1"
SIGNS = "[Ambush] <warn>x</warn> {gem:3}"
FOOTER = "extends: classic\nelements: [{text: {value: '{{ set }} {{ deck.language }}', x: 6mm, bottom: 5mm}}]"


def files_here():
    paths = (path for path in Path().rglob("*") if path.is_file() and path.parts[0] != "output")
    return {path.as_posix(): path.read_bytes() for path in paths}


def text_of(name):
    return Path(name).read_text("utf-8")


@pytest.fixture
def upgraded(pnp):
    """Upgrade the deck here, see that its sheets are as they were, and return what was done."""

    def printed():
        outcome = pnp("build", "--json")
        assert outcome.status == 0, outcome.stdout
        pages = [(page.text, page.image.tobytes()) for page in Pdf(outcome.deck["files"][0])]
        return pages, [card["id"] for card in pnp("cards", "--json").deck["cards"]]

    def run():
        before = printed()
        pnp("printed")
        outcome = pnp("upgrade", "--json")
        assert outcome.status == 0, outcome.stdout
        assert printed() == before and api.load_deck(".").format == 2
        changes = pnp("build", "--changed", "--json").deck
        assert (changes["reprint"], changes["take_out"]) == ([], [])
        once = files_here()
        assert (pnp("upgrade", "--json").deck["files"], files_here()) == ([], once)
        return outcome.deck["upgrade"]

    return run


def test_fields_move_with_their_comments_and_other_lines_stay(put, upgraded):
    put("layouts/mine.yaml", FOOTER)
    put(
        "deck.yaml",
        """
        # My game.
        name: Test
        # Which box it is in.
        set: Base      # for now
        size: bridge
        language: Elvish
        layout: mine

        cards:
          - {name: Wolf, text: "[Ambush] twice"}   # a favourite
          - name: Fox
            text: |
              Choose:
              - run
        """,
    )
    assert upgraded() == {"moved": ["set", "language"], "escaped": ["deck.yaml"], "kept": []}
    assert text_of("deck.yaml") == dedent(
        r"""
        # My game.
        format: 2
        name: Test
        defaults:
          # Which box it is in.
          set: Base      # for now
          language: Elvish
        unlisted: [set, language]
        size: bridge
        layout: mine

        cards:
          - {name: Wolf, text: "\\[Ambush] twice"}   # a favourite
          - name: Fox
            text: |
              Choose:
              \- run
        """
    ).lstrip("\n")


@pytest.mark.parametrize("defaults", ["defaults: {cost: 1}", "Defaults:\n    cost: 1", "defaults:"])
def test_fields_join_the_defaults_that_are_there(put, upgraded, defaults):
    put("layouts/mine.yaml", FOOTER)
    put(
        "deck.yaml",
        f"name: T\nset: A # why\nlanguage: B\n{defaults}\nlayout: mine\ncards: [{{name: Wolf}}]\n",
    )
    assert upgraded()["moved"] == ["set", "language"] and "# why" in text_of("deck.yaml")


def test_a_json_manifest_is_upgraded(put, pnp):
    put("layouts/mine.yaml", FOOTER)
    put(
        "game.json",
        '{"name": "T", "set": "A", "language": "B", "layout": "mine", "cards": [{"text": "[a]"}]}',
    )
    assert pnp("upgrade", "game.json").status == 0
    assert api.load_deck("game.json").defaults.keys() == {"set", "language"}


def test_lists_and_tables_are_escaped_where_they_stand(put, deck, upgraded):
    put("cards.csv", f"Name;Text;Weight [kg]\r\nWolf;{SIGNS};3\r\nFox;plain;[light]\r\n".encode("cp1252"))
    put("more.yaml", "- {name: Owl, tags: ['[Air]', b]}  # flies\n")
    put("prices.csv", "Item [x],Note\n[Sword],[G] each\n")
    aid = {"name": "Aid", "table": "prices"}
    deck(
        ["cards.csv", "more.yaml"],
        tables={"prices": "prices.csv"},
        reference=[aid],
        replace={"[G]": "[gold]"},
    )
    assert upgraded()["escaped"] == ["cards.csv", "deck.yaml", "more.yaml", "prices.csv"]
    assert Path("cards.csv").read_bytes() == (
        b"Name;Text;Weight [kg]\r\nWolf;\\[Ambush] \\<warn>x\\</warn> \\{gem:3};3\r\nFox;plain;\\[light]\r\n"
    )
    assert text_of("more.yaml") == "- {name: Owl, tags: ['\\[Air]', b]}  # flies\n"
    assert text_of("prices.csv") == "Item [x],Note\n\\[Sword],[G] each\n"


def test_a_workbook_and_a_pulled_sheet_keep_their_text(put, deck, upgraded):
    book = Workbook()
    for row in (["Name", "Text"], ["[Boss] Orc", SIGNS]):
        book.active.append(row)
    book.save("game.xlsx")
    put("pulled.csv", f"Name,Text\nWolf,{SIGNS}\n")
    put(
        "layouts/mine.yaml",
        "extends: classic\nlet: {text: \"{{ text | trim | replace('x', 'y') | upper }}\"}",
    )
    put("rulebook.md", "# Rules\n\n::: components\n\n::: texts Beast\n")
    deck(["game.xlsx", {"file": "pulled.csv", "url": "https://example.com/a"}], layout="mine", type="Beast")
    lists = {name: files_here()[name] for name in ("game.xlsx", "pulled.csv")}
    assert upgraded() == {"moved": [], "escaped": [], "kept": ["game.xlsx", "pulled.csv"]}
    assert lists.items() <= files_here().items()
    assert yaml.safe_load(text_of("deck.yaml"))["cards"][0] == {"file": "game.xlsx", "text_format": 1}


@pytest.mark.parametrize(
    "others",
    [
        {"rules.yaml": {"totals": {"name": {"[Boss] Orc": 1}}}},
        {"layouts/classic.yaml": "extends: classic\nlet: {text: \"{{ name == '[Boss] Orc' }}\"}"},
        {"expansion.yaml": {"name": "More", "cards": "cards.csv"}},
        {"cards.csv": "Text\n[Boss] Orc\n"},
    ],
    ids=["rules", "condition", "another deck", "id"],
)
def test_a_list_in_which_a_backslash_would_do_harm_is_kept(put, deck, upgraded, others):
    put("safe.csv", "Name,Count\n[Ambush],0\n")
    for name, content in {"cards.csv": "Name\n[Boss] Orc\n", **others}.items():
        put(name, content)
    deck(["cards.csv", "safe.csv"])
    assert upgraded() == {"moved": [], "escaped": ["safe.csv"], "kept": ["cards.csv"]}


def test_a_format_1_layouts_own_words_keep_their_meaning(put, deck, upgraded):
    layout = """
        let: {tag: "[{{ name }}] [Hero]"}
        elements: [{text: {value: "{{ tag }} {{ '[Rare]' }} {{ tags | join('- or ') }}", box: safe}}]
    """
    deck([{"name": "Wolf", "tags": ["a", "b"]}], layout)
    assert upgraded() == {"moved": [], "escaped": [], "kept": []}


def test_a_kept_list_stands_beside_keywords_in_every_output(put, deck, pnp):
    put("old.csv", "Name,Text\n[Boss] Orc,[Ambush] {gem:3}\n")
    cards = [{"file": "old.csv", "text_format": 1}, {"name": "Wolf", "text": "[Ambush]"}]
    deck(cards, format=2, keywords={"Ambush": "Strike first."})
    for command in ("build", "proof"):
        outcome = pnp(command, "--json")
        text = "".join(page.text for page in Pdf(outcome.deck["files"][0]))
        assert outcome.problems == [] and "[Ambush] {gem:3}" in text and text.count("Strike first") == 1
    pnp("export", "tts")
    [saved] = Path("output/test/tts").glob("[!.]*.json")
    # Tabletop Simulator takes square brackets for its own markup, so it gets round ones.
    assert "(Ambush) {gem:3}" in saved.read_text("utf-8")


def test_the_manifests_own_text_is_kept_where_a_backslash_would_do_harm(put, deck, upgraded):
    put("rules.yaml", {"totals": {"name": {"[Boss] Orc": 1}}})
    deck([{"name": "[Boss] Orc"}], name="[Demo] Game")
    assert upgraded()["kept"] == ["deck.yaml"]
    assert text_of("deck.yaml").startswith("format: 2\ntext_format: 1\nname: '[Demo] Game'")


def test_a_rulebook_is_escaped_outside_its_code(put, deck, pnp, upgraded):
    def pages():
        return [page.image.tobytes() for page in Pdf("output/test/rulebook-a4.pdf")]

    rules = (
        "\ufeff# Pay {0}{{gem:3}}\r\n\r\n"
        "A {0}<u>ratio{0}</u> of {0}{{a:b}} [or so], `{{a:b}}` and \\{{a:b}}.\r\n\r\n"
        "| A | B |\r\n|---|---|\r\n| {0}{{gem:3}} | x |\r\n\r\n```\r\n{{gem:3}}\r\n```\r\n"
    )
    put("rulebook.md", rules.format("").encode())
    deck()
    pnp("build")
    before = pages()
    assert upgraded()["escaped"] == ["rulebook.md"]
    assert (Path("rulebook.md").read_bytes().decode(), pages()) == (rules.format("\\"), before)


def test_a_card_that_is_set_aside_prints_the_same_when_it_is_brought_back(pnp, put, deck):
    put("cards.csv", "Name,Count,Rank\nWolf,1,\nOrc,0,[Boss]\n")
    deck("cards.csv", [{"text": {"value": "{{ 'Beware' if rank == '[Boss]' }}", "box": "safe"}}])
    assert pnp("upgrade").status == 0
    put("cards.csv", text_of("cards.csv").replace(",0,", ",1,"))
    assert "Beware" in Pdf(pnp("build", "--json").deck["files"][0]).text


@pytest.mark.parametrize(
    ("lines", "line"),
    [("set: &s Base\ntext: *s", 2), ("types: {A: {x: &s Base}}\nset: *s", 3)],
    ids=["anchor", "alias"],
)
def test_a_field_that_yaml_shares_is_named_with_its_line(pnp, put, lines, line):
    put("layouts/mine.yaml", FOOTER)
    put("deck.yaml", f"name: T\n{lines}\nlanguage: B\nlayout: mine\ncards: [{{name: Wolf}}]\n")
    [problem] = pnp("upgrade", "--json").problems
    assert (problem["code"], problem["line"]) == ("cannot-upgrade", line) and "'set'" in problem["message"]


def test_a_key_that_was_written_for_format_2_stays(pnp, deck):
    deck(author="Me")
    assert (pnp("lint").status, pnp("upgrade").status, api.load_deck(".").author) == (1, 0, "Me")


@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ({"pritn": "a4"}, "unknown-key", "Did you mean 'print'"),
        ({"language": "Elvish"}, "cannot-upgrade", "not a language's code"),
        ({"set": "A", "defaults": {"set": "B"}}, "cannot-upgrade", "has it already"),
        ({"layout": "nowhere"}, "missing-layout", "nowhere"),
        ({"cards": [{"name": "A", "count": "many"}]}, "bad-count", "many"),
        ({"cards": [{"each": {"n": [1, 2]}}]}, "cannot-upgrade", "another card"),
        (
            {
                "defaults": {"set": "B"},
                "elements": [{"text": {"value": "{{ deck.set | default(1) }}", "box": "safe"}}],
            },
            "cannot-upgrade",
            "its face would look different",
        ),
    ],
)
def test_otherwise_it_says_what_to_change_and_writes_nothing(pnp, deck, settings, code, words):
    deck(**settings)
    before = files_here()
    outcome = pnp("upgrade", "--json")
    assert (outcome.status, outcome.codes[0], files_here()) == (1, code, before)
    assert words in outcome.problems[0]["message"]


def test_a_list_alone_a_shipped_game_and_a_read_only_file_are_left(pnp, put, deck):
    assert "pnp new" in pnp("upgrade", put("cards.csv", "Name\n[Orc]\n")).text
    assert pnp("upgrade", "doggos", "--json").codes == ["shipped-deck"]
    deck("cards.csv").chmod(0o444)
    assert (pnp("upgrade", "--json").codes, text_of("cards.csv")) == (["write-failed"], "Name\n[Orc]\n")


@pytest.mark.parametrize("sample", sorted(path.parent.name for path in FORMAT_1.glob("*/deck.yaml")))
def test_the_released_samples_need_no_reprinting(pnp, sample):
    shutil.copytree(FORMAT_1 / sample, "game")
    if not Path("game/printed.yaml").exists():
        pnp("printed", "game")
    assert api.upgrade_deck(api.load_deck("game")).files == [Path("game/deck.yaml")]
    changes = pnp("build", "game", "--changed", "--json").deck
    assert (changes["reprint"], changes["take_out"], api.load_deck("game").format) == ([], [], 2)


@pytest.mark.parametrize("game", ["doggos", "tollkeepers"])
def test_a_new_copy_of_a_game_in_format_2_has_nothing_to_upgrade(pnp, game):
    pnp("new", "game", "--from", game)
    new = text_of("game/deck.yaml")
    assert (pnp("upgrade", "game").status, api.load_deck("game").format) == (0, 2)
    assert text_of("game/deck.yaml") == new


@pytest.mark.parametrize("game", ["doggos", "tollkeepers"])
def test_the_first_edition_of_a_game_needs_only_its_format_changed(pnp, game):
    shutil.copytree(FORMAT_1 / game, "game")
    old = text_of("game/deck.yaml")
    assert pnp("upgrade", "game", "--json").deck["upgrade"] == {"moved": [], "escaped": [], "kept": []}
    assert text_of("game/deck.yaml") == old.replace("format: 1", "format: 2") != old


@pytest.mark.parametrize(("has_box", "tokens"), [(False, []), (True, []), (True, [{"name": "Coin"}])])
def test_it_says_what_becomes_of_the_box(pnp, deck, has_box, tokens):
    deck([{"name": "Wolf"}], format=1, box=has_box, tokens=tokens)
    said = pnp("upgrade").text
    built = {Path(file).name: Pdf(file) for file in pnp("build", "--json").deck["files"]}
    assert ("catch" in said) == any("Push the catch" in pdf.text for pdf in built.values()) == has_box
    assert ("box of their own" in said) == ("token-box-a4.pdf" in built) == bool(tokens)


def test_a_new_project_is_in_format_2_and_prints_a_list_as_it_was(pnp, put):
    alone = Pdf(pnp("build", put("list.csv", f"Name,Text\nWolf,{SIGNS}\n"), "--json").deck["files"][0])
    assert pnp("new", "game", "--from", "list.csv").status == pnp("new", "starter").status == 0
    built = pnp("build", "game", "--json")
    assert built.problems == []
    assert all("[Ambush] <warn>x" in pdf.text for pdf in (alone, Pdf(built.deck["files"][0])))
    assert api.load_deck("game").format == api.load_deck("starter").format == 2


PARTS = [
    "[",
    "]",
    "Orc",
    "[a b]",
    "<u>",
    "</u>",
    "<b>",
    "</b>",
    "{a:3}",
    "- ",
    "\\",
    "\\n",
    "\n",
    "*",
    " ",
    '"',
    "#",
]
TEXTS = st.lists(st.sampled_from(PARTS), max_size=6).map(lambda parts: "".join(parts).strip() or "x")


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(TEXTS, min_size=6, max_size=6))
def test_any_text_prints_the_same_afterwards(put, deck, texts):
    def looks():
        pieces = check_deck(api.load_deck(".")).laid_out.pieces
        return [(piece.id, digest(piece.face)) for piece in pieces]

    csv.writer(rows := io.StringIO()).writerows([("Name", "Text", "Note"), ("Wolf", *texts[:2])])
    put("cards.csv", rows.getvalue().encode())
    deck(["cards.csv", {"name": texts[2], "text": texts[3]}, {"text": texts[4]}], defaults={"note": texts[5]})
    before = looks()
    api.upgrade_deck(api.load_deck("."))
    assert (looks(), api.load_deck(".").format) == (before, 2)
