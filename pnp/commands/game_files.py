"""What `pnp diff` compares besides the deck itself: rulebooks, rules files, and the pictures on boxes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnp.analysis.changes.game import GameFiles, HowToPlay
from pnp.art.library import ArtLibrary
from pnp.documents.rulebook_markdown import Markdown, MarkdownImage
from pnp.editions.narrowing import read_edition
from pnp.model.deck import Deck, Fields
from pnp.model.findings import DeckError, Finding
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.rules.load import read_rules


def read_game_files(deck: Deck, project: Project, art: ArtLibrary) -> tuple[GameFiles, list[Finding]]:
    """Return as much as can be read. The whole deck has its editions' own files too."""
    findings: list[Finding] = []
    how_to_play = {}
    for edition, each in {"": deck, **dict(_editions(deck, project))}.items():
        rules, found = read_rules(each, project)
        findings += found
        try:
            text = project.read_text(each.rulebook)[0] if each.rulebook else ""
            pictures = _digests(_pictures_in(text, each), art)
        except DeckError as problem:
            findings += problem.findings
            text, pictures = "", {}
        how_to_play[edition] = HowToPlay(rules, text, pictures)
    boxes = {"box": deck.box, "game_box": deck.game_box}
    on_boxes = {part: _digests(_pictures_on(box.fields), art) for part, box in boxes.items() if box}
    return GameFiles(how_to_play, on_boxes), findings


def _editions(deck: Deck, project: Project) -> Iterator[tuple[str, Deck]]:
    """Yield each that has a rulebook or rules of its own, without those that it shares with the deck."""
    for edition in () if deck.variant.edition else deck.editions.values():
        source = deck.source or deck
        has_rules, has_rulebook = edition.rules != deck.rules, edition.rulebook != source.rulebook
        if has_rules or has_rulebook:
            own = read_edition(deck, edition, project)
            rules, rulebook = own.rules if has_rules else None, own.rulebook if has_rulebook else None
            yield edition.key.text, replace(own, rules=rules, rulebook=rulebook)


def _pictures_in(rulebook: str, deck: Deck) -> list[str]:
    """Raises `DeckError`."""
    if not deck.rulebook:
        return []
    source = Markdown(rulebook, shown(deck.rulebook), deck)
    paragraphs = (each for node in source.nodes for each in node.walk() if each.type == "paragraph")
    parts = (part for paragraph in paragraphs for part in source.parts(paragraph))
    return [part.source for part in parts if isinstance(part, MarkdownImage)]


def _pictures_on(box: Fields) -> list[str]:
    return [box[field].text for field in ("art", "emblem", "picture") if field in box]


def _digests(names: Iterable[str], art: ArtLibrary) -> dict[str, str]:
    """One that is missing is for lint to report."""
    return {name: picture.key for name in names if (picture := art.picture(name).art)}
