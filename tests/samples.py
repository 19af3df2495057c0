"""Small fonts and pictures, made here so that the tests need no files."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont


def svg(body, width=100, height=100):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="0 0 {width} {height}">{body}</svg>'


def square(colour):
    return svg(f'<rect width="100" height="100" fill="{colour}"/>')


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def block_font(family, characters, *, height=700, cff=False, weight=400):
    """Return a font in which each character is a block, 0.8 em wide in a cell of 1 em."""
    names = {ord(char): f"u{ord(char):X}" for char in characters}
    order = [".notdef", "space", *names.values()]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap({32: "space", **names})
    glyphs = {}
    for name in order:
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if name != "space":
            pen.moveTo((100, 0))
            for point in ((100, height), (900, height), (900, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    style = "Bold" if weight > 500 else "Regular"
    builder.setupCFF(family, {}, glyphs, {}) if cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family}-{style}"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    whole.save(file := io.BytesIO())
    return file.getvalue()
