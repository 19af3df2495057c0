"""Numbers, strings and paths as PDF writes them."""

from collections.abc import Iterable
from functools import lru_cache

from pnp.model.colour import Colour
from pnp.model.geometry import Matrix
from pnp.model.paths import Path


@lru_cache(maxsize=8192)
def number(value: float, digits: int = 3) -> str:
    # Adding 0.0 turns -0.0, which the cache cannot tell from 0.0, into it.
    return f"{round(value, digits) + 0.0:.{digits}f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))


def string(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


@lru_cache(maxsize=256)
def transform(matrix: Matrix) -> str:
    return " ".join([number(value, 6) for value in matrix[:4]]) + f" {numbers(matrix[4:])} cm"


@lru_cache(maxsize=1024)
def outline(path: Path) -> str:
    return " ".join(f"{numbers(points)} {verb}" if points else verb for verb, points in path)


def rgb(colour: Colour) -> tuple[float, ...]:
    return colour[:3]
