"""The Translate screen: the rows of the chosen language's file, and its rulebook."""

from collections.abc import Iterator
from pathlib import Path

from pnp.commands.translate import gather
from pnp.manifest.translations.languages import languages_of, translation_path
from pnp.manifest.translations.rulebooks import translated_rulebook
from pnp.manifest.translations.sheet import NOTE, STALE, read_sheet
from pnp.manifest.translations.updating import NEW_FILE, UNUSED, WAS, SheetEditor, updated
from pnp.model.deck import Deck
from pnp.model.findings import Invalid
from pnp.model.languages import parse_language
from pnp.model.translation import OWN_WORDS, TRANSLATOR, TranslationRow, trimmed
from pnp.model.variant import Variant
from pnp.project.paths import shown
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.texts import read_text
from pnp.studio.workspace import Workspace


@view("translate/rows")
def rows(workspace: Workspace) -> Json:
    deck, project, language = workspace.deck, workspace.project, workspace.variant.language
    answer: Json = {"languages": languages_of(deck, project), "language": language, "file": "", "rows": []}
    if language and project.exists(path := translation_path(project, language)):
        sheet, _ = read_sheet(project.read_bytes(path), shown(path))
        editor, sides = SheetEditor(sheet), dict(reversed([*_sides_by_source(workspace.shown)]))
        answer["file"] = shown(path)
        answer["rows"] = [
            _described(row, editor, workspace.shown) | sides.get(row.source, {}) for row in sheet.entries
        ]
    return answer


@action("translate/gather")
def gather_words(workspace: Workspace, language: str) -> Json:
    """Start a translation or bring it up to date, as `pnp translate` does, and show the deck in it."""
    language = parse_language(language)
    _, phrases = gather(workspace.project.in_variant(Variant(language=language)))
    path = translation_path(workspace.project, language)
    update = updated(workspace.read(path) or NEW_FILE, shown(path), phrases)
    workspace.save(f"Gather the words for {path.name}", {path: update.data})
    workspace.show(Variant(workspace.variant.edition, language, workspace.variant.where))
    return {"added": update.added, "changed": update.changed}


@action("translate/put")
def put_target(workspace: Workspace, language: str, context: str, source: str, target: str, was: str) -> None:
    """Set a row's target, which then counts as up to date."""
    path = translation_path(workspace.project, parse_language(language))
    data = workspace.read(path)
    sheet, _ = read_sheet(data, shown(path))
    row = next((row for row in sheet.entries if (row.context, row.source) == (context, source)), None)
    if not row or row.target not in (trimmed(was), trimmed(target)):
        raise Invalid(f"that row of {path.name} has been changed elsewhere", "Look at it again.")
    editor = SheetEditor(sheet)
    editor.put(row, target=trimmed(target))
    if row.is_stale:
        editor.put(row, **{STALE: ""})
        editor.note(row, "")
    workspace.save("Translate a text", {path: editor.edited(data, shown(path))}, f"{path} {context} {source}")


@view("translate/rulebook")
def rulebook(workspace: Workspace) -> Json | None:
    """Return the text of the rulebook, and of its translation if there is one."""
    if not (paths := _rulebooks(workspace)):
        return None
    source, own = paths
    text = read_text(workspace, own) if workspace.project.exists(own) else None
    return {"source": read_text(workspace, source), "file": shown(own), "text": text}


@action("translate/copy-rulebook")
def copy_rulebook(workspace: Workspace) -> None:
    if (paths := _rulebooks(workspace)) and not workspace.read(paths[1]):
        workspace.save(f"Start {paths[1].name}", {paths[1]: workspace.project.read_bytes(paths[0])})


def _rulebooks(workspace: Workspace) -> tuple[Path, Path] | None:
    source, language = workspace.edition.rulebook, workspace.variant.language
    return (source, translated_rulebook(source, language)) if source and language else None


def _described(row: TranslationRow, editor: SheetEditor, deck: Deck) -> Json:
    note, is_of_deck = editor.cell(row, NOTE), row.context not in (OWN_WORDS, TRANSLATOR)
    other = deck.translation.entry_for(row.context, row.source) if deck.translation and is_of_deck else None
    return {
        "line": row.place.line,
        "context": row.context,
        "source": row.source,
        "target": row.target,
        "stale": row.is_stale and bool(row.target),
        "earlier_source": note.removeprefix(WAS) if note.startswith(WAS) else "",
        "unused": note == UNUSED,
        "optional": row.context == TRANSLATOR,
        # What prints while its own target is blank.
        "borrowed": other.target if other and other.place != row.place else "",
    }


def _sides_by_source(deck: Deck) -> Iterator[tuple[str, Json]]:
    """Yield each text of the components, with a side that has it."""
    for card in deck.components:
        for is_back, fields in ((False, card.fields), (True, card.back)):
            phrases = (
                each for value in fields.values() for phrase in value.phrases for each in phrase.in_rows
            )
            yield from ((phrase.source, {"card": card.id, "back": is_back}) for phrase in phrases)
