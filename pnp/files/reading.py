"""A file's bytes or text, within the size limits."""

import codecs
from pathlib import Path

from pnp.files.project import shown
from pnp.model import limits
from pnp.model.findings import DeckError, Finding, Invalid, Place, too_large, warning


def read_bytes(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
    """Return a file's content, or raise `Invalid`."""
    try:
        if path.stat().st_size > limit:
            raise too_large(f"{path.name} is too many megabytes", limit // 2**20, "Make it smaller.")
        return path.read_bytes()
    except OSError as problem:
        raise Invalid(
            f"cannot read {shown(path)}: {problem.strerror}",
            "Check that it is there, and that no other program has it locked.",
            "unreadable-file",
        ) from None


def read_text(path: Path, findings: list[Finding]) -> str:
    """Return a file's text, with `\\n` for every line end, or raise `DeckError`."""
    place = Place(shown(path))
    try:
        data = read_bytes(path)
    except Invalid as problem:
        raise DeckError(problem.at(place)) from None
    try:
        text = data.decode(
            "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        )
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        findings.append(
            warning(
                "encoding-guessed", place, "the file is not UTF-8; read it as cp1252", "Save it as UTF-8."
            )
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")
