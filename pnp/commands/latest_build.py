"""What a build leaves for `pnp printed`: word of its selection, and the command to run."""

from collections.abc import Sequence
from pathlib import Path

from pnp.commands.quoting import quoted
from pnp.model.deck import Deck
from pnp.model.names import key
from pnp.model.variant import Variant
from pnp.printed.selection import Selection
from pnp.project.paths import shown
from pnp.project.writing import Staging

#: Lies in a deck's output folder while its latest sheets are a selection, and holds that `--only`,
#: then a line for each `--where`.
_SELECTION = ".selection"


def note_selection(selection: Selection, variant: Variant, folder: Path, staging: Staging) -> None:
    """Leave word for `pnp printed` of whether these sheets are a selection."""
    if selection.words or variant.where:
        lines = [", ".join(selection.words), *map(str, variant.where)]
        staging.write(folder / _SELECTION, "\n".join(map(_in_one_line, lines)).encode())
    elif (folder / _SELECTION).exists():
        staging.remove(folder / _SELECTION)


def latest_selection(deck: Deck, output: Path) -> tuple[str, list[str]] | None:
    """Return the `--only` and `--where` of the latest sheets under `output`, if they lack any of the deck."""
    try:
        only, *where = (output / deck.slug / _SELECTION).read_text("utf-8", "replace").split("\n")
    except OSError:
        return None
    asked = {key(str(condition)) for condition in deck.variant.where}
    return (only, where) if only or (where and set(map(key, where)) != asked) else None


def _in_one_line(text: str) -> str:
    return " ".join(text.split())


def printed_command(deck: Deck, words: Sequence[str] = ()) -> str:
    """Return the command that records a deck, or some of its cards, from the current folder."""
    path = shown(deck.path.parent if deck.path.name == "deck.yaml" else deck.path)
    arguments = [
        *([] if path == "." else [path]),
        *deck.variant.arguments(),
        *(["--only", ", ".join(words)] if words else []),
    ]
    return " ".join(["pnp printed", *map(quoted, arguments)])
