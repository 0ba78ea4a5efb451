"""Time Model beside its peers in processor time, with building counted, and check the answers.

    python start.py run python tests/benchmarks/models.py [WORD ...]

Words choose the rows whose names contain them. It exits with 1 if a target is missed.
"""

import json
import subprocess
import sys
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

import speed
from speed import ask_peer, from_rows, seconds

from tableodds import stone_age
from tableodds.stone_age.odds import chains

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS))
import model_games  # noqa: E402

IN_A_NEW_PROCESS = """
import json, time, model_games
model = model_games.pig({goal}, progress=False, max_states=10**7)
best = model.solve(exact=False)
peak = int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024
links = len(model._source.graph.targets)
print(json.dumps([time.process_time(), peak, links, best.value, best.error]))
"""


def timed(work):
    start = process_time()
    result = work()
    return process_time() - start, result


def contest(work, peer, factor, rounds):
    """Take turns with the peer, so that both meet the same load, and compare the best times."""
    ours, theirs = [], []
    for _ in range(rounds):
        time, answer = timed(work)
        *times, their_answer = peer()
        assert answer == Fraction(their_answer), "The answers differ."
        ours.append(time)
        theirs.append(sum(times))
    ratio = min(theirs) / min(ours)
    measured = f"{seconds(min(ours))} against {seconds(min(theirs))}: {ratio:.1f} ×"
    return measured, f"{factor} ×", ratio >= factor


def pig_alone(goal):
    def solve():
        return model_games.pig_alone(goal, progress=False).solve("least").value

    return contest(solve, partial(ask_peer, "storm_pig", goal), 3, rounds=3)


def stuck(from_rules):
    """Storm is always handed the links, and so never pays for finding them."""
    rules = stone_age.Rules(players=4, circle=12)
    chain = stone_age.hut_chain(rules)
    rows, goal = [list(row.items()) for row in chain._links.rows], chain.states.index("stuck")

    def solve():
        if not from_rules:
            return from_rows(rows).wait(0, until=[goal]).chance
        chains._hut_chain.cache_clear()
        return stone_age.hut_chain(rules).wait(until=["stuck"]).chance

    return contest(solve, partial(ask_peer, "storm", rows, goal, True), 1.5, rounds=7)


def pig_for_two(goal):
    code = IN_A_NEW_PROCESS.format(goal=goal)
    return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=TESTS))


def whole_pig():
    time, peak, _, value, error = pig_for_two(100)
    assert abs(value - 0.530592725274) < 1e-10
    holds = time <= 25 and peak <= 1500 and error <= 1e-9
    return f"{seconds(time)}, {peak:.0f} MB, within {error:.1e}", "25 s, 1.5 GB, 1e-9", holds


def memory():
    """The smallest game loads all that the others do, and is taken off both."""
    (_, base, few, *_), *sizes = map(pig_for_two, (50, 63, 136))
    each = [(peak - base) * 2**20 / (links - few) for _, peak, links, *_ in sizes]
    shown = (f"{links:,} links in {peak:.0f} MB" for _, peak, links, *_ in sizes)
    measured = f"{', '.join(shown)}: {each[0]:.0f} and {each[1]:.0f} bytes for each more"
    return measured, "in step", each[1] <= 1.25 * each[0]


class RandomTable:
    """The least that stepping Pig in Python can cost: no checks, and the rule written in."""

    def __init__(self):
        self.random, self.state = Random(1).random, None

    def roll(self, sides):
        return int(self.random() * sides) + 1

    def choose(self, options, seat=0):
        return hold_at_20(self.state, options)

    def end(self, *winners):
        return None


def hold_at_20(state, options):
    return "hold" if state[2] >= 20 else "roll"


def step_in_python(model, games):
    table, step, steps = RandomTable(), model._source.step, 0
    for _ in range(games):
        table.state = model.start
        while table.state is not None:
            table.state = step(table.state, table)
            steps += 1
    return steps / games


def simulating():
    model = model_games.pig(50, progress=False)
    match, ours, theirs = model.match(hold_at_20), [], []
    for _ in range(5):
        time, run = timed(partial(match.simulate, 1_000_000, seed=1))
        ours.append(1_000_000 / time)
        time, steps = timed(partial(step_in_python, model, 20_000))
        theirs.append(20_000 / time)
        assert abs(steps / run.turns.mean.value - 1) < 0.02, "The answers differ."
    ratio = max(ours) / max(theirs)
    rates = f"{round(max(ours), -3):,.0f} against {round(max(theirs), -2):,.0f} games a second"
    return f"{rates}: {ratio:.0f} ×", "30 ×", ratio >= 30


ROWS = {
    "Pig alone to 100, against Storm": partial(pig_alone, 100),
    "Pig alone to 200, against Storm": partial(pig_alone, 200),
    "Pig for two, to 100": whole_pig,
    "Stuck, circle of 12, from its links, against Storm": partial(stuck, False),
    "Stuck, circle of 12, from its rules, against Storm": partial(stuck, True),
    "Simulating Pig to 50, against stepping it": simulating,
    "Memory at ten times the size": memory,
}


def main(words):
    sys.set_int_max_str_digits(0)
    return speed.main(words, ROWS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
