"""The site's download and its start from a cold cache, over a slow link, beside bare Pyodide.

python start.py run python tests/benchmarks/site_start.py [LESSON ...]
"""

import asyncio
import gzip
import logging
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic
from urllib.parse import urlsplit

from platformdirs import user_cache_path

sys.path.insert(0, str(Path(__file__).parents[1]))

from browser.jupyter_lab import CLASSROOM, COMMAND, PATIENCE_MS, chromium, guarded_page, served_site
from browser.student import assert_nothing_is_amiss, fill_in_guess, first_move
from course_plans import LESSONS
from tableodds.display.markup import text_table
from tableodds_classroom.site.parts import Parts

BYTES_A_SECOND, DELAY_SECONDS, STUDENTS, ROUNDS = 20e6 / 8, 0.02, 30, 3
BARE = {
    "index.html": b"""<script>new Worker("worker.js", { type: "module" }).onmessage =
      ({ data }) => (document.title = data)</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("6 * 7"))""",
}
TYPES = {".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript"}
LAST_WITH_A_BOARD = 14  # in its second step


class SlowLink:
    """One link that all connections share. A browser's own throttle would miss the kernel."""

    def __init__(self, port):
        self.bytes, self._port, self._free_at = 0, port, 0
        loop = asyncio.new_event_loop()
        Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.port = server.sockets[0].getsockname()[1]
        self.address = f"http://{CLASSROOM}:{self.port}"

    async def _connect(self, asking, to_browser):
        replying, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        ways = self._carry(asking, to_server, False), self._carry(replying, to_browser, True)
        await asyncio.gather(*ways, return_exceptions=True)

    async def _carry(self, reader, writer, downwards):
        while data := await reader.read(65536):
            if downwards:
                self.bytes += len(data)
                self._free_at = max(self._free_at, monotonic()) + len(data) / BYTES_A_SECOND
            await asyncio.sleep(self._free_at - monotonic() if downwards else DELAY_SECONDS)
            writer.write(data)
        writer.close()


def bare_pyodide():
    """Serve the floor: Pyodide as it comes, compressed ahead of time."""
    files = Parts(user_cache_path("tableodds")).read("pyodide") | BARE
    packed = {f"/{name}": gzip.compress(content) for name, content in files.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = packed.get(self.path, gzip.compress(b""))
            self.send_response(200)
            self.send_header("Content-Type", TYPES.get(Path(self.path).suffix, "application/wasm"))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return SlowLink(server.server_port)


class Clock:
    def __init__(self, link):
        self._link, self._bytes, self._start = link, link.bytes, monotonic()

    def read(self):
        return monotonic() - self._start, (self._link.bytes - self._bytes) / 1e6


def floor(browser, link):
    with guarded_page(browser) as page:
        clock = Clock(link)
        page.goto(f"{link.address}/index.html")
        page.wait_for_function("document.title === '42'", timeout=PATIENCE_MS)
        return clock.read()


def first_press(page):
    """Press a button of a little game, and wait for Python to change what it shows."""
    game = page.locator(".to-task:visible section.to").first
    buttons = game.locator("button:not([aria-disabled=true], :disabled)").locator("visible=true")
    wanted = buttons.filter(has_text=re.compile("^(Step|Spin|Raise|Show me one)$"))
    buttons.first.wait_for()
    before = game.inner_html()
    (wanted if wanted.count() else buttons).first.click()
    page.wait_for_function(
        "([it, was]) => it.innerHTML !== was", arg=[game.element_handle(), before]
    )


def visit(page, link, lesson):
    """Return the time and the download until a guess can be typed, and until a move is answered.

    The first download leaves out Python, which has begun to arrive behind the page.
    """
    page.set_default_timeout(3 * PATIENCE_MS)
    clock = Clock(link)
    page.goto(f"{link.address}/{lesson}/", wait_until="commit")
    guess = page.get_by_role("region", name="Predict")
    guess.get_by_label("Why do you think so?").wait_for()
    shown = clock.read()[0]
    entries = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
    size = page.evaluate(entries) / 1e6
    fill_in_guess(guess, "x")
    page.get_by_role("button", name="Step 2:").click()
    (first_move if int(lesson) <= LAST_WITH_A_BOARD else first_press)(page)
    return shown, size, *clock.read()


def cold(browser, link, lesson):
    with guarded_page(browser) as page:
        measured = visit(page, link, lesson)
        assert_nothing_is_amiss(page)
    return measured


def second_lesson(browser, link):
    """Return its download, and the addresses that the first one asked for."""
    with guarded_page(browser) as page:
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        visit(page, link, 2)
        paths = [url.split("/", 3)[3] for url in asked if url.startswith("http")]
        return visit(page, link, 3)[3], paths


def download(link, paths):
    def one(path):
        connection = HTTPConnection("127.0.0.1", link.port)
        connection.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
        connection.getresponse().read()
        connection.close()

    with ThreadPoolExecutor(6) as connections:  # as many as a browser opens
        list(connections.map(one, paths))


def whole_class(browser, link, paths, starting):
    """One student is a browser. Two cores cannot run thirty, so the rest only download as it did.

    They are given the time that a browser alone takes to start once it has everything.
    """
    clock, python = Clock(link), [path for path in paths if path.startswith("python/")]

    def student(_):
        download(link, paths[:1])
        download(link, [path for path in paths[1:] if path not in python])
        can_guess = clock.read()[0]
        download(link, python)
        return can_guess, clock.read()[0] + starting

    with ThreadPoolExecutor(STUDENTS) as room:
        others = room.map(student, range(STUDENTS - 1))
        shown, _, played, _ = cold(browser, link, 2)
        return [max(times) for times in zip((shown, played), *others, strict=True)]


def main():
    logging.getLogger("asyncio").setLevel(logging.ERROR)  # a closed page leaves downloads behind
    lessons = sys.argv[1:] or range(1, len(LESSONS) + 1)
    with TemporaryDirectory() as home, chromium() as browser:
        subprocess.run([COMMAND, "site", site := Path(home, "site")], check=True)
        with served_site(site, Path(home, "log")) as address:
            link, bare, rows, floors = SlowLink(urlsplit(address).port), bare_pyodide(), {}, []
            for lesson in lessons:
                floors.append(floor(browser, bare))
                rounds = [cold(browser, link, lesson) for _ in range(ROUNDS)]
                rows[lesson] = list(map(median, zip(*rounds, strict=True)))
            seconds, megabytes = map(median, zip(*floors, strict=True))
            lines = [
                [
                    str(n),
                    f"{a:.2f} s, {b * 1000:.0f} kB",
                    f"{c:.1f} s, {d:.2f} MB",
                    f"{c / seconds:.2f}",
                ]
                for n, (a, b, c, d) in rows.items()
            ]
            print(text_table(["Lesson", "Can guess", "A move", "× bare"], lines))
            print(f"Bare Pyodide: {seconds:.1f} s, {megabytes:.1f} MB", flush=True)
            if sys.argv[1:]:
                return 0
            more, paths = second_lesson(browser, link)
            starting = rows[2][2] - rows[2][3] * 1e6 / BYTES_A_SECOND
            guessing, playing = whole_class(browser, link, paths, starting)
    print(f"A second lesson: {more * 1000:.0f} kB")
    print(
        f"{STUDENTS} students: all can guess after {guessing:.1f} s, and play after {playing:.0f} s"
    )
    worst = [max(column) for column in zip(*rows.values(), strict=True)]
    targets = [1.5, 0.4, 1.25 * seconds, 8, 0.5, 15, 100]
    return any(
        got > most for got, most in zip([*worst, more, guessing, playing], targets, strict=True)
    )


if __name__ == "__main__":
    sys.exit(main())
