"""Count whole games a second on one core, beside another copy of the project.

    python start.py run python tests/benchmarks/games.py [FOLDER]

FOLDER is a checkout of the release to compare with. The two take turns, each run in a new process
with empty caches, and the clock is processor time. It exits with 1 if a target is missed.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from tableodds.display.markup import text_table

ROOT = Path(__file__).parents[2]
ROUNDS = 5
# The game, its rules, the strategy, games to play here and there, and the least speed-up.
ROWS = [
    ("lambs", "players=4", "sensible", 4000, 100, 20),
    ("lambs", "players=2", "sensible", 4000, 100, 20),
    ("village", "players=4", "memory", 600, 200, 3),
    ("village", "players=4, martin=True", "memory", 600, 200, 3),
    ("village", "players=2", "memory", 1200, 400, 3),
    ("stone_age", "players=4", "best", 200, 0, None),
]
SCRIPT = """
import sys, time
sys.path.insert(0, {kit!r})
from tableodds import {game} as game
assert game.__file__.startswith({kit!r}), "That folder has no copy of the kit."
rules = game.Rules({rules})
game.simulate(rules, {strategy!r}, 1, 0, progress=False)  # so that importing is not timed
start = time.process_time()
game.simulate(rules, {strategy!r}, {games}, {seed}, progress=False)
print({games} / (time.process_time() - start))
"""


def rate(root, **work):
    script = SCRIPT.format(kit=str(root.resolve() / "kit"), **work)
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-B", "-c", script], env=environment))


def main(other):
    lines = []
    for game, rules, strategy, here, there, target in ROWS:
        name, ours, theirs = f"{game}, {rules}, {strategy}", [], []
        print(f"{name}…", file=sys.stderr)
        for seed in range(ROUNDS):
            work = {"game": game, "rules": rules, "strategy": strategy, "seed": seed + 1}
            ours.append(rate(ROOT, games=here, **work))
            if other and target:
                theirs.append(rate(other, games=there, **work))
        lines.append([name, f"{median(ours):,.0f}", "", "", "", ""])
        if theirs:
            ratio = median(new / old for new, old in zip(ours, theirs, strict=True))
            verdict = "holds" if ratio >= target else "MISSED"
            lines[-1][2:] = f"{median(theirs):,.0f}", f"{ratio:.1f} ×", f"{target} ×", verdict
    print(text_table(["Games a second", "Here", "There", "Ratio", "Target", ""], lines))
    return any(line[-1] == "MISSED" for line in lines)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))
