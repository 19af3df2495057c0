"""Slow jobs, one for each picture, of which a run mostly wants either none or all in turn."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from pnp.model.threads import in_background, thread_count

T = TypeVar("T")


class JobSeries(Generic[T]):
    """Once two neighbours have been asked for, other cores do the next few meanwhile."""

    def __init__(self) -> None:
        self._jobs: list[Callable[[], T]] = []
        self._asked: set[int] = set()
        self._results: dict[int, Callable[[], T]] = {}

    def add(self, job: Callable[[], T]) -> Callable[[], T]:
        """Return what gives the result of `job`, which any thread must be able to do."""
        self._jobs.append(job)
        return partial(self._result_of, len(self._jobs) - 1)

    def _result_of(self, position: int) -> T:
        self._asked.add(position)
        if position - 1 in self._asked:
            for later in range(position + 1, min(position + 1 + thread_count(), len(self._jobs))):
                if later not in self._asked and later not in self._results:
                    self._results[later] = in_background(self._jobs[later])
        return self._results.pop(position, self._jobs[position])()
