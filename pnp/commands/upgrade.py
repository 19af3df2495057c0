"""`pnp upgrade`: a project is converted to format 2, in place."""

from collections.abc import Sequence
from pathlib import Path

from pnp.commands.load import load_decks
from pnp.commands.report import Report
from pnp.model.deck import Deck
from pnp.model.findings import NOWHERE, DeckError, Invalid, error
from pnp.model.variant import Variant
from pnp.pipeline import load
from pnp.project.paths import shipped, shown
from pnp.project.project import Project
from pnp.project.saving import FileChange, changed_meanwhile, save_files
from pnp.upgrade.manifest import Conversion
from pnp.upgrade.plan import plan_upgrade

_AGAIN = "Run pnp upgrade again."


def upgrade_deck(deck: Deck) -> Report:
    """Convert a deck's files, as they are now, to format 2. Raises `DeckError`, having written nothing.

    It is always the whole project that is converted, whichever of its cards `deck` holds.
    """
    project = Project(deck.path, deck.allowed)
    deck = load(project)
    if deck.path.resolve().is_relative_to(shipped() / "decks"):
        remedy = f"Make a copy of your own with: pnp new my-game --from {deck.path.parent.name}"
        raise DeckError(
            error("shipped-deck", deck.place, f"{deck.name} comes with pnp, and is not changed", remedy)
        )
    report = Report.of(deck, ())
    if deck.format > 1:
        report.summary = ["Already in format 2."]
        report.details["upgrade"] = _details(Conversion((), is_unlisted=False, kept=frozenset()))
        return report
    upgrade = plan_upgrade(deck, project, project.read_bytes)
    _write(upgrade.files, project)
    report.files = [Path(shown(path)) for path in upgrade.files]
    report.summary = upgrade.summary()
    report.details["upgrade"] = _details(upgrade.conversion)
    return report


def upgrade_decks(names: Sequence[str], allow: Sequence[Path], variant: Variant = Variant()) -> list[Report]:
    """Each deck is converted, or left as it is, on its own."""
    reports = []
    for loaded in load_decks(names, allow, variant):
        try:
            reports.append(loaded if isinstance(loaded, Report) else upgrade_deck(loaded.deck))
        except DeckError as problem:
            assert not isinstance(loaded, Report)
            reports.append(Report.of(loaded.deck, problem.findings))
    return reports


def _write(files: dict[Path, bytes], project: Project) -> None:
    try:
        changes = [FileChange(path.resolve(), project.read_bytes(path), new) for path, new in files.items()]
        if changed := next(filter(project.has_file_changed, files), None):
            raise changed_meanwhile(changed, _AGAIN)
        save_files(changes, _AGAIN)
    except Invalid as problem:
        problem.code = "write-failed"
        raise DeckError(problem.at(NOWHERE)) from None


def _details(conversion: Conversion) -> dict[str, list[str]]:
    files = {"escaped": conversion.escaped, "kept": conversion.kept}
    in_order = {name: sorted(Path(file).as_posix() for file in each) for name, each in files.items()}
    return {"moved": list(conversion.moved), **in_order}
