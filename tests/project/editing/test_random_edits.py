"""Random edits to every shipped and sample YAML and JSON file, in several styles."""

import json
import random
import re
from collections import Counter
from typing import NamedTuple

import pytest
import yaml

from pnp.project.editing.edits import Insert, Move, Put, Rename
from pnp.project.editing.structured import data_of, edit_structured
from pnp.project.json_nodes import parse_json
from pnp.project.nodes import parse_yaml
from pnp.project.paths import shipped
from tests.project.editing.random_edits import some_edit
from tests.project.editing.samples import check_undo_and_redo, sample_files, with_mixed_line_ends

SEED, ROUNDS = 1, 4
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
COMMENT = re.compile(r"(?:#|//) (?:above|beside) \d+")


def read(data, name):
    text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    node, findings = (parse_json if name.endswith(".json") else parse_yaml)(text, name)
    return data_of(node), findings


def dumped(data, **style):
    return yaml.dump(data, Dumper=DUMPER, sort_keys=False, allow_unicode=True, **style)


def with_comments(text, mark):
    lines = []
    for number, line in enumerate(text.splitlines()):
        if number % 3 == 1:
            lines.append(re.match(r"\s*", line)[0] + f"{mark} above {number}\n")
        lines.append(line + (f"  {mark} beside {number}\n" if number % 4 == 2 else "\n"))
    return "".join(lines)


def shortened(data):
    if isinstance(data, dict):
        return {name: shortened(item) for name, item in list(data.items())[:8]}
    return data if isinstance(data, str) else [shortened(item) for item in data[:4]]


def on_one_line(data):
    if isinstance(data, dict):
        return {on_one_line(name): on_one_line(item) for name, item in data.items()}
    return data.replace("\n", " ") if isinstance(data, str) else [on_one_line(item) for item in data]


def styles(name, rng):
    """Yield the file as it is, then as other editors and programs would have written it."""
    yield (original := (shipped() / name).read_bytes())
    text, data = original.decode(), shortened(read(original, name)[0])
    if name.endswith(".json") and len(text) > 5000:
        text = json.dumps(data, indent=1) + "\n"
    yield text.rstrip("\n").replace("\n", "\r\n").encode("utf-8-sig")
    yield with_mixed_line_ends(text, rng).encode()
    if name.endswith(".json"):
        yield json.dumps(data, separators=(",", ":")).encode()
        yield with_comments(json.dumps(data, indent="\t"), "//").encode()
    else:
        yield dumped(data, indent=4, default_flow_style=None, width=60).replace("\n", "\r").encode()
        yield dumped(data, default_flow_style=True, width=50).encode()
        yield with_comments(dumped(on_one_line(data), width=9999), "#").encode()
        yield with_comments(json.dumps(data, indent=2, ensure_ascii=False), "#").encode()


class Token(NamedTuple):
    """A key, a scalar or a bracket, with the keys of the value that it is part of."""

    keys: tuple
    start: int
    end: int


def tokens_of(text, name):
    """Find them with PyYAML, which the editor's own idea of where things stand can be held against."""
    if name.endswith(".json"):
        text = re.sub(r"(?<=\s)// ", "#  ", text).replace("\t", " ").replace("\\ud", "\\u0")

    def visit(node, keys):
        start, end = node.start_mark.index, node.end_mark.index
        if isinstance(node, yaml.ScalarNode):
            yield Token(keys, start, start + len(text[start:end].rstrip()))
            return
        if node.flow_style:
            yield Token(keys, start, start + 1)
        for index, member in enumerate(node.value):
            is_entry = isinstance(node, yaml.MappingNode)
            for part in member if is_entry else [member]:
                yield from visit(part, (*keys, member[0].value if is_entry else index))
        if node.flow_style:
            yield Token(keys, end - 1, end)

    return list(visit(yaml.compose(text, LOADER), ()))


def stretch_concerned(text, tokens, keys, *, is_new):
    """Return where the text may change: between the token before a value and the token after it."""

    def inside(keys):
        return [index for index, token in enumerate(tokens) if token.keys[: len(keys)] == keys]

    if own := inside(keys):
        first, stop = own[0], own[0] if is_new else own[-1] + 1
    else:
        while not inside(keys):
            keys = keys[:-1]
        members = [index for index in inside(keys) if tokens[index].keys != keys]
        # It goes after the last member. An owner that has none may be written anew.
        first, stop = (members[-1] + 1,) * 2 if members else (inside(keys)[0], inside(keys)[-1] + 1)
    return tokens[first - 1].end if first else 0, tokens[stop].start if stop < len(tokens) else len(text)


def check_the_rest_is_the_same(before, after, name, edit):
    assert after.startswith(b"\xef\xbb\xbf") == before.startswith(b"\xef\xbb\xbf")
    old, new = before.decode("utf-8-sig"), after.decode("utf-8-sig")
    assert new.endswith(("\n", "\r")) == old.endswith(("\n", "\r"))
    assert set(re.findall(r"\r\n?|\n", new)) <= set(re.findall(r"\r\n?|\n", old) or "\n")
    tokens = tokens_of(old, name)
    stretches = [stretch_concerned(old, tokens, edit.keys, is_new=isinstance(edit, Insert))]
    if isinstance(edit, Move):
        stretches = sorted([*stretches, stretch_concerned(old, tokens, edit.to, is_new=True)])
    head, tail = old[: stretches[0][0]], old[max(end for _, end in stretches) :]
    assert new.startswith(head) and new.endswith(tail)
    assert old[stretches[0][1] : stretches[-1][0]] in new[len(head) : len(new) - len(tail)]
    check_comments(old, new, tokens, edit)


def check_comments(old, new, tokens, edit):
    """Only those on a value's own lines, or on the line above, may go with it."""
    own = [token for token in tokens if token.keys[: len(edit.keys)] == edit.keys]
    may_go = ""
    if own and not isinstance(edit, Move | Insert | Rename):
        above = r"(?:.*above \d+\r?\n)*" if not isinstance(edit, Put) else ""
        start = re.search(rf"(?m)^{above}.*\Z", old[: own[0].start]).start()
        may_go = old[start : own[-1].end] + old[own[-1].end :].partition("\n")[0]
    had, has = Counter(COMMENT.findall(old)), Counter(COMMENT.findall(new))
    assert had - Counter(COMMENT.findall(may_go)) <= has <= had


@pytest.mark.parametrize("name", sample_files(".yaml", ".json"))
def test_the_data_is_what_was_meant_the_rest_is_the_same_and_undo_restores_it(name):
    rng = random.Random(f"{SEED} {name}")
    for original in styles(name, rng):
        versions, edits = [original], []
        meant, findings = read(original, name)
        for _ in range(ROUNDS if len(original) < 12_000 else 1):
            edits.append(edit := some_edit(rng, meant))
            versions.append(edit_structured(versions[-1], name, [edit]))
            found, new_findings = read(versions[-1], name)
            # As JSON, so that the order of keys counts.
            assert json.dumps(found) == json.dumps(meant), edit
            assert len(new_findings) <= len(findings), edit
            check_the_rest_is_the_same(*versions[-2:], name, edit)
        all_at_once = edit_structured(original, name, edits)
        assert json.dumps(read(all_at_once, name)[0]) == json.dumps(meant)
        check_undo_and_redo(versions)
