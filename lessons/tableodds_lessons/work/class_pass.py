"""What a notebook keeps of its class: the room's address, whom to trust there, and a token."""

import asyncio
import ipaddress
import secrets
import ssl
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

from tableodds import InputError
from tableodds.files.formats import Format

PATIENCE = 20  # seconds


@dataclass(frozen=True)
class Pass:
    address: str
    token: str
    certificate: str = ""  # the room's own, as it was on joining. Then no other is trusted.

    def trust(self) -> ssl.SSLContext:
        context = ssl.create_default_context(cadata=self.certificate or None)
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        return context


PASS_FILE = Format(
    kind=Pass,
    label="tableodds class pass",
    called="a pass",
    advice="Join the class again.",
    most_megabytes=1,
)


def read_link(typed: str) -> tuple[str, str]:
    """Return a room's address, and any class code in the link.

    >>> read_link(" 10.0.0.5:8000?class=CDF346")
    ('http://10.0.0.5:8000/', 'CDF346')
    """
    text = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            code = parse_qs(parts.query).get("class", [""])[0]
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/", code
    raise InputError("Type the address that your teacher shows, such as 10.0.0.5:8000.")


def new_pass(address: str) -> Pass:
    return Pass(address, secrets.token_hex(20))


async def secured(held: Pass) -> Pass:
    """Follow a room to HTTPS, and take its own certificate as a student does in a browser."""
    from tornado.httpclient import AsyncHTTPClient

    async def reply_at(address: str) -> str:
        asking = {"follow_redirects": False, "raise_error": False, "request_timeout": PATIENCE}
        reply = await AsyncHTTPClient().fetch(address, **asking)  # type: ignore[arg-type]
        return reply.headers.get("Location", "")

    address = held.address
    if address.startswith("http:") and (await reply_at(address)).startswith("https:"):
        address = address.replace("http", "https", 1)
    place = urlsplit(address)
    with suppress(ValueError):  # a name has a school's certificate, which is checked as any is
        host = str(ipaddress.ip_address(place.hostname or ""))
        if place.scheme == "https":
            at = host, place.port or 443
            own = await asyncio.to_thread(ssl.get_server_certificate, at, timeout=PATIENCE)
            return replace(held, address=address, certificate=own)
    return replace(held, address=address)
