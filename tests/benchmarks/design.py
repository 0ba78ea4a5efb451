"""Time larger games, and formulas beside Storm, in processor time with listing counted.

    python start.py run python tests/benchmarks/design.py [WORD ...]

Words choose the rows whose names contain them. It exits with 1 if a target is missed.
"""

import json
import subprocess
import sys
from fractions import Fraction
from functools import partial

import speed
from models import TESTS, timed
from speed import ask_peer, seconds

import design_games
from tableodds import unknown
from tableodds.model.listing.watching import collecting_later

IN_A_NEW_PROCESS = """
import json, time
from design_games import *
from tableodds import TooLargeError
try:
    {work}
except TooLargeError as error:
    answer = str(error)[:45]
peak = int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024
print(json.dumps([time.process_time(), peak, answer]))
"""
RUIN = """dtmc
const double p;
module ruin
  coins : [0..200] init {start};
  [] coins > 0 & coins < 200 -> p : (coins'=coins+1) + 1-p : (coins'=coins-1);
endmodule
label "won" = coins = 200;
"""
SET = """dtmc
const double p; {second}
formula tiebreak = g = 6 & h = 6;
formula goal = tiebreak ? 7 : 4;
formula serves = mod(tiebreak ? floor((a + b + 1) / 2) : g + h, 2) = 0;
formula won = g = 7 | (g = 6 & h < 5);
formula plays = !won & !(h = 7 | (h = 6 & g < 5));
formula mine = a >= goal & a - b >= 2;
formula yours = b >= goal & b - a >= 2;
formula level = a = b & a = (tiebreak ? 8 : 4);
formula point = plays & !mine & !yours & !level;
module tennis
  g : [0..7]; h : [0..7]; a : [0..9]; b : [0..9];
  [] point & serves -> p : (a'=a+1) + 1-p : (b'=b+1);
  [] point & !serves -> {q} : (a'=a+1) + 1-{q} : (b'=b+1);
  [] plays & level -> (a'=a-(tiebreak ? 2 : 1)) & (b'=b-(tiebreak ? 2 : 1));
  [] plays & mine -> (g'=g+1) & (a'=0) & (b'=0);
  [] plays & yours -> (h'=h+1) & (a'=0) & (b'=0);
endmodule
label "won" = won;
"""
PATIENCE = 30  # seconds, for each of Storm's solvers
p, q, POINT = unknown("p"), unknown("q"), {"p": "3/5", "q": "3/7"}


def alone(work, truth, most_seconds, most_memory=None):
    code = IN_A_NEW_PROCESS.format(work=work)
    time, peak, answer = json.loads(
        subprocess.check_output([sys.executable, "-c", code], cwd=TESTS)
    )
    assert answer.startswith(truth) if isinstance(truth, str) else abs(answer - truth) < 1e-4, (
        answer
    )
    target = (
        f"{most_seconds} s" + f", {most_memory} MB" * bool(most_memory) if most_seconds else "none"
    )
    holds = time <= (most_seconds or time) and peak <= (most_memory or peak)
    return f"{seconds(time)}, {peak:.0f} MB: {answer}", target, holds


def formula(make, program):
    def solve():
        found = make().match().chance()
        return found.at(**{name: POINT[name] for name in found.unknowns})

    runs = [timed(solve) for _ in range(3)]
    (ours, answer), (theirs, value) = min(runs), ask_peer("storm_formula", program, POINT, PATIENCE)
    assert value is None or answer == Fraction(value), "The answers differ."
    over = "over " * (value is None)
    measured = f"{seconds(ours)} against {over}{seconds(theirs)}: {over}{theirs / ours:.1f} ×"
    return measured, "2 ×", theirs >= 2 * ours


def tennis(other):
    program = SET.format(second="const double q;" * (other is q), q=other)
    return formula(partial(design_games.tennis_set, p, other), program)


def ruin(start):
    return formula(partial(design_games.ruin, p, start, 200), RUIN.format(start=start))


class BareTable:
    """The least that listing Ur can cost: it runs the step and numbers the states, and no more."""

    def draw(self, weights):
        return self.throw

    def choose(self, options, seat):
        self.options = len(options)
        return options[self.place]

    def end(self, winner):
        return None

    def list(self, model):
        step, states, numbers = model._source.step, [model.start], {None: -1, model.start: 0}
        for state in states:
            for self.throw in range(5):
                self.place, self.options = 0, 1
                while self.place < self.options:
                    if numbers.setdefault(later := step(state, self), len(states)) == len(states):
                        states.append(later)
                    self.place += 1
        return len(states)


def the_least():
    with collecting_later():
        time, states = timed(partial(BareTable().list, design_games.ur(3)))
    return f"{seconds(time)}, for {states:,} states", "none", True


IN_FLOATS = "answer = {}, progress=False).solve(exact=False).value"
SHOWN = (
    "best = ur(2, progress=False).solve(); best._repr_html_(); best.best(((1, 3), (0, 5), 0), [1])"
)
SNAKES = "one = snakes().match().length; answer = one.race(one, one, in_turn=True)[0]"
DOUBLING = "Model(lambda n, _: 2 * n, 1).solve()"
ROWS = {
    "Yahtzee's 13 boxes": partial(alone, IN_FLOATS.format("yahtzee(13"), 229.6385, 60, 1500),
    "Ur, three pieces": partial(alone, IN_FLOATS.format("ur(3"), 0.5162, 30),
    "Ur, three pieces, its step alone": the_least,
    "Ur, two pieces, shown": partial(alone, f"{SHOWN}; answer = best._shown_value", 0.51857, 5),
    "Ur, two pieces, the fraction": partial(
        alone, f"{SHOWN}; answer = float(best.value)", 0.51857, 0
    ),
    "Snakes and ladders for three": partial(alone, SNAKES, 0.34299, 1),
    "A state that doubles": partial(alone, DOUBLING, "The model has more than 3,000 digits", 2),
    "Ruin from 100 to 200, against Storm": partial(ruin, 100),
    "Ruin from 67 to 200, against Storm": partial(ruin, 67),
    "A set of tennis in p, against Storm": partial(tennis, p),
    "A set of tennis in p and q, against Storm": partial(tennis, q),
    "Full Yahtzee": partial(
        alone, IN_FLOATS.format("full_yahtzee(max_states=4_000_000"), 254.5896, 0
    ),
}


def main(words):
    sys.set_int_max_str_digits(0)
    return speed.main(words, ROWS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
