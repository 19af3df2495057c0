"""What else decides how a face looks as pixels: pnp's own code, and the libraries that paint."""

import hashlib
from functools import cache
from importlib import metadata

from pnp.project.own_code import digest_of_code

_PACKAGES = ("model", "text", "art", "faces", "pdf", "raster")
_LIBRARIES = (
    *("fontpkg-alfa-slab-one", "fontpkg-caveat", "fontpkg-cinzel", "fontpkg-eb-garamond"),
    *("fontpkg-fredoka", "fontpkg-josefin-sans", "fontpkg-oswald"),
    *("isal", "pillow", "pymupdf-fonts", "pypdfium2", "reportlab", "resvg-py"),
    *("svg2pdf-py", "tinycss2", "uharfbuzz"),
)


@cache
def painter_version() -> str:
    """Return a digest that changes with any of them, so that no picture from before is reused."""
    digest = hashlib.sha256(digest_of_code(*_PACKAGES).encode())
    for library in _LIBRARIES:
        installed = [each.version for each in metadata.distributions(name=library)]
        digest.update(f"{library} {installed}".encode())
    return digest.hexdigest()
