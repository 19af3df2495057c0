"""Fonts are embedded as Type 0 subsets, with a map back to Unicode so that the text can be searched."""

import hashlib
import re

import uharfbuzz as hb

from pnp.model.face import Cluster, Font, Glyph, Word
from pnp.model.findings import NOWHERE, DeckError, error
from pnp.pdf.file import PdfFile
from pnp.pdf.syntax import number, numbers, string, utf16
from pnp.text.shaping import harfbuzz_font

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Collects the glyphs that are drawn. Glyphs keep their numbers in the subset."""

    def __init__(self, font: Font) -> None:
        self.font = font
        self._harfbuzz = harfbuzz_font(font)
        self._per_mille = 1000 / self._harfbuzz.face.upem
        self._widths: dict[int, int] = {}
        self._texts: dict[int, str] = {}
        self._encoded: dict[Cluster, str] = {}

    def encode(self, word: Word) -> str:
        """Return a word as it stands inside a TJ array. A rise stands as `\\0ems\\0`, for `with_rises`."""
        letters = [self._encoded.get(cluster) or self._encode_anew(cluster) for cluster in word.clusters]
        if word.is_spaced:
            return self._encode_cluster(
                word.text, tuple(each for _, glyphs in word.clusters for each in glyphs)
            )
        return "".join(letters)

    def _encode_anew(self, cluster: Cluster) -> str:
        encoded = self._encoded[cluster] = self._encode_cluster(*cluster)
        return encoded

    def _encode_cluster(self, text: str, glyphs: tuple[Glyph, ...]) -> str:
        drawn = ""
        for glyph in glyphs:
            if glyph.id not in self._widths:
                self._widths[glyph.id] = round(self._harfbuzz.get_glyph_h_advance(glyph.id) * self._per_mille)
            before = -glyph.dx * 1000
            after = self._widths[glyph.id] - glyph.advance * 1000 - before
            shown = f"{_shift(before)}<{glyph.id:04x}>{_shift(after)}"
            drawn += f"]TJ \0{glyph.dy}\0 Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown
        if len(glyphs) == 1 and self._texts.setdefault(glyphs[0].id, text) == text:
            return drawn
        return f"]TJ/Span<</ActualText{string(text)}>>BDC[{drawn}]TJ EMC["

    def write(self, file: PdfFile, at: int) -> None:
        face = self._subset()
        name = self._harfbuzz.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        digest = hashlib.sha256(f"{self.font.key}{sorted(self._widths)}".encode()).digest()
        name = (
            "".join(chr(65 + byte % 26) for byte in digest[:6])
            + "+"
            + (re.sub(r"[^A-Za-z0-9-]", "", name) or "Font")
        )
        if "CFF " in face.table_tags:
            program = file.add("<</Subtype/CIDFontType0C>>", face.reference_table("CFF ").data)
            file_entry, kind = f"/FontFile3 {program} 0 R", "/CIDFontType0"
        else:
            program = file.add(f"<</Length1 {len(face.blob.data)}>>", face.blob.data)
            file_entry, kind = f"/FontFile2 {program} 0 R", "/CIDFontType2/CIDToGIDMap/Identity"
        extents = self._harfbuzz.get_font_extents("ltr")
        ascent, descent = extents.ascender * self._per_mille, extents.descender * self._per_mille
        descriptor = file.add(
            f"<</Type/FontDescriptor/FontName/{name}/Flags 4/ItalicAngle 0/CapHeight 700/StemV 80"
            f"/FontBBox[{numbers((-1000, descent, 2000, ascent))}]"
            f"/Ascent {number(ascent)}/Descent {number(descent)}{file_entry}>>"
        )
        widths = "".join(f"{glyph}[{width}]" for glyph, width in sorted(self._widths.items()))
        descendant = file.add(
            f"<</Type/Font/Subtype{kind}/BaseFont/{name}/FontDescriptor {descriptor} 0 R/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
        )
        to_unicode = file.add("<<>>", self._unicode_map().encode())
        file.put(
            at,
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant} 0 R]/ToUnicode {to_unicode} 0 R>>",
        )

    def _subset(self) -> hb.Face:
        face, flags, wanted = self._harfbuzz.face, hb.SubsetFlags, hb.SubsetInput()
        wanted.glyph_set.update({0, *self._widths})
        wanted.flags = (
            flags.RETAIN_GIDS
            | flags.NO_HINTING
            | flags.NOTDEF_OUTLINE
            | flags.NO_LAYOUT_CLOSURE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        wanted.drop_table_tag_set.update(
            {int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")}
        )
        if face.has_var_data:
            wanted.pin_all_axes_to_default(face)
            for tag, value in self.font.axes:
                wanted.pin_axis_location(face, tag, value)
        try:
            return hb.Face(hb.subset(face, wanted).blob.data)
        except RuntimeError:
            name = face.get_name(hb.OTNameIdPredefined.FULL_NAME)
            message = f"the font '{name}' is damaged" if name else "one of the deck's fonts is damaged"
            raise DeckError(error("missing-font", NOWHERE, message, "Copy or download it again.")) from None

    def _unicode_map(self) -> str:
        pairs = [f"<{glyph:04X}> <{utf16(text)}>" for glyph, text in sorted(self._texts.items())]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        return _CMAP.format(
            "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        )


def with_rises(encoded: str, size: float) -> str:
    """Turn the rises that `encode` left in ems into points."""
    parts = encoded.split("\0")
    parts[1::2] = [number(float(rise) * size) for rise in parts[1::2]]
    return "".join(parts)


def _shift(thousandths: float) -> str:
    return f"{number(thousandths, 1)} " if abs(thousandths) >= 0.05 else ""
