"""An SVG file becomes one that stands alone. The renderers would read any file that it names."""

import base64
import hashlib
import io
import re
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree

from pnp.art.bleed import FileSize
from pnp.art.svg_styles import restyle
from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.geometry import Size
from pnp.project.project import Project
from pnp.project.text import detect_encoding

_SVG = "http://www.w3.org/2000/svg"
_DEPTH, _LINK_DEPTH, _FILTER_REACH = 200, 4, 10
# These name files, but nothing in those is drawn.
_IDLE_LINKS = ("color-profile", "cursor", "font-face-uri", "script")
_MAY_BE_LEFT_OUT = ("meshgradient", "foreignObject", "flowRoot")
_REPEATERS = ("use", "pattern", "mask", "marker")
_PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1, "pt": 72}
_LENGTH = re.compile(r"(\d{1,9}(?:\.\d+)?)(mm|cm|in|pt|px|)")
_REFERENCE = re.compile(r"""url\(['"]?(#[^'"()]+)""")


class SvgSource(NamedTuple):
    #: Stands for what the designer drew, whatever is rewritten for the renderers' sake.
    key: str
    text: str
    has_text: bool
    #: What will not be drawn as a browser draws it.
    unsupported: tuple[str, ...]
    #: How many times as long as the picture its largest filter region is.
    filter_reach: float
    file_size: FileSize | None


def is_svg(data: bytes) -> bool:
    return (
        data[:2] in (b"\x1f\x8b", b"\xff\xfe", b"\xfe\xff")
        or data[:400].lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"<"
    )


def standalone(
    data: bytes, name: str, folder: Path, project: Project, fallback_font: str, depth: int = 0
) -> SvgSource:
    """Check an SVG file and write its linked pictures into it, or raise `Invalid`."""
    if depth > _LINK_DEPTH:
        raise too_large(
            f"'{name}' links to pictures that link to others too deeply", _LINK_DEPTH, "Flatten it."
        )
    root = _parsed(data, name)
    tags = set(map(_local, {element.tag for element in root.iter()}))
    _check_size(root, name, has_repeats=not tags.isdisjoint(_REPEATERS))
    if (reach := _filter_reach(root)) > _FILTER_REACH:
        raise too_large(
            f"a filter in '{name}' is too many times its size", _FILTER_REACH, "Export it as PNG."
        )
    has_text = "text" in tags
    left_out = filter(_is_left_out, root.iter()) if not tags.isdisjoint(_MAY_BE_LEFT_OUT) else ()
    unsupported = {_local(element.tag) for element in left_out}
    linked = 0
    for element in root.iter():
        for attribute, target in element.items():
            if _local(attribute) != "href" or _local(element.tag) == "a":
                continue
            if target.startswith("#") and _local(element.tag) != "image":
                continue
            is_foreign = element.tag.startswith("{") and not element.tag.startswith(f"{{{_SVG}}}")
            if is_foreign or _local(element.tag) in _IDLE_LINKS or not target.strip():
                element.set(attribute, "#")
                continue
            if _local(element.tag) not in ("image", "feImage"):
                remedy = "Copy that part into the file itself."
                raise Invalid(f"'{name}' uses part of another file, '{target[:80]}'", remedy, "bad-art")
            content, origin = _linked(target.strip(), name, folder, project)
            if is_svg(content):
                inner = standalone(content, name, origin, project, fallback_font, depth + 1)
                kind, content = "svg+xml", inner.text.encode()
                has_text |= inner.has_text
                unsupported.update(inner.unsupported)
            else:
                kind, content = _pixels(content, name)
            if (linked := linked + len(content)) > limits.PICTURE_FILE_BYTES // 4**depth:
                raise too_large(
                    f"'{name}' links to too many megabytes", limits.PICTURE_FILE_BYTES // 2**20, "Flatten it."
                )
            element.set(attribute, f"data:image/{kind};base64,{base64.b64encode(content).decode()}")
    if has_text:
        _add_font(root, fallback_font)
    if not root.tag.startswith("{"):
        root.set("xmlns", _SVG)
    # A plain root keeps CSS selectors working, and the text the same whoever else has used ElementTree.
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    text = ElementTree.tostring(root, encoding="unicode")
    key = hashlib.sha256(text.encode()).hexdigest()
    try:
        is_changed, beyond = restyle(root)
    except RecursionError:
        raise Invalid(f"the CSS in '{name}' is nested too deeply", "Export it as PNG.", "bad-art") from None
    if is_changed:
        text = ElementTree.tostring(root, encoding="unicode")
    return SvgSource(key, text, has_text, tuple(sorted(unsupported | beyond)), reach, _file_size(root))


def _is_left_out(element: ElementTree.Element) -> bool:
    """Illustrator keeps its own data in a foreignObject, and Inkscape leaves empty flowRoots behind."""
    tag = _local(element.tag)
    return (
        tag == "meshgradient"
        or (tag == "foreignObject" and "adobe" not in element.get("requiredExtensions", ""))
        or (tag == "flowRoot" and bool("".join(element.itertext()).strip()))
    )


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _parsed(data: bytes, name: str) -> ElementTree.Element:
    remedy = "Export it again as plain SVG."
    try:
        if data[:2] == b"\x1f\x8b":
            data = zlib.decompressobj(31).decompress(data, limits.TEXT_FILE_BYTES + 1)
            if len(data) > limits.TEXT_FILE_BYTES:
                raise too_large(
                    f"'{name}' unpacks to too many megabytes", limits.TEXT_FILE_BYTES // 2**20, remedy
                )
        # Illustrator names its namespaces with entities, but only a bomb builds one entity from others.
        if re.search(rb"<!ENTITY[^>]*(?:[&%]\w|SYSTEM|PUBLIC|[^>]{1000})", data.replace(b"\0", b"")):
            raise Invalid(f"'{name}' has XML entities that pnp does not expand", remedy, "bad-art")
        if data.count(b"<") > 2 * limits.SVG_ELEMENTS:
            raise too_large(f"'{name}' has too many elements", limits.SVG_ELEMENTS, "Export it as PNG.")
        try:
            root = ElementTree.fromstring(data.lstrip())
        except ValueError:
            # The parser refuses Shift JIS and its kin, in which released projects may have their art.
            root = ElementTree.fromstring(data.decode(detect_encoding(data) or "utf-8").lstrip())
    except Invalid:
        raise
    except (ElementTree.ParseError, zlib.error, LookupError, ValueError) as problem:
        raise Invalid(f"cannot read '{name}': {problem}", remedy, "bad-art") from None
    if _local(root.tag) != "svg":
        raise Invalid(f"'{name}' is not an SVG picture", remedy, "bad-art")
    return root


def _check_size(root: ElementTree.Element, name: str, has_repeats: bool) -> None:
    """Count the elements as they will be drawn, with every `use`, pattern, mask and marker written out."""
    by_id = {
        f"#{element.get('id')}": element for element in root.iter() if has_repeats and "id" in element.attrib
    }
    counts: dict[ElementTree.Element, int] = {}

    def count(element: ElementTree.Element, depth: int) -> int:
        if depth > _DEPTH:
            raise too_large(f"'{name}' is nested too deeply, or uses itself", _DEPTH, "Ungroup it.")
        if not by_id:
            return 1 + sum([count(child, depth + 1) for child in element])
        if element not in counts:
            links = (value for attribute, value in element.items() if attribute.endswith("href"))
            used = [by_id[link] for link in links if link in by_id and element.tag.endswith("use")]
            total = 1 + sum([count(child, depth + 1) for child in (*element, *used)])
            settings = " ".join(
                f"{attribute}:{value}" for attribute, value in element.items() if "url(" in value
            )
            # A marker may be drawn at each point of a path, and a point takes about four characters.
            points = len(element.get("d", element.get("points", ""))) // 4
            for link in _REFERENCE.findall(settings):
                if link in by_id and (kind := _local(by_id[link].tag)) in ("pattern", "mask", "marker"):
                    repeats = kind == "marker" and re.search(r"marker(-mid)?:\s*url", settings)
                    total += count(by_id[link], depth + 1) * (1 + points if repeats else 1)
            counts[element] = total
        return counts[element]

    total = count(root, 0)
    # `count` refers to itself, so these would keep the whole drawing until the next garbage collection.
    by_id.clear()
    counts.clear()
    if total > limits.SVG_ELEMENTS:
        raise too_large(f"'{name}' has too many elements", limits.SVG_ELEMENTS, "Export it as PNG.")


def _file_size(root: ElementTree.Element) -> FileSize | None:
    stated = [root.get("width", ""), root.get("height", "")]
    sides = stated if any(stated) else root.get("viewBox", "").replace(",", " ").split()[2:]
    match [_LENGTH.fullmatch(side.strip()) for side in sides]:
        case [re.Match() as width, re.Match() as height] if width[2] == height[2]:
            size = Size(float(width[1]), float(height[1]))
            return FileSize(size, _PER_INCH.get(width[2])) if all(size) else None
    return None


def _filter_reach(root: ElementTree.Element) -> float:
    def longest(*lengths: str) -> float:
        return max((float(each) for each in lengths if re.fullmatch(r"\d+\.?\d*", each)), default=0)

    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    picture = longest(*box or (root.get(side, "").removesuffix("px") for side in ("width", "height")))
    regions = [
        longest(element.get("width", ""), element.get("height", ""))
        for element in root.iter()
        if element.get("filterUnits") == "userSpaceOnUse"
    ]
    return max(regions) / picture if regions and picture else 0


def _linked(target: str, name: str, folder: Path, project: Project) -> tuple[bytes, Path]:
    """Return what a link holds, and the folder in which its own links are looked up."""
    if target[:5].lower() == "data:":
        header, _, body = target.partition(",")
        try:
            content = unquote_to_bytes(body)
            return (
                base64.b64decode(content + b"==") if header.lower().endswith("base64") else content
            ), folder
        except ValueError:
            raise Invalid(f"'{name}' holds a damaged picture", "Export it again.", "bad-art") from None
    path = project.within(folder, unquote(target))
    if not path:
        remedy = "Put it beside the SVG file, or embed it."
        raise Invalid(f"'{name}' links to '{target[:80]}', which is not there", remedy, "missing-art")
    return project.read_bytes(path, limits.PICTURE_FILE_BYTES), path.parent


def _pixels(content: bytes, name: str) -> tuple[str, bytes]:
    """The renderers know neither EXIF nor colour profiles, so they get plain sRGB."""
    from pnp.art.bitmap_files import load_bitmap

    bitmap = load_bitmap(f"a picture inside {name}", content, lambda: content)
    if content[:2] == b"\xff\xd8":
        return "jpeg", bitmap.encoded().data
    bitmap.open().save(file := io.BytesIO(), "PNG", compress_level=1)
    return "png", file.getvalue()


def _add_font(root: ElementTree.Element, family: str) -> None:
    """End every list of fonts with one that is there: text in a font that is not would vanish.

    What this writes is part of the picture's `key`, and so of print records: it must stay to the letter.
    """

    def in_css(css: str) -> str:
        return re.sub(r"font(-family)?\s*:[^;}!]+", rf"\g<0>, {family}", css)

    root.attrib.setdefault("font-family", family)
    for element in root.iter():
        if "font-family" in element.attrib:
            element.attrib["font-family"] += f", {family}"
        if "style" in element.attrib:
            element.attrib["style"] = in_css(element.attrib["style"])
        if _local(element.tag) == "style" and element.text:
            element.text = in_css(element.text)
