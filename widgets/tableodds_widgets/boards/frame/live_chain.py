"""A game's Markov chain beside its board: the state lights up as the game is played."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, TypedDict

from tableodds import Chain, InputError
from tableodds.display.numbers import either, label_text, percent_text
from tableodds.errors import brief, listing, whole_number
from tableodds.markov.base import links_of
from tableodds.words import say
from tableodds_widgets.core.diagram import (
    MOST_LABELS,
    MOST_STATES,
    Diagram,
    Edge,
    State,
    live_diagram,
    thickness,
)
from tableodds_widgets.core.wording import chance_text, counted

SMALL, LARGE, MOST_IN_SMALL = (410, 150), (410, 280), 5
MOST_CHAIN_STATES, MOST_STEPS = 20_000, 50


class LiveChainScene(TypedDict):
    about: str
    diagram: Diagram
    lit: int | None
    marked: list[int] | None
    question: str
    chance: str
    before: str
    share: float
    state: str
    grouping: str


class LiveChain:
    """A chain for a board to show, as in ``Board(game, chain=LiveChain(...))``.

    ``state`` gives the chain's state from a view of the game. The board shows the exact chance of
    reaching a state in ``until`` ``within`` so many steps. A chain of over twelve states is drawn
    in groups: by the names that ``group`` gives, or else by the fewest steps to the goal.
    ``about`` says what the chain assumes.
    """

    def __init__(
        self,
        chain: Chain,
        state: Callable[[Any], Hashable],
        *,
        until: Iterable[Hashable],
        within: int = 5,
        group: Callable[[Any], Hashable] | None = None,
        about: str = "",
    ) -> None:
        if not isinstance(chain, Chain):
            raise InputError(
                say("Give a Chain, such as Chain.from_edges makes, not {chain}.", brief(chain))
            )
        if not callable(state) or not (group is None or callable(group)):
            raise InputError("Give state and group as functions, such as lambda view: view.martin.")
        whole_number(len(chain), "The number of states of a board's chain", 1, MOST_CHAIN_STATES)
        self._chain, self._state, self._about, self._links = chain, state, about, links_of(chain)
        self._goal, self._within = (
            self._links.numbers(until),
            whole_number(within, "within", 1, MOST_STEPS),
        )
        self._known: dict[int, Fraction] = {}
        names = self._group_names(group)
        self._names = list(dict.fromkeys(self._in_order(names)))
        if len(self._names) > MOST_STATES:
            raise InputError(
                say(
                    "group gives {names} groups ({listing}), and a diagram takes {most_states}. "
                    "Give more states the same name.",
                    f"{len(self._names):,}",
                    listing(self._names),
                    MOST_STATES,
                )
            )
        self._groups = [self._names.index(name) for name in names]

    def _group_names(self, group: Callable[[Any], Hashable] | None) -> list[Hashable]:
        states = self._chain.states
        if group or len(states) <= MOST_STATES:
            return [group(state) if group else state for state in states]
        far = MOST_STATES - 2
        names = {None: "can never arrive", 0: "there", far: say("{far} or more away", far)}
        steps = (self._distances.get(number) for number in range(len(states)))
        return [names.get(n and min(n, far), say("{n} away", n)) for n in steps]

    @cached_property
    def _distances(self) -> dict[int, int]:
        """The fewest steps to the goal, from each state that can reach it."""
        sources: list[list[int]] = [[] for _ in self._links.rows]
        for source, row in enumerate(self._links.rows):
            for target in row:
                sources[target].append(source)
        distances, queue = dict.fromkeys(self._goal, 0), list(self._goal)
        for target in queue:  # the list grows as we go
            for source in sources[target]:
                if source not in distances:
                    distances[source] = distances[target] + 1
                    queue.append(source)
        return distances

    def _in_order(self, names: list[Hashable]) -> list[Hashable]:
        """Draw the groups from the farthest to the goal, and then those that never reach it."""
        if len(set(names)) == len(names):  # a whole chain keeps its own order, or its numbers'
            numbers: list[Hashable] = [*sorted(name for name in names if isinstance(name, int))]
            return numbers if len(numbers) == len(names) else names
        nearest: dict[Hashable, int] = {}
        for number, distance in self._distances.items():
            nearest.setdefault(names[number], distance)
        return sorted(names, key=lambda name: -nearest.get(name, -1))

    def _chance(self, number: int) -> Fraction:
        if number not in self._known:
            states = self._chain.states
            wait = self._chain.wait(start=states[number], until=[states[n] for n in self._goal])
            self._known[number] = wait.within(self._within)
        return self._known[number]

    def _row(self, number: int) -> dict[int, Fraction]:
        """Return the chance that one state's next step is into each group."""
        row, total = dict[int, Fraction](), self._links.totals[number]
        for target, weight in self._links.rows[number].items():
            group = self._groups[target]
            row[group] = row.get(group, Fraction(0)) + Fraction(weight, total)
        return row

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        groups, rows = self._groups, enumerate(self._links.rows)
        return sorted(
            {(groups[a], groups[b]) for a, row in rows for b in row if a not in self._goal}
        )

    def _diagram(self, now: int | None) -> Diagram:
        is_whole = len(self._names) == len(self._chain)
        # The states of a group differ in their chances, so only the one that we are in has numbers.
        is_sparse = is_whole and len(self._pairs) <= MOST_LABELS
        shown = range(len(self._chain)) if is_sparse else [] if now is None else [now]
        rows = {self._groups[number]: self._row(number) for number in shown}
        edges, size = [], SMALL if len(self._names) <= MOST_IN_SMALL else LARGE
        for a, b in self._pairs:
            chance = rows[a].get(b, Fraction(0)) if a in rows else None
            label = _label(chance) if chance else ""
            width = thickness(float(chance)) * 0.6 if chance else 1.2
            edges.append(Edge(a, b, label, width, dashed=not (chance or is_whole)))
        return live_diagram(
            [State(label_text(name)) for name in self._names],
            edges,
            *size,
            places=self._places(),
            trim=True,
        )

    def _places(self) -> list[complex] | None:
        return None

    def _describe(self, state: Hashable) -> str:
        return say("Your state is {state}.", label_text(state))


def _label(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 100 else f"≈{percent_text(chance)}"


def chain_scene(live: LiveChain, view: object, view_before: object | None) -> LiveChainScene:
    index, state = live._links.index, live._state(view)
    now = index.get(state)
    before = None if view_before is None else index.get(live._state(view_before))
    took_an_arrow = before is not None and now in live._links.rows[before]
    goals = either(
        dict.fromkeys(label_text(live._names[live._groups[n]]) for n in sorted(live._goal))
    )
    grouping = say(
        "{chain} states are drawn as {names} groups. The numbers come from the whole chain.",
        f"{len(live._chain):,}",
        len(live._names),
    )
    return {
        "about": live._about,
        "diagram": live._diagram(now),
        "lit": None if now is None else live._groups[now],
        "marked": [live._groups[n] for n in (before, now) if n is not None]
        if took_an_arrow
        else None,
        "question": say("Chance of “{goals}” within {turns}", goals, counted(live._within, "turn")),
        "chance": "" if now is None else chance_text(live._chance(now)),
        "before": "" if before is None else percent_text(live._chance(before)),
        "share": 0 if now is None else float(live._chance(now)),
        "state": say("The chain has no state {state}.", brief(state))
        if now is None
        else live._describe(state),
        "grouping": grouping if len(live._names) < len(live._chain) else "",
    }
