"""All that a script can rely on, one fact a line. `promised.txt` holds the facts that have been promised.

    python -m tests.promises.surface

adds new facts to that file, and never removes one.
"""

import inspect
import json
import os
import tempfile
from contextlib import chdir
from pathlib import Path
from random import Random

import click
from click.testing import CliRunner

import pnp
import pnp.games
from pnp.cli import pnp as command_line
from pnp.games.check import prepare
from tests.promises.json_keys import command_keys, preview_routes
from tests.stages import rules_of

PROMISED = Path(__file__).with_name("promised.txt")

#: The members that docs/python.md and docs/engines.md name. Methods add their parameters.
MEMBERS = {
    "Deck": "name slug version distinct total cards reference tokens",
    "Card": "id name type count pile get",
    "Report": "name distinct total findings files ok as_json",
    "Finding": "code severity message remedy file line card card_ids",
    "DeckError": "findings",
    "Engine": "Settings CARDS STATES check set_up legal_moves apply view choose describe moves play deal pile"
    " next_turn say kit players rng seat turns outcome played states hands",
    "Kit": "settings counts cards rows needs cannot_play",
    "Move": "action cards target",
    "Outcome": "winner ending",
}


def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


def surface():
    """Run it in an empty folder."""
    return {*commands(command_line, "pnp"), *python_names(), *file_keys(), *command_keys(), *preview_routes()}


def commands(command, line):
    yield f"command {line}"
    context = click.Context(command)
    for parameter in command.params:
        for name in (*parameter.opts, *parameter.secondary_opts):
            yield from (f"command {line} {name} {fact}" for fact in _parameter_facts(parameter))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), f"{line} {name}")


def _parameter_facts(parameter):
    facts = parameter.to_info_dict()
    yield "is a switch" if facts.get("is_flag") else "takes a value"
    if not parameter.required:
        yield "is optional"
    if parameter.multiple or parameter.nargs == -1:
        yield "may be repeated"
    if isinstance(facts["default"], str | int):
        yield f"is {facts['default']} by default"
    if not facts.get("is_flag") and isinstance(facts.get("flag_value"), str | int):
        yield f"is {facts['flag_value']} when it stands alone"
    if parameter.envvar:
        yield f"follows {parameter.envvar}"
    yield from (f"accepts {choice}" for choice in getattr(parameter.type, "choices", ()))


def python_names():
    examples = _examples()
    for module in (pnp, pnp.games):
        for name in module.__all__:
            full, thing = f"{module.__name__}.{name}", getattr(module, name)
            yield f"python {full}"
            yield from _signature(full, thing)
            if inspect.isclass(thing):
                bases = [base for base in thing.__mro__ if base.__module__ == "builtins"]
                yield from (f"python {full} is a {base.__name__}" for base in bases if base is not object)
            for member in MEMBERS.get(name, "").split():
                if isinstance(examples[name], thing) and hasattr(examples[name], member):
                    yield f"python {full}.{member}"
                    if inspect.isroutine(value := getattr(examples[name], member)):
                        yield from _signature(f"{full}.{member}", value)


def _examples():
    deck = pnp.load_deck("tollkeepers")
    (_, engine, kit), _ = prepare(deck, rules_of(deck)[0])
    Path("bare.csv").write_text("Name\nOne\n", "utf-8")
    report = pnp.lint_deck(pnp.load_deck("bare.csv"))
    return {
        "Deck": deck,
        "Card": deck.cards[0],
        "Report": report,
        "Finding": report.findings[0],
        "DeckError": pnp.DeckError(),
        "Engine": engine(kit, 2, Random(0)),
        "Kit": kit,
        "Move": pnp.games.Move("play"),
        "Outcome": pnp.games.Outcome(0, "won"),
    }


def _signature(name, function):
    """Calls work while each parameter keeps its name, place and default, and none is newly needed."""
    parameters = _parameters(function)
    needed = [each.name for each in parameters if each.default is each.empty and not _is_variadic(each)]
    yield f"python {name} needs only ({', '.join(needed)})"
    for position, parameter in enumerate(parameters, 1):
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield f"python {name} takes any number of arguments"
        if _is_variadic(parameter):
            continue
        yield f"python {name}({parameter.name})"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"python {name}({parameter.name}) is argument {position}"
        if isinstance(parameter.default, str | int | float):
            yield f"python {name}({parameter.name}) is {parameter.default!r} by default"


def _parameters(function):
    """A class that passes further keywords on to its base takes the base's too."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:
        return []
    if inspect.isclass(function) and any(each.kind is each.VAR_KEYWORD for each in parameters):
        parameters += _parameters(function.__base__)
    return parameters


def _is_variadic(parameter):
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)


def file_keys():
    """The keys and choices of manifests, layouts and rules, from their JSON Schemas."""
    for kind in ("deck", "layout", "rules"):
        schema = json.loads(CliRunner().invoke(command_line, ["schema", kind]).stdout)
        yield from _schema_keys(schema, f"file {kind} ")
        for name, definition in schema["$defs"].items():
            yield from _schema_keys(definition, f"file {kind} {name}")


def _schema_keys(schema, path):
    if not isinstance(schema, dict):
        return
    yield from (f"{path} accepts {choice}" for choice in schema.get("enum", ()) if isinstance(choice, str))
    for name, inner in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from _schema_keys(inner, f"{path}.{name}")
    for inner in (*schema.get("anyOf", ()), schema.get("items")):
        yield from _schema_keys(inner, path)
    yield from _schema_keys(schema.get("additionalProperties"), f"{path}.*")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["PNP_SETTINGS"] = folder
        facts = surface()
    PROMISED.write_bytes("".join(f"{fact}\n" for fact in sorted(promised() | facts)).encode())
