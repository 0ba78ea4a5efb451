"""How much the room takes, and how fast. docs/room-reference.md states these."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import TypeVar

from tableodds.files.text import MEGABYTE

MOST_CLASSES, MOST_STUDENTS, MOST_AT_A_DEVICE, MOST_DEVICES = 200, 200, 3, 10
LONGEST_NAME, LONGEST_ANSWER, LONGEST_TITLE, MOST_STEPS = 60, 6000, 200, 200
MOST_WORK, MOST_PIECES, MOST_ON_A_LESSON = 10 * MEGABYTE, 100, 10  # for a student
T = TypeVar("T")
SLICE = 0.005  # seconds of slow work, after which the loop gets as long for its own
MOST_SOCKETS, MOST_PAGES, MOST_STRANGERS = 4000, 8, 700  # in all; for a student; for an address


class Allowance:
    """Fills at a steady rate, up to a most. What is spent may take it below nothing."""

    def __init__(self, most: float, per_second: float) -> None:
        self._most, self._rate = most, per_second
        self._left, self._at = most, time.monotonic()

    def spend(self, amount: float) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._at = now

    def has(self, amount: float) -> bool:
        self.spend(0)
        return self._left >= amount

    def wait(self) -> float:
        """Return the seconds until there is some again."""
        self.spend(0)
        return max(-self._left / self._rate, 0)


class Throttle:
    """Runs a job soon after it is asked for, but with a gap, which grows if the job is slow."""

    def __init__(self, job: Callable[[], None], gap: float) -> None:
        self._job, self._gap, self._free_at = job, gap, 0.0
        self._pending: asyncio.TimerHandle | None = None

    def ask(self) -> None:
        if self._pending is None:
            delay = max(self._free_at - time.monotonic(), 0)
            self._pending = asyncio.get_running_loop().call_later(delay, self.run)

    def run(self) -> None:
        self.cancel()
        began = time.thread_time()
        self._job()
        self._free_at = time.monotonic() + max(self._gap, 4 * (time.thread_time() - began))

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None


async def in_slices(items: Iterable[T]) -> AsyncIterator[T]:
    """Spread slow work over the loop. In a thread, it would hold up each call to the system."""
    until = time.monotonic() + SLICE
    for item in items:
        yield item
        if time.monotonic() >= until:
            await asyncio.sleep(SLICE)
            until = time.monotonic() + SLICE
