"""What the room listens on. It is this computer alone until the teacher says how students come."""

import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tableodds import InputError
from tableodds_classroom.room.network import certificates
from tableodds_classroom.room.settings import Settings, keep_settings
from tableodds_classroom.site.adapters import adapters
from tableodds_classroom.site.connections import Server
from tableodds_classroom.site.serving import listen

HERE = "127.0.0.1"
THIS_COMPUTER, EVERY_ADDRESS = (HERE, "localhost", "::1"), ("", "0.0.0.0", "::")


def public_address(given: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(given.strip())
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_web and not (parts.query or parts.fragment):
            return f"{given.strip().rstrip('/')}/"
    raise InputError(f"Give the address as https://school.example/maths/, not {given!r}.")


def is_from_here(stream: Any) -> bool:
    """Only this computer can reach its loopback address, whatever a request says of itself."""
    return bool(stream.socket) and stream.socket.getsockname()[0] in THIS_COMPUTER


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


class Network:
    def __init__(self, folder: Path, settings: Settings, any_port: bool = False) -> None:
        self.folder, self.settings, self.port = folder, settings, 0 if any_port else settings.port
        self.on_change: Callable[[], None] = lambda: None
        self.on_move: Callable[[], None] = lambda: None  # while students are still connected
        self.problem = ""  # why the way that was chosen is not in use
        self.first_visitor = ""  # the address of the first device to get through
        self._server: Server | None = None
        self._sockets: list[socket.socket] = []
        try:
            self._open(settings)
        except InputError as error:  # the desk must open, or nobody could mend it
            if settings.way in ("", "local"):
                raise
            self._open(replace(settings, way=""))
            self.problem = f"Students cannot connect. {error}"

    @property
    def is_https(self) -> bool:
        return self._tls is not None

    @property
    def desk(self) -> str:
        if self.way == "proxy" and self.settings.host not in (*EVERY_ADDRESS, *THIS_COMPUTER):
            return self.address
        return f"http://{_bracketed(self._loopback)}:{self.port}/"

    def serve(self, server: Server) -> None:
        self._server = server
        server.tls, server.xheaders = self._tls, self.way == "proxy"
        server.add_sockets(self._sockets)

    def choose(self, settings: Settings) -> None:
        """If that fails, all stays as it was. Otherwise other devices must connect anew."""
        before, address = replace(self.settings, way=self.way), self.address
        try:
            self._open(settings)
        except InputError:
            self._open(before)
            raise
        finally:
            if self._server:
                self.serve(self._server)
        self.keep(settings)
        self.problem = self.first_visitor = ""
        if self.address != address and self.way != "local":
            self.on_move()
        if self._server:
            self._server.close_connections(lambda stream: not is_from_here(stream))
        self.on_change()

    @property
    def has_free_address(self) -> bool:
        """Whether students' address is that of an adapter, and so may change."""
        is_free = self.settings.host in (*EVERY_ADDRESS, *THIS_COMPUTER)
        return is_free and self.way in ("own", "plain")

    def follow_adapters(self) -> bool:
        """A laptop may wake on another network. With the Wi-Fi merely off, the room stays put."""
        found = adapters() if self.has_free_address else []
        real = [a.ip for a in found if not a.is_virtual or a.name == self.settings.adapter]
        if not real or urlsplit(self.address).hostname in real:
            return False
        self.choose(self.settings)
        return True

    def keep(self, settings: Settings) -> None:
        keep_settings(self.folder, settings)
        self.settings = settings

    def use_schools(self, files: bytes, host: str) -> None:
        if not re.fullmatch(r"[a-z0-9.-]{1,253}", host := host.strip().lower()):
            raise InputError("Type this computer's name alone, such as room12.school.example.")
        certificates.keep_schools(self.folder, files, host)
        self.choose(replace(self.settings, way="school", address=host))

    def note_visitor(self, address: str) -> None:
        if not self.first_visitor:
            self.first_visitor = address
            self.on_change()

    def close(self) -> None:
        if self._server:
            self._server.add_sockets([])
        while self._sockets:
            self._sockets.pop().close()

    def _open(self, settings: Settings) -> None:
        way, host = settings.way, settings.host
        shown = self._shown_hosts(settings)
        certificate = self.folder / certificates.SCHOOLS
        if way == "own":
            certificate = certificates.own_certificate(self.folder, shown)
        tls = certificates.context_of(certificate) if way in ("own", "school") else None
        self._loopback = host if host in THIS_COMPUTER and way in ("local", "proxy") else HERE
        if way in ("", "local") or (way == "proxy" and host in ("", *THIS_COMPUTER)):
            hosts = [self._loopback]
        elif host in ("", "0.0.0.0", *THIS_COMPUTER):
            hosts = ["0.0.0.0"]
        else:
            hosts = [host, HERE]
        self.close()
        for each in hosts:
            self._sockets += listen(each, self.port)
            self.port = self._sockets[0].getsockname()[1]
        self.way, self._tls, self.certificate = way, tls, certificate
        place = {"": HERE, "local": self._loopback, "school": settings.address}.get(way, shown[0])
        own = f"{'https' if tls else 'http'}://{_bracketed(place)}:{self.port}/"
        self.address: str = settings.address if way == "proxy" else own

    @staticmethod
    def _shown_hosts(settings: Settings) -> list[str]:
        """An adapter is remembered by its name, since its address may change from day to day."""
        if settings.host not in (*EVERY_ADDRESS, *THIS_COMPUTER):
            return [settings.host]
        found = sorted(adapters(), key=lambda adapter: adapter.name != settings.adapter)
        return [adapter.ip for adapter in found] or [HERE]
