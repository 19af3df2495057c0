"""Which components a build prints: all of them, those that `--only` picks, or those that have changed."""

from typing import TYPE_CHECKING, NamedTuple

from pnp.commands.build_options import BuildOptions
from pnp.commands.latest_build import printed_command
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, error
from pnp.pipeline import Checked
from pnp.printed.selection import Selection, select

if TYPE_CHECKING:
    from pnp.commands.printed import Reprint


class PrintRun(NamedTuple):
    #: The copies of each piece, by its `whole_id`.
    counts: dict[str, int]
    selection: Selection
    reprint: "Reprint | None" = None

    @property
    def is_whole(self) -> bool:
        return not self.reprint and not self.selection.words and self.selection.within is None

    def opening(self) -> list[str]:
        """Return the lines that say what is printed."""
        lines = self.reprint.summary() if self.reprint else []
        if self.selection.words:
            lines.append(f"This is a selection, not the whole deck: {', '.join(self.selection.words)}.")
        if not self.counts:
            lines.append("Nothing to print" + ("." if self._alters_record else ": no card has changed."))
        return lines

    def closing(self, deck: Deck) -> list[str]:
        command = printed_command(deck, self.selection.words)
        return [f"When that is done, record it with: {command}"] if self._alters_record else []

    @property
    def _alters_record(self) -> bool:
        return bool(self.counts or self.reprint.to_take_out) if self.reprint else not self.is_whole


def print_run(checked: Checked, options: BuildOptions) -> PrintRun:
    """Raises `DeckError`."""
    only = [options.only] if isinstance(options.only, str) else options.only
    if options.changed:
        from pnp.commands.printed import plan_reprint

        reprint = plan_reprint(checked, only)
        return PrintRun({entry.id: entry.copies for entry in reprint.to_print}, reprint.selection, reprint)
    selection = select(only, checked.deck, pieces=checked.laid_out.pieces)
    pieces = filter(selection.takes_piece, checked.laid_out.pieces)
    counts = {piece.whole_id: piece.card.count for piece in pieces}
    if not counts or (checked.deck.cards and not only and not checked.laid_out.card_pieces):
        message = f"every card{' that --only picks' if only else ''} has a count of 0"
        raise DeckError(error("no-cards", checked.deck.place, message, "Give at least one a count."))
    return PrintRun(counts, selection)
