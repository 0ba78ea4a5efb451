"""Hear every way in which a user or the system asks the room to stop, so that it can pack up."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_CONSOLE_ENDS = (2, 5, 6)  # its window is closed, the user logs off, the computer shuts down
_HANDLERS: list[object] = []  # Windows may call one for as long as the process lives


@contextmanager
def stopped_by(stop: Callable[[], None]) -> Iterator[None]:
    """Call ``stop``, perhaps from another thread. A second request cuts no packing up short."""
    with ExitStack() as stack:
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if (before := signal.getsignal(number)) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: stop())
                stack.callback(signal.signal, number, before)
        if sys.platform == "win32":
            import ctypes

            kind = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
            handler = kind(console_handler(stop, is_packed := threading.Event()))
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            _HANDLERS.append(handler)
            stack.callback(is_packed.set)
        yield


def console_handler(stop: Callable[[], None], is_packed: threading.Event) -> Callable[[int], bool]:
    """Windows calls it in a thread of its own, and ends the process as soon as it returns."""

    def handle(event: int) -> bool:
        if event not in _CONSOLE_ENDS:
            return False  # Python's own handler makes a signal of it
        stop()
        is_packed.wait()
        return True

    return handle
