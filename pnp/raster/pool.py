"""Worker processes that share out jobs.

They are fresh interpreters on the far end of two pipes. `multiprocessing` is not used, as its workers
import the caller's main script, which would run it again if it had no `__main__` guard.
"""

import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from pnp.model.cores import APP, WORKER_FLAG, usable_cores
from pnp.model.findings import NOWHERE, DeckError, error
from pnp.model.threads import results_in_order
from pnp.raster.worker import READY, Job

# With more, the main process could not paint fast enough to keep them busy.
_MOST_WORKERS = 8


def available_workers() -> int:
    """Return how many workers this computer has cores for: 0 where there is no way to start one."""
    return min(usable_cores(), _MOST_WORKERS) if _worker_command() else 0


def _worker_command() -> list[str]:
    if frozen := getattr(sys, "frozen", False):
        # Anyone else's frozen program would just run again.
        return [sys.executable, WORKER_FLAG] if frozen == APP else []
    # -P keeps the current folder, which may be a stranger's deck, off the import path.
    return (
        [sys.executable, "-P", "-c", "from pnp.raster.worker import serve; serve()"] if sys.executable else []
    )


def share_out(jobs: Iterable[Job], workers: int) -> Generator[list[bytes], None, None]:
    """Yield each job's pictures in order, taking only a few jobs ahead. Closing it ends the workers."""
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def run(job: Job) -> list[bytes]:
        worker = idle.get()
        try:
            return worker.ask(job)
        finally:
            idle.put(worker)

    # These unwind from the last: killing the workers frees the threads, after which the pipes can close.
    with (
        contextlib.ExitStack() as pipes,
        ThreadPoolExecutor(workers) as threads,
        contextlib.ExitStack() as alive,
    ):
        for _ in range(workers):
            idle.put(worker := _Worker())
            pipes.callback(worker.close)
            alive.callback(worker.process.kill)
        yield from results_in_order((threads.submit(run, job).result for job in jobs), 2 * workers + 1)


class _Worker:
    def __init__(self) -> None:
        try:
            self.process = subprocess.Popen(
                _worker_command(),
                env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if os.environ.get("PNP_DEBUG") else subprocess.DEVNULL,
                # Ctrl-C is for the main process alone, which then ends its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as problem:
            raise _stopped(f"could not start ({problem.strerror})") from None
        self._is_ready = False

    def ask(self, job: Job) -> list[bytes]:
        jobs, answers = self.process.stdin, self.process.stdout
        assert jobs and answers
        try:
            self._is_ready = self._is_ready or any(line.endswith(READY) for line in answers)
            pickle.dump(job, jobs)
            jobs.flush()
            pictures: list[bytes] = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise _stopped("stopped, perhaps for lack of memory") from None
        return pictures

    def close(self) -> None:
        # Closing flushes, which fails if the worker died with a job half sent.
        with contextlib.suppress(OSError), self.process:
            pass
        self.process.wait()


def _stopped(how: str) -> DeckError:
    message = f"a process that draws the cards {how}; close other programs and try again"
    return DeckError(error("worker-stopped", NOWHERE, f"{message}. Earlier files are as they were"))
