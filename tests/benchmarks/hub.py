"""A class on a real JupyterHub, set up as docs/school-server.md says, each user in a browser.

python start.py run --group hub python tests/benchmarks/hub.py [USERS]

It needs npm for the hub's proxy, and about 20 GB of memory, most of it for the browsers.
"""

import re
import secrets
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from textwrap import dedent
from time import monotonic

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from clicks import NEXT_MOVE, spread, time_clicks

from browser.jupyter_lab import chromium, started
from browser.student import assert_nothing_is_amiss, go_to_step, predict, wait_until_run

ROOT = Path(__file__).parents[2]
LESSON = "How long until a hut?"
CLICKS, GAP_MS = 20, 5000
PATIENCE_MS = 600_000
ON_THIS_COMPUTER = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.command = ["{home}/node_modules/.bin/configurable-http-proxy"]
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{home}/{{username}}"
c.Spawner.notebook_dir = "{home}/{{username}}"
# The hub would pick a free port and let go of it, and one of the browsers might take it.
c.Spawner.auth_state_hook = lambda own, _: setattr(own, "port", 20000 + int(own.user.name[4:]))
c.Spawner.args = [
    "--allow-root",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def configure(home, password):
    npm = [shutil.which("npm"), "install", "-s", "--no-audit", "--prefix", home]
    subprocess.run([*npm, "configurable-http-proxy@5"], check=True)
    manual = (ROOT / "docs/school-server.md").read_text("utf-8")
    ours = dedent(re.search(r"```python\n(.*?) *```", manual, re.DOTALL)[1])
    ports = [free_port() for _ in range(3)]
    local = ON_THIS_COMPUTER.format(home=home, ports=ports, password=password)
    (home / "jupyterhub_config.py").write_text(local + ours)
    return f"http://127.0.0.1:{ports[0]}"


def open_lesson(browser, address, name, password):
    # The browsers share the server's cores, as a class's would not, so spare them the animations.
    page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE_MS)
    page.goto(address)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name=LESSON).click()
    page.get_by_role("heading", name=LESSON).wait_for()
    return page


def megabytes_by_user(hub):
    """Return each server's memory with its kernels: resident, and with shared pages divided up."""
    servers = [p for p in hub.children() if "jupyterhub-singleuser" in " ".join(p.cmdline())]
    users = [[p.memory_full_info() for p in [s, *s.children(recursive=True)]] for s in servers]
    return {
        kind: [sum(getattr(info, kind) for info in user) / 1e6 for user in users]
        for kind in ("rss", "pss")
    }


def cpu_seconds(hub):
    return sum(sum(each.cpu_times()[:2]) for each in [hub, *hub.children(recursive=True)])


def run_class(pages, hub):
    start = monotonic()
    for page in pages:
        page.locator(".to-run:visible").dispatch_event("click")
    for page in pages:
        page.wait_for_selector("[data-tableodds=ran], [data-tableodds=failed]")
        wait_until_run(page)
    print(f"All {len(pages)} ran the lesson at once in {monotonic() - start:.0f} s.")
    for page in pages:
        predict(page, "x")
        go_to_step(page, 2)
    start, used = monotonic(), cpu_seconds(hub)
    begin = f"(board, how) => void (window.timing = ({time_clicks(NEXT_MOVE)})(board, how))"
    for page in pages:
        page.get_by_role("region", name="The goods circle").first.evaluate(begin, [CLICKS, GAP_MS])
    times = [time for page in pages for time in page.evaluate("window.timing")]
    print("Click to repaint: median {}, 95th percentile {}.".format(*spread(times)))
    cores = (cpu_seconds(hub) - used) / (monotonic() - start)
    print(f"Meanwhile the hub, servers and kernels used {cores:.2f} of a core.")
    for page in pages:
        assert_nothing_is_amiss(page)


def main(users=30):
    with TemporaryDirectory() as folder, chromium() as browser:
        home, password = Path(folder), secrets.token_hex()
        address, command = configure(home, password), [sys.executable, "-m", "jupyterhub"]
        with started(command, home / "hub.log", "JupyterHub is now running", cwd=home) as (hub, _):
            pages = [open_lesson(browser, address, f"user{n}", password) for n in range(users)]
            run_class(pages, psutil.Process(hub.pid))
            for kind, sizes in megabytes_by_user(psutil.Process(hub.pid)).items():
                assert len(sizes) == users
                print(f"Memory for each ({kind}): median {median(sizes):.0f} MB,", end=" ")
                print(f"most {max(sizes):.0f} MB, in all {sum(sizes) / 1000:.1f} GB.")
            browser.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
