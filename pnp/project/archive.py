"""Zip files whose bytes depend only on what is put in them."""

from zipfile import ZipInfo

_UNIX, _FILE_THAT_ALL_MAY_READ = 3, 0o100644


def zip_entry(name: str) -> ZipInfo:
    """Return one that is the same on any day and system. It is only stored: PDFs and PNGs hardly shrink."""
    entry = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
    entry.create_system, entry.external_attr = _UNIX, _FILE_THAT_ALL_MAY_READ << 16
    return entry
