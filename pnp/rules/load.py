"""Reads a deck's rules file, and a file of totals from elsewhere."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, Place, error, has_errors, too_large
from pnp.model.names import key
from pnp.project.json_nodes import parse_json
from pnp.project.nodes import MapNode, parse_yaml
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.schema import FAILED, check_format, convert, read_document
from pnp.rules.schema import Range, Rules, Step, Totals

MOST_PLAYERS = 100
MOST_STEPS = 100


def read_rules(deck: Deck, project: Project) -> tuple[Rules | None, list[Finding]]:
    """Return as much of the deck's rules as can be read, or None if that is nothing."""
    if deck.rules is None:
        return None, []
    findings: list[Finding] = []
    try:
        node, findings = project.read_yaml(deck.rules)
        rules, found = read_document(node, Rules)
    except DeckError as problem:
        return None, [*findings, *problem.findings]
    findings += found
    places = {key(name): at for name, at in node.key_places.items()} if isinstance(node, MapNode) else {}
    if not has_errors(findings):
        findings += _check_players(rules, places.get("players", rules.place))
    findings += (finding for step in rules.setup for finding in _check_step(step))
    if len(rules.setup) > MOST_STEPS:
        findings.append(too_large("too many steps", MOST_STEPS, "Join some.").at(places["setup"]))
    # One step misread would make every later one fail too, and the engine with them.
    return replace(rules, players=None, setup=(), engine=None) if has_errors(findings) else rules, findings


def read_totals(path: Path, project: Project) -> tuple[Totals, list[Finding]]:
    """Read JSON or YAML in the shape of `totals`, with or without that key round it."""
    findings: list[Finding] = []
    try:
        # YAML cannot read all that JSON writes, such as the escapes of an emoji.
        text, findings = project.read_text(path)
        is_json = path.suffix.lower() == ".json" and text.lstrip().startswith("{")
        node, found = (parse_json if is_json else parse_yaml)(text, shown(path))
        findings += found
        check_format(node)
    except DeckError as problem:
        return {}, [*findings, *problem.findings]
    if isinstance(node, MapNode):
        entries = {name: item for name, item in node.entries.items() if key(name) != "format"}
        inner = next((item for name, item in entries.items() if key(name) == "totals"), None)
        node = replace(node, entries=entries) if inner is None else inner
    totals, found = convert(node, Totals, "totals")
    findings += found
    if not totals:
        findings.append(
            error("missing-key", node.place, "this file gives no totals", 'Write, for example: {"all": 64}')
        )
    return {} if totals is FAILED else totals, findings


def allowed_players(rules: Rules) -> Range:
    """Return the numbers of players that can be asked for. With no `max`, lint tries only the fewest."""
    counts = rules.player_counts or range(1, 2)
    is_open_ended = rules.players is None or Range.of(rules.players).max is None
    return Range(counts[0], MOST_PLAYERS if is_open_ended else counts[-1])


def check_player_count(rules: Rules, players: int) -> None:
    """Raise `DeckError` unless so many can play."""
    if players not in (allowed := allowed_players(rules)):
        message = f"the game is for {allowed} players, not {players}"
        remedy = "Choose another number, or change players: in the rules."
        raise DeckError(error("player-count", rules.place, message, remedy))


def _check_players(rules: Rules, place: Place) -> Iterator[Finding]:
    example = "Write, for example, players: {min: 2, max: 6}"
    if rules.players is None:
        if step := next((step for step in rules.setup if step.deal or step.per_player), None):
            yield error("missing-key", step.place, "this step needs the number of players", example)
    elif not rules.player_counts:
        yield error("bad-value", place, "no number of players fits this", example)
    elif rules.player_counts[-1] > MOST_PLAYERS:
        yield too_large("too many players", MOST_PLAYERS, "Lower the number.").at(place)


def _check_step(step: Step) -> Iterator[Finding]:
    if (step.move is None) == (step.deal is None):
        remedy = "Write {move: {type: Food}, to: Supply} or {deal: 3, from: Supply}."
        yield error("bad-value", step.place, "a step takes either move or deal", remedy)
    elif step.deal is None and not step.to.text:
        yield error("missing-key", step.place, "a move needs 'to'", "Add to: and the name of a pile.")
    elif step.deal is not None and (step.count, step.per_player) != (None, None):
        remedy = "Remove it: the number after deal is already for each player."
        yield error("bad-value", step.place, "a deal takes no count or per_player", remedy)
    elif step.face_up and not step.to.text:
        remedy = "Add to: and the name of a pile, which then lies before each player."
        yield error("missing-key", step.place, "cards in a hand cannot be face up", remedy)
