"""Time games with secrets beside OpenSpiel in processor time, with listing counted.

    python start.py run python tests/benchmarks/secret_models.py [WORD ...]

Words choose the rows whose names contain them. It exits with 1 if a target is missed.
"""

import json
import subprocess
import sys
from fractions import Fraction
from functools import partial
from random import Random

import speed
from models import TESTS, timed
from speed import ask_peer, seconds

import secret_brute_force
import secret_games

IN_A_NEW_PROCESS = """
import json, time, scipy.optimize, secret_games
start = time.process_time()
best = secret_games.{game}(6, progress=False).solve("most", exact={exact})
peak = int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024
print(json.dumps([time.process_time() - start, peak, str(best.value), best.error]))
"""


def leduc(deck, exact, factor):
    ours, theirs = [], []
    for _ in range(7):
        time, best = timed(lambda: secret_games.leduc(deck).solve("most", exact=exact))
        their_time, value = ask_peer("openspiel_program", "leduc_poker")
        assert abs(best.value - value) < 1e-8, "The answers differ."
        ours.append(time)
        theirs.append(their_time)
    ratio = min(theirs) / min(ours)
    measured = f"{seconds(min(ours))} against {seconds(min(theirs))}: {ratio:.1f} ×"
    return measured, f"{factor} ×", ratio >= factor


def with_six(game, exact):
    """Return the quickest of three runs."""
    command = [sys.executable, "-c", IN_A_NEW_PROCESS.format(game=game, exact=exact)]
    time, peak, value, error = min(
        json.loads(subprocess.check_output(command, cwd=TESTS)) for _ in range(3)
    )
    return time, peak, Fraction(value), error


def liars_dice():
    time, peak, value, error = with_six("liars_dice", False)
    theirs, their_value = ask_peer("openspiel_cfr", "liars_dice", 2e-4)
    assert abs(value - their_value) < 4e-4, "The answers differ."
    measured = f"{seconds(time)} against {seconds(theirs)}: {theirs / time:.0f} ×"
    holds = theirs >= 40 * time and error <= 1e-9 and peak <= 500
    return f"{measured}, within {error:.1e}, {peak:.0f} MB", "40 ×, 1e-9, 500 MB", holds


def alone(game, exact, truth, limit):
    time, peak, value, error = with_six(game, exact)
    assert abs(value - truth) <= error, "The answer is wrong."
    return f"{seconds(time)}, {peak:.0f} MB, within {error:.1e}", seconds(limit), time <= limit


def from_our_files(count=300):
    """OpenSpiel reads each game as ``to_efg`` wrote it."""
    rng, models = Random(1), [secret_games.kuhn(2), secret_games.leduc(), secret_games.goofspiel(3)]
    while len(models) < count:
        model = secret_brute_force.as_model(secret_brute_force.random_game(rng, 6), 2)
        if all(f'p "" {seat}' in model.to_efg("most") for seat in (1, 2)):
            models.append(model)
    gaps = [
        abs(model.solve("most").value - ask_peer("openspiel_program", "", model.to_efg("most"))[1])
        for model in models
    ]
    return f"{count} games differ by at most {max(gaps):.0e}", "1e-6", max(gaps) <= 1e-6


ROWS = {
    "Leduc poker in floats": partial(leduc, None, False, 5),
    "Leduc poker, exact": partial(leduc, None, True, 1),
    "Leduc poker with suits, in floats": partial(leduc, range(6), False, 5),
    "Leduc poker with suits, exact": partial(leduc, range(6), True, 1),
    "Liar's dice in floats": liars_dice,
    "Liar's dice, exact": partial(alone, "liars_dice", True, Fraction(-7, 258), 15),
    "Goofspiel in floats": partial(alone, "goofspiel", False, 0, 20),
    "Values of random games, from our files": from_our_files,
}


def main(words):
    return speed.main(words, ROWS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
