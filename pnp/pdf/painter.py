"""Faces become PDF content. Each distinct face, picture and font is stored once, and used by reference."""

import hashlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from pnp.model.colour import Colour
from pnp.model.face import (
    SLANT,
    THICKENING,
    Face,
    Font,
    Gradient,
    Group,
    Inset,
    Item,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
    Word,
)
from pnp.model.geometry import IDENTITY, Box, Matrix
from pnp.pdf.file import PdfFile
from pnp.pdf.fonts import EmbeddedFont, with_rises
from pnp.pdf.pictures import Pending, PictureUse, write_pictures, write_pixels
from pnp.pdf.shadings import shading
from pnp.pdf.syntax import number, numbers, outline, rgb, string, transform
from pnp.text.underlines import underline

if TYPE_CHECKING:
    from pnp.art.encoding import Encoded

#: Gives a colour's numbers: three for RGB, or four for CMYK.
Inks = Callable[[Colour], tuple[float, ...]]

# A faded group is bounded by its page or face, not by itself.
_ANYWHERE = Box(-15000, -15000, 30000, 30000)


class _Resources:
    """What one form or page refers to: names by kind, each with its entry."""

    def __init__(self) -> None:
        self.entries: dict[str, dict[str, str]] = {}

    def use(self, kind: str, number: int) -> str:
        name = f"/{kind[0]}{number}"
        self.entries.setdefault(kind, {})[name] = f"{name} {number} 0 R"
        return name

    def __str__(self) -> str:
        kinds = [f"/{kind}<<{''.join(names.values())}>>" for kind, names in self.entries.items()]
        return f"<<{''.join(kinds)}>>"


class Painter:
    def __init__(self, file: PdfFile, max_dpi: float | None, inks: Inks = rgb) -> None:
        self._file, self._max_dpi, self._inks = file, max_dpi, inks
        self._faces: dict[Face, int] = {}
        self._shared: dict[bytes, int] = {}
        self._fonts: dict[str, tuple[EmbeddedFont, int]] = {}
        self._words: dict[Word, str] = {}
        self._fills: dict[Colour, str] = {}
        self._pictures: dict[str, PictureUse] = {}

    def content(self, items: Iterable[Item]) -> tuple[str, str]:
        """Return the operators that draw `items`, with y running down, and their resource dictionary."""
        resources = _Resources()
        return self._items(items, resources), str(resources)

    def finish(self) -> None:
        """Write the fonts and pictures, now that all their uses are known."""
        for font, at in self._fonts.values():
            font.write(self._file, at)
        write_pictures(self._file, self._pictures.values(), self._max_dpi)

    def supply(self, picture: Pending, pixels: "Encoded") -> int:
        return write_pixels(self._file, self._pictures.pop(picture.key).number, pixels)

    def _items(self, items: Iterable[Item], resources: _Resources) -> str:
        drawn = []
        for item in items:
            if isinstance(item, Text):
                drawn.append(self._text(item, resources))
            elif isinstance(item, Shape):
                drawn.append(self._shape(item, resources))
            elif isinstance(item, Picture):
                drawn.append(self._picture(item, resources))
            elif isinstance(item, Group):
                drawn.append(self._group(item, resources))
            elif isinstance(item, Shadow):
                # It paints a small PDF of its own, and so imports this module.
                from pnp.pdf.shadows import shadow_as_items

                drawn.append(self._items(shadow_as_items(item), resources))
            else:
                drawn.append(self._inset(item, resources))
        return "\n".join(drawn)

    def _inset(self, inset: Inset, resources: _Resources) -> str:
        face = inset.face
        if face not in self._faces:
            self._faces[face] = self._form(face.items, face.size.box.grown(face.bleed))
        clip = f"{outline(inset.clip)} W n " if inset.clip else ""
        return f"q {clip}{transform(inset.matrix)} {resources.use('XObject', self._faces[face])} Do Q"

    def _group(self, group: Group, resources: _Resources) -> str:
        start = "q " if group.matrix is IDENTITY else f"q {transform(group.matrix)} "
        if group.clip:
            start += f"{outline(group.clip)} W n "
        if group.opacity >= 1:
            return f"{start}{self._items(group.items, resources)} Q"
        form = self._form(group.items, _ANYWHERE, "/Group<</S/Transparency/I true/CS/DeviceRGB>>")
        return f"{start}{self._alpha('ca', group.opacity, resources)}{resources.use('XObject', form)} Do Q"

    def _form(self, items: Iterable[Item], box: Box, extra: str = "") -> int:
        content, resources = self.content(items)
        return self._once(f"{_form_head(box)}/Resources {self._once(resources)} 0 R{extra}>>", content)

    def _once(self, head: str, content: str | None = None) -> int:
        stream = None if content is None else content.encode("ascii")
        # Keeping the content itself would keep the whole file in memory.
        digest = hashlib.sha256(head.encode() + (stream or b"")).digest()
        if digest not in self._shared:
            self._shared[digest] = self._file.add(head, stream)
        return self._shared[digest]

    def _picture(self, picture: Picture, resources: _Resources) -> str:
        art, box = picture.art, picture.box
        if (use := self._pictures.get(art.key)) is None:
            use = self._pictures[art.key] = PictureUse(art, self._file.reserve())
        # A stretched picture needs the pixels of its more stretched direction.
        use.widest = max(use.widest, box.width, box.height * art.size.width / art.size.height)
        return f"q {_placing(box)} cm {resources.use('XObject', use.number)} Do Q"

    def _shape(self, shape: Shape, resources: _Resources) -> str:
        path, fill = outline(shape.path), shape.fill
        drawn = ""
        if isinstance(fill, Gradient):
            drawn = f"q {path} W n {self._gradient(fill, shape.box, resources)} Q "
        elif fill and fill.alpha:
            drawn = f"q {self._fill(fill, resources)} {path} f Q "
        if shape.stroke and shape.stroke.colour.alpha and shape.stroke.width:
            drawn += f"q {self._stroke(shape.stroke, resources)} {path} S Q"
        return drawn

    def _gradient(self, gradient: Gradient, box: Box, resources: _Resources) -> str:
        mask = ""
        if any(colour.alpha < 1 for _, colour in gradient.stops):
            cover = shading(gradient, "DeviceGray", lambda colour: (colour.alpha,))
            group = "/Group<</S/Transparency/CS/DeviceGray>>"
            form = self._once(f"{_form_head(box)}/Resources<</Shading<</S {cover}>>>>{group}>>", "/S sh")
            mask = (
                resources.use("ExtGState", self._once(f"<</SMask<</S/Luminosity/G {form} 0 R>>>>")) + " gs "
            )
        space = "DeviceRGB" if len(self._inks(gradient.stops[0][1])) == 3 else "DeviceCMYK"
        return f"{mask}{resources.use('Shading', self._once(shading(gradient, space, self._inks)))} sh"

    def _fill(self, colour: Colour, resources: _Resources) -> str:
        if (paint := self._fills.get(colour)) is None:
            parts = self._inks(colour)
            paint = self._fills[colour] = f"{numbers(parts)} {'rg' if len(parts) == 3 else 'k'}"
        return self._alpha("ca", colour.alpha, resources) + paint

    def _stroke(self, stroke: Stroke, resources: _Resources) -> str:
        parts = self._inks(stroke.colour)
        dash = f" [{numbers(stroke.dash)}] 0 d" if any(stroke.dash) else ""
        paint = f"{numbers(parts)} {'RG' if len(parts) == 3 else 'K'}"
        style = f"{number(stroke.width)} w{dash}{' 1 j' if stroke.is_rounded else ''}"
        return f"{self._alpha('CA', stroke.colour.alpha, resources)}{paint} {style}"

    def _alpha(self, entry: str, alpha: float, resources: _Resources) -> str:
        return (
            ""
            if alpha >= 1
            else resources.use("ExtGState", self._once(f"<</{entry} {number(alpha)}>>")) + " gs "
        )

    def _text(self, text: Text, resources: _Resources) -> str:
        if not text.runs:
            return ""
        halo = ""
        if text.outline:
            # The letters cover half its width. It stands for no text, so that a search finds them once.
            stroke = self._stroke(text.outline._replace(width=2 * text.outline.width), resources)
            runs = self._runs(text, resources, False)
            halo = f"q {stroke} 1 j/Span<</ActualText()>>BDC BT 1 Tr {runs} ET EMC Q "
        letters = f"BT {self._runs(text, resources, True)} ET"
        if any(run.angle for run in text.runs):
            # Letters that each lie at their own angle would not be read as words.
            letters = f"/Span<</ActualText{string(text.text)}>>BDC {letters} EMC"
        rules = (
            "".join(f" {outline(underline(run, text.size))} f" for run in text.runs)
            if text.underlined
            else ""
        )
        return f"{halo}q {self._fill(text.colour, resources)} {letters}{rules} Q"

    def _runs(self, text: Text, resources: _Resources, filling: bool) -> str:
        drawn, words = [], self._words
        current: Font | None = None
        for x, y, run, angle in text.runs:
            font = run[0].font
            if font is not current:
                embedded, at = self._font(font)
                drawn.append(f"{resources.use('Font', at)} {number(text.size)} Tf")
                if filling and font.thickened:
                    drawn.append(
                        f"{self._stroke(Stroke(text.colour, text.size * THICKENING), resources)} 2 Tr"
                    )
                elif filling and current and current.thickened:
                    drawn.append("0 Tr")
                current = font
            shown = "".join([words.get(word) or self._encode(word, embedded) for word in run])
            shown = shown.replace("><", "")
            if "\0" in shown:
                shown = with_rises(shown, text.size)
            drawn.append(f"{_text_matrix(x, y, angle, font.slanted)} Tm[{shown}]TJ")
        return " ".join(drawn)

    def _encode(self, word: Word, font: EmbeddedFont) -> str:
        encoded = self._words[word] = font.encode(word)
        return encoded

    def _font(self, font: Font) -> tuple[EmbeddedFont, int]:
        if font.key not in self._fonts:
            self._fonts[font.key] = EmbeddedFont(font), self._file.reserve()
        return self._fonts[font.key]


@lru_cache(maxsize=64)
def _form_head(box: Box) -> str:
    return f"<</Type/XObject/Subtype/Form/BBox[{numbers((box.x, box.y, box.right, box.bottom))}]"


@lru_cache(maxsize=1024)
def _text_matrix(x: float, y: float, angle: float, is_slanted: bool) -> str:
    """Most lines start where those of other cards do."""
    slant = SLANT if is_slanted else 0
    turn = f"1 0 {slant} -1"
    if angle:
        turn = numbers(Matrix(1, 0, slant, -1).then(Matrix.turning(angle, (0, 0)))[:4])
    return f"{turn} {number(x, 2)} {number(y, 2)}"


@lru_cache(maxsize=256)
def _placing(box: Box) -> str:
    return numbers((box.width, 0, 0, -box.height, box.x, box.bottom))
