"""Which languages a project has, and a deck in the one that is asked for."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Invalid, error
from pnp.model.languages import parse_language
from pnp.model.names import excerpt, key, listed, nearest
from pnp.project.project import Project

FOLDER = "translations"
_COLUMN = re.compile(r"(.+)\.([a-z]{2,3}(?:_[a-z0-9]{2,8})*)")
#: As in `set.no`, these are seldom Indonesian and Norwegian.
_AMBIGUOUS = ("id", "no", "to", "or", "as", "is")


def translation_files(project: Project) -> dict[str, Path]:
    """Return each file under `translations/`, by its language."""
    files: dict[str, Path] = {}
    for path in sorted(project.entries_of(project.folder / FOLDER, (".csv",))):
        with suppress(Invalid):
            files.setdefault(parse_language(path.stem), path)
    return files


def translation_path(project: Project, language: str) -> Path:
    """Return the file of a language, whether or not it is there yet. Raises `Invalid`."""
    path = translation_files(project).get(language) or project.folder / FOLDER / f"{language}.csv"
    return project.within(path.parent, path.name) or path


def translated_columns(deck: Deck, project: Project) -> dict[str, tuple[str, str]]:
    """Return the field and the language of each column such as `text.de`, by its `key`."""
    if deck.format == 1:
        return {}
    names = {*deck.labels, *map(key, deck.labels.values())}
    names.update(key(column) for table in deck.tables.values() for column in table.columns)
    columns = {}
    for match in filter(None, map(_COLUMN.fullmatch, sorted(names))):
        if match[1] in (*names, "name") and match[1] != "back":
            with suppress(Invalid):
                columns[match[0]] = match[1], parse_language(match[2])
    # Any three letters may be a language, but `cost.max` is none unless the project says so.
    certain = {code for _, code in columns.values() if len(code) != 3 and code not in _AMBIGUOUS}
    certain.update(code for name, code in columns.values() if len(code) == 2 and name in ("name", "text"))
    if any(code not in certain for _, code in columns.values()):
        certain.update(translation_files(project))
    return {name: column for name, column in columns.items() if column[1] in certain}


def languages_of(deck: Deck, project: Project) -> list[str]:
    """Return the codes of the languages that a deck is translated into, without that of its source."""
    files = translation_files(project)
    if deck.format == 1:
        # Its designer may have kept files of their own in that folder, such as a German card list.
        files = {code: path for code, path in files.items() if _is_a_translation(path, project)}
    return sorted({*files, *deck.column_languages} - {deck.source_language})


def _is_a_translation(path: Path, project: Project) -> bool:
    try:
        headings = project.read_text(path)[0].lstrip().partition("\n")[0].lower()
    except (DeckError, Invalid):
        return False
    return "source" in headings and "target" in headings


def in_language(deck: Deck, project: Project, *, may_be_new: bool = False) -> Deck:
    """Return a deck as the project's variant asks for it. Raises `DeckError` for a language that it lacks."""
    language = project.variant.language or deck.language
    columns = translated_columns(deck, project)
    if not (language or columns):
        return deck
    files = translation_files(project)
    if not columns and language not in files and language == deck.language:
        return deck
    from pnp.manifest.translations.showing import shown_in

    deck = replace(deck, column_languages=tuple(sorted({code for _, code in columns.values()})))
    known = languages_of(deck, project)
    # A deck that does not state its language is taken for English.
    is_known = may_be_new or language in known or language in files
    is_source = language == deck.language or (language == "en" and not deck.language and not is_known)
    if not (is_source or is_known):
        raise _unknown(language, known, deck)
    return shown_in(language, deck, project, columns, is_source=is_source)


def _unknown(language: str, known: list[str], deck: Deck) -> DeckError:
    choices = [*filter(None, [deck.language]), *known]
    near = nearest(language, choices, 0.5) or nearest(language[:2], choices, 1)
    remedy = f"Did you mean '{near}'? " if near else f"It has: {listed(choices)}. " if known else ""
    try:
        remedy += f"To start one, run: pnp translate {parse_language(language)}"
    except Invalid as problem:
        remedy = f"{remedy}To start one, run pnp translate with its code. {'' if near else problem.remedy}"
    message = f"the deck has no translation into '{excerpt(language)}'"
    return DeckError(error("unknown-language", deck.place, message, remedy.strip()))
