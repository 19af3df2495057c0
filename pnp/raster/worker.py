"""Turns the pages of a small PDF into encoded pictures, here or in a process of its own.

Every worker process loads this file, so it imports only what rendering needs.
"""

import contextlib
import pickle
import sys
from functools import lru_cache
from typing import Literal, NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from pnp.raster import encoding
from pnp.raster.render import render

#: Tells where the answers start, as something else may print while Python starts.
READY = b"pnp worker ready\n"

_ink_filter = lru_cache(maxsize=1)(encoding.ink_filter)


class Recipe(NamedTuple):
    """How pages become one picture: each fills a cell, from left to right and then down."""

    cell: tuple[int, int]
    dpi: float
    format: Literal["png", "jpeg", "cmyk"] = "png"
    columns: int = 1
    rows: int = 1
    #: For `cmyk`. See `encoding.ink_filter`.
    inks: bytes = b""

    @property
    def pixels(self) -> tuple[int, int]:
        return self.cell[0] * self.columns, self.cell[1] * self.rows


class Task(NamedTuple):
    recipe: Recipe
    pages: tuple[int, ...]
    #: The page that is white where the picture is opaque, and black where it is clear.
    mask: int | None


class Job(NamedTuple):
    pdf: bytes
    tasks: tuple[Task, ...]


def work(job: Job) -> list[bytes]:
    with pdfium.PdfDocument(job.pdf) as document:
        return [_encoded(_picture(document, task), task.recipe) for task in job.tasks]


def serve() -> None:
    """Answer the jobs on standard input until it ends, which it also does if the parent dies."""
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    answers.write(READY)
    answers.flush()
    with contextlib.suppress(EOFError):
        while True:
            pickle.dump(work(pickle.load(jobs)), answers)
            answers.flush()


def _picture(document: pdfium.PdfDocument, task: Task) -> Image.Image:
    recipe = task.recipe
    if recipe.pixels == recipe.cell:
        picture = render(document, task.pages[0], recipe.cell)
    else:
        # Each cell is rendered alone, so that no card can tint its neighbour's edge.
        picture = Image.new("RGB", recipe.pixels, "white")
        for index, page in enumerate(task.pages):
            row, column = divmod(index, recipe.columns)
            picture.paste(
                render(document, page, recipe.cell), (column * recipe.cell[0], row * recipe.cell[1])
            )
    if task.mask is not None:
        picture.putalpha(render(document, task.mask, recipe.pixels).getchannel(0))
    return picture


def _encoded(picture: Image.Image, recipe: Recipe) -> bytes:
    if recipe.format == "cmyk":
        return encoding.cmyk(picture, _ink_filter(recipe.inks))
    return (encoding.png if recipe.format == "png" else encoding.jpeg)(picture, recipe.dpi)
