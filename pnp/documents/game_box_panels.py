"""The sides of the two-part box, each laid out as a card is."""

from typing import NamedTuple

from pnp.art.library import ArtLibrary
from pnp.documents.box_panels import checked_panels, panel_fields, with_blank_faces
from pnp.documents.game_box_size import Fit, fit_of, measures
from pnp.imposition.tray import lid_for
from pnp.imposition.tuck_box import Inside
from pnp.layout.deck import DeckLayout
from pnp.model.colour import Colour, parse_colour
from pnp.model.deck import Card, Deck, GameBox, Value
from pnp.model.face import Face
from pnp.model.findings import Finding, error
from pnp.model.geometry import Size
from pnp.model.own_words import ENGLISH, OwnWords
from pnp.model.pieces import LaidOutDeck
from pnp.model.printing import Backs
from pnp.model.stock import Stock

GAME_BOX_ID, LAYOUT = "pnp.game-box", "game-box"
#: For each part: its large panel, the wall along its width, and the wall along its height.
PARTS = {"lid": ("top", "lid-side", "lid-end"), "tray": ("bottom", "tray-side", "tray-end")}
_SETTINGS = ("size", "wall", "sleeved", "layout")


class GameBoxPanels(NamedTuple):
    box: GameBox
    fit: Fit
    #: Of the hems.
    colour: Colour
    panels: dict[str, Face]

    def described(self, words: OwnWords = ENGLISH) -> str:
        inside = words.say("{size} inside", size=words.measure(measures(self.fit.inside)))
        folded = words.joined([each.described(words) for each in self.fit.folded])
        return words.say("{inside}, with {folded}", inside=inside, folded=folded) if folded else inside


def inside_of_part(part: str, box: GameBox, fit: Fit) -> Inside:
    return lid_for(fit.inside, box.wall) if part == "lid" else fit.inside


def lay_out_panels(
    box: GameBox, laid_out: LaidOutDeck, layout: DeckLayout, backs: Backs
) -> tuple[GameBoxPanels | None, list[Finding]]:
    """The deck must have a piece. The panels are the same on any paper."""
    fit, about_size = fit_of(box, laid_out, backs)
    if not fit:
        return None, about_size
    cards, about_fields = _as_cards(box, fit, laid_out, layout.assets.art)
    panels, about_panels = checked_panels(cards, box, (*_SETTINGS, "orientation"), layout)
    if value := box.fields.get("orientation"):
        remedy = "Remove it. For an upright lid, state a size that is higher than it is wide."
        about_fields.append(error("unknown-key", value.place, "a two-part box has no orientation", remedy))
    colour = parse_colour(cards["top"].fields["border"].text)
    return GameBoxPanels(box, fit, colour, panels), about_size + about_fields + about_panels


def game_box_cards(deck: Deck, layout: DeckLayout) -> dict[str, Card]:
    """Return the sides as `lay_out_panels` would draw them, without laying the whole deck out first."""
    if not deck.game_box or not (laid_out := with_blank_faces(deck, layout)).pieces:
        return {}
    fit, _ = fit_of(deck.game_box, laid_out, deck.print.backs)
    return _as_cards(deck.game_box, fit, laid_out, layout.assets.art)[0] if fit else {}


def _as_cards(
    box: GameBox, fit: Fit, laid_out: LaidOutDeck, library: ArtLibrary
) -> tuple[dict[str, Card], list[Finding]]:
    fields, findings = panel_fields(box.fields, laid_out, laid_out.pieces, library)
    shared = {"layout": Value(LAYOUT), **fields}
    shared.pop("orientation", None)
    cards = {}
    for part, names in PARTS.items():
        width, height, depth = inside_of_part(part, box, fit)
        sizes = (Size(width, height), Size(width, depth), Size(height, depth))
        for name, size in zip(names, sizes, strict=True):
            own = {**shared, "panel": Value(name)}
            cards[name] = Card(
                GAME_BOX_ID, "Two-part box", 1, box.place, own, {}, Stock(size, "square"), "panel"
            )
    return cards, findings
