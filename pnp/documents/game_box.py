"""The sheets from which the lid and the tray of the two-part box are cut and folded."""

from collections.abc import Iterator

from pnp.documents.box_marks import GLUE, filled, glue_label, guides
from pnp.documents.captions import caption, ruler
from pnp.documents.game_box_panels import PARTS, GameBoxPanels, inside_of_part
from pnp.documents.tiled_sheets import Tiled, tiled_pages
from pnp.imposition.marks import margins_of
from pnp.imposition.tiles import tiled
from pnp.imposition.tray import TrayNet, tray_net
from pnp.layout.assets import Assets
from pnp.model import paths
from pnp.model.deck import Deck
from pnp.model.face import Face, Inset, Item, Stroke, page
from pnp.model.findings import DeckError, Invalid
from pnp.model.geometry import Box, Matrix
from pnp.model.own_words import phrase
from pnp.model.printing import PrintSettings
from pnp.model.stock import Stock
from pnp.model.units import MM
from pnp.pages.palette import INK
from pnp.text.drawing import Style

_BLEED, _OVERLAP = 1.5 * MM, 10 * MM
_NOTE = Style(7.5, INK, line_height=1.2)
_NAMES = {"lid": phrase("The box's lid"), "tray": phrase("The box's tray")}
_FIRST_STEP = {
    "lid": phrase("1. Print the lid on card, at 100%. Join any tiles."),
    "tray": phrase("1. Print the tray on card, at 100%. Join any tiles."),
}
_LATER_STEPS = (
    phrase("2. Score the dashed lines. Cut the solid one."),
    phrase("3. Fold, printed side out. Glue the tabs inside."),
    phrase("4. Fold the rims in, and glue them down."),
)
#: How each wall is turned, clockwise from the top of the net. A lid's hang down, and a tray's stand up.
_TURNS = {"lid": (180, 270, 0, 90), "tray": (0, 90, 180, 270)}


def game_box_pages(box: GameBoxPanels, deck: Deck, assets: Assets, settings: PrintSettings) -> list[Face]:
    """Return the lid's sheets, then the tray's. Raises `DeckError` if the paper is too small for tiles."""
    title, pages = f"{deck.name} {deck.version}".strip(), []
    for part in PARTS:
        net, name = unfolded(box, part, assets), assets.words.say(_NAMES[part])
        if sheet := _on_one_sheet(net, f"{title} · {name} · {box.described(assets.words)}", assets, settings):
            pages.append(sheet)
            continue
        try:
            tiling = tiled(net.stock, settings, _OVERLAP)
        except Invalid as problem:
            raise DeckError(problem.at(box.box.place)) from None
        pages += tiled_pages(Tiled(name, net, tiling), title, assets, _BLEED)
    return pages


def unfolded(box: GameBoxPanels, part: str, assets: Assets) -> Face:
    """Return the net of the `lid` or the `tray`, with its lines and its steps."""
    net = tray_net(inside_of_part(part, box.box, box.fit), box.box.wall)
    items = [
        *(filled(hem, box.colour, Stroke(box.colour, 2 * _BLEED, is_rounded=True)) for hem in net.hems),
        *_panels(net, box, part),
        # Glue holds better on bare paper.
        *(filled(tab, GLUE) for tab in net.tabs),
        *(glue_label(Box.around(tab), assets) for tab in net.tabs),
        *guides(net.cut, net.folds, box.colour),
    ]
    for corner, step in zip(net.spare, (_FIRST_STEP[part], *_LATER_STEPS), strict=True):
        items += assets.label(assets.words.say(step), corner.grown(-_BLEED - MM / 2), _NOTE)
    return Face(Stock(net.size, "square"), tuple(items), _BLEED)


def _panels(net: TrayNet, box: GameBoxPanels, part: str) -> Iterator[Item]:
    """A wall has bleed at its two ends, where nothing else is printed."""
    floor, side, end = (box.panels[name] for name in PARTS[part])
    for wall, turn in zip(net.walls, _TURNS[part], strict=True):
        if turn % 180:
            face, window = end, wall.inset(-_BLEED, 0, -_BLEED, 0)
        else:
            face, window = side, wall.inset(0, -_BLEED, 0, -_BLEED)
        yield Inset(face, Matrix.placing(face.size, wall, turn), paths.rectangle(window))
    yield Inset(floor, Matrix.placing(floor.size, net.floor), paths.rectangle(net.floor))


def _on_one_sheet(net: Face, text: str, assets: Assets, settings: PrintSettings) -> Face | None:
    """The page is turned whichever way holds the net. Return None if neither does."""
    paper = settings.paper.size
    size = paper if paper.is_landscape == net.size.is_landscape else paper.turned()
    area = size.box.centred(net.size)
    if min(area.x, area.y) < settings.margin - 0.01:
        return None
    items: list[Item] = [Inset(net, Matrix(e=area.x, f=area.y))]
    if margins := margins_of(size, area, _BLEED):
        items += [caption(text, margins, assets), ruler(margins, assets)]
    return page(size, items)
