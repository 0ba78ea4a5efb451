"""A wait whose answers are formulas."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from tableodds.display.markup import number_html, panel, table
from tableodds.display.shown import noted
from tableodds.errors import whole_number
from tableodds.markov.formulas.values import basis_of, each_step, links_at, weights_at
from tableodds.markov.solvers.symbolic import Reduced
from tableodds.markov.transitions.links import has_unknowns
from tableodds.markov.wait import Wait
from tableodds.probability.distribution import Distribution
from tableodds.probability.formulas.formula import Values, checked_values
from tableodds.probability.formulas.results import Again, Basis


class FormulaWait(Wait):
    """It has the questions of ``Wait``, but for those that compare numbers, such as ``median``."""

    _remake: Callable[[Values], Wait] | None = None

    def rest_on(self, basis: Basis, remake: Callable[[Values], Wait]) -> None:
        """Take values through whatever made the chain, since its own chances may not hold."""
        self._basis, self._remake = basis, remake

    @cached_property
    def _basis(self) -> Basis:
        return basis_of(self._links, self._start)

    def at(self, /, **values: Any) -> Wait:
        self._basis.check(checked := checked_values(values, self._basis.names))
        return self._at(checked)

    def _at(self, values: Values) -> Wait:
        if self._remake:
            return self._remake(values).given_it_ends() if self._is_given else self._remake(values)
        links, start = links_at(self._links, values), weights_at(self._start, values)
        kind = FormulaWait if links.has_unknowns or has_unknowns(start) else Wait
        wait = noted(kind(links, start, self._goal, self._units.removesuffix("s")), self._note)
        return wait.given_it_ends() if self._is_given else wait

    def __getstate__(self) -> dict[str, Any]:
        return {name: each for name, each in vars(self).items() if name != "_reduced"}

    def _ask(self, question: str, arguments: tuple[int, ...], values: Values) -> Any:
        answer = getattr(self._at(values), question)
        return answer(*arguments) if arguments else answer

    def _again(self, question: str, *arguments: int) -> Again:
        return partial(self._ask, question, arguments)

    @cached_property
    def _reduced(self) -> Reduced:
        return Reduced(self._links, self._hopeful - self._goal, self._start, self._basis)

    @cached_property
    def _ends(self) -> Mapping[int, Any]:
        """Each passing state's chance of ending."""
        if self._must_end:
            return dict.fromkeys(self._hopeful - self._goal, 1)
        return self._reduced.everywhere(self._reduced.into(self._links, self._goal))

    @cached_property
    def _whole_chance(self) -> Any:
        return Fraction(1) if self._must_end else self._reduced.entering(self._links, self._goal)

    def _moment(self, power: int) -> Any:
        if power == 0:
            return self._whole_chance
        source = self._ends
        if power == 2:
            source = {i: 2 * m - source[i] for i, m in self._reduced.everywhere(source).items()}
        return self._reduced.at_start(source)

    def _hopes(self) -> Mapping[int, Any]:
        return {**self._ends, **dict.fromkeys(self._goal, 1)}

    def _arrivals(self, steps: int) -> list[Any]:
        stages = each_step(self._links, self._start, steps, self._goal)
        return [sum((now.get(state, 0) for state in self._goal), Fraction()) for now in stages]

    def _within(self, steps: int) -> Any:
        return sum(self._arrivals(steps))

    def _exactly(self, steps: int) -> Any:
        return self._arrivals(steps)[-1]

    def _answer(self, number: Any, question: str, *arguments: int) -> Any:
        return self._basis.answer(number, self._again(question, *arguments))

    def distribution(self, up_to: int) -> Distribution[Any]:
        arrivals = self._arrivals(whole_number(up_to, "up_to"))
        chances: dict[Any, Any] = dict(enumerate(arrivals))
        chances["later"] = self._whole_chance - sum(arrivals)
        chances = {outcome: self._scaled(chance) for outcome, chance in chances.items()}
        chances["never"] = 1 - sum(chances.values())
        return noted(
            self._basis.distribution(chances, self._again("distribution", up_to)), self._note
        )

    def _repr_html_(self) -> str:
        facts = table([], [[name, number_html(value)] for name, value in self._facts()])
        return panel(f"A waiting time, in formulas{self._condition()}", facts, note=self._note)
