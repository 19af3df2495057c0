"""The default font is packed inside Python modules. A command can start on it before its other imports."""

import threading
from functools import cache
from importlib import import_module


@cache
def unpack_default_font() -> None:
    """Start on the two styles that nearly every deck uses. Unpacking can use a second core meanwhile."""
    threading.Thread(target=_unpack).start()


def _unpack() -> None:
    for module in ("FiraGO_Bold", "FiraGO_Regular"):
        import_module(f"pymupdf_fonts.{module}")
