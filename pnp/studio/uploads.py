"""Checks the lists, links and folders of pictures that Start and Import are given."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from pnp.art.library import SUFFIXES
from pnp.cardlists.formats import LIST_SUFFIXES, workbook_suffix
from pnp.cardlists.spreadsheets.grid import SAVE_AS
from pnp.model import limits
from pnp.model.findings import Invalid, too_large
from pnp.model.names import listed
from pnp.project.file_names import free_name, safe_parts
from pnp.project.size_limits import check_file_size
from pnp.project.subfolders import fold


def checked_list_name(given: str, content: bytes) -> str:
    """Return what to call an uploaded list, or raise `Invalid`."""
    name = _last(safe_parts(given))
    if PurePath(name).suffix.lower() not in LIST_SUFFIXES:
        raise Invalid(f"{name or 'that'} is not a kind of list that pnp reads", SAVE_AS, "not-a-card-list")
    if not content.strip():
        raise Invalid(f"{name} is empty", "Give it a row of headings, and a row for each card.", "no-cards")
    check_file_size(
        name, len(content), limits.WORKBOOK_BYTES if workbook_suffix(content) else limits.TEXT_FILE_BYTES
    )
    return name


def checked_link(link: str) -> str:
    link = link.strip().strip("\"'<>")
    if len(link) > limits.CHARACTERS_IN_A_LINK:
        raise too_large("the link has too many characters", limits.CHARACTERS_IN_A_LINK, "Copy it again.")
    if link.startswith(("docs.google.com/", "drive.google.com/")):
        link = f"https://{link}"
    if not re.match("https?://.", link, re.IGNORECASE) or not link.isprintable():
        remedy = "Copy the whole address from your browser: it starts with https://."
        raise Invalid("that is not a web link", remedy, "pull-failed")
    return link


def picture_names(paths: Sequence[str]) -> list[str]:
    """Return where under art/ each dropped file goes: as they lay, less the folders that all share."""
    if len(paths) > limits.PICTURES_IN_A_DROP:
        raise too_large(
            "too many pictures at once", limits.PICTURES_IN_A_DROP, "Add them a folder at a time."
        )
    parts = [picture_parts(path) for path in paths]
    while parts and all(len(each) > 1 and each[0] == parts[0][0] for each in parts):
        parts = [each[1:] for each in parts]
    names: dict[str, str] = {}
    for each in parts:
        stem, dot, ending = "/".join(each).rpartition(".")
        # Two names may have become one, or differ only in their capitals.
        name = free_name(stem, dot + ending, lambda name: fold(name) in names)
        names[fold(name)] = name
    return list(names.values())


def picture_parts(path: str) -> list[str]:
    """Return the folders and the name to give an uploaded picture, or raise `Invalid`."""
    parts = safe_parts(path)
    if PurePath(_last(parts)).suffix.lower() not in SUFFIXES:
        remedy = f"Save it as one of: {listed(SUFFIXES)}."
        raise Invalid(f"{_last(parts) or 'that'} is not a kind of picture that pnp draws", remedy, "bad-art")
    return parts


def _last(parts: list[str]) -> str:
    return parts[-1] if parts else ""
