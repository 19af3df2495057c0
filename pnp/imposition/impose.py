"""The one way onto paper: build, lint and the preview all ask here what lies where."""

from collections.abc import Sequence

from pnp.imposition.grid import in_grids
from pnp.imposition.sheets import Sheet
from pnp.model.kinds import Strategy
from pnp.model.printing import PrintSettings
from pnp.model.stock import Stock


def impose(
    copies: Sequence[Stock], settings: PrintSettings, strategy: Strategy = "grid", backs: Sequence[str] = ()
) -> list[Sheet]:
    """Return the sheets that hold a copy of each stock in `copies`, or raise `DoesNotFit`.

    `backs` has a name for each copy's back, and copies whose names differ never share a cut.
    """
    if strategy == "grid":
        return in_grids(copies, settings, backs or [""] * len(copies))
    from pnp.imposition.counters import in_blocks
    from pnp.imposition.packing import in_rows, in_rows_between_marks, in_tight_rows

    if settings.is_for_machine:
        return in_rows_between_marks(copies, settings)
    if strategy == "tight":
        return in_tight_rows(copies, settings)
    return in_blocks(copies, settings) if settings.counters == "shared" else in_rows(copies, settings)
