"""An SVG picture as pixels, drawn by resvg."""

import contextlib
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.art.svg_source import SvgSource
from pnp.model.geometry import Size
from pnp.text.families import DEFAULT, STYLES

if TYPE_CHECKING:
    from PIL.Image import Image

_CSS_DPI = 96
_VIEW = re.compile(r' viewBox="[^"]*[ ,](\d{1,9}(?:\.\d+)?)[ ,]+(\d{1,9}(?:\.\d+)?)"')
_ROOT_SIDE = re.compile(r' (?:width|height)="[^"]*"')


def render_svg(source: SvgSource, longer_side: int) -> "Image":
    """Return it as RGBA pixels."""
    import resvg_py
    from PIL import Image

    with font_files(source) as files:
        png = resvg_py.svg_to_bytes(
            _resized(source, longer_side),
            width=longer_side,
            height=longer_side,
            dpi=_CSS_DPI,
            skip_system_fonts=not files,
            font_files=files,
        )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def rendered_size(source: SvgSource, longer_side: int) -> Size:
    """Return the size that `render_svg` gives. Only a picture that states none has to be drawn for it."""
    if size := _stated_size(source):
        return _scaled(size, longer_side)
    return Size(*render_svg(source, longer_side).size)


@contextlib.contextmanager
def font_files(source: SvgSource) -> Iterator[list[str]]:
    """The renderers take fonts only as files, and ours are packed inside a Python module."""
    if not source.has_text:
        yield []
        return
    import tempfile

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        files: list[Path] = []
        for bold, italic in STYLES:
            if not italic or "italic" in source.text:
                files.append(file := Path(folder, f"{len(files)}.ttf"))
                file.write_bytes(DEFAULT.style(bold, italic).font.data)
        yield list(map(str, files))


def _resized(source: SvgSource, longer_side: int) -> str:
    """resvg rounds a picture's size before scaling it, which would make 2.5 x 3.5 units into 3 x 4."""
    root, size = _root_tag(source), _stated_size(source)
    has_view = " viewBox=" in root
    if not size or (has_view and not _view_size(root)):
        return source.text
    width, height = _scaled(size, longer_side)
    view = "" if has_view else f' viewBox="0 0 {size.width} {size.height}"'
    return f'{_ROOT_SIDE.sub("", root)} width="{width}" height="{height}"{view}{source.text[len(root) :]}'


def _stated_size(source: SvgSource) -> Size | None:
    """In CSS pixels."""
    if source.file_size:
        units, per_inch = source.file_size
        return Size(*(side * _CSS_DPI / (per_inch or _CSS_DPI) for side in units))
    root = _root_tag(source)
    return _view_size(root) if all(side.endswith('"100%"') for side in _ROOT_SIDE.findall(root)) else None


def _view_size(root: str) -> Size | None:
    view = _VIEW.search(root)
    return size if view and all(size := Size(float(view[1]), float(view[2]))) else None


def _root_tag(source: SvgSource) -> str:
    """Return it without its end. ElementTree wrote the text, and escapes any > within a value."""
    return source.text[: source.text.index(">")].rstrip("/")


def _scaled(size: Size, longer_side: int) -> Size:
    return Size(*(max(1, round(side * longer_side / max(size))) for side in size))
