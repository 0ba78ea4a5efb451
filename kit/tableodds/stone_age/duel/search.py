"""Narrow the bounds on a race, a little at a time.

A *probe* tries to raise what one player can force. That player makes only the move that looks
best, and the other makes every move that is not yet shown to fail. A line is dropped once it is
too unlikely to matter, or too deep, and each round of probes goes further than the last.

A *sweep* follows every line. If it gets to the end of them all, the bounds are the true values,
even where the players can hold each other off for ever.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress

import numpy as np

from tableodds.stone_age.duel.graph import FullError, Graph
from tableodds.stone_age.play.bits import Array

DEEPEST = 40  # turns in one probe
FIRST_SWEEP = 30_000  # states; most real last huts need fewer
FIRST_WORTH, DEEPENING = 1e-4, 0.42  # how much of the gap a line must hold to be followed
STALLED, STALLS_BELOW = 1.1, 1e-6
AT_ONCE = 16_000  # nodes, which makes a short slice and stays in the processor's cache

Path = list[tuple[Array, bool]]  # nodes that were expanded, and whether they are landings


class Search:
    """From some choices or some landings, which are as likely as their ``weights`` say."""

    def __init__(self, graph: Graph, roots: Array, weights: Array, are_landings: bool) -> None:
        self._graph, self._are_landings = graph, are_landings
        self._roots, self._weights = graph.merged(roots, weights)
        self._is_swept = False

    def forced(self) -> tuple[int, int, int]:
        """Return what the mover can force, what the rival can, and the number they are over."""
        rows, weights = self._graph.rows(self._roots), self._weights.astype(np.int64)
        mine, theirs = (int(rows[whose] @ weights) for whose in ("mine", "theirs"))
        return mine, theirs, self._graph.scale * int(weights.sum())

    @property
    def is_exact(self) -> bool:
        return self._gap() == 0 or (self._is_swept and not self._graph.is_rounded)

    def _gap(self) -> float:
        mine, theirs, whole = self.forced()
        return (whole - mine - theirs) / whole

    def slices(self, gap: float) -> Iterator[None]:
        """Work until the bounds are that close or the graph is full, pausing often."""
        with suppress(FullError):
            yield from self._sweep(self._graph.size + FIRST_SWEEP)
            worth = FIRST_WORTH
            while (before := self._gap()) > gap and not self._is_swept:
                size = self._graph.size
                for for_mover in True, False:
                    if self._gap() > gap:
                        yield from self._probe(for_mover, worth)
                worth *= DEEPENING
                # What probes cannot close is play that never ends, which only a sweep can prove.
                is_stalled = self._graph.size < size * STALLED and self._gap() * STALLED > before
                if is_stalled and worth < STALLS_BELOW and self._gap() > gap:
                    yield from self._sweep(None)

    def _probe(self, for_mover: bool, worth: float) -> Iterator[None]:
        graph, path, are_landings = self._graph, Path(), self._are_landings
        nodes, mass = self._roots, self._weights / self._weights.sum()
        try:
            for _ in range(2 * DEEPEST):
                nodes, mass = graph.merged(nodes, mass)
                parts = []
                for part, share in zip(self._parts(nodes), self._parts(mass), strict=True):
                    kept = np.flatnonzero(share * self._slack(graph.rows(part), for_mover) > worth)
                    if not len(kept):
                        continue
                    part, share = part.take(kept), share.take(kept)
                    graph.expand(part, are_landings)
                    path.append((part, are_landings))
                    rows = graph.rows(part)
                    if are_landings:
                        parts.append(self._over_cards(rows, share))
                    elif for_mover:
                        parts.append((self._best_move(rows), share))
                    else:
                        parts.append(self._over_moves(rows, share))
                    yield
                if not parts:
                    break
                nodes, mass = map(np.concatenate, zip(*parts, strict=True))
                for_mover, are_landings = for_mover != are_landings, not are_landings
        except FullError:
            yield from self._back_up(path)
            raise
        yield from self._back_up(path)

    def _slack(self, rows: Array, for_mover: bool) -> Array:
        """Return how far a player's bound is below the guess."""
        if for_mover:
            return np.asarray(rows["guess"] - rows["mine"] / self._graph.scale)
        return np.asarray(1 - rows["theirs"] / self._graph.scale - rows["guess"])

    def _over_cards(self, rows: Array, mass: Array) -> tuple[Array, Array]:
        nodes, ways, starts = self._graph.outcomes(rows)
        return nodes, np.repeat(mass / np.add.reduceat(ways, starts), rows["count"]) * ways

    def _best_move(self, rows: Array) -> Array:
        nodes = self._graph.moves(rows)
        best = self._graph.rows(nodes)["guess"].argmax(axis=0)
        return np.asarray(nodes[best, np.arange(len(rows))])

    def _over_moves(self, rows: Array, mass: Array) -> tuple[Array, Array]:
        nodes = self._graph.moves(rows)
        after = self._graph.rows(nodes)
        # A move fails once it is shown to be no better than the best. The furthest get most.
        slack = self._slack(after, False)
        excess = np.maximum(slack + after["guess"] - after["guess"].max(axis=0), 0)
        shares = excess**3
        shares *= mass * excess.max(axis=0) / (shares.sum(axis=0) + 1e-300)
        kept = np.flatnonzero(shares)
        return nodes.take(kept), shares.take(kept) / slack.take(kept)

    def _sweep(self, most_states: int | None) -> Iterator[None]:
        graph, path, are_landings = self._graph, Path(), self._are_landings
        nodes, is_met = self._roots, np.zeros(graph.room, bool)
        try:
            while len(nodes := self._open(nodes[~is_met.take(nodes)])):
                is_met[nodes], parts = True, []
                for part in self._parts(nodes):
                    if most_states and graph.size > most_states:
                        yield from self._back_up(path)
                        return
                    graph.expand(part, are_landings)
                    path.append((part, are_landings))
                    rows = graph.rows(part)
                    parts.append(graph.outcomes(rows)[0] if are_landings else graph.moves(rows))
                    yield
                nodes, are_landings = np.concatenate(parts, axis=None), not are_landings
        except FullError:
            yield from self._back_up(path)
            raise
        while (yield from self._back_up(path)):
            pass
        self._is_swept = True

    def _open(self, nodes: Array) -> Array:
        nodes, _ = self._graph.merged(nodes, np.ones(len(nodes)))
        rows = self._graph.rows(nodes)
        return np.asarray(nodes[rows["mine"] + rows["theirs"] < self._graph.scale])

    def _back_up(self, path: Path) -> Generator[None, None, bool]:
        """Carry what was found back to the roots. Say whether any bound rose."""
        rose = False
        for nodes, are_landings in reversed(path):
            rose |= self._graph.update(nodes, are_landings)
            yield
        return rose

    def _parts(self, nodes: Array) -> Iterator[Array]:
        size = min(self._graph.room // 200, AT_ONCE)  # so that the last part nearly fills the room
        return (nodes[start : start + size] for start in range(0, len(nodes), size))
