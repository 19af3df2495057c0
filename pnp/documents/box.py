"""The sheet from which a tuck box is cut and folded: that of the cards, or of the tokens."""

import math

from pnp.documents.box_marks import CUT, FOLD, GLUE, filled, glue_label, guides
from pnp.documents.box_panels import BoxPanels
from pnp.documents.captions import caption, ruler
from pnp.imposition.marks import lines, margins_of
from pnp.imposition.tuck_box import TONGUES, Inside, Net, deepest_on, laid_on, net_of
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.colour import WHITE
from pnp.model.deck import Deck
from pnp.model.face import Face, Group, Inset, Item, Stroke, page
from pnp.model.findings import Finding, Place, warning
from pnp.model.geometry import Box, Matrix, Size
from pnp.model.own_words import ENGLISH, OwnWords, phrase
from pnp.model.printing import Paper, PrintSettings
from pnp.model.units import MM, PAPER_SIZES, size_in_mm
from pnp.pages.flow import moved
from pnp.pages.palette import INK
from pnp.text.drawing import Style

_NOTE = Style(7.5, INK, valign="middle", line_height=1.3)
_STEPS = phrase("""\
1. Print on card at 100% (actual size).
2. Score the dashed lines, then cut the solid one.
3. Fold with the printed side out.
4. Glue the tab inside the other end.
5. Fold the flaps in, and tuck in the tongues.""")
_LOCKING_STEPS = phrase("""\
1. Print on card at 100% (actual size).
2. Score the dashed lines. Cut out the box and its slot.
3. Fold with the printed side out.
4. Glue the grey tab inside the other end.
5. Fold in the flaps, then tuck in the base.
6. Push the catch into the slot.""")
_LARGER_PAPERS = {"letter": ("legal", "tabloid", "a3"), "legal": ("tabloid", "a3")}


def paper_for(
    stem: str, inside: Inside, settings: PrintSettings, place: Place, stack: float = 0
) -> tuple[Paper | None, list[Finding]]:
    """Return the paper that was asked for; or, with a warning, a usual one that holds the box, if any.

    `stem` starts the name of its file, and `stack` is the height of any pile of cards in it.
    """
    if laid_on(settings.paper.size, settings.margin, inside):
        return settings.paper, []
    usual = _LARGER_PAPERS.get(settings.paper.name, ("a4", "a3", "tabloid"))
    name = next((name for name in usual if laid_on(PAPER_SIZES[name], settings.margin, inside)), None)
    width, height = (
        math.ceil((side + 2 * settings.margin) / MM) for side in net_of(inside, TONGUES[-1]).size
    )
    what = stem.replace("-", " ")
    message = f"the {what} needs paper of {width} x {height} mm, and does not fit {settings.paper.name}"
    message += f": it is drawn for {name} instead" if name else ": it is left out"
    remedy = f"Print {stem}-{name}.pdf on {name} paper" if name else f"Build with --paper {width}x{height}mm"
    remedy += f".{_if_thinner(inside, stack, settings)}" if stem == "box" else ", or write token_box: none."
    return Paper(name, PAPER_SIZES[name]) if name else None, [
        warning("box-too-large", place, message, remedy)
    ]


def _if_thinner(inside: Inside, stack: float, settings: PrintSettings) -> str:
    """Say how high a pile would have a box on the paper that was asked for, if any would."""
    deepest = deepest_on(settings.paper.size, settings.margin, inside)
    most = math.floor((deepest - (inside.depth - stack)) / MM)
    if most < 1:
        return ""
    cards = "folded cards" if settings.backs == "fold" else "cards"
    return (
        f"\nOr measure your pile of {cards}, which is taken to be {stack / MM:.0f} mm high. "
        f"Up to {most} mm fits {settings.paper.name}, as in box: {{stack: {most}mm}}"
    )


def box_page(box_panels: BoxPanels, deck: Deck, assets: Assets, settings: PrintSettings) -> Face:
    """The box must fit the paper of `settings`."""
    laid = laid_on(settings.paper.size, settings.margin, box_panels.inside, locks=deck.format > 1)
    assert laid
    net, size = laid
    area = size.box.centred(net.size)
    drawn = [
        *_printed(net, box_panels, settings.bleed),
        *guides(net.cut, net.folds, box_panels.colour),
        *([filled(net.lock.slot.corners, WHITE, CUT[1])] if net.lock else []),
        *_notes(net, assets, settings.bleed),
    ]
    items = [moved(drawn, area.x, area.y)]
    if margins := margins_of(size, area, settings.bleed):
        what = assets.words.say("Tuck box for {contents}", contents=described(box_panels, assets.words))
        text = f"{deck.name} {deck.version} · {what}"
        items += [caption(text, margins, assets), ruler(margins, assets)]
    return page(size, items)


def described(box_panels: BoxPanels, words: OwnWords = ENGLISH) -> str:
    width, height, depth = (round(side / MM, 1) * MM for side in box_panels.inside)
    measures = f"{round(width / MM, 1):g} x {size_in_mm(Size(height, depth))}"
    inside = words.say("{size} inside", size=words.measure(measures))
    held = [words.say("{n} card|{n} cards", n=box_panels.cards)] if box_panels.cards else []
    held += [words.say("{n} token|{n} tokens", n=box_panels.tokens)] if box_panels.tokens else []
    return f"{words.joined(held)}, {inside}"


def _printed(net: Net, box_panels: BoxPanels, bleed: float) -> list[Item]:
    panels = [
        Inset(box_panels.panels[name], Matrix(e=box.x, f=box.y), paths.rectangle(net.painted(name, bleed)))
        for name, box in net.panels.items()
    ]
    flaps = [
        filled(flap, box_panels.colour, Stroke(box_panels.colour, 2 * bleed, is_rounded=net.lock is not None))
        for flap in net.flaps
    ]
    # Glue holds better on bare paper; a sliver of colour is left along the fold, which shows on the corner.
    tab = Box.around(net.glue_tab)
    bare = Group((filled(net.glue_tab, GLUE),), clip=paths.rectangle(tab.inset(0, 0, 0, min(bleed, MM))))
    return [*flaps, *panels, bare]


def _notes(net: Net, assets: Assets, bleed: float) -> list[Item]:
    """The legend and the steps stand on the paper that is cut away."""
    clear = bleed + 1.5 * MM
    above, below = net.spare[0].inset(0, 0, clear, clear), net.spare[1].inset(clear, 0, 0, clear)
    # The catch leaves less room below.
    for_legend, for_steps = (below, above) if net.lock else (above, below)
    items = [glue_label(Box.around(net.glue_tab).inset(0, 0, 0, MM), assets), *_legend(for_legend, assets)]
    # The steps of a tiny box would be too small to read.
    if for_steps.width > 40 * MM and for_steps.height > 10 * MM:
        items += assets.label(assets.words.say(_LOCKING_STEPS if net.lock else _STEPS), for_steps, _NOTE)
    return items


def _legend(room: Box, assets: Assets) -> list[Item]:
    if min(room.size) < 3 * MM:
        return []
    items: list[Item] = []
    row, words = min(5 * MM, room.height / 2), assets.words
    for index, (name, stroke) in enumerate(((words.say("Cut"), CUT[1]), (words.say("Fold"), FOLD))):
        line = Box(room.x, room.centre[1] + (index - 1) * row, room.width, row)
        sample, y = min(12 * MM, line.width / 3), line.centre[1]
        items.append(lines([((line.x, y), (line.x + sample, y))], stroke))
        items += assets.label(name, line.inset(0, 0, 0, sample + 2 * MM), _NOTE)
    return items
