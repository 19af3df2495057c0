"""JSON as the same tree as YAML. Python's own reader keeps no lines, and YAML's fails on `\\ud83d`."""

import json
import re
from typing import NoReturn

from pnp.model.address import Keys
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Place, error
from pnp.model.names import excerpt
from pnp.project.nodes import ListNode, MapNode, Node
from pnp.project.size_limits import check_json_size

# Comments and a comma after the last item are let through: files kept by hand have them.
_TOKEN = r'((?:\s+|//.*|/\*(?s:.*?)(?:\*/|\Z))*+)("(?:[^"\\\n]+|\\.)*+"|[\w.+-]+|.|\Z)'
_BARE = r"true|false|-?\d+(\.\d+)?([eE][+-]?\d+)?"


def parse_json(text: str, file: str) -> tuple[Node, list[Finding]]:
    """Read JSON, or raise `DeckError`. Several values, as in JSON Lines, make a list."""
    check_json_size(text, file)
    parser = _Parser(text, file)
    found = parser.documents()
    return found[0] if len(found) == 1 else ListNode(Place(file, 1), found), parser.findings


def _as_first_item(node: Node) -> Node:
    """Mend the addresses in the first value of JSON Lines, which was read as if it stood alone."""
    keys = (0, *node.keys)
    if isinstance(node, Value):
        return node._replace(keys=keys)
    if isinstance(node, ListNode):
        return ListNode(node.place, list(map(_as_first_item, node.items)), keys)
    entries = {name: _as_first_item(item) for name, item in node.entries.items()}
    return MapNode(node.place, entries, node.key_places, keys)


class _Parser:
    def __init__(self, text: str, file: str) -> None:
        self.tokens = re.finditer(_TOKEN, text)
        self.findings: list[Finding] = []
        self.token, self.place = "", Place(file, 1)
        self._advance()

    def documents(self) -> list[Node]:
        found: list[Node] = []
        while self.token:
            if found and self.token not in ("[", "{"):
                self._fail("another card or the end of the file")
            found.append(self._node((len(found),) if found else ()))
        if len(found) > 1:
            found[0] = _as_first_item(found[0])
        return found

    def _node(self, keys: Keys) -> Node:
        if self.token == "[":
            return self._list(keys)
        return self._mapping(keys) if self.token == "{" else self._scalar(keys)

    def _list(self, keys: Keys) -> ListNode:
        node = ListNode(self.place, keys=keys)
        self._advance()
        while not self._took("]"):
            node.items.append(self._node((*keys, len(node.items))))
            if not self._took(",") and self.token != "]":
                self._fail("a comma or ]")
        return node

    def _mapping(self, keys: Keys) -> MapNode:
        node = MapNode(self.place, keys=keys)
        self._advance()
        while not self._took("}"):
            name = self._scalar(keys)
            if not self._took(":"):
                self._fail("a colon")
            if first := node.key_places.get(name.text):
                message = f"'{name.text}' is set twice: here and at {first}"
                self.findings.append(error("duplicate-key", name.place, message, "Remove one."))
            node.entries[name.text], node.key_places[name.text] = self._node((*keys, name.text)), name.place
            if not self._took(",") and self.token != "}":
                self._fail("a comma or }")
        return node

    def _scalar(self, keys: Keys) -> Value:
        text = self.token
        if len(text) > 1 and text[0] == '"':
            try:
                text = json.loads(text, strict=False).replace("\r\n", "\n") if "\\" in text else text[1:-1]
                text.encode()
            except ValueError:
                self._fail("text in which each backslash is doubled")
        elif text in ("null", "NaN"):
            text = ""
        elif not re.fullmatch(_BARE, text):
            self._fail("a value, with any text between double quotes on one line")
        value = Value(text, self.place, keys=keys)
        self._advance()
        return value

    def _took(self, token: str) -> bool:
        if found := self.token == token:
            self._advance()
        return found

    def _advance(self) -> None:
        space, self.token = next(self.tokens).groups()
        if "\n" in space and self.token:
            self.place = Place(self.place.file, self.place.line + space.count("\n"))

    def _fail(self, wanted: str) -> NoReturn:
        found = f"'{excerpt(self.token)}'" if self.token else "the end of the file"
        message = f"JSON needs {wanted} here, and has {found}"
        raise DeckError(error("bad-json", self.place, message, "Check this line and the one above it."))
