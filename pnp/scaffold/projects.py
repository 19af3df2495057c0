"""A new project's files: a copy of a template or a shipped game, or a manifest round a list or pictures."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from pathlib import Path

from pnp.cardlists.columns import OWN
from pnp.cardlists.sheets import LOOK_UP
from pnp.layout.deck import DeckLayout
from pnp.manifest.load import read_deck
from pnp.manifest.locate import locate_deck
from pnp.manifest.translations.languages import FOLDER
from pnp.manifest.translations.updating import with_deck_name
from pnp.model import limits
from pnp.model.deck import KNOWN_FIELDS, Deck
from pnp.model.findings import DeckError, Invalid, Place, error
from pnp.model.names import key, link_in, listed
from pnp.printed.record_files import record_paths
from pnp.project.editing.edits import Put
from pnp.project.editing.structured import edit_structured
from pnp.project.files import Files
from pnp.project.paths import shipped
from pnp.project.project import Project
from pnp.scaffold.finished_cards import finished_cards
from pnp.scaffold.templates import SCAFFOLD, STARTER, ProjectTemplate, find_template, templates
from pnp.scaffold.text_format import files_with_new_markup

#: Contents by their paths in the project, with / between folders.
Contents = dict[str, bytes]

_SCHEMAS = {"deck.yaml": "schemas/deck", "rules.yaml": "schemas/rules"}


def project_files(name: str, source: str | None, template: str | None = None) -> Contents:
    """`name` goes into the manifest, and into no path. Raises `DeckError`."""
    try:
        if source is None:
            return template_project(name, STARTER if template is None else find_template(template))
        if key(source) in templates() and not Path(source).is_file():
            return template_project(name, find_template(source))
        return list_project(name, _bare_list(source))
    except Invalid as problem:
        raise DeckError(problem.at(Place(source or ""))) from None


def template_project(name: str, template: ProjectTemplate) -> Contents:
    is_game = not template.folder.is_relative_to(SCAFFOLD)
    files = _game(template.folder) if is_game else _folder(template.folder)
    if template.layout:
        layout = _folder(SCAFFOLD / "spreadsheet")["layouts/card.yaml"]
        files["layouts/card.yaml"] = layout.replace(b"classic", template.layout.encode())
    return _named(name, files)


def list_project(name: str, deck: Deck, url: str = "") -> Contents:
    """Return a project round a copy of a list that has no manifest, with the pictures that it names."""
    files = _folder(SCAFFOLD / "spreadsheet")
    file = deck.path.name
    if file.lower() in (*files, "printed.yaml", "rulebook.md"):
        file = f"cards{deck.path.suffix}"
    files["deck.yaml"] = _with_setting(files["deck.yaml"], "cards", _entry(file, deck, url))
    folder = deck.path.absolute().parent.resolve()
    # Laying out thousands of cards is slow, and a list that lies alone can call for nothing.
    if deck.components and len(Files().entries_of(folder)) > 1:
        # pnp itself may be installed somewhere under the spreadsheet's folder.
        files |= _copies(filterfalse(_is_shipped, _used_by(deck)), folder)
    return _named(name, files | {file: Files().read_bytes(deck.path, limits.WORKBOOK_BYTES)})


def manifest_beside(name: str, deck: Deck) -> bytes:
    """Return the deck.yaml that makes a project of the folder in which a list lies."""
    return f"format: 2\nname: {_in_yaml(name)}\ncards:{_entry(deck.path.name, deck)}\n".encode()


def pictures_project(name: str, pictures: Sequence[str], size: str) -> Contents:
    """Return a project of finished cards, without the `pictures` themselves, which belong under art/."""
    files = _folder(SCAFFOLD / "pictures")
    files["cards.csv"], back = finished_cards(pictures)
    edits = [Put(("size",), size), *([Put(("back",), back)] if back else [])]
    files["deck.yaml"] = edit_structured(files["deck.yaml"], "deck.yaml", edits)
    return _named(name, files)


def _named(name: str, files: Contents) -> Contents:
    files["deck.yaml"] = _with_setting(files["deck.yaml"], "name", _in_yaml(name))
    for path in [path for path in files if path.startswith(f"{FOLDER}/") and path.endswith(".csv")]:
        files[path] = with_deck_name(files[path], path, name)
    return {path: _with_schema_hint(path, content) for path, content in files.items()}


def _bare_list(source: str) -> Deck:
    deck = read_deck(Project(locate_deck(source)))
    if deck.has_manifest:
        names = listed(template.name for template in templates().values())
        message = f"--from takes a spreadsheet, a template or a shipped game ({names})"
        raise DeckError(error("bad-value", deck.place, message, "To start from this deck, copy its folder."))
    return deck


def _game(folder: Path) -> Contents:
    files = _folder(folder)
    for record in record_paths(Project(locate_deck(folder))):
        files.pop(record.name, None)
    # All of its art, since the rulebook and the box have pictures that no card uses.
    files |= _folder(shipped() / "art" / folder.name, f"art/{folder.name}/")
    deck = read_deck(Project(locate_deck(folder)))
    box = {shipped() / "layouts" / "box.yaml"} if deck.box else set()
    return files | _copies(filter(_is_shipped, _used_by(deck) | box), shipped())


def _entry(file: str, deck: Deck, url: str = "") -> str:
    source = f"\n  - file: {_in_yaml(file)}"
    if url:
        source += f"\n    url: {_in_yaml(url)}"
    if any(each.left_out == LOOK_UP for each in deck.sources):
        sheets = (json.dumps(each.sheet, ensure_ascii=False) for each in deck.sources if not each.left_out)
        source += f"\n    sheet: [{', '.join(sheets)}]"
    if files_with_new_markup(deck):
        source += "\n    # Its [brackets] and <tags> print as typed. Remove the next line to use keywords."
        source += "\n    text_format: 1"
    if columns := _columns(deck):
        source += "\n    # Which column holds what. With none, a column of that name is a value of your own."
        source += "\n    columns:" + "".join(
            f"\n      {field}: {heading}" for field, heading in columns.items()
        )
    return source


def _columns(deck: Deck) -> dict[str, str]:
    """Write down what is guessed only for a spreadsheet alone, so that its cards stay as they were.

    Links under Art are the exception: the project takes them for pictures, which it can pull.
    """
    has_links = any(link_in(card.get(OWN + "art")) for card in deck.cards)
    return {
        field: _in_yaml(deck.labels[field]) if field in deck.labels else "none"
        for field in KNOWN_FIELDS
        if (OWN + field in deck.labels and not (field == "art" and has_links))
        or (field == "art" and key(deck.labels.get(field, field)) != field)
    }


def _used_by(deck: Deck) -> set[Path]:
    """Return the layouts, pictures and fonts that laying the deck out calls for."""
    project = Project(deck.path)
    DeckLayout(deck, project).lay_out_deck()
    return project.found


def _is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(shipped() / kind) for kind in ("art", "layouts"))


def _copies(paths: Iterable[Path], root: Path) -> Contents:
    return {
        path.relative_to(root).as_posix(): Files().read_bytes(path, limits.PICTURE_FILE_BYTES)
        for path in sorted(paths)
        if path.is_relative_to(root)
    }


def _folder(folder: Path, prefix: str = "") -> Contents:
    return {
        prefix + path.relative_to(folder).as_posix(): Files().read_bytes(path)
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file()
    }


def _with_setting(manifest: bytes, name: str, value: str) -> bytes:
    line = f"{name}:{'' if value[0].isspace() else ' '}{value}"
    return re.sub(f"(?m)^{name}:.*", lambda _: line, manifest.decode(), count=1).encode()


def _in_yaml(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d]([\w .-]*\w)?", text) and key(text) not in ("null", "true", "false")
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _with_schema_hint(path: str, content: bytes) -> bytes:
    is_layout = path.startswith("layouts/") and path.endswith((".yaml", ".yml"))
    schema = "../" * path.count("/") + "schemas/layout" if is_layout else _SCHEMAS.get(path)
    # A file of the designer's own may start with a byte-order mark, which has to stay first.
    if not schema or not content[:1].isascii():
        return content
    return f"# yaml-language-server: $schema={schema}.schema.json\n".encode() + content
