"""Runs every check that needs the laid-out faces."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.faces.memo import once_per_face
from pnp.layout.blame import blame_back, blame_face
from pnp.lint.artwork import check_bleed, check_resolution
from pnp.lint.colour_vision import check_colour_vision
from pnp.lint.lettering import check_lettering
from pnp.lint.piles import check_backs
from pnp.model.face import Face, is_qr_code, marks
from pnp.model.findings import Finding, Place
from pnp.model.pieces import LaidOutDeck, Piece
from pnp.model.progress import with_progress

_FOLLOW_FROM_OVERFLOW = ("text-off-card", "outside-safe-zone", "text-overlap", "text-hidden", "low-contrast")


def preflight(laid_out: LaidOutDeck, known: Sequence[Finding]) -> Iterator[Finding]:
    """`known` is what laying the cards out brought up."""
    yield from check_pieces(with_progress(laid_out.pieces, "Checking card"), known, laid_out.deck.place)
    yield from check_backs(laid_out.of_kind("card"))
    yield from check_colour_vision(laid_out.of_kind("card"))


def check_pieces(pieces: Iterable[Piece], known: Sequence[Finding], deck_place: Place) -> Iterator[Finding]:
    """What merely follows from a `known` overflow is left out."""
    overflowing = {card for finding in known if finding.code == "text-overflow" for card in finding.card_ids}
    for piece in pieces:
        card = piece.card
        found = [blame_face(finding, card, card.all_fields) for finding in check_face(piece.face)]
        if "card" in card.back:
            found += [blame_face(finding, card, piece.back_fields) for finding in check_face(piece.back)]
        elif piece.back is not piece.face:
            found += [
                blame_back(each, card, piece.back_fields, deck_place) for each in check_face(piece.back)
            ]
        for finding in found:
            if finding.code not in _FOLLOW_FROM_OVERFLOW or card.id not in overflowing:
                yield finding


@once_per_face
def check_face(face: Face) -> tuple[Finding, ...]:
    drawn = list(marks(face.items))
    findings = (*check_lettering(face, drawn), *check_resolution(drawn), *check_bleed(face, drawn))
    if not any(is_qr_code(mark.item) for mark in drawn):
        return findings
    from pnp.lint.qr_codes import check_qr_codes

    return (*findings, *check_qr_codes(face, drawn))
