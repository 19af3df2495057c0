"""`pnp translate`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.progress import showing_progress

if TYPE_CHECKING:
    from pnp.model.variant import Variant


@click.command(short_help="Gather a deck's words for a translator.")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@click.argument("code", metavar="CODE")
@options.variant
@options.allow
@options.as_json
@showing_progress()
def translate(
    decks: tuple[str, ...], code: str, variant: "Variant", allow: tuple[Path, ...], as_json: bool
) -> None:
    """Write every printed text of DECK to translations/CODE.csv, where CODE is a language such as de.

    Fill in its column target, and then build with --language CODE. Run this again after any change: it keeps
    what is translated, and marks what has changed. It covers all the deck's editions, unless --edition or
    --where says which texts to add.
    """
    from pnp.cli.running import finish, guarded
    from pnp.commands.report import Report
    from pnp.commands.translate import translate_deck
    from pnp.manifest.locate import default_decks
    from pnp.model.findings import DeckError
    from pnp.model.languages import parse_language

    with options.usage_errors():
        language = parse_language(code)
        if variant.language not in ("", language):
            raise ValueError(f"CODE is {language}, and --language names another. Leave that out.")
    where = list(map(str, variant.where))
    with guarded(as_json):
        reports = []
        for name in decks or map(str, default_decks()):
            try:
                reports.append(
                    translate_deck(name, language, allow=allow, edition=variant.edition, where=where)
                )
            except DeckError as problem:
                reports.append(Report(name=name, findings=problem.findings))
        finish(reports, as_json)
