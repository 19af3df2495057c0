"""What a build says of its cut files, and which earlier ones would no longer match their sheets."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.documents.sheets import Imposed
from pnp.model.findings import Invalid
from pnp.model.names import listed
from pnp.model.own_words import ENGLISH
from pnp.project.files import Files

if TYPE_CHECKING:
    from pnp.documents.cut_files import CutFile


def describe_cutting(imposed: Imposed, files: Sequence["CutFile"]) -> list[str]:
    lines = []
    if files:
        uses = "; ".join(f"{file.name} for {_sheets(file.sheets)}" for file in files)
        lines.append(f"Cut files, as DXF and SVG: {uses}.")
    if imposed.tiled and imposed.settings.is_for_machine:
        names = listed(each.title(ENGLISH) for each in imposed.tiled)
        lines.append(f"Too large for the machine, and so to be cut by hand: {names}.")
    return lines


def earlier_cut_files(folder: Path, pdf_names: Collection[str]) -> Iterator[Path]:
    """Yield those that pnp wrote for these PDFs. A designer's own file of such a name is left alone."""
    if not (paths := list(folder.glob("cut-*"))):
        return
    from pnp.documents.cut_files import LAYER, belongs_to

    for path in paths:
        if any(belongs_to(path.name, name) for name in pdf_names) and path.is_file():
            with suppress(Invalid):
                if LAYER.encode() in Files().read_bytes(path):
                    yield path


def _sheets(numbers: Sequence[int]) -> str:
    """Return such as `sheets 1-4, 6`."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    written = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"{'sheets' if len(numbers) > 1 else 'sheet'} {written}"
