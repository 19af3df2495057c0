"""`pnp translate`: a file with every printed text, for a translator to fill in."""

from collections.abc import Iterable
from pathlib import Path

from pnp.commands.report import Report
from pnp.editions.narrowing import read_edition, read_variant
from pnp.layout.phrases import printed_phrases
from pnp.manifest.load import read_deck
from pnp.manifest.locate import locate_deck
from pnp.manifest.translations.languages import languages_of, translation_path
from pnp.manifest.translations.rulebooks import lacks_rulebook, rulebook_version, translated_rulebook
from pnp.manifest.translations.updating import CREDIT, NEW_FILE, Update, updated
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Invalid, Place, error, has_errors
from pnp.model.languages import parse_language
from pnp.model.names import counted
from pnp.model.own_words import all_phrases
from pnp.model.progress import announce
from pnp.model.translation import OWN_WORDS, PILE, TRANSLATOR, Phrase
from pnp.model.variant import Variant, Where
from pnp.pipeline import check
from pnp.project.paths import is_installed_with_pnp, shown
from pnp.project.project import Project
from pnp.project.writing import staged


def deck_languages(deck: Deck) -> list[str]:
    """Return the codes that `load_deck(..., language=)` takes for a deck, besides `deck.source_language`."""
    return languages_of(deck, Project(deck.path, deck.allowed))


def translate_deck(
    source: str | Path,
    language: str,
    *,
    allow: Iterable[str | Path] = (),
    edition: str = "",
    where: Where = (),
) -> Report:
    """Write or update `translations/CODE.csv`, for all the deck's editions. Raises `DeckError`.

    With `edition` or `where`, only what those print gets new rows. Raises `ValueError` for a wrong code.
    """
    variant = Variant.of(edition, parse_language(language), where)
    project = Project(locate_deck(source), [Path(folder) for folder in allow], variant)
    deck, phrases = gather(project.in_variant(Variant(language=variant.language)))
    wanted = phrases
    if deck.translation and (variant.edition or variant.where):
        wanted = [phrase for phrase in phrases if phrase.context in (TRANSLATOR, OWN_WORDS)]
        wanted += _printed(read_variant(deck, project), project)
    if is_installed_with_pnp(deck.path):
        remedy = f"Make a copy of your own with: pnp new my-game --from {deck.path.parent.name}"
        message = f"{deck.name} comes with pnp, and is not changed"
        raise DeckError(error("shipped-deck", deck.place, message, remedy))
    path = translation_path(project, variant.language)
    try:
        before = project.read_bytes(path) if project.exists(path) else None
        update = updated(before or NEW_FILE, shown(path), phrases, {phrase.source for phrase in wanted})
    except Invalid as problem:
        raise DeckError(problem.at(Place(shown(path)))) from None
    report = Report.of(deck.source or deck, ())
    if update.data != before:
        with staged() as staging:
            report.files = [staging.write(Path(shown(path)), update.data)]
    untranslated = {phrase.source for phrase in wanted if not phrase.target and phrase != CREDIT}
    report.summary = _summary(deck, update, len(untranslated), is_unchanged=not report.files)
    counts = {"added": update.added, "changed": update.changed, "unused": update.unused}
    report.details["translation"] = {
        "language": variant.language,
        "untranslated": len(untranslated),
        **counts,
    }
    return report


def gather(project: Project) -> tuple[Deck, list[Phrase]]:
    """Return the deck in the project's language, and all that needs a row in its file. Raises `DeckError`."""
    deck = _sound(read_deck(project, may_be_new_language=True))
    phrases: list[Phrase] = []
    if deck.translation:
        phrases += (CREDIT, *_printed(deck, project))
        for edition in deck.editions.values():
            phrases += _printed(_sound(read_edition(deck, edition, project)), project)
    if not deck.own_words.is_built_in:
        phrases += (Phrase(OWN_WORDS, each, deck.supplied_phrases.get(each, "")) for each in all_phrases())
    if not phrases:
        message = f"the deck is written in {deck.language}, so there is nothing to translate"
        raise DeckError(error("bad-value", deck.place, message, "Name another language, such as de or fr."))
    return deck, list(dict.fromkeys(phrases))


def _sound(deck: Deck) -> Deck:
    """A deck that is only partly read would make good rows look unused."""
    if has_errors(deck.findings):
        raise DeckError(*deck.findings)
    return deck


def _printed(deck: Deck, project: Project) -> list[Phrase]:
    """Return what a deck prints, but for what columns such as `text.de` translate."""
    assert deck.translation
    announce("Finding the printed words")
    checked = check(deck, project)
    if not checked.layout.is_complete:
        raise DeckError(*(finding for finding in checked.findings if finding.severity == "error"))
    printed = printed_phrases(deck, checked.layout)
    sources = {phrase.source for phrase in printed}
    # Only a virtual table shows these, so lint does not ask for them.
    piles = (step.to.text for step in (checked.rules.setup if checked.rules else ()))
    of_piles = (deck.translation.phrase(PILE, pile) for pile in piles if pile not in sources)
    in_the_file = [
        phrase
        for phrase in (*printed, *filter(None, of_piles))
        if not (entry := deck.translation.entry_for(phrase.context, phrase.source))
        or entry.place.file == deck.translation.file.file
    ]
    return [*in_the_file, *filter(None, [rulebook_version(deck, project)])]


def _summary(deck: Deck, update: Update, untranslated: int, *, is_unchanged: bool) -> list[str]:
    lines = ["The translation's file is up to date."] if is_unchanged else []
    lines += [f"Added {counted(update.added, 'row')}."] if update.added else []
    if update.changed:
        lines.append(f"Marked as fuzzy, since the source has changed: {counted(update.changed, 'row')}.")
    if update.unused:
        lines.append(f"Kept, though no longer used: {counted(update.unused, 'row')}.")
    if untranslated:
        lines.append(f"Left to translate, in the column target: {counted(untranslated, 'text')}.")
    if deck.rulebook and lacks_rulebook(deck):
        own = translated_rulebook(deck.rulebook, deck.language)
        lines.append(f"For the rulebook, copy {deck.rulebook.name} to {own.name}, and translate that.")
    return (
        [*lines, f"To print it, add --language {deck.language} to pnp build."] if deck.translation else lines
    )
