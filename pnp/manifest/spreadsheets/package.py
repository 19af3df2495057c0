"""The zip of XML files that an xlsx or ods file is, read as a stream and within the limits.

python-calamine reads both, but it hides error cells and number formats, and it makes room for every
cell up to the last one used, so that one stray cell far away ends the process.
"""

import zipfile
from collections.abc import Callable
from functools import lru_cache
from typing import NoReturn
from xml.parsers import expat

from pnp.model import limits
from pnp.model.findings import Invalid, too_large

Attributes = dict[str, str]
LOCKED = ("the workbook has a password", "Save a copy without one.", "bad-workbook")
_CHUNK = 2**16
#: A cell takes two tags at the least.
_MOST_TAGS = 4 * limits.CELLS


class Handler:
    """Takes the events of one XML file. While `text` is a list, the characters go into it."""

    text: list[str] | None = None

    def start(self, tag: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        """Most handlers need only the start of each element."""

    def characters(self, text: str) -> None:
        if self.text is not None:
            self.text.append(text)


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}
        self.bytes = self.tags = 0

    def parse(self, name: str, handler: Handler) -> None:
        part = self.parts[name.lower()]
        self.bytes += part.file_size
        if self.bytes > limits.WORKBOOK_BYTES:
            raise _too_large("megabytes once unpacked", limits.WORKBOOK_BYTES // 2**20)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # No spreadsheet program writes the other kinds, which cannot be unpacked a little at a time.
            raise zipfile.BadZipFile
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = handler.start, handler.end
        parser.CharacterDataHandler = handler.characters
        parser.EntityDeclHandler = _no_entities
        with self.archive.open(part) as stream:
            read = 0
            while chunk := stream.read(_CHUNK):
                read += len(chunk)
                self.tags += chunk.count(b"<") - chunk.count(b"</")
                if self.tags > _MOST_TAGS:
                    raise _too_large("cells", limits.CELLS)
                parser.Parse(chunk, False)
                if read - parser.CurrentByteIndex > 32 * _CHUNK:
                    # A tag that never ends is parsed again with each chunk.
                    raise expat.ExpatError
            parser.Parse(b"", True)

    def each(self, name: str, take: Callable[[str, Attributes], None]) -> None:
        """Give `take` each element of a part, if there is such a part."""
        if name.lower() in self.parts:
            self.parse(name, _Elements(take))


class _Elements(Handler):
    def __init__(self, take: Callable[[str, Attributes], None]) -> None:
        self.take = take

    def start(self, tag: str, attributes: Attributes) -> None:
        self.take(local(tag), {local(name): value for name, value in attributes.items()})


@lru_cache(maxsize=256)
def local(name: str) -> str:
    """Return a name without the prefix of its namespace."""
    return name.rpartition(":")[2]


def _too_large(what: str, limit: int) -> Invalid:
    return too_large(f"the workbook has too many {what}", limit, "Copy the cards into a new workbook.")


def _no_entities(*_: object) -> NoReturn:
    raise expat.ExpatError
