"""What OLD means to `pnp diff`: another deck, or a git revision of the new one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.editions.conditions import is_in_edition, tests_of
from pnp.editions.narrowing import read_edition
from pnp.manifest.load import read_deck
from pnp.manifest.locate import locate_deck, manifest_in
from pnp.model.deck import Deck
from pnp.model.findings import NOWHERE, DeckError, Finding, Invalid, error, warning
from pnp.model.names import slug
from pnp.model.progress import announce
from pnp.model.variant import Variant
from pnp.printed.colours import printed_colours
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.project.revisions import Repository

_SUGGESTION = "Did you mean"


class OldFiles(NamedTuple):
    #: As it was typed.
    name: str
    #: The manifest, or the list that stands in for one.
    path: Path
    allowed: tuple[Path, ...]
    #: For a revision, where its project was copied to.
    copy: Path | None = None

    def renamed(self, findings: Iterable[Finding]) -> list[Finding]:
        """Have them name a revision's files as git does: `v1:deck.yaml`."""

        def in_revision(text: str) -> str:
            return text.replace(shown(self.copy) + os.sep, f"{self.name}:") if self.copy else text

        return [
            replace(
                each,
                place=each.place._replace(file=in_revision(each.file)),
                message=in_revision(each.message),
                remedy=in_revision(each.remedy),
            )
            for each in findings
        ]


class OldDeck(NamedTuple):
    deck: Deck
    project: Project
    #: Warnings that it lacks the edition or the language.
    findings: list[Finding]


@contextmanager
def old_files(name: str, new: Project) -> Iterator[OldFiles]:
    """A deck of that name comes first. A revision's files last until the block ends. Raises `DeckError`."""
    try:
        path = locate_deck(name)
    except DeckError as problem:
        no_deck = problem
    else:
        yield OldFiles(name, path, new.allowed)
        return
    with TemporaryDirectory(prefix="pnp-", ignore_cleanup_errors=True) as folder:
        try:
            files = _copy_revision(name, new, Path(folder).resolve() / "project")
        except Invalid as problem:
            raise _refusal(name, problem, no_deck) from None
        yield files


def _copy_revision(revision: str, new: Project, copy: Path) -> OldFiles:
    announce("Reading the old version")
    repository = Repository(new.folder)
    commit = repository.commit(revision)
    # A repository may hold just one of a project's decks. The art and layouts above it then have no past.
    is_whole = new.root.is_relative_to(repository.top)
    folder = new.root if is_whole else repository.top
    repository.copy_out(commit, folder, copy / folder.relative_to(new.root))
    shared = () if is_whole else (new.root / "art", new.root / "layouts")
    path = copy / new.folder.relative_to(new.root) / new.path.name
    if not path.is_file() and manifest_in(new.folder) == new.folder / new.path.name:
        path = manifest_in(path.parent) or path
    if not path.is_file():
        remedy = (
            "Choose a later revision. If the deck has moved since, compare it with a copy of the old one."
        )
        raise Invalid(f"{shown(new.path)} is not in the revision '{revision}'", remedy, "missing-file")
    return OldFiles(revision, path, (*new.allowed, *shared), copy)


def _refusal(name: str, problem: Invalid, no_deck: DeckError) -> DeckError:
    """Say why a name is neither a deck nor a revision, with the nearest of either."""
    if problem.code not in ("no-git", "no-repository", "unknown-revision"):
        return DeckError(problem.at(NOWHERE))
    if not problem.remedy.startswith(_SUGGESTION):
        if Path(name).suffix[1:].isalpha() or os.path.isdir(name):  # noqa: PTH112
            return no_deck
        if (near_deck := no_deck.findings[0].remedy).startswith(_SUGGESTION):
            problem.remedy = f"{near_deck}\n{problem.remedy}"
    if problem.code == "unknown-revision":
        return DeckError(problem.at(NOWHERE))
    message = f"there is no deck called '{name}', and it cannot be a revision, as {problem.message}"
    code = "no-git" if problem.code == "no-git" else "unknown-revision"
    return DeckError(error(code, NOWHERE, message, problem.remedy))


def read_old_deck(files: OldFiles, new: Deck, new_project: Project) -> OldDeck:
    """Read it in the new deck's edition and language, as far as it has them. Raises `DeckError`."""
    language, findings = new.variant.language, []
    try:
        deck, project = _read_whole(files, language, new_project)
    except DeckError as problem:
        if all(each.code != "unknown-language" for each in problem.findings):
            raise
        deck, project = _read_whole(files, "", new_project)
        message = f"the old version has no translation into '{language}', so its own words are compared"
        findings.append(warning("old-version", deck.place, message))
    if not (deck.has_manifest and new.has_manifest):
        # A list alone is called after its file, and its copy has to be called something else.
        deck = replace(deck, name=new.name)
    if not (name := new.variant.edition):
        return OldDeck(deck, project, findings)
    if edition := deck.editions.get(slug(name)):
        return OldDeck(read_edition(deck, edition, project), project, findings)
    tests = tests_of(deck, new.whole.editions[slug(name)].where)
    kept = tuple(card for card in deck.components if is_in_edition(card, tests))
    others = tuple(card for card in deck.components if not is_in_edition(card, tests))
    message = f"the old version has no edition '{name}', so the cards that would be in it are compared"
    findings.append(warning("old-version", deck.place, message))
    return OldDeck(replace(deck, components=kept, left_out=others), project, findings)


def _read_whole(files: OldFiles, language: str, new: Project) -> tuple[Deck, Project]:
    project = Project(files.path, files.allowed, Variant(language=language))
    # A print record is often kept out of git, and without one the types might get other colours.
    return read_deck(project, lambda: printed_colours(project) or printed_colours(new)), project
