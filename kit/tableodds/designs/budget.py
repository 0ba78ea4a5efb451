"""Stop work on a design that has taken too long, also where there are no threads."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time
from types import FrameType
from typing import NamedTuple

from tableodds.errors import TooLargeError

LOOKS_EVERY = 500  # calls


class Budget(NamedTuple):
    seconds: float  # of the processor's time
    states: int


QUICK, LONG = Budget(0.5, 600), Budget(8, 30_000)
TOO_LARGE = (
    "Your game can go too many ways to work out exactly. Try fewer throws or players, a shorter "
    "track, or a lower top for a counter. You can still play it, and try it 1,000 times."
)


class _Overdue(BaseException):
    """It is no ``Exception``, so that nothing on the way out takes it for a fault of its own."""


def _is_importing(frame: FrameType | None) -> bool:
    while frame and "importlib" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


class Clock:
    def __init__(self, seconds: float) -> None:
        self._due, self._calls = process_time() + seconds, 0

    def look(self) -> None:
        if process_time() > self._due:
            raise _Overdue

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        self._calls += 1
        # A package that is stopped half imported may never load again.
        if (
            self._calls % LOOKS_EVERY == 0
            and process_time() > self._due
            and not _is_importing(frame)
        ):
            raise _Overdue

    @contextmanager
    def running(self, *, watches_calls: bool) -> Iterator[None]:
        """Watching every call is slow, so work that calls ``look`` itself goes without."""
        before = sys.getprofile()
        sys.setprofile(self._on_call if watches_calls else before)
        try:
            yield
        except (_Overdue, TooLargeError):
            raise TooLargeError(TOO_LARGE) from None
        finally:
            sys.setprofile(before)
