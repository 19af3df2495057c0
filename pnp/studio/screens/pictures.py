"""The project's pictures, for any screen that has one to choose: a list, thumbnails and uploads."""

import io
import os
from itertools import count
from pathlib import Path, PureWindowsPath

from PIL import Image

from pnp.art.bitmap_files import load_bitmap
from pnp.art.drawing import load_drawing
from pnp.art.icon_search import search_icons
from pnp.art.library import SUFFIXES, ArtLibrary
from pnp.art.svg_source import is_svg, standalone
from pnp.model import limits, paths
from pnp.model.colour import parse_colour
from pnp.model.face import Picture, Shape, page
from pnp.model.findings import Invalid
from pnp.model.names import excerpt, slug
from pnp.model.units import INCH
from pnp.project.project import Project
from pnp.project.subfolders import search_subfolders
from pnp.raster.lightweight import with_light_pictures
from pnp.studio.endpoints import Json, action, view
from pnp.studio.pictures import PictureIndex
from pnp.studio.server import FOR_GOOD, NOT_FOUND, Reply
from pnp.studio.workspace import Workspace
from pnp.text.families import DEFAULT

_THUMBNAIL_PIXELS = 192
_MOST_ICONS = 200
#: Both white and black drawings show on it.
_GROUND = parse_colour("#d9d6cf")
_SUFFIX_OF_FORMAT = {"JPEG": ".jpg", "MPO": ".jpg", "TIFF": ".tif"}
_LISTED = (*SUFFIXES, ".gif", ".bmp")


@view("pictures")
def pictures(workspace: Workspace) -> list[Json]:
    """List them by the names to write. A `version` changes with its file, and is for `thumbnail`."""
    project = _unwatched(workspace)
    found = [path for same in search_subfolders(project.root).files.values() for path in same]
    own = [path for path in found if path.suffix.lower() in _LISTED and _is_inside(path, project)]
    listed = [{"name": _name_for(path, project), "version": str(path.stat().st_mtime_ns)} for path in own]
    return sorted(listed, key=lambda each: (each["name"].count("/"), each["name"].casefold()))


@view("icons")
def icons(workspace: Workspace, words: str = "") -> Json:
    """Search as `pnp icons` does. `more` counts the matches that are left out."""
    found = search_icons(ArtLibrary(workspace.project, workspace.deck).icon_names, words)
    return {"names": [icon.name for icon in found[:_MOST_ICONS]], "more": len(found[_MOST_ICONS:])}


@view("thumbnail")
def thumbnail(workspace: Workspace, name: str, version: str = "") -> Reply:
    """Paint whatever `art` may hold: a file, an `{icon}` or an emoji. With a `version`, browsers keep it."""
    deck = workspace.deck if name.startswith("{") else None
    # An icon set is too long to read again for each of its icons.
    project = workspace.project if deck and ":" in name else _unwatched(workspace)
    if not (art := ArtLibrary(project, deck).picture(name).art):
        return NOT_FOUND
    scale = _THUMBNAIL_PIXELS / max(art.size)
    size = art.size._replace(width=art.size.width * scale, height=art.size.height * scale)
    sheet = page(size, [Shape(paths.rectangle(size.box), size.box, _GROUND), Picture(art, size.box)])
    index = PictureIndex()
    # A point here is a pixel. At print resolution, a list of thumbnails would hold up every edit.
    light = with_light_pictures(sheet, dpi=2 * INCH)
    png = index.picture(index.add_page(light), _THUMBNAIL_PIXELS) or b""
    return Reply(png, "image/png", caching=FOR_GOOD if version else "no-store")


@action("add-picture")
def add_picture(workspace: Workspace, content: bytes, name: str, group: str = "") -> str:
    """Save an upload under art/, and return the name to write for it. No file is ever written over.

    The edit that uses it may give the same `group`, and the two are then undone as one.
    """
    project, given = _unwatched(workspace), PureWindowsPath(name)
    folder = project.folder / "art"
    suffix = _checked_suffix(content, excerpt(given.name, 60), folder, project)
    wanted = slug(slug(given.stem)[:60]) or "picture"
    for number in count(1):
        stem = wanted if number == 1 else f"{wanted}-{number}"
        # Cards may name a picture without its folder or its ending, and must go on getting the same one.
        namesakes = [*project.matches(stem, "art", _LISTED), *project.search(stem, _LISTED)[0]]
        for path in namesakes:
            if _is_inside(path, project) and project.read_bytes(path, limits.PICTURE_FILE_BYTES) == content:
                return _name_for(path, project)
        if not namesakes and not os.path.lexists(folder / (stem + suffix)):
            break
    workspace.save(f"Add the picture {stem}{suffix}", {folder / (stem + suffix): content}, group)
    return stem + suffix


def _unwatched(workspace: Workspace) -> Project:
    """The open project would keep each picture that it was asked for, and watch its file."""
    return Project(workspace.project.path, workspace.project.allowed)


def _is_inside(path: Path, project: Project) -> bool:
    return path.is_file() and path.resolve().is_relative_to(project.root)


def _name_for(path: Path, project: Project) -> str:
    """Return the shortest name that leads straight to a file."""
    for folder in (project.folder / "art", project.root / "art"):
        if path.is_relative_to(folder):
            name = path.relative_to(folder).as_posix()
            try:
                if next(project.matches(name, "art"), None) == path.resolve():
                    return name
            except Invalid:
                continue
    return Path(os.path.relpath(path, project.folder)).as_posix()


def _checked_suffix(content: bytes, name: str, folder: Path, project: Project) -> str:
    """Return the ending for what a file really holds, or raise `Invalid` if no card could show it."""
    if is_svg(content):
        source = standalone(content, name, folder, project, DEFAULT.name)
        load_drawing(source, name, lambda: source)
        return ".svg"
    load_bitmap(name, content, lambda: content)
    kind = Image.open(io.BytesIO(content)).format or ""
    return _SUFFIX_OF_FORMAT.get(kind, f".{kind.lower()}")
