"""Where on the Game screen the cause of a finding is edited."""

from collections.abc import Iterator
from itertools import chain

from pnp.manifest.editing.settings_file import SettingsFile, read_settings
from pnp.model.address import Keys
from pnp.model.findings import DeckError, Invalid
from pnp.model.kinds import KINDS
from pnp.model.names import key
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.paths import shown
from pnp.studio.endpoints import Json, view
from pnp.studio.screens.game.forms import FORMS
from pnp.studio.screens.game.manifest_file import manifest_of
from pnp.studio.screens.game.tables import grid_of
from pnp.studio.screens.game.texts import text_files
from pnp.studio.workspace import Workspace

_ABOUT_TOTALS = ("total-mismatch", "totals-unchecked", "missing-card")
_ABOUT_SIZE = ("box-too-small", "paper-too-small", "limit-exceeded")
_COUNTS = ("totals", "components", "players")
#: No control can mend these.
_OF_THE_TEXT = ("bad-yaml", "bad-json", "bad-encoding", "duplicate-key", "unknown-key", "text-lost")


@view("game/locate")
def locate(workspace: Workspace, file: str, line: int, code: str, message: str) -> Json | None:
    """Return a section, and the place within it. None leaves the finding to another screen."""
    in_text = {"section": "files", "file": file, "line": line}
    try:
        deck, manifest = workspace.edition, manifest_of(workspace)
        if deck.rulebook and file == shown(deck.rulebook):
            return {"section": "rulebook", "line": line}
        if deck.rules and file == shown(deck.rules):
            keys = _keys_on(read_settings(workspace.project, deck.rules), line)
            is_total = code not in _OF_THE_TEXT and keys and key(str(keys[0][0])) in _COUNTS
            named = [each for each in keys if str(each[-1]) in message] or keys
            return {"section": "totals", "keys": named[-1]} if is_total and code != "bad-value" else in_text
        if code in _ABOUT_TOTALS and (file, line) == deck.place[:2]:
            kinds = (kind for kind in KINDS.values() if message.startswith(f"All {kind.plural}:"))
            of_kinds = (("components", kind.key, "all") for kind in kinds if kind.key != "cards")
            return {"section": "totals", "keys": next(of_kinds, ("totals", "all"))}
        if code not in _OF_THE_TEXT and (cell := _table_row(workspace, file, line)):
            return cell
        if file != shown(manifest.path):
            return in_text if file in map(shown, (*deck.whole.rules_files, *deck.whole.rulebooks)) else None
        keys = _keys_on(manifest, line)
        if keys and key(str(keys[0][0])) == "print" and code not in _OF_THE_TEXT:
            return None
        return (code not in _OF_THE_TEXT and _control(workspace, manifest, keys, message, code)) or in_text
    except DeckError:
        return in_text if file in map(shown, text_files(workspace)) else None
    except Invalid:
        return None


def _table_row(workspace: Workspace, file: str, line: int) -> Json | None:
    for table in workspace.deck.tables.values():
        grid = grid_of(workspace, table.name)
        if grid.file == file and line in grid.lines:
            return {"section": "tables", "table": table.name, "row": grid.lines.index(line)}
        if (file, line) == table.place[:2] and grid.headings:
            return {"section": "tables", "table": table.name, "row": -1}
    return None


def _control(
    workspace: Workspace, manifest: SettingsFile, keys: list[Keys], message: str, code: str
) -> Json | None:
    """Of the controls for a line, choose one whose value the message quotes, a size, or else the first."""
    found = [
        (control.value(manifest), {"section": section, "keys": control.keys})
        for section, groups_of in FORMS.items()
        for group in groups_of(workspace, manifest)
        for control in group.controls
        if manifest.written(control.keys) in keys or (manifest.written(control.owner) in keys)
    ]
    quoted = (place for value, place in found if value and f"'{value.strip('{}')}'" in message)
    sizes = (place for _, place in found if code in _ABOUT_SIZE and place["keys"][-1] in ("size", "height"))
    return next(chain(quoted, sizes), found[0][1] if found else None)


def _keys_on(file: SettingsFile, line: int) -> list[Keys]:
    return [keys for keys, at in _starts(file.node, ()) if at == line]


def _starts(node: Node, keys: Keys) -> Iterator[tuple[Keys, int]]:
    """Yield the keys of every value, with each line on which it or its key starts."""
    if isinstance(node, MapNode):
        for name, item in node.entries.items():
            for line in {node.place_of(name).line, item.place.line}:
                yield (*keys, name), line
            yield from _starts(item, (*keys, name))
    elif isinstance(node, ListNode):
        for index, item in enumerate(node.items):
            yield (*keys, index), item.place.line
            yield from _starts(item, (*keys, index))
