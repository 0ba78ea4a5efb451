"""Start the system's Firefox and WebKit, which Playwright cannot drive, and send them commands.

Both take WebDriver's commands. WebKit's driver takes them over HTTP. Firefox takes them on a socket
of its own, by the protocol Marionette, so it needs no geckodriver, which Debian does not have.
"""

import json
import os
import shutil
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from browser.jupyter_lab import PATIENCE_MS, started
from browser.webdriver_page import Page, Refused, until

PROGRAMS = {
    "firefox": [("firefox-esr", "firefox")],
    "webkit": [("WebKitWebDriver",), ("Xvfb",)],
}
# Marionette's name for each command, and its path over HTTP.
COMMANDS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "PerformActions": "actions",
    "SwitchToFrame": "frame",
    "SetWindowRect": "window/rect",
}
# Marionette's own defaults switch off updates, telemetry and the rest. These are what they leave.
QUIET = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "app.normandy.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
# With no graphics card, imitating one takes more time than the page does.
PLAIN_DRAWING = dict.fromkeys(
    ["WEBKIT_DISABLE_COMPOSITING_MODE", "WEBKIT_DISABLE_DMABUF_RENDERER"], "1"
)


def find_programs(name):
    return [next(filter(None, map(shutil.which, names)), None) for names in PROGRAMS[name]]


def _at_home(home):
    """No profile, cache or proxy of the user's is used."""
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    return kept | {"HOME": str(home), "LANG": "C.UTF-8"}


def _marionette(stream):
    def read():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
        stream.write(f"{len(message)}:{message}".encode())
        stream.flush()
        _, _, error, result = read()
        if error:
            raise Refused(error["error"], error["message"])
        return (result or {}).get("value")

    read()  # its greeting
    return send


@contextmanager
def firefox(home, proxy):
    (program,), profile = find_programs("firefox"), home / "profile"
    settings = QUIET | {
        "marionette.port": 0,
        "network.proxy.type": 1,
        **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": proxy for kind in ("http", "ssl")},
        "browser.download.folderList": 2,
        "browser.download.dir": str(home),  # where WebKit puts them
        "browser.download.alwaysOpenPanel": False,
    }
    profile.mkdir()
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    log, listening = home / "firefox.log", r"Listening on port (\d+)\s"
    environment = _at_home(home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it keeps its server
    with (
        started(command, log, listening, env=environment) as (_, port),
        socket.create_connection(("127.0.0.1", int(port[1])), PATIENCE_MS / 1000) as link,
        link.makefile("rwb") as stream,
    ):
        send = _marionette(stream)
        send("NewSession", acceptInsecureCerts=True)  # as a student does, past its warning
        yield Page(send)


def _ask(port, method, path, body=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_MS / 1000)) as link:
        link.request(method, path, None if body is None else json.dumps(body))
        reply = link.getresponse()
        value = json.load(reply)["value"]
    if reply.status != 200:
        raise Refused(value["error"], value["message"])
    return value


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


@contextmanager
def webkit(home, proxy):
    (driver, xvfb), port = find_programs("webkit"), _free_port()
    screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    through = {"proxyType": "manual"} | dict.fromkeys(
        ["httpProxy", "sslProxy"], f"127.0.0.1:{proxy}"
    )
    with started(screen, home / "screen.log", r"(?m)^(\d+)\n") as (_, display):
        environment = (
            _at_home(home) | {"DISPLAY": f":{display[1]}", "NO_AT_BRIDGE": "1"} | PLAIN_DRAWING
        )
        with started([driver, f"--port={port}"], home / "webkit.log", "", env=environment):
            until(lambda: _ask(port, "GET", "/status"), "the driver", despite=ConnectionError)
            wanted = {"capabilities": {"alwaysMatch": {"proxy": through}}}
            session = "/session/" + _ask(port, "POST", "/session", wanted)["sessionId"]

            def send(command, **parameters):
                path = COMMANDS[command].format(**parameters)
                return _ask(port, "POST", f"{session}/{path}", parameters)

            try:
                yield Page(send)
            finally:
                _ask(port, "DELETE", session)
