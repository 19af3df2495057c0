"""Every link and picture in the manual leads somewhere."""

import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links_in(page):
    for token in tokens_of(page):
        for part in (token, *(token.children or ())):
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href") or part.attrs["src"]
            elif part.type in ("html_block", "html_inline"):
                yield from re.findall(r'(?:href|src)="([^"]*)"', part.content)


def anchors_in(page):
    """As GitHub makes them: a heading that comes again gets -1, then -2."""
    anchors = []
    for opening, heading in pairwise(tokens_of(page)):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children).lower()
            anchors.append(re.sub(r"[^\w -]", "", words).replace(" ", "-"))
    repeats = (anchors[:at].count(anchor) for at, anchor in enumerate(anchors))
    return [
        f"{anchor}-{before}" if before else anchor for anchor, before in zip(anchors, repeats, strict=True)
    ]


def target_of(link, page):
    path = unquote(urlsplit(link).path)
    return (page.parent / path).resolve() if path else page


def is_broken(link, page):
    target, anchor = target_of(link, page), unquote(urlsplit(link).fragment)
    return not target.exists() or bool(anchor and anchor not in anchors_in(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_each_link_has_its_file_and_its_heading(page):
    assert [link for link in links_in(page) if not urlsplit(link).scheme and is_broken(link, page)] == []


def test_each_page_is_linked_from_another():
    linked = {target_of(link, page) for page in PAGES for link in links_in(page) if link[0] != "#"}
    assert [page for page in PAGES[1:] if page.resolve() not in linked] == []


def test_the_readme_lists_each_topic():
    listed = {target_of(link, PAGES[0]) for link in links_in(PAGES[0])}
    assert [page.name for page in (ROOT / "docs").glob("*.md") if page.resolve() not in listed] == []
