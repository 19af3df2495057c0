"""What can be asked of `pnp release`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnp.model.printing import Paper, PrintSettings, parse_paper


@dataclass(frozen=True, kw_only=True)
class ReleaseOptions:
    """The options of `pnp release`, written as on the command line."""

    #: One, or several. With none, they are A4 and Letter.
    paper: str | Sequence[str] = ()

    def __post_init__(self) -> None:
        """Raises `ValueError` for an option that cannot be read."""
        self.papers()

    def papers(self) -> list[Paper]:
        names = [self.paper] if isinstance(self.paper, str) else self.paper or ("a4", "letter")
        return list(dict.fromkeys(map(parse_paper, names)))


def for_anyone(settings: PrintSettings, paper: Paper) -> PrintSettings:
    """Return the manifest's settings on this paper. A player has scissors, and no cutting machine."""
    return replace(settings, paper=paper, marks="ticks" if settings.is_for_machine else settings.marks)
