"""The site's download and its start from a cold cache, over a slow link.

python start.py run python tests/benchmarks/site_start.py
"""

import asyncio
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).parents[1]))

from browser.jupyter_lab import CLASSROOM, COMMAND, chromium, guarded_page, served_site, started
from browser.student import assert_nothing_is_amiss, open_link, predict
from tableodds.display.markup import text_table
from tableodds_lessons.course.catalogue import NOTEBOOKS

BYTES_A_SECOND, DELAY_SECONDS = 20e6 / 8, 0.02
TARGET_MB, TARGET_SECONDS = 25, 30


class SlowLink:
    """One link that all connections share. A browser's own throttle would miss the kernel."""

    def __init__(self, port):
        self.bytes, self._port, self._free_at = 0, port, 0
        loop = asyncio.new_event_loop()
        Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.address = f"http://{CLASSROOM}:{server.sockets[0].getsockname()[1]}"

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


def first_move(page):
    page.get_by_role("button", name="Start the game").click()
    page.get_by_role("button", name="Move Martin 1").click()
    page.wait_for_selector(".to-board:not([data-played='0'])")


def guess(page):
    predict(page, "x")


def visit(browser, link, path, act):
    with guarded_page(browser) as page:
        before, start = link.bytes, monotonic()
        open_link(page, f"{link.address}/{path}/")
        act(page)
        seconds, megabytes = monotonic() - start, (link.bytes - before) / 1e6
        assert_nothing_is_amiss(page)
    return megabytes, seconds


def main():
    visits = {"goods-circle": first_move} | {n + 1: guess for n in range(len(NOTEBOOKS))}
    with TemporaryDirectory() as home, chromium() as browser:
        site = Path(home, "site")
        subprocess.run([COMMAND, "site", site], check=True)
        plain = [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", site, "0"]
        with (
            served_site(site, Path(home, "ours.log")) as address,
            started(plain, Path(home, "plain.log"), r"port (\d+)") as (_, found),
        ):
            links = SlowLink(urlsplit(address).port), SlowLink(int(found[1]))
            results = {
                path: [visit(browser, link, path, act) for link in links]
                for path, act in visits.items()
            }
    lines = [
        [str(path), *(f"{mb:.1f} MB, {s:.1f} s" for mb, s in both)]
        for path, both in results.items()
    ]
    print(text_table(["Page", "tableodds serve", "A server that does not compress"], lines))
    return any(mb > TARGET_MB or s > TARGET_SECONDS for mb, s in results["goods-circle"])


if __name__ == "__main__":
    sys.exit(main())
