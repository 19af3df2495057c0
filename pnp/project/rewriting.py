"""A file is compared with its earlier self as it is made, as reading is much quicker than writing."""

import errno
import io
import os
from pathlib import Path
from typing import BinaryIO

_COPIED_BYTES = 2**20


class Rewrite(io.BufferedIOBase):
    """Nothing goes to `new` until it is certain to differ from `earlier`."""

    def __init__(self, earlier: BinaryIO, new: BinaryIO) -> None:
        self._earlier, self._new, self._stamp = earlier, new, _stamp_of(os.fstat(earlier.fileno()))
        self._matched_bytes = 0
        self.differs = False

    def write(self, data: bytes) -> int:  # type: ignore[override]  # Other buffers are slow to compare.
        if not self.differs and self._earlier.read(len(data)) != data:
            self._copy_what_matched()
        if self.differs:
            return self._new.write(data)
        self._matched_bytes += len(data)
        return len(data)

    def finish(self) -> None:
        """The earlier file may go on where the new one ends."""
        if not self.differs and self._earlier.read(1):
            self._copy_what_matched()

    def check_is_untouched(self, path: Path) -> None:
        """Raise `OSError` unless the file at `path` is still the earlier one, as it was compared."""
        if not path.exists() or _stamp_of(path.stat()) != self._stamp:
            raise OSError(errno.EBUSY, "another program has just changed it")

    def _copy_what_matched(self) -> None:
        self.differs = True
        self._earlier.seek(0)
        for start in range(0, self._matched_bytes, _COPIED_BYTES):
            self._new.write(self._earlier.read(min(_COPIED_BYTES, self._matched_bytes - start)))
        if _stamp_of(os.fstat(self._earlier.fileno())) != self._stamp:
            raise OSError(errno.EBUSY, "another program is writing it")


def _stamp_of(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_size
