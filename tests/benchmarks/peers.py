"""The peers' side of each contest. It runs in their own environment, and talks JSON by lines."""

import json
import sys
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time


def storm(rows, goal, by_processor=False):
    """Return the chance of reaching `goal` from state 0, by the quicker of two exact solvers."""
    import stormpy
    from stormpy.datastructures import SparseMatrixBuilder
    from stormpy.environments import EquationSolverType
    from stormpy.models import SparseDtmc, SparseModelComponents, StateLabeling

    clock = process_time if by_processor else perf_counter
    start = clock()
    builder = SparseMatrixBuilder[stormpy.Rational](len(rows), len(rows))
    for source, row in enumerate(rows):
        total = sum(weight for _, weight in row)
        for target, weight in sorted(row):
            builder.add_next_value(source, target, stormpy.Rational(f"{weight}/{total}"))
    labels = StateLabeling(len(rows))
    for label, state in ("init", 0), ("goal", goal):
        labels.add_label(label)
        labels.add_label_to_state(label, state)
    parts = SparseModelComponents[stormpy.Rational](builder.build(), labels)
    model = SparseDtmc[stormpy.Rational](parts)
    question, built = stormpy.parse_properties('P=? [F "goal"]')[0], clock() - start
    runs = []
    for solver in None, EquationSolverType.EIGEN:
        environment, start = stormpy.Environment(), clock()
        if solver is not None:
            environment.solver().set_linear_equation_solver_type(solver)
        result = stormpy.model_checking(
            model, question, only_initial_states=True, environment=environment
        )
        runs.append((clock() - start, str(result[0]).split()[0]))
    return built, *min(runs)


PIG_ALONE = """
mdp
module pig
  banked : [0..GOAL]; held : [0..GOAL]; done : bool;
  [hold] !done -> (banked'=min(banked+held,GOAL)) & (held'=0);
  ROLLS
endmodule
rewards
  [hold] true : 1;
  [roll] true : (1 + max(0, min(5, banked + held + 7 - GOAL))) / 6;
endrewards
"""


def storm_pig(goal):
    """Return the processor time and the fewest turns for Pig alone, in exact mode."""
    import stormpy

    rolls = []
    for ending in range(6):  # how many faces reach the goal
        left = f"banked+held{'=' if ending in range(1, 5) else '<=' if not ending else '>='}"
        faces = [f"1/6:(held'=held+{face})" for face in range(2, 7 - ending)]
        faces += [f"{ending}/6:(done'=true)&(banked'=0)&(held'=0)"] if ending else []
        ways = " + ".join(["1/6:(held'=0)", *faces])
        rolls.append(f"[roll] !done & {left}{goal - 7 + ending} -> {ways};")
    with TemporaryDirectory() as folder:
        path = Path(folder, "pig.prism")
        path.write_text(PIG_ALONE.replace("ROLLS", "\n".join(rolls)).replace("GOAL", str(goal)))
        start = process_time()
        program = stormpy.parse_prism_program(str(path))
        questions = stormpy.parse_properties("Rmin=? [F done]", program)
        model = stormpy.build_model[stormpy.Rational](program, questions)
        result = stormpy.model_checking(model, questions[0], only_initial_states=True)
        return process_time() - start, str(result[0]).split()[0]


def storm_formula(text, values, most_seconds):
    """Return the time for a formula, by the quicker of two solvers, and its value at a point.

    Each runs in a process of its own, so that it can be stopped. If both are, there is no value.
    """
    from multiprocessing import Pool, TimeoutError

    runs = [(most_seconds, None)]
    for eliminates in True, False:
        with Pool(1) as pool, suppress(TimeoutError):
            work = pool.apply_async(one_formula, (text, values, eliminates))
            runs.append(work.get(min(runs)[0] + 1))
    return min(runs)


def one_formula(text, values, eliminates):
    import stormpy
    from stormpy.environments import EquationSolverType

    environment = stormpy.Environment()
    if eliminates:
        environment.solver().set_linear_equation_solver_type(EquationSolverType.ELIMINATION)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "game.prism")).write_text(text)
        start = process_time()
        program = stormpy.parse_prism_program(str(path))
    questions = stormpy.parse_properties('P=? [F "won"]', program)
    model = stormpy.build_model[stormpy.RationalFunction](program, questions)
    result = stormpy.model_checking(
        model, questions[0], only_initial_states=True, environment=environment
    )
    spent, formula, number = process_time() - start, result[0], stormpy.RationalFunctionCoefficient
    point = {each: number(values[each.name]) for each in formula.gather_variables()}
    return spent, str(formula.evaluate(point))


def icepool_absorption(rows, goal):
    import icepool

    start = perf_counter()
    dice = [icepool.Die(dict(row)) for row in rows]
    built = perf_counter()
    ends = icepool.Die([0]).map(lambda state: dice[state], repeat="inf")
    return built - start, perf_counter() - built, str(ends.probability(goal))


def icepool_total(values, drawn):
    import icepool
    from icepool.evaluator import sum_evaluator

    sum_evaluator._cache = {}  # we keep no results between calls, so neither may it
    start = perf_counter()
    deck = icepool.Deck(values)
    built = perf_counter()
    total = deck.deal(drawn).sum()
    solved = perf_counter() - built
    return (
        built - start,
        solved,
        [[n, str(Fraction(q, total.denominator()))] for n, q in total.items()],
    )


def icepool_highest(sides, explosions, kept, pool):
    import icepool
    from icepool.evaluator import sum_evaluator

    sum_evaluator._cache = {}
    start = perf_counter()
    one = icepool.Die(range(1, sides + 1)).explode(depth=explosions)
    built = perf_counter()
    total = one.pool(pool).highest(kept).sum()
    solved = perf_counter() - built
    return built - start, solved, [[n, str(total.probability(n))] for n in total.outcomes()]


def quantecon_stationary(rows):
    import quantecon
    import scipy.sparse

    quantecon.MarkovChain([[0.5, 0.5], [0.5, 0.5]]).stationary_distributions.sum()  # compiles
    start, matrix = perf_counter(), scipy.sparse.lil_matrix((len(rows), len(rows)))
    for source, row in enumerate(rows):
        for target, weight in row:
            matrix[source, target] = weight / sum(w for _, w in row)
    chain, built = quantecon.MarkovChain(matrix.tocsr()), perf_counter()
    shares = chain.stationary_distributions[0]
    return built - start, perf_counter() - built, shares.tolist()


def openspiel_program(name, efg=""):
    """Return the processor time and seat 0's value, by its linear program in sequence form."""
    import pyspiel
    from open_spiel.python.algorithms import sequence_form_lp

    start = process_time()
    game = pyspiel.load_efg_game(efg) if efg else pyspiel.load_game(name)
    value = sequence_form_lp.solve_zero_sum_game(game)[0]
    return process_time() - start, value


def openspiel_cfr(name, within):
    """Return the processor time that CFR+ needs to come so near, without the time to check that."""
    import pyspiel

    start, game = process_time(), pyspiel.load_game(name)
    solver, spent = pyspiel.CFRPlusSolver(game), 0
    while True:
        for _ in range(20):
            solver.evaluate_and_update_policy()
        spent += process_time() - start
        if pyspiel.exploitability(game, policy := solver.average_policy()) <= within:
            return spent, pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
        start = process_time()


if __name__ == "__main__":
    sys.set_int_max_str_digits(0)
    for line in sys.stdin:
        name, arguments = json.loads(line)
        print("answer", json.dumps(globals()[name](*arguments)), flush=True)
