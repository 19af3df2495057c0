"""Gives a type, table, icon or word a new name in the manifest, its lists, the rules and the rulebook."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pnp.cardlists.spreadsheets.editing import PutCell
from pnp.manifest.editing.list_files import list_files
from pnp.manifest.editing.lists import Read
from pnp.manifest.editing.settings_file import read_settings
from pnp.model.address import Keys
from pnp.model.deck import Deck, Value
from pnp.model.findings import Invalid
from pnp.model.names import key
from pnp.project.editing.edits import Edit, Put, Rename
from pnp.project.editing.encoded import decode_file
from pnp.project.editing.meaning import find, scalars_in
from pnp.project.editing.structured import edit_structured, read_data
from pnp.project.paths import shown
from pnp.project.project import Project

#: Its number may be a keyword's parameter or an expression: `{coin:3}`, `{coin:{n}}`, `{coin:{{ cost }}}`.
_ICON = re.compile(r"(?<![\\{])\{(\w[\w ./+-]*)(:(?:[^{}:\s]{1,6}|\{\w+\}|\{\{[^{}]*\}\}))?\}(?!\})")

Rewrite = Callable[[str], str]


class Renaming:
    """Each method adds to `files`, and may raise `Invalid`. Nothing is written."""

    def __init__(self, deck: Deck, project: Project, read: Read, old: str, new: str) -> None:
        self._deck, self._project, self._read = deck, project, read
        self._old, self._new = old, new
        self.files: dict[Path, bytes] = {}

    def rename_type(self) -> None:
        cards = (card for card in self._deck.components if self._is_old(card.type))
        self._rename_values(card.fields["type"] for card in cards)
        conditions = (each for edition in self._deck.editions.values() for each in edition.where.items())
        picked = (value for field, values in conditions if key(field.text) == "type" for value in values)
        self.edit(
            self._project.path, self._puts([each for each in picked if any(map(self._is_old, each.names))])
        )
        self._rename_keys(self._project.path, [("types",)])
        self._rename_in_rules([("totals", "type"), ("types",), ("borders",)], "type")
        self._rename_in_rulebook("texts")

    def rename_table(self, layouts: Iterable[Path], in_layouts: Sequence[Value]) -> None:
        """`in_layouts` are the values by which the grids and tracks of `layouts` name their tables."""

        def naming_it(values: Iterable[Value]) -> list[Value]:
            return list(
                {each.address: each for each in values if any(map(self._is_old, each.names))}.values()
            )

        sides = (side for card in self._deck.components for side in (card.fields, card.back))
        self._rename_values(naming_it(side[n] for side in sides for n in ("table", "legend") if n in side))
        for path in layouts:
            self.edit(
                path, self._puts(naming_it(each for each in in_layouts if each.place.file == shown(path)))
            )
        self._rename_keys(self._project.path, [("tables",)])
        self._rename_in_rules([("tables",)], "agrees_with")
        self._rename_in_rulebook("table")

    def rename_icon(self, layouts: Iterable[Path]) -> None:
        """A list that is never written keeps the old name."""

        def renamed(text: str) -> str:
            return _ICON.sub(renamed_use, text)

        def renamed_use(use: re.Match[str]) -> str:
            # After the colon comes a number, or in `{set:name}` another icon altogether.
            is_other = use[2] and (self._deck.format == 1 or key(use[1]) in self._deck.icon_sets)
            return f"{{{self._new}{use[2] or ''}}}" if self._is_old(use[1]) and not is_other else use[0]

        self._rename_keys(self._project.path, [("icons",)])
        for path in (self._project.path, *self._deck.rulebooks, *layouts):
            self._change_text(path, renamed)
        for file in list_files(self._deck, self._project).values():
            if not file.why_unchangeable:
                self._change_text(file.path, renamed, file.encoding)
        self._keep_icon_sources()
        self._keep_parameters(renamed)

    def rename_word(
        self, setting: str, layouts: Iterable[Path], in_text: Rewrite, in_markdown: Rewrite
    ) -> None:
        """Rename an entry of `keywords` or `text_styles`. Text that has format 1's markup uses neither."""
        manifest, literal = self._project.path, self._files_in_format_1()
        self._change_scalars(manifest, in_text, within="keywords" if shown(manifest) in literal else "")
        self._rename_keys(manifest, [(setting,)])
        for path in layouts:
            if read_settings(self._project, path).get("format") not in ("", "1"):
                self._change_scalars(path, in_text)
        for name, file in list_files(self._deck, self._project).items():
            if file.why_unchangeable or name in literal:
                continue
            if file.delimiter:
                self._change_text(file.path, in_text, file.encoding)
            else:
                self._change_scalars(file.path, in_text, file.encoding)
        for path in self._deck.rulebooks:
            self._change_text(path, in_markdown)

    def edit(self, path: Path, edits: Sequence[Edit], encoding: str = "") -> None:
        """Make further edits to a YAML or JSON file."""
        if edits:
            self.files[path] = edit_structured(self._content(path), shown(path), edits, encoding=encoding)

    def _keep_icon_sources(self) -> None:
        """As an icon's file, `{sword}` is pnp's sword, whatever the manifest's own is now called."""
        file, edits = read_settings(self._project, self._project.path), list[Edit]()
        for name, entry in file.entries("icons").items():
            source = icon.file.text if (icon := self._deck.icons.get(key(name))) else ""
            if source.startswith("{") and self._is_old(source.strip("{}")):
                top, _, *rest = file.written(("icons", name, *(("file",) if isinstance(entry, dict) else ())))
                edits.append(Put((top, self._new if self._is_old(name) else name, *rest), source))
        self.edit(file.path, edits)

    def _keep_parameters(self, renamed: Rewrite) -> None:
        """In a keyword's own texts, `{target}` is its parameter, even if an icon has that name too."""
        file, edits = read_settings(self._project, self._project.path), list[Edit]()
        for keyword in self._deck.keywords.values():
            owner = file.written(("keywords", keyword.name))
            for keys, text in scalars_in(file.get(*owner), owner):
                if self._new in keyword.parameters and renamed(text) != text:
                    raise Invalid(f"{keyword.name} uses {{{self._new}}} for a value", "Choose another name.")
                parts = re.split(rf"(?<!:)(\{{{re.escape(self._old)}\}})", text)
                if self._old in keyword.parameters and len(parts) > 1:
                    parts[::2] = map(renamed, parts[::2])
                    edits.append(Put(keys, "".join(parts)))
        self.edit(file.path, edits)

    def _files_in_format_1(self) -> set[str]:
        sides = (side for card in self._deck.components for side in (card.fields, card.back))
        rows = (row for table in self._deck.tables.values() for row in table.rows)
        return {value.place.file for each in (*sides, *rows) for value in each.values() if value.is_format_1}

    def _change_scalars(self, path: Path, change: Rewrite, encoding: str = "", within: str = "") -> None:
        """In YAML and JSON, brackets also make lists, so each value is changed by itself."""
        data = read_data(self._content(path), shown(path), encoding=encoding)
        texts = ((keys, text) for keys, text in scalars_in(data) if within in ("", key(str(keys[0]))))
        self.edit(path, [Put(keys, new) for keys, text in texts if (new := change(text)) != text], encoding)

    def _content(self, path: Path) -> bytes:
        return self.files[path] if path in self.files else self._read(path)

    def _is_old(self, name: str) -> bool:
        return key(name) == key(self._old)

    def _change_text(self, path: Path, change: Rewrite, encoding: str = "") -> None:
        file = decode_file(self._content(path), shown(path), encoding)
        if (text := change(file.text)) != file.text:
            self.files[path] = file.encode(text)

    def _rename_keys(self, path: Path, owners: list[Keys]) -> None:
        file = read_settings(self._project, path)
        places = (file.written((*owner, self._old)) for owner in owners)
        self.edit(path, [Rename(keys, self._new) for keys in places if find(file.data, keys) is not None])

    def _rename_values(self, values: Iterable[Value]) -> None:
        by_file = defaultdict(list)
        for value in {value.address: value for value in values}.values():
            by_file[value.place.file].append(value)
        in_manifest = by_file.pop(shown(self._project.path), [])
        if made := next((value for value in in_manifest if not value.keys), None):
            raise Invalid(f"'{self._old}' is worked out by an each:, at {made.place}", "Rename it there.")
        self.edit(self._project.path, self._puts(in_manifest))
        lists = list_files(self._deck, self._project)
        for name, held in by_file.items():
            file = lists[name]
            if file.why_unchangeable or not all(value.keys or value.column for value in held):
                reason = file.why_unchangeable or "it is no value of a card's own there."
                raise Invalid(f"'{self._old}' is used in {name}", f"Rename it there: {reason}")
            if file.delimiter:
                cells = [PutCell(each.place.line, each.column, ", ".join(self._names(each))) for each in held]
                self.files[file.path] = file.edited(self._content(file.path), cells)
            else:
                self.edit(file.path, self._puts(held), file.encoding)

    def _names(self, value: Value) -> list[str]:
        names = [value.text] if self._is_old(value.text) else value.names
        return [self._new if self._is_old(name) else name for name in names]

    def _puts(self, values: list[Value]) -> list[Edit]:
        return [
            Put(each.keys, [*self._names(each)] if each.items else ", ".join(self._names(each)))
            for each in values
        ]

    def _rename_in_rules(self, owners: list[Keys], setting: str) -> None:
        """The name is a key in each of `owners`, and a value of `setting` anywhere."""

        def is_setting(keys: Keys) -> bool:
            return [key(step) for step in keys if isinstance(step, str)][-1:] == [setting]

        for path in self._deck.rules_files:
            texts = scalars_in(read_settings(self._project, path).data)
            self.edit(
                path,
                [Put(keys, self._new) for keys, text in texts if self._is_old(text) and is_setting(keys)],
            )
            self._rename_keys(path, owners)

    def _rename_in_rulebook(self, directive: str) -> None:
        uses = re.compile(rf"(?im)^([ \t>]*:::+[ \t]*{directive}[ \t]+)([^\r\n]*\S)")

        def renamed(text: str) -> str:
            return uses.sub(lambda use: use[1] + self._new if self._is_old(use[2]) else use[0], text)

        for path in self._deck.rulebooks:
            self._change_text(path, renamed)
