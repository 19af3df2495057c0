"""A zip file whose bytes depend only on what is put in it."""

import zipfile


def zip_entry(name: str) -> zipfile.ZipInfo:
    """Return an entry that says nothing of the day or the system. `name` has `/` between its folders."""
    entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
    entry.compress_type = zipfile.ZIP_DEFLATED
    # A plain file that all may read, as Unix has it.
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry
