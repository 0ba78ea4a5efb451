"""A chain to play with: release walkers on it, and change it."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from tableodds import Chain, InputError
from tableodds.display.markup import text_table
from tableodds.errors import unknown_name, whole_number
from tableodds.files.shapes import fitting
from tableodds.markov.transitions import links
from tableodds.probability.chances import read_chance
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.diagram import MOST_STATES
from tableodds_widgets.core.snapshots import Snapshot, fingerprint, generator_after
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.chain_answers import (
    ANY_END,
    ChainWait,
    LongRun,
    brief_chance,
    long_run,
    wait_for,
)
from tableodds_widgets.explorers.chain_edits import ChanceRow, Draft, changed_row, typed_chance
from tableodds_widgets.explorers.chain_scene import ChainScene, arrow, bars, drawn, news
from tableodds_widgets.explorers.chain_walkers import (
    CROWDS,
    MOST_STEPS,
    Forecast,
    Walkers,
    released,
    walked,
)

MOST_STEPS_AT_ONCE = 100
PARTS = ("now", "visits", "matrix", "editor")


@dataclass
class _Edits:
    added: list[str]
    rows: list[list[str]]


@dataclass
class _Walk:
    on: str  # the chain's fingerprint, since another copy's changes may be merged in
    walkers: Walkers


@dataclass
class _Chosen:
    source: int
    target: int
    # The row as it was when the arrow was chosen. A slider that touches 1 would otherwise
    # wipe out the other arrows' proportions.
    basis: list[str]


class ChainWidget(Widget[ChainScene]):
    boxes: ClassVar[Mapping[str, int]] = {"name": 24}
    _draft: Draft
    _walkers: Walkers
    _goal: int
    _chosen: _Chosen | None

    def __init__(
        self,
        chain: Chain,
        start: Hashable,
        until: Hashable,
        seed: int | None,
        shows: Sequence[str] = PARTS,
        walkers: int = 1,
    ) -> None:
        self._shows, self._crowd = [shows] if isinstance(shows, str) else list(shows), walkers
        for part in (each for each in self._shows if each not in PARTS):
            raise unknown_name(part, "a part to show", PARTS)
        if walkers not in CROWDS:
            raise unknown_name(walkers, "a number of walkers", CROWDS)
        self._given, self._original, self._seed = chain, Draft.of(chain), seed
        self._first_start = self._place(chain.start if start is None else start, "start") or 0
        goal = self._place(until, "until")
        self._first_goal = self._usual_goal() if goal is None else goal
        original = self._original
        super().__init__(original.names, original.rows, self._first_start, self._first_goal, seed)
        self._restore({})

    def _place(self, state: Hashable, argument: str) -> int | None:
        states = self._original.states
        if state in states:
            return states.index(state)
        if state is not None:
            raise unknown_name(
                state, say("one state of this chain, as {argument} must be", argument), states
            )
        return None

    def _usual_goal(self) -> int:
        states, ends = range(len(self._original.states)), self._original.ends
        if len(ends) > 1:
            return ANY_END
        return max(states, key=lambda n: (n != self._first_start, n in ends, n))

    @property
    def chain(self) -> Chain:
        if self._draft == self._original:
            return self._given
        rows, shown = self._draft.rows, self._draft.states
        states = (*self._given.states, *shown[len(self._given) :])
        order = list(map(shown.index, states))
        changed = links.from_matrix([[rows[a][b] for b in order] for a in order], states, False)
        return Chain(changed) if self._given.start is None else Chain(changed, self._given.start)

    def _state(self, number: int) -> int:
        return whole_number(number, "A state's number", 0, len(self._draft.states) - 1)

    @action
    def release(self, walkers: int, start: int) -> None:
        if walkers not in CROWDS:
            raise unknown_name(walkers, "a number of walkers", CROWDS)
        self._begin(self._draft, walkers, self._state(start))

    def _begin(self, draft: Draft, walkers: int, start: int) -> None:
        # A browser must fetch a solver for the long run, so that waits until it is shown.
        is_shown = not {"visits", "editor"}.isdisjoint(self._shows)
        unsolved = LongRun([Fraction(0)] * len(draft.states), "", "")
        self._long_run = long_run(draft, start) if is_shown else unsolved
        self._forecast = Forecast(draft, start)
        self._draft, self._walkers = draft, released(walkers, start, len(draft.states))

    def _change_to(self, draft: Draft) -> None:
        """Walkers go back to the start, since what they did was on another chain."""
        if draft != self._draft:
            start = self._walkers.start
            start = start if start < len(draft.states) else self._first_start
            self._begin(draft, self._walkers.count, start)

    @action
    def step(self, times: int) -> None:
        times = whole_number(times, "The number of steps", 1, MOST_STEPS_AT_ONCE)
        times = min(times, MOST_STEPS - self._walkers.steps)
        self._walkers = walked(self._walkers, self._draft.rows, times, self._rng)

    @action
    def aim(self, goal: int) -> None:
        self._goal = ANY_END if goal == ANY_END else self._state(goal)

    @action
    def choose(self, source: int, target: int) -> None:
        row = self._draft.rows[self._state(source)]
        self._chosen = _Chosen(source, self._state(target), list(map(str, row)))

    @action
    def close(self) -> None:
        self._chosen = None

    @action
    def change(self, source: int, target: int, chance: str) -> None:
        if not self._chosen or (self._chosen.source, self._chosen.target) != (source, target):
            self.choose(source, target)
        assert self._chosen
        row = changed_row(_row(self._chosen.basis), source, target, typed_chance(chance))
        self._change_to(self._draft.with_row(source, row))

    @action
    def add(self, name: str) -> None:
        self._change_to(self._draft.with_state(name[: self.boxes["name"]]))
        self.write("name", "")
        self.choose(self._walkers.start, len(self._draft.states) - 1)

    @action
    def clear(self) -> None:
        self._change_to(self._original)
        self._chosen = None
        self._goal = self._goal if self._goal < len(self._original.states) else self._first_goal

    def is_tried(self, times: int | None) -> bool:
        is_changed = times is None and self._draft != self._original
        return is_changed or self._walkers.steps >= (times or 1)

    def _parts(self) -> dict[str, object]:
        added = list(map(str, self._draft.states[len(self._original.states) :]))
        return {
            "chain": _Edits(added, [list(map(str, row)) for row in self._draft.rows]),
            "walk": _Walk(fingerprint(self._draft.rows), self._walkers),
            "goal": self._goal,
            "chosen": self._chosen,
        }

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng = generator_after(self._seed, snapshot)
        draft, self._goal, self._chosen = self._original, self._first_goal, None
        if edits := fitting(_Edits, snapshot.get("chain")):
            with suppress(InputError):
                draft = _edited(draft, edits)
        walk = fitting(_Walk, snapshot.get("walk"))
        if walk and walk.on == fingerprint(draft.rows) and walk.walkers.fits(draft.rows):
            self._begin(draft, walk.walkers.count, walk.walkers.start)
            self._walkers = walk.walkers
        else:
            self._begin(draft, self._crowd, self._first_start)
        if (goal := fitting(int, snapshot.get("goal"))) is not None:
            with suppress(InputError):
                self.aim(goal)
        if chosen := fitting(_Chosen, snapshot.get("chosen")):
            with suppress(InputError):
                self._choose_again(chosen)

    def _choose_again(self, chosen: _Chosen) -> None:
        self.choose(chosen.source, chosen.target)
        row, basis = self._draft.rows[chosen.source], _row(chosen.basis)
        ends = chosen.source, chosen.target
        if len(basis) == len(row) and changed_row(basis, *ends, row[chosen.target]) == row:
            self._chosen = chosen

    def _wait(self, draft: Draft) -> ChainWait:
        if "editor" not in self._shows:
            return {"mean": "", "why": ""}
        return wait_for(draft, self._walkers.start, self._goal)

    def _scene(self) -> ChainScene:
        draft, walkers, chosen = self._draft, self._walkers, self._chosen
        wait = before = self._wait(draft)
        if max(walkers.start, self._goal) < len(self._original.states):
            before = self._wait(self._original)
        can_step = walkers.steps < MOST_STEPS
        return {
            "shows": self._shows,
            "names": draft.names,
            "diagram": drawn(draft, walkers),
            "matrix": [list(map(brief_chance, row)) for row in draft.rows],
            "walkers": walkers.count,
            "start": walkers.start,
            "steps": walkers.steps,
            "can_step": can_step,
            "moves": walkers.moves,
            "news": news(draft.names, walkers) + ("" if can_step else " That is the last step."),
            "now": bars(walkers.now, self._forecast.after(walkers.steps)),
            "visits": bars(walkers.visits, self._long_run.shares),
            "chosen": arrow(draft, chosen.source, chosen.target, _row(chosen.basis))
            if chosen
            else None,
            "goal": self._goal,
            "any_end": "(any end)" if len(draft.ends) > 1 or self._goal == ANY_END else "",
            "wait": wait,
            "wait_before": before["mean"] if before["mean"] != wait["mean"] else "",
            "long_run": self._long_run.kind,
            "long_run_why": self._long_run.why,
            "is_changed": draft != self._original,
            "can_add": len(draft.states) < MOST_STATES,
            "code": draft.code(),
        }

    def __str__(self) -> str:
        scene = self.scene()
        rows = [
            [name, now["seen_text"], now["exact_text"], visits["seen_text"], visits["exact_text"]]
            for name, now, visits in zip(scene["names"], scene["now"], scene["visits"], strict=True)
        ]
        if "editor" not in self._shows:
            table = text_table(["state", "now", "chance"], (row[:3] for row in rows))
            return "\n".join([str(self.chain), scene["news"], table])
        table = text_table(["state", "now", "chance", "visits", "long run"], rows)
        wait = f"Wait: {scene['wait']['mean']}. {scene['wait']['why']}"
        end = f"{scene['long_run']}. {scene['long_run_why']}"
        return "\n".join([str(self.chain), scene["news"], table, wait, end])


def _row(chances: list[str]) -> ChanceRow:
    return tuple(read_chance(chance).value for chance in chances)


def _edited(draft: Draft, edits: _Edits) -> Draft:
    for name in edits.added:
        draft = draft.with_state(name)
    rows, size = tuple(map(_row, edits.rows)), len(draft.states)
    if len(rows) != size or any(len(row) != size or sum(row) != Fraction(1) for row in rows):
        raise InputError("These rows are not those of this chain.")
    return Draft(draft.states, rows)
