"""Reports as people, scripts and GitHub read them."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import click

from pnp.cli.terminal import plain, say, say_json, write_line
from pnp.commands.report import Report
from pnp.model.findings import Finding
from pnp.model.names import counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_ANNOTATIONS = {"error": "error", "warning": "warning", "note": "notice"}


def show(reports: Sequence[Report], as_json: bool, *, findings_to_stderr: bool = True) -> None:
    if as_json:
        say_json({"decks": [report.as_json() for report in reports]}, indent=2)
        return
    for report in reports:
        for finding in report.findings:
            _show_finding(finding, findings_to_stderr)
        if report.name:
            name = plain(report.name)
            write_line(plain(_headline(report)).replace(name, click.style(name, bold=True), 1))
        # An export may write thousands.
        files = report.files if len(report.files) <= 8 else [os.path.commonpath(report.files) + os.sep]
        if report.variant.where and report.files:
            say(f"  This is a selection, not the whole deck: {report.variant.selection}.")
        for line in (*report.summary, *map(str, files)):
            say(f"  {line}".rstrip())


def annotate(reports: Sequence[Report]) -> None:
    """Print findings as GitHub Actions workflow commands, which show beside their lines."""
    for finding in (finding for report in reports for finding in report.findings):
        properties = {"file": finding.file.replace(os.sep, "/"), "line": finding.line, "title": finding.code}
        stated = ",".join(
            f"{name}={_escaped(plain(str(value)), ':,')}" for name, value in properties.items() if value
        )
        lines = [
            f"{finding.card + ': ' if finding.card else ''}{finding.message}",
            *finding.remedy.splitlines(),
        ]
        text = "\n".join(map(plain, lines))
        write_line(f"::{_ANNOTATIONS[finding.severity]} {stated}::{_escaped(text)}")


def _show_finding(finding: Finding, to_stderr: bool) -> None:
    tag = f"{finding.severity}[{finding.code}]"
    first_line = plain(str(replace(finding, remedy="")))
    write_line(first_line.replace(tag, click.style(tag, _COLOURS[finding.severity], bold=True), 1), to_stderr)
    for line in finding.remedy.splitlines():
        say(f"  {line}", to_stderr)


def _headline(report: Report) -> str:
    severities = Counter(finding.severity for finding in report.findings)
    parts = (
        [f"{counted(report.total, 'card')}, {report.distinct:,} distinct"]
        if report.distinct or report.ok
        else []
    )
    parts += [counted(severities[kind], kind) for kind in ("error", "warning") if severities[kind]]
    variant = f" ({report.variant.label})" if report.variant.label else ""
    return f"{report.name}{variant}: {'; '.join(parts)}"


def _escaped(text: str, more: str = "") -> str:
    return re.sub(f"[%\r\n{more}]", lambda match: f"%{ord(match[0]):02X}", text)
