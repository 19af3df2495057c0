"""`pnp pull`: fresh copies of the lists and the pictures that have links."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.art.pull import PulledPictures, pull_pictures
from pnp.commands.load import load_decks
from pnp.commands.report import Report
from pnp.manifest.locate import locate_deck
from pnp.manifest.pull import pull_deck
from pnp.model.deck import Deck, Value
from pnp.model.findings import DeckError, Finding, Place, warning
from pnp.model.names import counted, link_in
from pnp.model.progress import announce
from pnp.model.variant import Variant
from pnp.pipeline import check
from pnp.project.paths import shown
from pnp.project.project import Project


def pull_links(name: str, allow: Sequence[Path], variant: Variant = Variant()) -> Report:
    announce("Fetching the lists")
    try:
        lists = pull_deck(locate_deck(name))
    except DeckError as problem:
        return Report(name=name, variant=variant, findings=problem.findings)
    # The new totals show at a glance whether the link leads to the right tab.
    [loaded] = load_decks([name], allow, variant)
    deck = loaded if isinstance(loaded, Report) else loaded.deck
    # Every list is fetched whatever the variant, but one that is misspelt must not pass.
    about_variant = loaded.findings if isinstance(loaded, Report) and variant != Variant() else ()
    if isinstance(loaded, Report):
        pictures = PulledPictures(findings=[_not_looked_for(loaded.findings[0].place)])
    else:
        pictures = pull_pictures_of(*loaded)
    has_pictures = pictures != PulledPictures()
    findings = [each for each in lists.findings if not (has_pictures and each.code == "nothing-to-pull")]
    summary = [f"{shown(path)} is up to date" for path in lists.unchanged]
    if pictures.updated or pictures.unchanged:
        summary.append(
            f"{counted(len(pictures.updated), 'picture')} fetched, {len(pictures.unchanged):,} up to date"
        )
    return Report(
        name=lists.name,
        distinct=deck.distinct,
        total=deck.total,
        variant=variant,
        findings=(*findings, *about_variant, *pictures.findings),
        files=[Path(shown(path)) for path in (*lists.updated, *pictures.updated)],
        summary=summary,
    )


def pull_pictures_of(deck: Deck, project: Project) -> PulledPictures:
    """`project` must not have laid the deck out before."""
    announce("Looking for linked pictures")
    # Only the layouts know which links are pictures, and which are for a QR code or a credit.
    try:
        is_complete = check(deck, project).layout.is_complete
    except DeckError:
        is_complete = False
    places = {
        link_in(value.text): value.place for value in reversed(list(_values_of(deck))) if value.is_written
    }
    links = {link: places.get(link, deck.place) for link in project.picture_links}
    pulled = pull_pictures(links, project) if links else PulledPictures()
    if not is_complete and (others := [places[link] for link in places if link and link not in links]):
        pulled.findings.append(_not_looked_for(min(others)))
    return pulled


def _not_looked_for(place: Place) -> Finding:
    message = "the deck has errors, so pnp cannot tell which pictures to fetch"
    return warning("pull-failed", place, message, "Mend what pnp lint reports, then pull again.")


def _values_of(deck: Deck) -> Iterator[Value]:
    for card in deck.components:
        yield from (*card.fields.values(), *card.back.values())
    for table in deck.tables.values():
        yield from (value for row in table.rows for value in row.values())
    for box in (deck.box, deck.game_box):
        yield from box.fields.values() if box else ()
    yield from (icon.file for icon in deck.icons.values())
