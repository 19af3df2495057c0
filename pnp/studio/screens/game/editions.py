"""The parts of a game that are printed by themselves, such as an expansion."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.editions.conditions import values_by_field
from pnp.editions.narrowing import find_edition, read_edition
from pnp.manifest.editing.settings_file import SettingsFile
from pnp.manifest.schema import EditionBlock
from pnp.model.address import Keys
from pnp.model.deck import Deck, Edition
from pnp.model.findings import Invalid
from pnp.model.names import counted, excerpt, key, slug
from pnp.printed.record_files import moved_records
from pnp.project.editing.edits import Data, Put, Rename
from pnp.studio.endpoints import action
from pnp.studio.screens.game.controls import (
    ControlChoice,
    FormControl,
    FormGroup,
    both_sides,
    choices_of,
    described,
    other_controls,
)
from pnp.studio.screens.game.manifest_file import edition_file, manifest_in_format_2
from pnp.studio.screens.game.renaming import new_name
from pnp.studio.screens.game.saving import reading_faults, refuse_new_faults, save_manifest
from pnp.studio.workspace import Workspace

_BOX_CHOICES = [ControlChoice("", "As the game"), ControlChoice("true", "Yes"), ControlChoice("false", "No")]


def editions(workspace: Workspace, file: SettingsFile) -> list[FormGroup]:
    deck = workspace.deck
    values = values_by_field(deck) if deck.editions else {}
    return [_group(workspace, file, edition, values) for edition in deck.editions.values()]


@action("game/add-edition")
def add_edition(workspace: Workspace, name: str) -> None:
    """It starts with the cards that have its name in some column, such as Set."""
    deck, file = workspace.deck, manifest_in_format_2(workspace)
    name = new_name(name, "edition", ())
    short = _new_key(slug(name) or name, deck)
    where = _likely_where(deck, name)
    block: dict[str, Data] = {"name": f"{deck.name} - {name}", **({"where": where} if where else {})}
    save_manifest(workspace, f"Add the edition {name}", [file.put(("editions", short), block)])


@action("game/add-edition-totals")
def add_edition_totals(workspace: Workspace, edition: str) -> None:
    """Give it a rules file of its own, which expects the cards that it has now."""
    found = find_edition(workspace.deck, edition)
    total = read_edition(workspace.deck, found, workspace.project).total
    path, files = edition_file(workspace, found, "rules", "rules.yaml")
    files[path] = workspace.edited(path, [Put(("format",), "1"), Put(("totals", "all"), str(total))])
    workspace.save(f"Give {found.key.text} its own totals", files)


@action("game/add-edition-rulebook")
def add_edition_rulebook(workspace: Workspace, edition: str) -> None:
    """It starts as a copy of the one that it has had, if any."""
    found = find_edition(workspace.deck, edition)
    path, files = edition_file(workspace, found, "rulebook", "rulebook.md")
    start = workspace.project.read_bytes(found.rulebook) if found.rulebook else b"::: components\n"
    workspace.save(f"Give {found.key.text} its own rulebook", files | {path: start})


def _group(
    workspace: Workspace, file: SettingsFile, edition: Edition, values: dict[str, list[str]]
) -> FormGroup:
    whole, short = workspace.deck, edition.key.text
    owner, deck = ("editions", short), read_edition(whole, edition, workspace.project)
    rename = partial(_rename, workspace, short)
    controls = [
        described(EditionBlock, owner, "name", hint="On its sheets, box and rulebook", default=whole.name),
        FormControl(owner, (), "Short name", hint="It ends the name of its output folder", rename=rename),
        *_where_controls(whole, edition, values),
        *_box_controls(file, owner, whole),
        described(EditionBlock, owner, "version", hint="", default=whole.version, is_rare=True),
        described(EditionBlock, owner, "rules", label="Rules file", hint="A file, or none", is_rare=True),
        described(EditionBlock, owner, "rulebook", hint="A file, or none", is_rare=True),
        FormControl(owner, ("defaults", "size"), "Card size", hint="If not the game's", is_rare=True),
    ]
    if not file.entries(*owner, "defaults", "back"):
        hint = "One finished picture, if not the game's back"
        controls.append(FormControl(owner, ("defaults", "back"), "Back", "picture", hint, is_rare=True))
    controls += other_controls(file, owner, controls, ("defaults",))
    note = f"{counted(deck.total, 'card')}, {deck.distinct:,} different" if deck.total else "No cards yet"
    lacks = [name for name in ("rules", "rulebook") if not file.get(*owner, name)]
    title = edition.name if edition.name != whole.name else short
    return FormGroup(
        owner, title, controls, both_sides(deck.cards, deck), note, True, {"edition": short, "lacks": lacks}
    )


def _where_controls(deck: Deck, edition: Edition, values: dict[str, list[str]]) -> list[FormControl]:
    """The fields that no edition goes by wait under "More"."""
    in_use = {key(field.text) for each in deck.editions.values() for field in each.where}
    by_key = {key(label): (label, texts) for label, texts in values.items()}
    own = {key(field.text): field.text for field in edition.where}
    controls = []
    for name in by_key | own:
        label, texts = by_key.get(name) or (own[name], [])
        control = FormControl(
            ("editions", edition.key.text),
            ("where", own.get(name, label)),
            f"Cards whose {label} is",
            default="Any",
            choices=choices_of(texts),
            is_rare=bool(in_use) and name not in in_use,
            is_list=True,
        )
        controls.append(control)
    return controls


def _box_controls(file: SettingsFile, owner: Keys, whole: Deck) -> list[FormControl]:
    box = (*owner, "box")
    has_one = key(str(file.get(*box))) not in ("false", "no", "off") and bool(file.get(*box) or whole.box)
    look = [
        FormControl(box, ("subtitle",), "Box subtitle", hint="The rest is as on the game's box"),
        FormControl(box, ("art",), "Box picture", "picture", is_rare=True),
        FormControl(box, ("text",), "Box text", "lines", is_rare=True),
    ]
    if file.entries(*box):
        return [*look, *other_controls(file, box, look)]
    return [
        FormControl(owner, ("box",), "Tuck box", "choice", choices=_BOX_CHOICES),
        *(look if has_one else ()),
    ]


def _likely_where(deck: Deck, name: str) -> dict[str, Data]:
    for label, texts in values_by_field(deck).items():
        if matches := [text for text in texts if key(text) == key(name)]:
            return {label: matches[0]}
    return {}


def _new_key(short: str, deck: Deck, old: str = "") -> str:
    if slug(short) in deck.editions and slug(short) != slug(old):
        raise Invalid(
            f"another edition is called '{excerpt(short)}'", "Choose another name.", "duplicate-key"
        )
    return short


def _rename(workspace: Workspace, old: str, new: str) -> None:
    """Its print records follow, or its cards would count as never printed."""
    file, new = manifest_in_format_2(workspace), _new_key(new_name(new, "edition", ()), workspace.deck, old)
    manifest = {file.path: workspace.edited(file.path, [Rename(file.written(("editions", old)), new)])}
    refuse_new_faults(workspace, manifest, reading_faults)
    files: dict[Path, bytes | None] = {**manifest}
    for before, after in moved_records(workspace.project, old, new).items():
        workspace.read(after)
        files |= {before: None, after: workspace.read(before)}
    workspace.save(f"Rename the edition {old}", files)
    if slug(workspace.variant.edition) == slug(old):
        workspace.turn_to(replace(workspace.variant, edition=new))
