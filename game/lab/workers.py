"""Shares numbered work among processes, and hands the results back in order."""

import multiprocessing
import signal
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any, TypeVar

from language import tr
from language.catalogues import language_called
from language.current import language, use

T = TypeVar("T")


class WorkerLost(RuntimeError):
    pass


class WorkerFailed(RuntimeError):
    """Carries the traceback of an unexpected error home from a worker."""


def in_order(work: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yields work(0), work(1) and so on. Closing it ends every process.

    Each worker has a pipe of its own, not a place in a pool: a full pipe holds it back, so memory stays
    flat, and a broken one ends it, even if this process is killed.
    """
    jobs = min(jobs, count)
    if jobs <= 1:
        yield from map(work, range(count))
        return
    # The one start method that every platform and a frozen executable have.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        # Workers inherit this, so Ctrl-C cannot catch one that is still starting.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_serve, args=(theirs,), daemon=True)
                worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        for job, pipe in enumerate(pipes):
            pipe.send((work, range(job, count, jobs), language().code, language().currency))
        for number in range(count):
            result = pipes[number % jobs].recv()
            if isinstance(result, WorkerFailed):
                raise result
            yield result
    except (EOFError, ConnectionError) as fault:
        raise WorkerLost(tr("A worker process stopped before its matches were played.")) from fault
    finally:
        for worker in workers:
            worker.kill()
        for worker, pipe in zip(workers, pipes, strict=False):
            worker.join()
            pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        work, numbers, code, currency = pipe.recv()
        use(language_called(code, currency))
        try:
            for number in numbers:
                pipe.send(work(number))
        except Exception:
            pipe.send(WorkerFailed(traceback.format_exc()))
