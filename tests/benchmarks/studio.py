"""From a tap in the studio to the new exact answer on the screen, in a browser's Python.

python start.py run python tests/benchmarks/studio.py
"""

import re
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from browser.in_the_studio import tap
from browser.jupyter_lab import chromium, guarded_page, served_site
from browser.student import open_link
from tableodds.cli import main as tableodds
from tableodds.designs.examples import examples
from tableodds.display.markup import text_table

CHANGES, TARGET_MS = 9, 200
TIMED = """async () => {
  const figures = () => document.querySelector(".to-figures, .to-beside-rules table")?.textContent;
  const [before, began] = [figures(), performance.now()];
  document.querySelector("[aria-label='Price: one more']").click();
  while (!figures() || figures() === before) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def main():
    with TemporaryDirectory() as name:
        site = Path(name, "site")
        assert tableodds(["site", str(site)]) == 0
        with (
            served_site(site, Path(name, "log")) as address,
            chromium() as browser,
            guarded_page(browser) as page,
        ):
            open_link(page, f"{address}/studio/")
            rows = []
            for design in examples().values():
                tap(page, re.compile(design.name))
                tap(page, "Exact answer")
                page.locator(".to-working-out").wait_for()
                times = [page.evaluate(TIMED) for _ in range(CHANGES)]
                rows.append([design.name, f"{median(times):.0f} ms", f"{max(times):.0f} ms"])
                tap(page, "← My games")
    print(text_table(["Game", "Median", "Slowest"], rows))
    print(f"The target is {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
