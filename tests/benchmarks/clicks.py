"""Time from a click to the repainted board, in JupyterLab.

python start.py run python tests/benchmarks/clicks.py
"""

import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from browser.jupyter_lab import chromium, started_lab
from tableodds.display.markup import text_table

TARGET_MS, CLICKS, GAP_MS = 100, 40, 500
IMPORTS = "from tableodds import *\nfrom tableodds_widgets import *"
BOARDS = {
    "The goods circle": "GoodsCircle(stone_age.Game(seed=1), odds={})",
    "The event boards": "EventBoards(lambs.Game(seed=1), odds={})",
    "The village": "Village(village.Game(village.Rules(martin=True), seed=1), odds={})",
}
# A task that is queued in an animation frame runs once that frame has been painted.
TIME_CLICKS = """async (board, [clicks, gap]) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const pick = (all) => all[Math.floor(Math.random() * all.length)];
  const times = [];
  board.scrollIntoView();
  while (times.length < clicks) {
    await pause(gap * (0.5 + Math.random()));
    if (board.dataset.state === "over") {
      board.querySelector(".to-end .main").click();
      await pause(2000);
    }
    const button = board.querySelector("[data-key=look], .to-shade [data-home]")
      ?? pick(board.querySelectorAll(".to-table button[aria-disabled=false]"));
    if (!button) continue;
    if (button.textContent === "Take") {
      button.click(); // the page shows this by itself, so it is no measure of a move
      continue;
    }
    const start = performance.now();
    await new Promise((painted) => {
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(painted));
      });
      watcher.observe(board, { childList: true, characterData: true, subtree: true });
      button.click();
    });
    times.push(performance.now() - start);
  }
  return times;
}"""


def spread(times):
    return [f"{median(times):.0f} ms", f"{quantiles(times, n=20)[-1]:.0f} ms"]


def main():
    lines, medians = [], []
    with TemporaryDirectory() as home, chromium() as browser, started_lab(Path(home)) as lab:
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        for name, code in BOARDS.items():
            for odds in False, True:
                lab.run_code(page, IMPORTS, code.format(odds))
                board = page.get_by_role("region", name=name)
                times = board.evaluate(TIME_CLICKS, [CLICKS, GAP_MS])
                lines.append([name + ", with the odds" * odds, *spread(times)])
                medians.append(median(times))
                lab.stop_kernels(page)
    print(text_table(["Board", f"Median (target {TARGET_MS} ms)", "95th percentile"], lines))
    return max(medians) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
