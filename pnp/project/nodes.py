"""YAML as a tree of text, each value as typed and with its address. YAML's traps become errors here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from pnp.model.address import Address, Keys
from pnp.model.deck import Value
from pnp.model.findings import DeckError, Finding, Place, error, warning
from pnp.project.open_quotes import line_of_open_quote, takes_in_entries
from pnp.project.size_limits import TOO_DEEP, check_yaml_size

_QUOTE = 'Put the whole value in quotes, as in text: "{bone} Lasts 2 rounds, then ends".'
_CLOSE_QUOTE = "Close its quotes at the end of the value."
_ODD_SPACE = re.compile(r"^[ -]*+(?:[\w.]++:)?\xa0\s*+\S", re.MULTILINE)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(slots=True)
class ListNode:
    """A list in YAML or JSON, with where it stands."""

    place: Place
    items: list["Node"] = field(default_factory=list)
    keys: Keys = ()


@dataclass(slots=True)
class MapNode:
    """Keys and their values in YAML or JSON, with where they stand."""

    place: Place
    entries: dict[str, "Node"] = field(default_factory=dict)
    #: Where each key stands. A block's value starts on a later line.
    key_places: dict[str, Place] = field(default_factory=dict)
    keys: Keys = ()

    @property
    def address(self) -> Address:
        return Address(self.place.file, self.keys)

    def key_of(self, name: str) -> Value:
        """Return one of its keys as a value, whose address is that of the key's entry."""
        return Value(name, self.place_of(name), keys=(*self.keys, name))

    def place_of(self, name: str) -> Place:
        return self.key_places.get(name, self.place)


Node = Value | ListNode | MapNode


def is_blank(node: Node) -> bool:
    return isinstance(node, Value) and not node.text.strip()


def parse_yaml(text: str, file: str) -> tuple[Node, list[Finding]]:
    """Raises `DeckError` if the structure is broken. What else was noticed is then likely the same fault."""
    _check_spaces(text, file)
    try:
        check_yaml_size(yaml.parse(text, _LOADER), file)
        composer = _Composer(yaml.parse(text, _LOADER), _lines(text), file)
        return composer.document(), composer.findings
    except yaml.MarkedYAMLError as problem:
        raise DeckError(
            _open_quote(problem, text, file) or _syntax_error(problem, _lines(text), file)
        ) from None
    except yaml.YAMLError:
        odd = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
        line = next((number for number, line in enumerate(_lines(text), 1) if odd.search(line)), 1)
        remedy = "Delete it, or save the file again as plain UTF-8 text."
        raise DeckError(error("bad-yaml", Place(file, line), "a control character is here", remedy)) from None


def _lines(text: str) -> list[str]:
    return re.split("[\n\x85\u2028\u2029]", text)


def _check_spaces(text: str, file: str) -> None:
    """YAML takes a no-break space for a letter, so that a pasted line means something else than it seems."""
    if "\xa0" not in text or not _ODD_SPACE.search(text):
        return
    text_indent = None
    for number, line in enumerate(_lines(text), 1):
        indent = len(line) - len(line.lstrip(" "))
        if text_indent is not None and (indent > text_indent or not line.strip()):
            continue
        text_indent = indent if re.search(r":\s+[|>][-+\d]*\s*$", line) else None
        if _ODD_SPACE.match(line):
            message = "this line has a no-break space where YAML needs a plain one"
            raise DeckError(error("bad-yaml", Place(file, number), message, "Type its spaces again."))


def _open_quote(problem: yaml.MarkedYAMLError, text: str, file: str) -> Finding | None:
    broken_at = problem.problem_mark.line if problem.problem_mark else 0
    line = line_of_open_quote(yaml.scan(text, _LOADER), _lines(text), broken_at)
    if line is None and problem.context_mark and "quoted" in (problem.context or ""):
        line = problem.context_mark.line if "end of stream" in (problem.problem or "") else None
    if line is None:
        return None
    return error("bad-yaml", Place(file, line + 1), "a quote opens here and is not closed", _CLOSE_QUOTE)


def _syntax_error(problem: yaml.MarkedYAMLError, lines: list[str], file: str) -> Finding:
    mark = problem.problem_mark
    if problem.context_mark and re.search("flow|quoted|simple key", problem.context or ""):
        # What was left open is the fault, not the place where YAML gave up.
        mark = problem.context_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    place = Place(file, number + 1)
    if "depth" in (problem.problem or ""):
        return TOO_DEEP.at(place)
    if re.match(r"[ -]*\t", lines[number]):
        return error("bad-yaml", place, "this line is indented with a tab", "Indent with spaces instead.")
    if lines[number].startswith("```"):
        return error("bad-yaml", place, "this line is a code fence, not YAML", "Delete both ``` lines.")
    if re.search(r":\s+(?:[{\[*&!%@`>|'\"]|.*:(?:\s|$))", lines[number]):
        remedy = f"Check that its quotes and brackets close. {_QUOTE}"
    else:
        remedy = (
            "Check its indentation against the lines above, and that each key ends in a colon and a space."
        )
    return error("bad-yaml", place, f"YAML cannot read this line ({problem.problem})", remedy)


class _Composer:
    """Builds nodes from the parser's events, which keep each value as it was typed."""

    def __init__(self, events: Iterator[Any], lines: list[str], file: str) -> None:
        self.events, self.lines, self.file = events, lines, file
        self.findings: list[Finding] = []
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.place = Place(file)

    def document(self) -> Node:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and not is_blank(node := self._node(event, ())):
                found.append(node)
        if len(found) > 1:
            message = "a second YAML document starts here"
            raise DeckError(error("bad-yaml", found[1].place, message, "Remove the --- line above it."))
        for name, place in self.unused_anchors.items():
            self._suspect(place, f"'&{name}' is read as a YAML anchor and will not print")
        return found[0] if found else Value("", Place(self.file, 1))

    def _node(self, event: Any, keys: Keys) -> Node:
        if (line := event.start_mark.line + 1) != self.place.line:
            self.place = Place(self.file, line)
        place = self.place
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise DeckError(error("bad-yaml", place, "a value that starts with ! is a YAML tag", _QUOTE))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self._node(item, (*keys, index)) for index, item in enumerate(self._children())]
            node = ListNode(place, items, keys)
        else:
            node = self._mapping(place, keys, in_braces=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = node
            if isinstance(node, Value):
                self.unused_anchors[event.anchor] = place
        return node

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            raise DeckError(error("bad-yaml", place, "a value that starts with * is a YAML alias", _QUOTE))
        self.unused_anchors.pop(name, None)
        return self.anchors[name]

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _scalar(self, event: Any, place: Place, keys: Keys) -> Value:
        text: str = event.value
        if takes_in_entries(event, self.lines):
            message = f"the quote that opens here takes in all up to line {event.end_mark.line + 1}"
            remedy = f"{_CLOSE_QUOTE} If it is all one text, indent its further lines."
            self.findings.append(warning("text-lost", place, message, remedy))
        if event.style:
            return Value(text.rstrip("\n") if event.style in "|>" else text, place, keys=keys)
        rest = self._after(event)
        if "#" in rest:
            if not text and (colour := re.match(r"\s*(#[0-9a-fA-F]{3,8})\b", rest)):
                message = f"YAML reads {colour[1]} as a comment"
                self.findings.append(error("bad-yaml", place, message, f'Put it in quotes: "{colour[1]}"'))
            elif not text.isdigit() and (lost := re.match(r" (#\w.*)", rest)):
                self._suspect(place, f"'{lost[1]}' is read as a comment and will not print")
        return Value("" if text in ("~", "null") else text, place, keys=keys)

    def _mapping(self, place: Place, keys: Keys, *, in_braces: bool) -> MapNode:
        node = MapNode(place, keys=keys)
        merged: list[Node] = []
        for event in self._children():
            name = self._node(event, keys)
            if not isinstance(name, Value):
                message = "YAML reads a value that starts with {{ or [ as a mapping"
                raise DeckError(error("bad-yaml", name.place, message, _QUOTE))
            value = self._node(next(self.events), (*keys, name.text))
            if in_braces and is_blank(value) and not self._after(event).lstrip().startswith(":"):
                message = f"'{name.text}' stands inside {{ }} with no colon, so it would be lost"
                self.findings.append(error("bad-yaml", name.place, message, _QUOTE))
            elif name.text == "<<":
                merged += value.items if isinstance(value, ListNode) else [value]
            elif name.text in node.entries:
                message = f"'{name.text}' is set twice: here and at {node.key_places[name.text]}"
                remedy = "Remove one. If a new card starts here, put a dash before it."
                self.findings.append(error("duplicate-key", name.place, message, remedy))
            else:
                node.entries[name.text], node.key_places[name.text] = value, name.place
        for other in merged:
            if not isinstance(other, MapNode):
                raise DeckError(error("bad-yaml", place, "<< takes a mapping", "Write <<: *name."))
            for inherited in (name for name in other.entries if name not in node.entries):
                node.entries[inherited] = other.entries[inherited]
                node.key_places[inherited] = other.place_of(inherited)
        return node

    def _after(self, event: Any) -> str:
        """Return the start of what follows an event on its line."""
        mark = event.end_mark
        return self.lines[mark.line][mark.column : mark.column + 80] if mark.line < len(self.lines) else ""

    def _suspect(self, place: Place, message: str) -> None:
        self.findings.append(warning("text-lost", place, message, "Put the whole value in quotes."))
