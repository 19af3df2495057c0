"""`pnp pull`: fresh copies of the lists that have links."""

from collections.abc import Sequence
from pathlib import Path

from pnp.commands.load import load_decks
from pnp.commands.report import Report
from pnp.manifest.locate import locate_deck
from pnp.manifest.pull import pull_deck
from pnp.model.findings import DeckError
from pnp.model.progress import announce
from pnp.model.variant import Variant
from pnp.project.paths import shown


def pull_links(name: str, allow: Sequence[Path], variant: Variant = Variant()) -> Report:
    announce("Fetching the lists")
    try:
        pulled = pull_deck(locate_deck(name))
    except DeckError as problem:
        return Report(name=name, variant=variant, findings=problem.findings)
    # The new totals show at a glance whether the link leads to the right tab.
    [loaded] = load_decks([name], allow, variant)
    deck = loaded if isinstance(loaded, Report) else loaded.deck
    # Every link is fetched whatever the variant, but one that is misspelt must not pass.
    about_variant = loaded.findings if isinstance(loaded, Report) and variant != Variant() else ()
    return Report(
        name=pulled.name,
        distinct=deck.distinct,
        total=deck.total,
        variant=variant,
        findings=(*pulled.findings, *about_variant),
        files=[Path(shown(path)) for path in pulled.updated],
        summary=[f"{shown(path)} is up to date" for path in pulled.unchanged],
    )
