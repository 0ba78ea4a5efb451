"""A browser's only way out: a proxy that leads to the test's site, and refuses all else."""

from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit


class _Forward(BaseHTTPRequestHandler):
    def do_GET(self):
        gateway, wanted = self.server, urlsplit(self.path)
        if wanted.netloc != gateway.site.netloc:
            self.send_error(403)
            return
        if wanted.path.startswith("/python/"):
            gateway.lets_python_through.wait()
        with closing(HTTPConnection("127.0.0.1", gateway.site.port)) as link:
            link.request("GET", wanted.path, headers=dict(self.headers))
            reply = link.getresponse()
            content = reply.read()
        gateway.answered.append((wanted.path, reply.status))
        with suppress(ConnectionError):  # the page was left
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name not in ("Transfer-Encoding", "Connection"):
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


class Gateway(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Forward)
        self.site, self.answered, self.lets_python_through = urlsplit(site), [], Event()

    def has_sent(self, name):
        return any(name in path for path, _ in self.answered)


@contextmanager
def gateway_to(site):
    with Gateway(site) as gateway:
        Thread(target=gateway.serve_forever, daemon=True).start()
        try:
            yield gateway
        finally:
            gateway.lets_python_through.set()
            gateway.shutdown()
