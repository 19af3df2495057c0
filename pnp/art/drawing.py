"""SVG pictures, as PDF objects where svg2pdf works, and otherwise as pixels."""

import contextlib
import hashlib
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pnp.art.bleed import FileSize
from pnp.art.recent import ROOM, Recent
from pnp.art.svg_pixels import font_files, render_svg, rendered_size
from pnp.art.svg_source import SvgSource
from pnp.model.colour import Colour
from pnp.model.findings import THIS_COMPUTER, Finding, Invalid, Place, note
from pnp.model.geometry import Box, Size

if TYPE_CHECKING:
    from PIL.Image import Image

    from pnp.art.bitmap import Bitmap

T = TypeVar("T")

#: The longer side, in pixels, of whatever cannot stay as vectors.
_PIXELS = 2000
#: A longer SVG, which mostly means one with a painting in it, stays in memory only while there is room.
_KEPT_CHARACTERS = 100_000
# svg2pdf would draw only its first stripe.
_REPEATING_GRADIENT = re.compile(r'spreadMethod="re(?:flect|peat)"')
_OBJECT = re.compile(rb"\s*(\d+) 0 obj\s(.*?)\s(stream\n|endobj)", re.DOTALL)
_RESOURCES = re.compile(rb"(?:^ */[a-z]{2}\d+ .*\n)+", re.MULTILINE)
_PAINT = re.compile(rb"^([\d.]+ [\d.]+ [\d.]+) (scn|SCN)$", re.MULTILINE)


class PdfObject(NamedTuple):
    """A dictionary, without its stream's length, whose references are to the drawing's other objects."""

    head: bytes
    stream: bytes | None


def _length(objects: dict[int, PdfObject]) -> int:
    return sum(len(head) + len(stream or b"") for head, stream in objects.values())


_long_sources = Recent[SvgSource](ROOM, lambda source: len(source.text))
_long_objects = Recent(2 * ROOM, _length)


class Drawing:
    """Object 1 of what `objects` fetches is a form that fills the unit square."""

    in_pixels = False

    def __init__(
        self,
        key: str,
        name: str,
        source: Callable[[], SvgSource],
        objects: Callable[[], dict[int, PdfObject]],
        tint: Colour | None = None,
    ) -> None:
        self.key, self.name, self.objects = key, name, objects
        self.source, self._tint = source, tint
        converted = objects()
        parts = [part for head, stream in converted.values() for part in (head, stream or b"")]
        self.size = _size_of(converted[1].head)
        self.file_size = source().file_size or FileSize(self.size)
        #: Its key is that of its file, but how it looks also depends on the fonts that are installed.
        self.look = hashlib.sha256(b"".join(parts)).hexdigest()
        #: The bytes that it adds to a PDF, and how many of those are pixels.
        self.length = _length(converted)
        self.pixel_bytes = sum(
            len(stream or b"") for head, stream in converted.values() if b"/Subtype /Image" in head
        )
        self._thumbnail: Image | None = None

    def average(self, part: Box) -> Colour:
        from pnp.art.bitmap import THUMBNAIL, average_of

        self._thumbnail = self._thumbnail or self.rendered(THUMBNAIL[0] * 2)
        return average_of(self._thumbnail, part)

    def rendered(self, longer_side: int) -> "Image":
        """Return it as RGBA pixels."""
        from PIL import Image

        image = render_svg(self.source(), longer_side)
        if not self._tint:
            return image
        silhouette = Image.new("RGB", image.size, str(self._tint)[:7])
        silhouette.putalpha(image.getchannel("A"))
        return silhouette

    def tinted(self, colour: Colour) -> "Drawing | None":
        """Return it in `colour`, or None if it has more than one of its own."""
        if not (objects := _painted(self.objects(), colour)):
            return None
        fetch = _long_objects.fetcher(objects, lambda: _painted(self.objects(), colour))
        return Drawing(f"{self.key}{colour}", self.name, self.source, fetch, colour)


def _painted(objects: dict[int, PdfObject], colour: Colour) -> dict[int, PdfObject]:
    """Return a drawing's objects in `colour`, or none if they have more than one of their own."""
    seen = _seen(objects)
    drawn = {n: stream for n, (head, stream) in seen.items() if stream and b"/Subtype /Form" in head}
    colours = {match[1] for stream in drawn.values() for match in _PAINT.finditer(stream)}
    if len(colours) > 1 or any(re.search(rb"/Shading|/Subtype /Image", head) for head, _ in seen.values()):
        return {}
    paint = rb"%.4f %.4f %.4f \2" % colour[:3]
    return objects | {n: PdfObject(objects[n].head, _PAINT.sub(paint, stream)) for n, stream in drawn.items()}


def _seen(objects: dict[int, PdfObject]) -> dict[int, PdfObject]:
    """Return the objects that put ink on the page. A mask's colours only say where."""
    seen, waiting = {}, [1]
    while waiting:
        if (number := waiting.pop()) in objects and number not in seen:
            seen[number] = objects[number]
            waiting += map(int, re.findall(rb"(?<!/G) (\d+) 0 R", objects[number].head))
    return seen


def load_drawing(
    source: SvgSource, name: str, read: Callable[[], SvgSource] | None = None
) -> "Drawing | Bitmap":
    """Convert a standalone SVG, or raise `Invalid`. If `read` gives `source` again, it need not be kept."""
    key, may_forget = source.key, read is not None and _is_long(source)

    def read_again() -> SvgSource:
        from pnp.art.bitmap_files import changed_meanwhile

        with contextlib.suppress(Invalid):
            if read and (again := read()).key == key:
                return again
        raise changed_meanwhile(name)

    def convert_again() -> dict[int, PdfObject]:
        return _objects(_converted(fetch_source()) or b"")

    def stored(recent: Recent[T], value: T, make_again: Callable[[], T]) -> Callable[[], T]:
        if not may_forget:
            return _kept(value)
        from pnp.art.spill import spilled

        return recent.fetcher(value, spilled(value, make_again))

    fetch_source = stored(_long_sources, source, read_again)
    try:
        if not _why_no_vectors() and (chunk := _converted(source)):
            return Drawing(key, name, fetch_source, stored(_long_objects, _objects(chunk), convert_again))
        return _as_bitmap(fetch_source, name)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as problem:  # A panic in Rust arrives as a BaseException.
        raise Invalid(
            f"cannot draw '{name}': {problem}", "Export it again as plain SVG, or as PNG.", "bad-art"
        ) from None


def _as_bitmap(fetch: Callable[[], SvgSource], name: str) -> "Bitmap":
    """It is drawn only as large as each use needs: at full size, that takes about a second."""
    from pnp.art.bitmap import THUMBNAIL, Bitmap, thumbnail_of

    source = fetch()
    size = rendered_size(source, _PIXELS)
    thumbnail = thumbnail_of(render_svg(source, THUMBNAIL[0] * 4))
    return Bitmap(
        source.key,
        name,
        size,
        lambda: render_svg(fetch(), _PIXELS),
        thumbnail=lambda: thumbnail,
        open_smaller=lambda width: render_svg(fetch(), max(1, round(width * max(size) / size.width))),
        file_size=source.file_size,
    )


def renderer_notes(deck: Place) -> list[Finding]:
    """Say so, if drawings become pixels on this computer. It is one note, whichever drawing brings it up."""
    if not (reason := _why_no_vectors()):
        return []
    message = (
        f"SVG pictures are drawn as pixels, up to {_PIXELS:,} on the longer side, as svg2pdf-py {reason}"
    )
    remedy = "That is sharp enough for cards. For vectors, try: pip install --force-reinstall svg2pdf-py"
    return [note("svg-as-pixels", deck, message, remedy, THIS_COMPUTER)]


def _why_no_vectors() -> str:
    try:
        import svg2pdf_py  # noqa: F401
    except ModuleNotFoundError:
        return "is not installed"
    except Exception:  # A library that is built for another system fails in all kinds of way.
        return "does not load on this computer"
    return ""


def _is_long(source: SvgSource) -> bool:
    return len(source.text) > _KEPT_CHARACTERS


def _kept(value: T) -> Callable[[], T]:
    return lambda: value


def _converted(source: SvgSource) -> bytes | None:
    """Return None for a picture that svg2pdf cannot draw well."""
    import svg2pdf_py

    if _REPEATING_GRADIENT.search(source.text):
        return None

    def convert(text: str, raster_scale: float = 1) -> bytes:
        options = svg2pdf_py.ConversionOptions(compress=False, raster_scale=raster_scale, embed_text=False)
        return bytes(svg2pdf_py.svg_to_chunk(text, fonts, options))

    with font_files(source) as files:
        fonts = svg2pdf_py.FontDatabase.system() if files else svg2pdf_py.FontDatabase()
        for file in files:
            fonts.load_font_file(file)
        if "filter" not in source.text:
            return convert(source.text)
        # Filters become pixels, at a scale that can be chosen only once the drawing's size is known.
        empty = convert(source.text[: source.text.index(">")].rstrip("/") + "/>")
        # svg2pdf fills a filter's whole region, even outside the picture, and aborts if memory runs out.
        return convert(source.text, _PIXELS / max(_size_of(empty)) / max(1, source.filter_reach / 2))


def _size_of(form: bytes) -> Size:
    box = re.search(rb"/BBox \[0 0 (\S+) (\S+)\]", form)
    assert box
    return Size(float(box[1]), float(box[2]))


def _objects(chunk: bytes) -> dict[int, PdfObject]:
    """Split svg2pdf's output, which always has this one plain form."""
    objects = {}
    at = 0
    while match := _OBJECT.match(chunk, at):
        head, stream, at = match[2], None, match.end()
        if match[3] != b"endobj":
            length = re.search(rb"/Length (\d+)", head)
            assert length
            head, stream = head.replace(length[0], b"", 1), chunk[at : at + int(length[1])]
            at = chunk.index(b"endobj", at + len(stream)) + len(b"endobj")
        # Resources come in a random order, and the same input must give the same bytes.
        objects[int(match[1])] = PdfObject(
            _RESOURCES.sub(lambda lines: b"".join(sorted(lines[0].splitlines(True))), head), stream
        )
    # Its sRGB profiles make way for the device colours of the rest of the card, so that equal colours match.
    for number in {int(n) for head, _ in objects.values() for n in re.findall(rb"/ICCBased (\d+) 0 R", head)}:
        space = b"/DeviceGray" if b"/N 1" in objects.pop(number).head else b"/DeviceRGB"
        profile = b"[/ICCBased %d 0 R]" % number
        objects = {
            n: PdfObject(head.replace(profile, space), stream) for n, (head, stream) in objects.items()
        }
    return dict(sorted(objects.items()))
