"""Long work says how far it has got, to whoever has asked to be told."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
#: Is told what is being done, such as "Laying out card", to which one from 1, and of how many.
#: Both numbers are 0 for a step that has nothing to count.
Listener = Callable[[str, int, int], None]


@dataclass(eq=False, repr=False)
class _Audience:
    """Who is told, and whether a loop is telling them already."""

    listener: Listener
    is_in_loop: bool = False


_audience: ContextVar[_Audience | None] = ContextVar("audience", default=None)


@contextmanager
def reporting_progress(listener: Listener | None) -> Iterator[None]:
    """Tell `listener` of the work that this thread does within the block."""
    token = _audience.set(_Audience(listener) if listener else None)
    try:
        yield
    finally:
        _audience.reset(token)


def announce(doing: str) -> None:
    """Name a step that has nothing to count."""
    if audience := _audience.get():
        audience.listener(doing, 0, 0)


def with_progress(items: Collection[T], doing: str) -> Iterator[T]:
    """Only the outermost loop is told of: a picture that is drawn by way of a PDF is still one step."""
    audience = _audience.get()
    if audience is None or audience.is_in_loop:
        yield from items
        return
    audience.is_in_loop = True
    try:
        for number, item in enumerate(items, 1):
            audience.listener(doing, number, len(items))
            yield item
    finally:
        audience.is_in_loop = False
