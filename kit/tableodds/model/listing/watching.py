"""Keep an eye on long work: show its progress, and stop a step that never comes back."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, process_time
from typing import Any

from tableodds.errors import InputError, TooLargeError, brief
from tableodds.probability.listed_code import MisuseError, listed_code

PROGRESS_DELAY = 2.0  # seconds before a bar shows
LONGEST_RUN = 10.0  # seconds of processor time, so that a pause in a debugger does not count
HAS_THREADS = sys.platform != "emscripten"
_FROM_THE_TABLE = "Get it from the table, as in table.draw(dice(2, 6)) or table.deal(deck, 2)."


class Progress:
    """A bar that appears once the work has proved slow. Quick work never imports tqdm."""

    def __init__(self, title: str, shown: bool, unit: str = " states") -> None:
        self._unit = unit
        self._title, self._due = title, monotonic() + PROGRESS_DELAY if shown else float("inf")
        self._bar: Any = None

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def reach(self, done: int, total: int | None = None) -> None:
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif monotonic() >= self._due:
            from tqdm.auto import tqdm

            self._bar = tqdm(
                desc=self._title, initial=done, total=total, unit=self._unit, leave=False
            )


@contextmanager
def collecting_later() -> Iterator[None]:
    """Looking for garbage among a million new points would take a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Overdue(BaseException):
    """Raised inside a step that has run for too long."""


@contextmanager
def deadline(current_run: Callable[[], object]) -> Iterator[None]:
    """Raise ``Overdue`` in this thread once ``current_run`` has long given the same object."""
    if not HAS_THREADS:
        yield
        return
    finished, worker = threading.Event(), threading.get_ident()

    def watch() -> None:
        run, since = current_run(), process_time()
        while not finished.wait(LONGEST_RUN / 20):
            if current_run() is not run:
                run, since = current_run(), process_time()
            elif process_time() - since > LONGEST_RUN:
                import ctypes

                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(worker), ctypes.py_object(Overdue))
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


@contextmanager
def traced_deadline(current_run: Callable[[], object]) -> Iterator[None]:
    """Stand in for ``deadline`` where there are no threads. It is too slow for every state."""
    if HAS_THREADS:
        yield
        return
    run, since, lines, before = current_run(), process_time(), 0, sys.gettrace()

    def trace(*_: Any) -> Any:
        nonlocal run, since, lines
        lines += 1
        if lines % 1000 == 0:
            if current_run() is not run:
                run, since = current_run(), process_time()
            elif process_time() - since > LONGEST_RUN:
                raise Overdue
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


@contextmanager
def blaming(state: Callable[[], object]) -> Iterator[None]:
    """Name the state in whatever goes wrong while a step runs."""
    try:
        with listed_code(_FROM_THE_TABLE):
            yield
    except MisuseError as error:
        kind = TooLargeError if isinstance(error, TooLargeError) else InputError
        raise kind(f"In the step from {brief(state())}: {error}") from None
    except Overdue:
        raise InputError(
            f"The step from {brief(state())} has not returned after {LONGEST_RUN:g} seconds. "
            "Look for a loop that never ends."
        ) from None
    except (Exception, KeyboardInterrupt) as error:
        if "the step from" in f"{error} {getattr(error, '__notes__', '')}":  # named already
            raise
        error.add_note(f"This was in the step from {brief(state())}.")
        raise
