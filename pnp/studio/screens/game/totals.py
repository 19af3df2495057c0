"""The totals that the rules expect, beside those that the deck has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from pnp.editions.rules import counted_by_rules
from pnp.games.check import prepare
from pnp.manifest.editing.settings_file import SettingsFile, read_settings
from pnp.model.address import Keys
from pnp.model.deck import Deck
from pnp.model.findings import Invalid
from pnp.model.kinds import KINDS, LISTED
from pnp.model.names import counted, key
from pnp.project.editing.edits import Data, Edit, Put
from pnp.project.paths import shown
from pnp.project.schema import parse_whole
from pnp.rules.components import component_totals
from pnp.rules.expected import Expected, read_stated
from pnp.rules.load import read_rules
from pnp.rules.matching import copies, fold_value, index_by
from pnp.rules.schema import Range, Rules
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.game.manifest_file import manifest_of, optional_file
from pnp.studio.screens.game.saving import check_unchanged, save_checked
from pnp.studio.workspace import Workspace

_NOT_COUNTED_BY = ("id", "count", "text", "art", "border", "layout", "size", "shape", "orientation")
_RANGE = re.compile(
    r"(?:at least|min)\s*(?P<least>\S+)|(?:at most|up to|max)\s*(?P<most>\S+)|(?P<over>\d+)\s*(?:\+|or more)"
    r"|(?P<low>\d+)\s*(?:to|-|–|\.\.)\s*(?P<high>\d+)"
)


@view("game/totals")
def totals(workspace: Workspace) -> Json:
    manifest_of(workspace)
    deck = _counted(workspace)
    rules, findings = read_rules(deck, workspace.project)
    fault = next((each for each in findings if each.severity == "error"), None)
    breakdowns = _breakdowns(deck, rules)
    fields = {name for card in deck.cards for name in card.fields} - {*_NOT_COUNTED_BY, *map(key, breakdowns)}
    return {
        "revision": workspace.revision,
        "file": shown(deck.rules) if deck.rules else "",
        "counts": _which_cards(deck),
        "fault": fault
        and {"message": f"{fault.place}: {fault.message}", "remedy": fault.remedy, "line": fault.line or 1},
        "players": _row(("players",), "Players", _players(rules), None),
        "all": _all(deck, rules),
        "breakdowns": [{"field": field, "rows": rows} for field, rows in breakdowns.items()],
        "components": [{"title": title, "rows": rows} for title, rows in _components(deck, rules).items()],
        "fields": [label for name, label in deck.labels.items() if name in fields and "." not in name],
        "kept": _kept(rules) if rules else [],
        "engine": _engine(deck, rules) if rules else None,
    }


@action("game/expect")
def expect(workspace: Workspace, keys: Keys, value: str, was: str) -> None:
    """Set one total, or the number of players. A blank value takes it out."""
    deck = _counted(workspace)
    rules, _ = read_rules(deck, workspace.project)
    rows = [_row(("players",), "Players", _players(rules), None), _all(deck, rules)]
    rows += (row for each in _breakdowns(deck, rules).values() for row in each)
    rows += (row for each in _components(deck, rules).values() for row in each)
    row = next((row for row in rows if row["keys"] == keys), None)
    if not row:
        raise Invalid("no card has that any more", "Look at the totals as they are now.", "changed-elsewhere")
    check_unchanged(row["expected"], was)
    file, files = rules_file(workspace)
    edit = _edit(file, keys, _parse_amount(value) if value.strip() else "")
    save_rules(workspace, f"Change what the rules expect: {row['label']}", file, [edit], files)


@action("game/expect-now")
def expect_what_there_is(workspace: Workspace, field: str = "") -> None:
    """Make the totals by one field those of the deck; or, with no field, all that are stated."""
    deck, (file, files) = _counted(workspace), rules_file(workspace)
    stated = [name for name in file.entries("totals") if key(name) != "all"]
    edits = [] if field else [file.put(("totals", "all"), str(deck.total))]
    for name in [field] if field else stated or ["type"]:
        written = {fold_value(key(name), text): text for text in file.entries("totals", name)}
        now = {
            folded: found for folded, found in _counts(deck, name).items() if found[1] or folded in written
        }
        order = [*(folded for folded in written if folded in now), *now]
        parts: Data = {written.get(folded, now[folded][0]): str(now[folded][1]) for folded in order}
        edits.append(file.put(("totals", name), parts) if parts else file.remove(("totals", name), keep=1))
    edits += () if field else _components_now(workspace, file)
    save_rules(workspace, "Expect what there is now", file, edits, files)


@action("game/expect-none")
def stop_counting(workspace: Workspace, field: str) -> None:
    file, files = rules_file(workspace)
    save_rules(workspace, f"Stop counting by {field}", file, [file.remove(("totals", field))], files)


def _counted(workspace: Workspace) -> Deck:
    """Return the edition, or the whole deck, that the rules of the chosen edition count."""
    return counted_by_rules(workspace.edition, workspace.project)


def _which_cards(deck: Deck) -> str:
    if deck.variant.edition:
        return f"The edition “{deck.variant.edition}”"
    return "All editions together" if deck.editions else ""


def _edit(file: SettingsFile, keys: Keys, amount: Data) -> Edit:
    """A kind of component may have a number alone, which is its total for `all`."""
    if keys[0] != "components" or not isinstance(alone := file.get(*keys[:2]), str) or not alone:
        return file.put(keys, amount) if amount else file.remove(keys)
    if key(str(keys[2])) != keys[1]:
        return file.put(keys[:2], {"all": alone, **({str(keys[2]): amount} if amount else {})})
    if not amount:
        return file.remove(keys[:2])
    return file.put(keys[:2], amount if isinstance(amount, str) else {"all": amount})


def _components_now(workspace: Workspace, file: SettingsFile) -> Iterator[Edit]:
    """Bring those that are stated up to date, and state `all` for a kind that has none."""
    rules, _ = read_rules(deck := _counted(workspace), workspace.project)
    for whole, *named in _components(deck, rules).values():
        stated = [row for row in named if row["expected"] and row["found"]]
        now: dict[str, Data] = {row["keys"][2]: str(row["found"]) for row in stated}
        total = str(whole["found"])
        now = {"all": total, **now} if whole["expected"] else now
        yield file.put(whole["keys"][:2], now if stated else total)


def _parse_amount(text: str) -> Data:
    """Read a total as `Range` puts it into words, or as it is usually typed."""
    match = _RANGE.fullmatch(text.strip().lower())
    try:
        if not match:
            return str(parse_whole(text))
        ends = {"min": match["least"] or match["over"] or match["low"], "max": match["most"] or match["high"]}
        numbers = {name: parse_whole(end) for name, end in ends.items() if end}
    except Invalid as problem:
        raise Invalid(problem.message, "Write 12, or 9 to 15, or at least 2, or at most 6.") from None
    if (amount := Range(**numbers)).min not in amount:
        raise Invalid(
            f"min is {amount.min}, which is more than max, {amount.max}", "Swap them.", "rules-conflict"
        )
    return {name: str(number) for name, number in numbers.items()}


def rules_file(workspace: Workspace) -> tuple[SettingsFile, dict[Path, bytes]]:
    stated = _counted(workspace).rules
    path, files = (stated, {}) if stated else optional_file(workspace, "rules", "rules.yaml")
    return read_settings(workspace.project, workspace.writable(path)), files


def save_rules(
    workspace: Workspace, label: str, file: SettingsFile, edits: Sequence[Edit], files: dict[Path, bytes]
) -> None:
    """Totals that contradict each other are saved, since they can only be changed one at a time."""
    deck = replace(_counted(workspace), rules=file.path)
    start = [] if file.data else [Put(("format",), "1")]
    files = files | {file.path: workspace.edited(file.path, [*start, *edits])}
    save_checked(workspace, label, files, lambda project: read_rules(deck, project)[1])


def _counts(deck: Deck, field: str) -> dict[str, tuple[str, int]]:
    """Return each value that cards have, as it is typed and with its copies, by its folded form."""
    field, counts = key(field), {}
    index = index_by(deck.cards, field)
    for card in deck.cards:
        value = card.all_fields.get(field)
        for text in () if not value else [value.text] if field in ("name", "id") else value.names:
            folded = fold_value(field, text)
            if folded not in counts:
                counts[folded] = (text, copies(index.get(folded, ())))
    return counts


def _breakdowns(deck: Deck, rules: Rules | None) -> dict[str, list[Json]]:
    """Return the rows by each field that the rules count by. Types are always among them."""
    stated = (
        {each.label.text: each.parts for each in read_stated(rules.totals)[0].breakdowns} if rules else {}
    )
    if "type" not in map(key, stated) and any(card.type for card in deck.cards):
        stated = {"type": {}, **stated}
    return {field: _rows(deck, field, parts) for field, parts in stated.items()}


def _rows(deck: Deck, field: str, parts: dict[str, Expected]) -> list[Json]:
    index, rows = index_by(deck.cards, key(field)), []
    texts = {folded: text for folded, (text, _) in _counts(deck, field).items()}
    for folded, text in (texts | {folded: part.value.text for folded, part in parts.items()}).items():
        amount = parts[folded].amount if folded in parts else None
        rows.append(_row(("totals", field, text), text, amount, copies(index.get(folded, ()))))
    return rows


def _components(deck: Deck, rules: Rules | None) -> dict[str, list[Json]]:
    """Return the rows for each kind but cards, by its title. The first is for all of that kind."""
    return {
        kind.plural.capitalize(): [
            _row(("components", kind.key, name), name if index else f"All {kind.plural}", amount, found)
            for index, (name, amount, found) in enumerate(totals)
        ]
        for kind in (KINDS[role] for role in LISTED if role != "card")
        if (totals := component_totals(deck, rules, kind))
    }


def _players(rules: Rules | None) -> Range | None:
    return Range.of(rules.players) if rules and rules.players is not None else None


def _all(deck: Deck, rules: Rules | None) -> Json:
    whole = read_stated(rules.totals)[0].whole if rules else None
    return _row(("totals", "all"), "All cards", whole.amount if whole else None, deck.total)


def _row(keys: Keys, label: str, amount: Range | None, found: int | None) -> Json:
    return {
        "keys": keys,
        "label": label,
        "expected": str(amount) if amount else "",
        "min": amount.min if amount else None,
        "max": amount.max if amount else None,
        "found": found,
        "is_met": not amount or found is None or found in amount,
    }


def _kept(rules: Rules) -> list[str]:
    """Say what else the file states, which only its text can change."""
    parts = [
        (len(rules.setup), "Set-up, in {}", "step"),
        (len(rules.types), "Which cards are of each of {}", "type"),
        (len(rules.borders), "The colours of {}", "border"),
        (len(rules.tables), "Checks of {}", "table"),
    ]
    return [words.format(counted(number, noun)) for number, words, noun in parts if number]


def _engine(deck: Deck, rules: Rules) -> Json | None:
    """Return its name and its numbers, those that it supplies itself too."""
    if not rules.engine:
        return None
    prepared, _ = prepare(deck, rules)
    own = (
        {name: str(value).lower() for name, value in asdict(prepared.kit.settings).items()}
        if prepared
        else {}
    )
    stated = {key(name.text): value.text for name, value in rules.engine.settings.items()}
    return {"name": rules.engine.name.text, "settings": list((own | stated).items())}
