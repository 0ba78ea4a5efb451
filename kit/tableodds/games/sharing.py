"""Do many jobs, here or through an executor, and give their results in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from tableodds.errors import InputError, brief

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
JOBS_IN_FLIGHT = 256


def shared_out(
    work: Callable[..., T], jobs: Iterable[tuple[Any, ...]], executor: Executor | None, sent: str
) -> Generator[T]:
    """``sent`` names the user's functions that must reach the workers."""
    if executor is None:
        yield from (work(*job) for job in jobs)
        return
    from concurrent.futures import BrokenExecutor

    _check_it_can_travel(work, executor, sent)
    waiting: deque[Future[T]] = deque()
    try:
        for job in jobs:
            waiting.append(executor.submit(work, *job))
            if len(waiting) >= JOBS_IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor as error:
        raise InputError(
            f"The executor's workers stopped. Most often they could not import a {sent} that was "
            "defined in a notebook. Put it in a module, or use Dask. A script also needs "
            'if __name__ == "__main__": around the call.'
        ) from error
    finally:
        for future in waiting:
            future.cancel()


def _check_it_can_travel(work: object, executor: Executor, sent: str) -> None:
    import pickle
    from concurrent.futures import ProcessPoolExecutor

    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise InputError(f"executor must be a concurrent.futures executor, not {brief(executor)}.")
    if isinstance(executor, ProcessPoolExecutor):
        try:
            pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise InputError(
                "A process pool cannot send a lambda or a nested function to its workers. Define "
                f"the {sent} with def at the top of a module, or use Dask."
            ) from None
