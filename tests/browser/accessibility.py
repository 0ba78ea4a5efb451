"""Check a page against WCAG 2.2 AA with axe-core, and that it fits small screens."""

import hashlib
import shutil
import subprocess
import tarfile
from functools import cache

from platformdirs import user_cache_path

from browser.phone import FIND_FAULTS, PHONE

AXE = "4.14.1"
AXE_SHA256 = "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OURS = ".jp-OutputArea-output, .jp-MarkdownOutput, .to-bar"  # the rest is Jupyter's
# A tablet held upright, and a laptop's 1280 by 720 pixels at 200% zoom.
SMALL_SCREENS = [{"width": 768, "height": 1024}, {"width": 640, "height": 360}]

RUN_AXE = """async ([within, tags]) => {
  const found = await axe.run(within, { runOnly: tags, resultTypes: ["violations"] });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""
# A wide table or a line of code may scroll by itself, but nothing else may leave the screen.
FIND_OVERFLOW = """(within) => [...document.querySelectorAll(`:is(${within}) *`)]
  .filter((each) => each.checkVisibility() && !each.closest("table, pre, .to-unseen, svg *"))
  .filter((each) => !each.parentElement.closest(".to-scroll[tabindex]"))
  .filter((each) => {
    const { left, right, width } = each.getBoundingClientRect();
    return width && (left < 0 || right > innerWidth + 1);
  })
  .map((each) => each.outerHTML.slice(0, 150))"""


@cache
def axe_source():
    folder = user_cache_path("tableodds", ensure_exists=True)
    archive = folder / f"axe-core-{AXE}.tgz"
    if not archive.exists():
        subprocess.run(
            [shutil.which("npm"), "pack", "-s", f"axe-core@{AXE}"], cwd=folder, check=True
        )
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == AXE_SHA256, f"delete {archive}"
    with tarfile.open(archive) as package:
        return package.extractfile("package/axe.min.js").read().decode()


def violations(page, within=OURS):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    return page.evaluate(RUN_AXE, [within, WCAG])


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")


def barriers(page, within=OURS):
    """Return what fails in the light theme, in the dark one, and on each small screen."""
    found, size = [], page.viewport_size
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    for theme, screen in zip(["dark", "light"], SMALL_SCREENS, strict=True):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(screen)
        if within == OURS:
            light = str(theme == "light").lower()
            page.wait_for_selector(f"body[data-jp-theme-light={light}]", state="attached")
            page.wait_for_selector("#jupyterlab-splash", state="detached")
        page.evaluate("scrollTo(0, 0)")  # or whatever lies under the sticky header is too small
        settle(page)
        found += [f"{theme}: {problem}" for problem in violations(page, within)]
        wide = page.evaluate(FIND_OVERFLOW, within)
        found += [f"wider than {screen['width']}: {html}" for html in wide]
    if within != OURS:  # Jupyter is not for phones
        page.set_viewport_size(PHONE)
        settle(page)
        found += [f"on a phone: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    page.set_viewport_size(size)
    return found
