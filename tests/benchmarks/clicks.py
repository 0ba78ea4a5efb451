"""Time from a click to the repainted board or explorer, in JupyterLab.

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
WALK = "Chain.from_rule(0, lambda n: die([(n + step) % 12 for step in (1, 2, 3, 4)]))"
# Each explorer, large, with the buttons to press in turn. One that cannot be pressed is skipped.
EXPLORERS = {
    "A tree": ("Tree(Deck({'a': 3, 'b': 4, 'c': 5}), stages=3)", ["Show me one"]),
    "A table of outcomes": ("OutcomeTable(die(12), die(12))", ["Show me one"]),
    "A two-way table": (
        "TwoWayTable(die(200), lambda n: n % 2, lambda n: n % 3)",
        ["Show me one"],
    ),
    "A guess chart": (
        "from tableodds_widgets.notebook.surface import widget_of\nchart = GuessChart(dice(3, 6))\n"
        "widget_of(chart).act({'do': 'draw', 'heights': [40] * 16})\n"
        "widget_of(chart).act({'do': 'lock'})\nchart",
        ["1,000"],
    ),
    "1,000 walkers on 12 states": (f"ChainExplorer({WALK})", ["1,000 walkers", "Step", "+10"]),
    "A graph of 12 nodes": (f"GraphExplorer({WALK}, {WALK})", ["25%"]),
}
NEXT_MOVE = """async (board, pause) => {
  const pick = (all) => all[Math.floor(Math.random() * all.length)];
  if (board.dataset.state === "over") {
    board.querySelector(".to-end .main").click();
    await pause(2000);
  }
  const button = board.querySelector("[data-key=look], .to-shade [data-home]")
    ?? pick(board.querySelectorAll(".to-table button[aria-disabled=false]"));
  if (button?.textContent !== "Take") return button;
  button.click(); // the page shows this by itself, so it is no measure of a move
}"""
NEXT_NAMED = """(widget, pause, turn, names) => {
  const open = widget.querySelectorAll("button:not([aria-disabled=true], [aria-pressed=true])");
  const named = (name) => [...open].filter((button) => button.textContent.includes(name));
  const all = named(names[turn % names.length]);
  return all[turn % all.length] ?? named("Start again")[0];
}"""
# A task that is queued in an animation frame runs once that frame has been painted.
TIME_CLICKS = """async (board, [clicks, gap, names]) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const times = [];
  board.scrollIntoView();
  for (let turn = 0; times.length < clicks; turn++) {
    if (turn > 4 * clicks) throw new Error(`Nothing to press among ${names}`);
    await pause(gap * (0.5 + Math.random()));
    const button = await (NEXT)(board, pause, turn, names);
    if (!button) continue;
    const start = performance.now();
    await new Promise((painted, failed) => {
      setTimeout(() => failed(new Error(`${button.textContent} changed nothing`)), 10000);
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


def time_clicks(next_button):
    return TIME_CLICKS.replace("NEXT", next_button)


def spread(times):
    return [f"{median(times):.0f} ms", f"{quantiles(times, n=20)[-1]:.0f} ms"]


def cases():
    for name, code in BOARDS.items():
        for odds in False, True:
            yield f"{name}, with the odds" if odds else name, code.format(odds), NEXT_MOVE, []
    yield "The goods circle, with its chain", "GoodsCircle(chain=True)", NEXT_MOVE, []
    for name, (code, buttons) in EXPLORERS.items():
        yield name, code, NEXT_NAMED, buttons


def main():
    lines, medians = [], []
    with TemporaryDirectory() as home, chromium() as browser, started_lab(Path(home)) as lab:
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        for name, code, next_button, buttons in cases():
            lab.run_code(page, IMPORTS, code)
            script = time_clicks(next_button)
            times = page.locator("section.to").evaluate(script, [CLICKS, GAP_MS, buttons])
            lines.append([name, *spread(times)])
            print(*lines[-1], file=sys.stderr)
            medians.append(median(times))
            lab.stop_kernels(page)
    print(text_table(["Widget", f"Median (target {TARGET_MS} ms)", "95th percentile"], lines))
    return max(medians) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
