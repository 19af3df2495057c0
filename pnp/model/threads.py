"""Work that other cores can do meanwhile: that of Pillow, hashing and files, which run outside Python."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from pnp.model.cores import usable_cores

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

T = TypeVar("T")

# Each holds a whole picture in memory.
_MOST_THREADS = 5


def thread_count() -> int:
    """One more than there are cores keeps them all busy. With one core, threads would gain nothing."""
    cores = usable_cores()
    return min(cores + 1, _MOST_THREADS) if cores > 1 else 0


def in_background(work: Callable[[], T]) -> Callable[[], T]:
    """Start `work`, which must wait for no other such work, and return what waits for its result."""
    return _pool(os.getpid()).submit(work).result


@cache
def _pool(process: int) -> "ThreadPoolExecutor":
    """Threads are kept, as starting one means waiting for a core. A forked `process` needs its own."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_MOST_THREADS)


def worked_ahead(jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
    """Yield the result of each job in turn, with the next few under way."""
    threads = thread_count()
    return results_in_order(map(in_background, jobs) if threads else jobs, threads)


def results_in_order(started: Iterable[Callable[[], T]], at_once: int) -> Iterator[T]:
    """Taking one from `started` starts its job, and calling it waits for the result."""
    waiting: deque[Callable[[], T]] = deque()
    for result in started:
        waiting.append(result)
        if len(waiting) >= at_once:
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()
