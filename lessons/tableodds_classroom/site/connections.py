"""Keep a server's open connections under what its system allows."""

import socket
import ssl
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from tornado import httpserver, httputil, ioloop, netutil, routing, web
from tornado.iostream import IOStream

# On Windows, Tornado waits on its sockets with select(), which Python stops at 512. One more ends
# the thread that calls it, and the server never answers again.
MOST_ON_WINDOWS, MOST_ELSEWHERE, OTHER_FILES = 500, 8000, 100
CROWDED = 400  # from here on, a connection that is idle is closed
IDLE_SECONDS, SILENT_SECONDS, LOOKS_EVERY_MS = 0.5, 30, 100
TLS_HELLO = b"\x16"  # the first byte of every handshake


def most_connections() -> int:
    if sys.platform == "win32":
        return MOST_ON_WINDOWS
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_ELSEWHERE + OTHER_FILES  # each may be sending a file
    with suppress(ValueError, OSError):
        if 0 <= now < wanted:
            now = wanted if most < 0 else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (now, most))
    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return MOST_ELSEWHERE if allowed < 0 else min(MOST_ELSEWHERE, (allowed - OTHER_FILES) // 2)


class _Noting(routing.Router):
    """Passes each request on to the app, and notes that its connection is busy."""

    def __init__(self, app: web.Application, idle: dict[IOStream, float]) -> None:
        self._app, self._idle = app, idle

    def find_handler(self, request: Any, **more: Any) -> httputil.HTTPMessageDelegate:
        self._idle.pop(request.connection.stream, None)
        return self._app.find_handler(request, **more)


class Server(httpserver.HTTPServer):
    """When it is full it stops accepting, so that newcomers wait in the system's own queue.

    With ``tls``, one port takes both HTTPS and plain HTTP, and the app decides what each may do.
    """

    tls: ssl.SSLContext | None = None

    def initialize(self, app: web.Application, most: int, **options: Any) -> None:  # type: ignore[override]
        self._streams: set[IOStream] = set()
        self._idle: dict[IOStream, float] = {}  # since when
        self._unheard: dict[socket.socket, float] = {}  # since when they have sent nothing
        self._listening: list[socket.socket] = []
        self._stop_accepting: list[Callable[[], None]] = []
        self._most, self._clock = most, ioloop.PeriodicCallback(self._make_room, LOOKS_EVERY_MS)
        super().initialize(
            _Noting(app, self._idle), idle_connection_timeout=SILENT_SECONDS, **options
        )

    def add_sockets(self, sockets: Iterable[socket.socket]) -> None:
        """These take the place of any before."""
        self._accept(False)
        self._listening = list(sockets)
        self._accept(True)
        if not self._clock.is_running():
            self._clock.start()

    def stop(self) -> None:
        self._clock.stop()
        self._accept(False)
        for listening in self._listening:
            listening.close()

    def _accept(self, on: bool) -> None:
        if on and not self._stop_accepting:
            self._stop_accepting = [
                netutil.add_accept_handler(each, self._arrive) for each in self._listening
            ]
        while self._stop_accepting and not on:
            self._stop_accepting.pop()()

    def close_connections(self, which: Callable[[IOStream], bool]) -> None:
        for stream in [stream for stream in self._streams if which(stream)]:
            stream.close()
        for connection in list(self._unheard):
            self._stop_waiting(connection).close()

    def _accept_if_room(self) -> None:
        self._accept(len(self._streams) + len(self._unheard) < self._most)

    def _arrive(self, connection: socket.socket, address: Any) -> None:
        def hear(*_: object) -> None:
            self._stop_waiting(connection)
            try:
                is_tls = connection.recv(1, socket.MSG_PEEK) == TLS_HELLO
            except OSError:
                return connection.close()
            if is_tls and not self.tls:  # or the browser would wait for ever
                return connection.close()
            self.ssl_options = self.tls if is_tls else None
            return self._handle_connection(connection, address)

        connection.setblocking(False)
        self._unheard[connection] = time.monotonic()
        ioloop.IOLoop.current().add_handler(connection, hear, ioloop.IOLoop.READ)
        self._accept_if_room()

    def _stop_waiting(self, connection: socket.socket) -> socket.socket:
        ioloop.IOLoop.current().remove_handler(connection)
        del self._unheard[connection]
        return connection

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams.add(stream)
        super().handle_stream(stream, address)
        self._accept_if_room()

    def start_request(self, server_conn: Any, request_conn: Any) -> httputil.HTTPMessageDelegate:
        """Tornado calls this as it begins to wait for a request."""
        self._idle[server_conn.stream] = time.monotonic()
        return super().start_request(server_conn, request_conn)

    def _make_room(self) -> None:
        """A browser keeps six connections open for later, and makes new ones when they are gone."""
        is_crowded = len(self._streams) + len(self._unheard) >= min(CROWDED, self._most)
        long_ago = time.monotonic() - (IDLE_SECONDS if is_crowded else SILENT_SECONDS)
        if is_crowded:
            for stream in [stream for stream, since in self._idle.items() if since < long_ago]:
                stream.close()
        for connection in [each for each, since in self._unheard.items() if since < long_ago]:
            self._stop_waiting(connection).close()
        for stream in [stream for stream in self._streams if stream.closed()]:
            self._streams.remove(stream)
            self._idle.pop(stream, None)
        self._accept_if_room()
