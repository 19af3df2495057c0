"""`pnp diff` with a git revision."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from pnp.model import limits
from tests.diff.test_diff import png
from tests.export.conftest import contents

LAYOUT = "elements:\n  - rect: {box: bleed, fill: %s}\n  - image: {src: '{{ art }}'}\n"


@pytest.fixture
def git(program, monkeypatch, tmp_path):
    """Run git in a new repository here, apart from this computer's settings."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    command = [program("git"), "-c", "user.name=A", "-c", "user.email=a@example.com"]

    def run(*arguments):
        subprocess.run([*command, *arguments], check=True, capture_output=True)

    return run


@pytest.fixture
def commit(git):
    def run(folder="."):
        git("-C", folder, "init", "-b", "main")
        git("-C", folder, "add", ".")
        git("-C", folder, "commit", "-m", "A version")

    return run


@pytest.fixture
def edited(deck, commit, git):
    """A cost of 1 at the tag `spring`, 2 at HEAD, and 3 in the work tree."""
    deck([{"name": "Wolf", "cost": 1}])
    commit()
    git("tag", "-am", "Spring", "spring")
    deck([{"name": "Wolf", "cost": 2}])
    commit()
    deck([{"name": "Wolf", "cost": 3}])


@pytest.mark.parametrize(
    ("revision", "cost"), [("HEAD", "2"), ("main", "2"), ("HEAD~1", "1"), ("spring", "1")]
)
def test_a_revision_is_compared_with_the_files_as_they_are(edited, changes, revision, cost):
    assert changes(revision, ".") == [("Wolf", "cost", cost, "3")]


def test_the_repository_is_left_as_it_was_and_the_copy_goes(edited, changes, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(tempfile, "tempdir", str(spare := tmp_path_factory.mktemp("spare")))
    before = contents(".")
    changes("spring", "-o", tmp_path_factory.mktemp("output"))
    assert (contents("."), list(spare.iterdir())) == (before, [])


@pytest.fixture
def project(put):
    put("my games/decks/wölfe/deck.yaml", "name: Test\nlayout: own\ncards: [{name: Wolf, art: wölf.png}]")
    put("my games/layouts/own.yaml", LAYOUT % "white")
    put("my games/art/wölf.png", png("red"))
    return "my games/decks/wölfe"


def test_art_and_layouts_above_a_deck_are_those_of_the_revision(project, put, commit, changes):
    put(".gitattributes", "*.png export-ignore\n")
    commit()
    assert changes("HEAD", project) == []
    put("my games/layouts/own.yaml", LAYOUT % "pink")
    put("my games/art/wölf.png", png("blue"))
    assert [each[:2] for each in changes("HEAD", project)] == [("Wolf", "pnp.face")]
    assert "(layout own, picture wölf.png)" in Path("output/test/diff.txt").read_text("utf-8")


def test_a_repository_of_one_deck_takes_the_art_above_it_as_it_is(project, commit, changes):
    commit(project)
    assert changes("HEAD", project) == []


def test_a_list_alone_has_revisions_too(put, commit, changes):
    put("lists/cards.csv", "Name,Count\nWolf,1\n")
    commit()
    put("lists/cards.csv", "Name,Count\nWolf,2\n")
    assert changes("HEAD", "lists/cards.csv") == [("Wolf", "count", "1", "2")]


def test_art_that_was_never_committed_gets_a_warning_and_is_no_change(pnp, deck, put, commit):
    deck([{"name": "Wolf", "art": "wolf.png"}])
    commit()
    put("wolf.png", png("red"))
    outcome = pnp("diff", "HEAD", "--json")
    [problem] = outcome.problems
    assert (outcome.status, outcome.deck["changes"]) == (0, [])
    assert (problem["code"], problem["file"]) == ("old-version", "HEAD:deck.yaml")


def test_a_manifest_that_cannot_be_read_is_named_by_its_revision(pnp, deck, put, commit):
    put("deck.yaml", "name: [")
    commit()
    deck()
    outcome = pnp("diff", "HEAD", "--json")
    assert (outcome.status, outcome.codes, outcome.problems[0]["file"]) == (1, ["bad-yaml"], "HEAD:deck.yaml")


def refusal(pnp, *arguments):
    outcome = pnp("diff", "--json", "--", *arguments)
    [problem] = outcome.problems
    assert (outcome.status, Path("output").exists()) == (1, False)
    return f"{problem['code']}: {problem['message']}"


@pytest.mark.parametrize(
    ("revision", "remedy"),
    [
        ("sprnig", "Did you mean 'spring'?"),
        ("mian~1", "Did you mean 'main~1'?"),
        ("HEAD~7", "HEAD has 1 commit before it."),
        ("zzzz", "Choose from: HEAD, "),
        ("HEAD\nHEAD", "HEAD"),
        ("HEAD:deck.yaml", "Did you mean 'HEAD'?"),
        ("main..spring", "spring"),
    ],
)
def test_an_unknown_revision_gets_the_nearest_name(pnp, edited, revision, remedy):
    said = refusal(pnp, revision)
    assert said.startswith("unknown-revision: there is no deck or git revision called")
    assert remedy in said


@pytest.mark.parametrize("revision", ["--output=stolen", "--all", "-h"])
def test_a_revision_that_starts_with_a_dash_is_only_a_name(pnp, edited, revision):
    before = contents(".")
    assert f"no deck or git revision called '{revision}'" in refusal(pnp, revision)
    assert contents(".") == before


def test_a_deck_that_is_newer_than_the_revision(pnp, edited, put):
    put("more/deck.yaml", "name: More\ncards: [{name: One}]")
    assert "deck.yaml is not in the revision 'spring'" in refusal(pnp, "spring", "more")


def test_with_no_repository_or_no_commit_the_message_says_so(pnp, deck, git):
    deck()
    assert "is not in a git repository" in refusal(pnp, "HEAD")
    git("init")
    assert "Nothing has been committed yet." in refusal(pnp, "HEAD")


def test_without_git_a_revision_gets_a_plain_message_and_a_deck_still_works(
    pnp, deck, keep, changes, monkeypatch
):
    deck()
    keep()
    monkeypatch.setenv("PATH", str(Path("nowhere").absolute()))
    assert refusal(pnp, "HEAD~1").startswith(
        "no-git: there is no deck called 'HEAD~1', and it cannot be a revision, as git is not installed"
    )
    assert changes() == []


def test_a_revision_past_the_limit_is_refused(pnp, edited, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_IN_A_REVISION", 10)
    assert refusal(pnp, "HEAD").startswith("limit-exceeded")
