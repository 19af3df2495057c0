import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from pnp.cardlists.download import export_link
from pnp.cli import pnp
from pnp.manifest.pull import pull_deck
from tests.links import link_or_skip
from tests.sites import SILENCE, local_site

OLD, NEW = b"Name,Qty\nWolf,1\n", b"Name,Qty\nWolf,3\n"
SETS_A_COOKIE = (302, {"Location": "/gate", "Set-Cookie": "pass=1; Path=/"}, b"")
REPLIES = {
    "/new": (200, {}, NEW),
    "/caf%C3%A9%20cards": (200, {}, NEW),
    "/moved": (302, {"Location": "/new"}, b""),
    "/gate": lambda headers: NEW if headers["Cookie"] == "pass=1" else SETS_A_COOKIE,
    "/circle": (302, {"Location": "/circle"}, b""),
    "/login": (200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"),
    "/json": (200, {}, b'{"error": {"name": "denied"}}'),
    "/words": (200, {}, b"Please sign in\n"),
    "/other": (200, {}, b"Status,Code\nDenied,401\n"),
    "/empty": (200, {}, b""),
    "/unreadable": (200, {}, b'Name,Text\nA,"open\n'),
    "/forbidden": (403, {}, NEW),
    "/cut": (200, {"Content-Length": "500"}, NEW),
    "/huge": (200, {"Content-Length": str(2**30)}, NEW),
    "/silent": SILENCE,
}


@pytest.fixture
def certificate(request, program, tmp_path):
    """None, unless a test gives the address for which to make one."""
    if not hasattr(request, "param"):
        return None
    path = tmp_path / "site.pem"
    options = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName={request.param}"
    files = ["-out", path, "-keyout", path.with_suffix(".key")]
    subprocess.run([program("openssl"), *options.split(), *files], check=True, capture_output=True)
    return path


@pytest.fixture
def server(monkeypatch, certificate):
    with local_site(monkeypatch, certificate) as site:
        site.replies |= REPLIES
        yield site


@pytest.fixture
def pull(write, server):
    def pull(link, file="cards.csv", seconds=20):
        link = server.url + link if link.startswith("/") else link
        return pull_deck(write("deck.yaml", f"name: A\ncards:\n- file: '{file}'\n  url: {link}\n"), seconds)

    return pull


@pytest.mark.parametrize("link", ["/new", "/moved", "/gate", "/café cards"])
def test_a_link_refreshes_its_copy(write, pull, link):
    copy = write("cards.csv", OLD).resolve()
    assert (pull(link).updated, copy.read_bytes()) == ([copy], NEW)
    assert pull(link)[1:] == ([], [copy], [])


def test_a_first_pull_makes_the_file_and_its_folder(pull, server, workbook):
    server.replies["/book"] = (200, {}, data := workbook([["Name"], ["A"]]))
    (made,) = pull("/book", "data/cards.xlsx").updated
    assert (made.parent.name, made.read_bytes()) == ("data", data)


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("/login", "web page"),
        ("/json", "web page"),
        ("/words", "cannot be read"),
        ("/empty", "cannot be read"),
        ("/unreadable", "quote"),
        ("/other", "none of its columns"),
        ("/forbidden", "403"),
        ("/circle", "circle"),
        ("/cut", "broke off"),
        ("/huge", "megabytes"),
        ("/silent", "0.2 seconds"),
    ],
)
def test_a_bad_reply_leaves_the_old_copy(write, pull, link, reason):
    copy = write("cards.csv", OLD)
    (finding,) = pull(link, seconds=0.2 if link == "/silent" else 20).findings
    assert (finding.severity, finding.line, copy.read_bytes()) == ("error", 4, OLD)
    assert reason in finding.message
    assert sorted(path.name for path in copy.parent.iterdir()) == ["cards.csv", "deck.yaml"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a variable cannot name the system's store")
@pytest.mark.parametrize(
    ("certificate", "is_in_store", "is_trusted"),
    [("IP:127.0.0.1", True, True), ("IP:127.0.0.1", False, False), ("DNS:other.test", True, False)],
    indirect=["certificate"],
)
def test_the_systems_certificates_decide_whom_to_trust(
    pull, monkeypatch, certificate, is_in_store, is_trusted
):
    if is_in_store:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    pulled = pull("/new")
    assert len(pulled.updated) == is_trusted
    assert ["certificate" in finding.message for finding in pulled.findings] == [True] * (not is_trusted)


def test_only_web_links_are_followed(write, pull, server):
    link = write("../private.csv", NEW).resolve().as_uri()
    server.replies["/to-file"] = (302, {"Location": link}, b"")
    for (finding,) in (pull(link).findings, pull("/to-file").findings):
        assert (finding.code, "not a web link" in finding.message) == ("pull-failed", True)


@pytest.mark.parametrize(
    "file",
    [
        "deck.yaml",
        "layouts/a.yaml",
        "a.py",
        "a.txt",
        "../a.csv",
        "..\\a.csv",
        ".git/a.csv",
        "C:a.csv",
        "{}/a.csv",
    ],
)
def test_only_spreadsheets_in_the_project_are_written(pull, tmp_path, file):
    pulled = pull("/new", file.format(tmp_path))
    assert [finding.severity for finding in pulled.findings] == ["error"]
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["deck.yaml"]


@pytest.mark.parametrize("target", ["../a.csv", "../new.csv", "rules.yaml"])
def test_a_symbolic_link_does_not_steer_the_download(write, pull, target):
    kept = [write("../a.csv", OLD), write("rules.yaml", OLD)]
    link_or_skip(kept[1].with_name("cards.csv"), target)
    assert pull("/new").updated == []
    assert [path.read_bytes() for path in kept] == [OLD, OLD]


def test_one_bad_link_does_not_stop_the_others(write, server):
    cards = f"[{{file: a.csv, url: '{server.url}/login'}}, {{file: a.csv, url: '{server.url}/new'}}]"
    text = f"name: A\ncards: {cards}\ntables: {{t: {{file: t.csv, url: '{server.url}/new'}}}}"
    pulled = pull_deck(write("deck.yaml", text))
    assert ([path.name for path in pulled.updated], len(pulled.findings)) == (["t.csv"], 2)


@pytest.mark.parametrize(
    ("link", "status", "total", "files"), [("/new", 0, 3, ["a.csv"]), ("/login", 1, 1, [])]
)
def test_the_command_reports_the_deck_as_it_now_stands(write, server, link, status, total, files):
    write("a.csv", OLD)
    write("deck.yaml", f"name: A\ncards: [{{file: a.csv, url: '{server.url}{link}'}}]")
    result = CliRunner().invoke(pnp, ["pull", "--json"])
    (deck,) = json.loads(result.stdout)["decks"]
    assert (result.exit_code, deck["total"], deck["files"]) == (status, total, files)


def test_a_deck_with_no_links_says_how_to_add_one(write):
    assert [finding.code for finding in pull_deck(write("a.csv", OLD)).findings] == ["nothing-to-pull"]


SHEETS = "https://docs.google.com/spreadsheets"


@pytest.mark.parametrize(
    ("link", "suffix", "expected"),
    [
        ("/d/1a-B_c/edit?usp=sharing", ".csv", "/d/1a-B_c/export?format=csv"),
        ("/d/1a/edit?gid=1#gid=42", ".csv", "/d/1a/export?format=csv&gid=42"),
        ("/u/1/d/1a?gid=7&resourcekey=k", ".TSV", "/d/1a/export?format=tsv&gid=7&resourcekey=k"),
        ("/d/1a/edit#gid=42&range=A1", ".xlsx", "/d/1a/export?format=xlsx"),
        ("/d/e/2P/pubhtml?gid=3", ".csv", "/d/e/2P/pub?output=csv&gid=3&single=true"),
        ("/d/e/2P/pub?output=csv", ".csv", "/d/e/2P/pub?output=csv"),
        ("/d/1a/export?format=csv&range=A:C", ".csv", "/d/1a/export?format=csv&range=A:C"),
        ("/d/1a/gviz/tq?tqx=out:csv", ".csv", "/d/1a/gviz/tq?tqx=out:csv"),
    ],
)
def test_a_google_share_link_becomes_an_export_link(link, suffix, expected):
    assert export_link(SHEETS + link, suffix) == SHEETS + expected


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/file/d/1a-B_c/view?usp=sharing", "id=1a-B_c"),
        ("/file/u/1/d/1a/edit", "id=1a"),
        ("/a/school.example/file/d/1a", "id=1a"),
        ("/open?id=1a&resourcekey=0-k", "id=1a&resourcekey=0-k"),
    ],
)
def test_a_drive_page_becomes_a_link_to_its_file(path, query):
    drive = "https://drive.google.com"
    assert export_link(drive + path, ".xlsx") == f"{drive}/uc?export=download&{query}"


@pytest.mark.parametrize(
    "link",
    [
        "https://docs.google.com.example.com/spreadsheets/d/1a/edit",
        "https://drive.google.com.example.com/file/d/1a/view",
        "https://drive.google.com/drive/folders/1a",
        "https://drive.google.com/uc?id=1a&export=download",
    ],
)
def test_other_links_stay_as_they_are(link):
    assert export_link(link, ".csv") == link
