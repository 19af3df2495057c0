"""A deck and its faces in, and whose work they show out."""

from collections.abc import Iterable

import uharfbuzz as hb

from pnp.art.library import ArtLibrary
from pnp.model.credit import Credit
from pnp.model.face import Face, Font, Picture, Text, all_drawn
from pnp.model.names import excerpt
from pnp.model.pieces import LaidOutDeck
from pnp.text.families import BUILT_IN, FALLBACKS

_OPENMOJI = Credit("emoji", "OpenMoji", licence="CC BY-SA 4.0", url="https://openmoji.org")
#: Every font that comes with pnp is under it.
_FONT_LICENCE = "SIL Open Font License"
#: A font's own statement of its licence may run to pages. These are known by their names.
_WELL_KNOWN = (_FONT_LICENCE, "Apache License", "Ubuntu Font Licence", "MIT License")
_OWN_ICONS = Credit("icons", "pnp", licence="MIT License")


def credits_of(
    laid_out: LaidOutDeck, others: Iterable[Face], library: ArtLibrary, *, in_full: bool = False
) -> list[Credit]:
    """Return the manifest's credits, then those for the icon sets, emoji and fonts of pnp's that are shown.

    `others` are what is printed besides the components: the panels of the box, and the rulebook's pages.
    `in_full` adds pnp's own icons, and what the deck's other fonts say of themselves.
    """
    sides = (side for piece in laid_out.pieces for side in (piece.face, piece.back))
    pictures: set[str] = set()
    fonts: dict[str, Font] = {}
    for face in dict.fromkeys((*sides, *others)):
        for item in all_drawn(face.items):
            if isinstance(item, Picture):
                pictures.add(item.art.name)
            elif isinstance(item, Text):
                for run in item.runs:
                    font = run.words[0].font
                    fonts[font.key] = font
    of_fonts = sorted(filter(None, (_font_credit(font, in_full) for font in fonts.values())))
    by_family = {credit.title: credit for credit in of_fonts}
    own = (Credit("own", line) for line in laid_out.deck.credits)
    of_icons = [_OWN_ICONS] if in_full and any(map(library.icon_names.is_own, pictures)) else []
    return [*own, *_picture_credits(pictures, library), *of_icons, *by_family.values()]


def _picture_credits(names: set[str], library: ArtLibrary) -> list[Credit]:
    sets = {library.icon_names.set_of(name) for name in names}
    credits = sorted({icons.credit for icons in sets if icons})
    has_emoji = any(library.emoji(name) for name in names if not name.isascii())
    return [*credits, _OPENMOJI] if has_emoji else credits


def _font_credit(font: Font, in_full: bool) -> Credit | None:
    """pnp is sure of the licence only of those that come with it."""
    face, names = hb.Face(font.data, font.index), hb.OTNameIdPredefined
    stated = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or ""
    for family in (*BUILT_IN, *FALLBACKS):
        if family.name.replace(" ", "") == stated.replace(" ", ""):
            return Credit("font", family.name, face.get_name(names.DESIGNER) or "", _FONT_LICENCE)
    if not in_full or not stated:
        return None
    author, terms, link = (
        face.get_name(name) or "" for name in (names.DESIGNER, names.LICENSE, names.LICENSE_URL)
    )
    licence = next((name for name in _WELL_KNOWN if name in terms), excerpt(link, 100))
    return Credit("font", excerpt(stated, 60), excerpt(author, 100), licence)
