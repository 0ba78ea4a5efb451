"""Work out a slow answer without holding up a click."""

import sys
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from tableodds_widgets.core.widget import error_text

T = TypeVar("T")


class SlowAnswer(Generic[T]):
    """Runs one job at a time. A job that is still waiting gives way to a newer one."""

    def __init__(self, when_done: Callable[[], None]) -> None:
        self._when_done, self._lock = when_done, threading.Lock()
        self._waiting: tuple[str, Callable[[], T]] | None = None
        self._done: tuple[str, T | None, str] = ("", None, "")
        self._thread: threading.Thread | None = None

    def to(self, question: str) -> tuple[T | None, str]:
        """Return the answer to a question or why there is none, or neither if it is not ready."""
        answered, answer, problem = self._done
        return (answer, problem) if answered == question else (None, "")

    def start(self, question: str, job: Callable[[], T]) -> None:
        """The job must use only what it is bound to, since the widget goes on changing."""
        if question == self._done[0]:
            return
        with self._lock:
            self._waiting = question, job
            if self._thread is None and sys.platform != "emscripten":
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()
        if sys.platform == "emscripten":  # a browser has no threads, but has painted by now
            self._work()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._lock:
                waiting, self._waiting = self._waiting, None
                if waiting is None:
                    self._thread = None
                    return
            question, job = waiting
            try:
                self._done = question, job(), ""
            except Exception as error:
                self._done = question, None, error_text(error)
            self._when_done()
