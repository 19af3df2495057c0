"""Work that other cores can do meanwhile: that of Pillow, hashing and files, which run outside Python."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pnp.model.cores import usable_cores

T = TypeVar("T")

# Each holds a whole picture in memory.
_MOST_THREADS = 4


def thread_count() -> int:
    return min(usable_cores(), _MOST_THREADS)


def in_background(work: Callable[[], T]) -> Callable[[], T]:
    """Start `work`, and return what waits for its result."""
    from concurrent.futures import ThreadPoolExecutor

    thread = ThreadPoolExecutor(1)
    future = thread.submit(work)
    thread.shutdown(wait=False)
    return future.result


def worked_ahead(jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
    """Yield the result of each job in turn, with the next few under way."""
    started: deque[Callable[[], T]] = deque()
    for job in jobs:
        started.append(in_background(job))
        if len(started) > thread_count():
            yield started.popleft()()
    while started:
        yield started.popleft()()
