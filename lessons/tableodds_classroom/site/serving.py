"""Serve a built site to the other computers in a room."""

import asyncio
import ipaddress
import logging
import socket
from pathlib import Path

from tornado import netutil, web

from tableodds import InputError
from tableodds_classroom.site.adapters import adapters
from tableodds_classroom.site.connections import Server, most_connections


class SiteFiles(web.StaticFileHandler):
    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        found = super().validate_absolute_path(root, absolute_path)
        if found and any(step.startswith(".") for step in Path(found).relative_to(root).parts):
            raise web.HTTPError(404)  # such as a .git folder
        return found

    def redirect(self, url: str, permanent: bool = False, status: int | None = None) -> None:
        """Add a folder's slash with a relative link, which also holds behind a proxy."""
        query = f"?{self.request.query}" if self.request.query else ""
        super().redirect(f"./{url.rstrip('/').rpartition('/')[2]}/{query}", permanent, status)

    def get_content_type(self) -> str:
        # Windows may call a script plain text, and a browser then refuses to run it.
        is_script = str(self.absolute_path).endswith(".js")
        return "text/javascript" if is_script else super().get_content_type()

    def compute_etag(self) -> None:
        """Go by dates, since Tornado would keep a file's first tag even after a new build."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        return netutil.bind_sockets(port, host, backlog=socket.SOMAXCONN)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port, or "
            "check --host."
        ) from None


def addresses(listening: socket.socket) -> list[str]:
    """Return what to type into a browser, with the addresses that others can reach first."""
    host, port = listening.getsockname()[:2]
    hosts = [f"[{host}]" if ":" in host else host]
    if ipaddress.ip_address(host).is_unspecified:
        hosts = [adapter.ip for adapter in adapters()] or ["127.0.0.1"]
    return [f"http://{name}:{port}/" for name in hosts]


async def serve(folder: Path, sockets: list[socket.socket]) -> None:
    logging.getLogger("tornado.access").setLevel(logging.ERROR)
    files = {"path": str(folder.resolve()), "default_filename": "index.html"}
    app = web.Application([(r"/(.*)", SiteFiles, files)], compress_response=True)
    Server(app, most_connections()).add_sockets(sockets)
    await asyncio.Event().wait()
