"""`pnp playtest`: bots play the deck. No card is laid out."""

from dataclasses import dataclass, replace
from pathlib import Path

from pnp.commands.load import project_of
from pnp.commands.printouts import Printout
from pnp.commands.report import Report
from pnp.commands.report_pdf import write_report_pdf
from pnp.games.compare import compare
from pnp.games.playtest import playtest, replay
from pnp.games.results import Results
from pnp.games.runner import Bot
from pnp.games.tables import overview, result_tables
from pnp.layout.assets import Assets
from pnp.lint.report import grouped, silenced
from pnp.lint.rules import check_against_rules
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.names import tabulated
from pnp.model.progress import announce
from pnp.project.project import Project
from pnp.project.writing import Staging
from pnp.rules.schema import Rules

# A playtest is for trying what differs from the rulebook. Set-up is checked again as it is played.
_WORTH_TRYING = (
    *("total-mismatch", "missing-card", "unexpected-card", "rules-conflict"),
    *("border-mismatch", "table-mismatch", "table-gap", "setup-fails"),
)


@dataclass(frozen=True, kw_only=True)
class PlaytestOptions:
    players: int | None = None
    games: int = 1000
    seed: int = 0
    bot: Bot = "sensible"
    #: The number of the one game to tell.
    replay: int | None = None


@dataclass(frozen=True)
class Playable:
    deck: Deck
    project: Project
    rules: Rules | None
    findings: tuple[Finding, ...]


def check_for_play(deck: Deck, project: Project) -> Playable:
    rules, found = check_against_rules(deck, project)
    findings = (replace(each, severity="warning") if each.code in _WORTH_TRYING else each for each in found)
    return Playable(deck, project, rules, grouped(silenced(findings, deck)))


def write_playtest(
    playable: Playable, staging: Staging, output: Path, options: PlaytestOptions, against: Deck | None = None
) -> Report:
    from pnp.documents.playtest import playtest_pages

    deck, report = playable.deck, Report.of(playable.deck, playable.findings)
    if options.replay:
        report.summary = report.details["replay"] = replay(
            deck,
            playable.rules,
            players=options.players,
            game=options.replay,
            seed=options.seed,
            bot=options.bot,
        )
        return report
    results = _played(playable, options)
    report.details["playtest"] = details = results.as_json()
    differences = []
    if against:
        other = check_for_play(against, project_of(against))
        if has_errors(other.findings):
            raise DeckError(*other.findings)
        report.findings = tuple(dict.fromkeys((*report.findings, *other.findings)))
        others = _played(other, replace(options, players=results.players))
        differences = compare(results, others)
        details |= {"against": others.as_json(), "differences": [each.as_json() for each in differences]}
    report.summary = overview(results)
    tables = result_tables(results, differences)
    for table in tables:
        report.summary += [
            "",
            table.title,
            *tabulated([table.headings, *table.rows], "<" + ">" * (len(table.headings) - 1)),
        ]
    report.summary.append("")
    pages = playtest_pages(deck, Assets(deck, playable.project), results, tables)
    printout = Printout("playtest.pdf", f"{deck.name}: playtest", pages, [])
    write_report_pdf(printout, deck, report, staging, output)
    return report


def _played(playable: Playable, options: PlaytestOptions) -> Results:
    announce("Playing")
    deck, rules = playable.deck, playable.rules
    return playtest(
        deck, rules, players=options.players, games=options.games, seed=options.seed, bot=options.bot
    )
