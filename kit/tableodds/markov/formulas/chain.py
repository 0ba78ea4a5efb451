"""A chain whose answers are formulas."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from tableodds.display.numbers import plural
from tableodds.display.sheet import Sheet, number_sheet
from tableodds.errors import NoAnswerError, whole_number
from tableodds.markov.chain import Chain
from tableodds.markov.formulas.values import basis_of, each_step, links_at, weights_at
from tableodds.markov.formulas.wait import FormulaWait
from tableodds.markov.showing.matrix import Matrix, check_matrix_size
from tableodds.markov.solvers.averages import total_reward
from tableodds.markov.solvers.symbolic import Reduced
from tableodds.markov.transitions.links import State, Weights
from tableodds.markov.transitions.structure import Block, blocks_from, is_closed
from tableodds.markov.wait import Wait
from tableodds.probability.distribution import Distribution, from_weights
from tableodds.probability.formulas.formula import Values, checked_values
from tableodds.probability.formulas.results import Again

Question = Callable[[Chain, Any], Any]  # of the chain with values, and its start


class FormulaChain(Chain):
    """Its states are linked as they are wherever every chance is above 0."""

    def at(self, /, **values: Any) -> Chain:
        basis = basis_of(self._links, {})
        basis.check(checked := checked_values(values, basis.names))
        return self._at(checked)

    def _at(self, values: Values) -> Chain:
        return Chain(links_at(self._links, values), self._start, self._unit)

    def _ask(self, question: Question, start: Weights, values: Values) -> Any:
        weights = weights_at(start, values).items() if start else ()
        return question(self._at(values), from_weights({self.states[n]: w for n, w in weights}))

    def _again(self, question: Callable[..., Any], start: Weights, *arguments: Any) -> Again:
        return partial(self._ask, partial(question, *arguments), start)

    def _named(self, chances: Mapping[int, Any], start: Weights, again: Again) -> Distribution[Any]:
        named = {self.states[state]: chances[state] for state in sorted(chances)}
        return basis_of(self._links, start).distribution(named, again, self._links.index)

    def _wait(self, start: Weights, goal: frozenset[int]) -> Wait:
        return FormulaWait(self._links, start, goal, self._unit)

    def _after(self, steps: int, start: Weights) -> Distribution[Any]:
        (chances,) = deque(each_step(self._links, start, steps), maxlen=1)
        return self._named(chances, start, self._again(_after, start, steps))

    def _long_run(self, closed: Block) -> Distribution[Any]:
        hub, *others = closed
        reduced = Reduced(self._links, others, self._links.rows[hub], basis_of(self._links, {}))
        visits: dict[int, Any] = {hub: Fraction(1), **reduced.visits()}
        total = sum(visits.values())
        again = self._again(_long_run, {}, self._names(closed))
        return self._named({state: each / total for state, each in visits.items()}, {}, again)

    def _ends_up(
        self, start: Weights, end_of: dict[int, State], known: dict[State, None]
    ) -> Distribution[Any]:
        basis, blocks = basis_of(self._links, start), blocks_from(self._links.rows, start, end_of)
        reduced = Reduced(self._links, [state for b in blocks for state in b], start, basis)
        chances = {
            end_of[block[0]]: reduced.entering(self._links, set(block)) for block in self._closed
        }
        return basis.distribution(chances, self._again(_ends_up, start), known)

    def _visits(self, start: Weights, goal: frozenset[int]) -> dict[int, Any]:
        rows, basis = self._links.rows, basis_of(self._links, start)
        blocks = blocks_from(rows, start, goal)
        passing = [state for block in blocks if not is_closed(rows, block) for state in block]
        visits = Reduced(self._links, passing, start, basis).visits()
        return {state: math.inf for block in blocks for state in block} | {
            state: basis.answer(each, self._again(_visits, start, goal, state))
            for state, each in visits.items()
        }

    def _total(self, reward: Any, start: Weights, goal: frozenset[int]) -> Any:
        total = total_reward(self._links, self._visits(start, goal), reward)
        return basis_of(self._links, start).answer(total, self._again(_total, start, reward, goal))

    def _table(self, title: str, states: Iterable[State], entry: Callable[..., Any]) -> Matrix:
        check_matrix_size(len(states := list(states)), "Ask about one start.")
        return Matrix(title, states, [[*map(entry(row), states)] for row in states])

    def matrix(self, steps: int = 1) -> Matrix:
        title = f"Chances after {whole_number(steps, 'steps'):,} {plural(self._unit, steps)}"
        return self._table(title, self.states, lambda source: self.after(steps, source).__getitem__)

    def fundamental_matrix(self) -> Matrix:
        passing = self._names(self._passing())
        return self._table(
            "Mean visits before the chain settles", passing, lambda s: self.mean_visits(s).get
        )

    def mean_passage_times(self) -> Matrix:
        def row(source: State) -> Callable[[State], Any]:
            return lambda target: self.wait(source, until=[target]).mean

        return self._table(f"Mean {self._unit}s from each state to each", self.states, row)

    def mean_return_times(self) -> Sheet[State, Any]:
        basis = basis_of(self._links, {})
        times = {
            state: basis.answer(time, self._again(_return_time, {}, state))
            for state, time in super().mean_return_times().items()
        }
        return number_sheet("Mean return times", ["State", "Mean"], times)


def _after(steps: int, chain: Chain, start: Any) -> Any:
    return chain.after(steps, start)


def _ends_up(chain: Chain, start: Any) -> Any:
    return chain.ends_up(start)


def _long_run(states: tuple[State, ...], chain: Chain, _: Any) -> Any:
    runs = [run for run in chain.stationaries() if next(iter(run)) in states]
    if len(runs) > 1:
        raise NoAnswerError(
            "With a chance of 0 the chain falls into parts, and its long run depends on the start. "
            "Ask chain.at(...).stationaries()."
        )
    return runs[0]


def _visits(goal: frozenset[int], state: int, chain: Chain, start: Any) -> Any:
    return chain._visits(chain._start_weights(start), goal).get(state, Fraction(0))


def _total(reward: Any, goal: frozenset[int], chain: Chain, start: Any) -> Any:
    return chain._total(reward, chain._start_weights(start), goal)


def _return_time(state: State, chain: Chain, _: Any) -> Any:
    return chain.mean_return_times()[state]
