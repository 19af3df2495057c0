"""The files that a build has made: to open, to download, or to find in the file manager. No others."""

import os
import shutil
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pnp.model.findings import Invalid
from pnp.project.paths import shown
from pnp.studio.app import Studio
from pnp.studio.desktop import open_with_its_program
from pnp.studio.endpoints import Json, action, view
from pnp.studio.screens.printing.places import board_of, built_deck, output_of, workspace_of
from pnp.studio.server import Reply

_FOR_A_CUTTER = (".dxf", ".svg")


def files_as_json(files: Sequence[Path]) -> Json:
    """An export may have thousands of images, so only PDFs are listed, and only where there are no images."""
    sizes = dict.fromkeys(files, 0)
    for file in files:
        with suppress(OSError):
            sizes[file] = file.stat().st_size
    to_open = [file for file in files if file.suffix not in _FOR_A_CUTTER]
    pdfs = [
        {"name": _name(file, _folder(files)), "bytes": sizes[file]} for file in to_open[:20] if _is_pdf(file)
    ]
    return {
        "folder": shown(_folder(files)) if files else "",
        "count": len(files),
        "bytes": sum(sizes.values()),
        "zip": files[0].name if _is_one_zip(files) else "",
        "pdfs": pdfs if len(pdfs) == len(to_open) else [],
    }


@view("print/pdf")
def download_pdf(studio: Studio, project: str, target: str, name: str) -> Reply:
    file = _pdf(_made(studio, project, target), name)
    return Reply(b"", "application/pdf", file_name=file.name, stream=partial(_copy, file))


@view("print/zip")
def download_zip(studio: Studio, project: str, target: str) -> Reply:
    files = _made(studio, project, target)
    if _is_one_zip(files):
        return Reply(b"", "application/zip", file_name=files[0].name, stream=partial(_copy, files[0]))
    name = "-".join(_folder(files).relative_to(output_of(studio, workspace_of(studio, project))).parts)
    return Reply(b"", "application/zip", file_name=f"{name or target}.zip", stream=partial(_zip, files))


@action("print/open")
def open_pdf(studio: Studio, project: str, target: str, name: str) -> None:
    open_with_its_program(_pdf(_made(studio, project, target), name))


@action("print/show-folder")
def show_folder(studio: Studio, project: str, target: str) -> None:
    open_with_its_program(_folder(_made(studio, project, target)))


@view("print/still-there")
def still_there(studio: Studio, project: str, target: str) -> None:
    """The page asks before a download, as a browser would save a refusal as if it were the file."""
    _made(studio, project, target)


def _made(studio: Studio, project: str, target: str) -> list[Path]:
    """Return the files of the latest such build that wrote any, or raise `Invalid`."""
    workspace = workspace_of(studio, project)
    build = board_of(studio).latest(built_deck(workspace), target)
    if not (build and build.made and (files := build.made.report.files)):
        raise _not_made("that has not been made yet")
    # What lies there now may have been put in the place of what was made.
    output = output_of(studio, workspace).resolve()
    inside = {folder for folder in {file.parent for file in files} if folder.resolve().is_relative_to(output)}
    for file in files:
        if file.parent not in inside or file.is_symlink() or not file.is_file():
            raise _not_made(f"{shown(file)} is no longer in the output folder")
    return files


def _pdf(files: Sequence[Path], name: str) -> Path:
    folder = _folder(files)
    for file in files:
        if _is_pdf(file) and _name(file, folder) == name:
            return file
    raise _not_made("that is not one of the PDFs that were made")


def _not_made(message: str) -> Invalid:
    return Invalid(message, "Make it again.", "not-made")


def _is_one_zip(files: Sequence[Path]) -> bool:
    return [file.suffix for file in files] == [".zip"]


def _is_pdf(file: Path) -> bool:
    return file.suffix == ".pdf"


def _folder(files: Sequence[Path]) -> Path:
    return Path(os.path.commonpath(list({file.parent for file in files})))


def _name(file: Path, folder: Path) -> str:
    return file.relative_to(folder).as_posix()


def _copy(file: Path, body: BinaryIO) -> None:
    with file.open("rb") as content:
        shutil.copyfileobj(content, body)


def _zip(files: Sequence[Path], body: BinaryIO) -> None:
    folder = _folder(files)
    # Pictures and PDFs hardly shrink, but some programs cannot read a streamed entry that is only stored.
    with zipfile.ZipFile(
        body, "w", zipfile.ZIP_DEFLATED, compresslevel=0, strict_timestamps=False
    ) as archive:
        for file in files:
            archive.write(file, _name(file, folder))
