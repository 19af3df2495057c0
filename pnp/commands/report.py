"""What a command gives back for one deck."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.model.deck import Deck
from pnp.model.findings import Finding, has_errors
from pnp.model.variant import Variant


@dataclass(kw_only=True)
class Report:
    """What a command found in one deck, and what it wrote."""

    name: str
    #: These two leave out reference cards and tokens.
    distinct: int = 0
    total: int = 0
    variant: Variant = Variant()
    findings: tuple[Finding, ...] = ()
    files: list[Path] = field(default_factory=list)
    #: Lines for a person to read.
    summary: list[str] = field(default_factory=list)
    #: What a command adds to the JSON, such as `reprint`.
    details: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, deck: Deck, findings: tuple[Finding, ...]) -> "Report":
        return cls(
            name=deck.name, distinct=deck.distinct, total=deck.total, variant=deck.variant, findings=findings
        )

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.variant.as_json(),
            "distinct": self.distinct,
            "total": self.total,
            "files": [path.as_posix() for path in self.files],
            "findings": [finding_as_json(finding) for finding in self.findings],
            **self.details,
        }


def finding_as_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": f"{finding.message}\n{finding.remedy}".strip(),
        "file": finding.file.replace(os.sep, "/") or None,
        "line": finding.line,
        "sheet": finding.place.sheet or None,
        "card": finding.card,
        "card_ids": list(finding.card_ids),
    }
