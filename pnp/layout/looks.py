"""The sides of one version of a deck, laid out to be compared with another's."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pnp.analysis.changes.looks import FaceOrBack, SideLook
from pnp.layout.deck import DeckLayout
from pnp.layout.inheritance import read_layout
from pnp.layout.lay_out import LayoutOptions
from pnp.layout.lookup import find_layout
from pnp.model.deck import Card, Deck, Fields
from pnp.model.findings import DeckError, Finding, Invalid
from pnp.project.project import Project

#: With one of these errors, a side still shows all that the designer put on it.
_OF_FIT = ("text-overflow", "no-room", "missing-glyph")


class DeckLooks:
    def __init__(self, deck: Deck, project: Project) -> None:
        self._deck, self._project = deck, project
        self._layout = DeckLayout(deck, project, LayoutOptions(fingerprints=True))
        self.assets = self._layout.assets
        #: Of the sides that have been asked for.
        self.findings = list(self.assets.findings)
        self._ids = {card.id for card in (*deck.components, *deck.left_out)}
        self._looks: dict[tuple[Card, FaceOrBack], SideLook] = {}
        self._layout_text = cache(self._read_layout_text)

    def of(self, card: Card, side: FaceOrBack) -> SideLook:
        if (card, side) not in self._looks:
            self._looks[card, side], findings = self._laid_out(card, side)
            self.findings += findings
        return self._looks[card, side]

    def with_fields_of(self, card: Card, other: Card, side: FaceOrBack) -> SideLook | None:
        """Return None if `other` has a field, or names a file or a card, that this version lacks."""
        written = {name: value for name, value in other.fields.items() if value.is_written}
        if (
            card.role != other.role
            or not written.keys() <= {*self._deck.labels, *card.fields}
            or ("card" in other.back and other.back["card"].text not in self._ids)
        ):
            return None
        stand_in = replace(
            other,
            id=card.id,
            numbered_id=other.numbered_id or other.id,
            fields={**other.fields, **_chosen_by_pnp(card, other), **written},
        )
        look, findings = self._laid_out(stand_in, side)
        return look if look.is_whole and not any(each.code == "missing-art" for each in findings) else None

    def _laid_out(self, card: Card, side: FaceOrBack) -> tuple[SideLook, list[Finding]]:
        is_back = side == "back"
        try:
            faces, findings = self._layout.backs(card) if is_back else self._layout.faces(card)
        except DeckError as problem:
            faces, findings = [], list(problem.findings)
        name = self._layout.layout_name(card, back=is_back).text
        has_layout = not name or self._layout.layout_of(card, back=is_back) is not None
        faults = (each for each in findings if each.severity == "error" and each.code not in _OF_FIT)
        is_whole = bool(faces) and has_layout and not any(faults)
        return SideLook(tuple(faces), name, self._layout_text(name), is_whole), findings

    def _read_layout_text(self, name: str) -> str:
        try:
            layout, _ = read_layout(find_layout(name, self._project), self._project)
            return "\n".join(self._project.read_text(Path(file))[0] for file in layout.formats if file)
        except (Invalid, DeckError):
            return ""


def _chosen_by_pnp(card: Card, other: Card) -> Fields:
    """A type's colour is this version's, and so is the list on a divider."""
    is_alike = card.type == other.type
    return {name: value for name, value in card.fields.items() if is_alike and not value.is_written}
