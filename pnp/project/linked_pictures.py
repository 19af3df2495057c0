"""A picture may be named by a web link. `pnp pull` keeps a copy, whose name follows from that link."""

import hashlib
import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from pnp.model.findings import NOWHERE, Finding, error
from pnp.model.names import excerpt, slug
from pnp.project.project import Project

#: From the deck's folder.
PULLED = "art/pulled"
#: What a copy may end in, by Pillow's name for its format.
ENDINGS = {
    "PNG": ".png",
    "JPEG": ".jpg",
    "MPO": ".jpg",
    "SVG": ".svg",
    "WEBP": ".webp",
    "TIFF": ".tif",
    "GIF": ".gif",
    "BMP": ".bmp",
}
_LONGEST_NAME = 30
_NOT_FETCHED = "has not been fetched yet"


def stem_of(link: str) -> str:
    """Return such as `wolf-3fa4c1d09b2e`: a word for people, and a digest that tells links apart."""
    path = re.split("[?#]", link)[0]
    word = slug(PurePosixPath(unquote(path)).stem)[:_LONGEST_NAME].strip("-") or "picture"
    return f"{word}-{hashlib.sha256(link.encode(errors='replace')).hexdigest()[:12]}"


def copy_of(link: str, project: Project) -> Path | None:
    """Return the copy of a linked picture, if it has been pulled. Raises `Invalid`."""
    stem = f"{PULLED}/{stem_of(link)}"
    return next(filter(None, (project.within(project.folder, stem + end) for end in ENDINGS.values())), None)


def not_pulled(link: str, project: Project) -> Finding:
    flags = (f'"{word}"' if " " in word else word for word in project.variant.arguments())
    command = " ".join(["pnp pull", *flags])
    message = f"the picture at {excerpt(link, 80)} {_NOT_FETCHED}"
    remedy = f"Builds stay offline. Run {command} to fetch it."
    # Scripts know a link in a picture's place by this code.
    return error("outside-project", NOWHERE, message, remedy, cause="not pulled")


def is_not_pulled(finding: Finding) -> bool:
    """Tell what `not_pulled` made from the other findings with its code."""
    return finding.code == "outside-project" and finding.message.endswith(_NOT_FETCHED)
