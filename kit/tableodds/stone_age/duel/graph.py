"""The states that a search has met, the links between them, and what is proven of each.

Chances are whole numbers over ``scale``. For the player to move, ``mine`` is a chance of winning
that they can force, and ``theirs`` is one that the rival can force. Both start at what is plain
at a glance, and only rise to what follows from the next states, rounded down. So they hold
whenever we stop.
"""

import math

import numpy as np

from tableodds.stone_age.duel.states import LOST, WON, States
from tableodds.stone_age.play.bits import Array

MOST_UNSEEN = 16  # for which no division rounds, and sums of 60 * 60 ways still fit in 63 bits
LINKS_A_STATE = 5
_LANDING, _MIXER = 1 << 62, np.uint64(0x9E3779B97F4A7C15)
_ENDS = 2  # the first two nodes are LOST and WON
# What is read together lies together, since fetching from memory is most of the work.
# ``first`` and ``count`` place a node's links, and ``mark`` is for whoever walks the graph.
_WHERE = [("first", "i4"), ("count", "i4"), ("mark", "i4")]
ROW = np.dtype([("mine", "i8"), ("theirs", "i8"), ("guess", "f4"), *_WHERE])
LINK = np.dtype([("node", "i4"), ("ways", "i4")])


class FullError(Exception):
    """The graph has no room for more."""


class Graph:
    def __init__(self, states: States, unseen: int, room: int) -> None:
        self.states, self.room, self.size, self._linked = states, room, _ENDS, 0
        self.scale = math.factorial(min(unseen, MOST_UNSEEN))
        self.is_rounded = unseen > MOST_UNSEEN
        # The system hands out zeroed memory only as it is used.
        self._keys, self._rows = np.zeros(room, np.int64), np.zeros(room, ROW)
        self._links = np.zeros(LINKS_A_STATE * room, LINK)
        self._bits = room.bit_length() + 1
        self._table = np.zeros(1 << self._bits, np.int32)
        self._rows["theirs"][~LOST] = self._rows["mine"][~WON] = self.scale
        self._rows["guess"][~WON] = 1

    def nodes(self, states: Array, are_landings: bool) -> Array:
        """Return the node of each state, adding those that are new."""
        if self.size + len(states) > len(self._keys):
            raise FullError
        nodes, before = (~states).astype(np.int32), self.size
        waiting = np.flatnonzero(states >= 0)
        keys = states.take(waiting) | _LANDING * are_landings
        cells = (keys.view(np.uint64) * _MIXER >> np.uint64(64 - self._bits)).astype(np.intp)
        while len(waiting):  # a hash table, in which all keys probe in step
            found = self._table.take(cells)
            empty = np.flatnonzero(found == 0)
            found[empty] = self._claim(cells.take(empty), keys.take(empty))
            nodes[waiting] = found
            others = np.flatnonzero(self._keys.take(found) != keys)
            waiting, keys = waiting.take(others), keys.take(others)
            cells = cells.take(others) + 1 & len(self._table) - 1
        new = self._keys[before : self.size] & ~_LANDING
        wins, losses, cards, guess = self.states.at_a_glance(new, are_landings)
        share = self.scale // cards.astype(np.int64)
        self._fill(self._rows[before : self.size], wins * share, losses * share, guess)
        return nodes

    def _claim(self, cells: Array, keys: Array) -> Array:
        """Give each empty cell to one of the keys that ask for it, and return the cells' nodes."""
        order = np.arange(len(cells), dtype=np.int32)
        self._table[cells] = order
        winners = np.flatnonzero(self._table.take(cells) == order)
        start, self.size = self.size, self.size + len(winners)
        self._keys[start : self.size] = keys.take(winners)
        self._table[cells.take(winners)] = np.arange(start, self.size)
        return self._table.take(cells)

    def rows(self, nodes: Array) -> Array:
        return self._rows.take(nodes)

    def merged(self, nodes: Array, weights: Array) -> tuple[Array, Array]:
        """Return each of these nodes once, with the sum of its weights."""
        order, marks = np.arange(len(nodes)), self._rows["mark"]
        marks[nodes] = order
        last = marks[nodes]
        kept = np.flatnonzero(last == order)
        return nodes.take(kept), np.bincount(last, weights, len(nodes)).take(kept)

    def expand(self, nodes: Array, are_landings: bool) -> None:
        """Link these nodes, which all differ, to what can follow them."""
        nodes = nodes[self._rows["count"][nodes] == 0]
        if not len(nodes):
            return
        keys = self._keys.take(nodes) & ~_LANDING
        if are_landings:
            parents, states, ways = self.states.outcomes(keys)
            counts = np.bincount(parents)
        else:
            states, ways = self.states.landings(keys), np.ones(1, np.int16)
            counts = np.full(len(nodes), len(self.states.steps))
        links = self._links[self._linked : self._linked + len(states)]
        if len(links) < len(states):
            raise FullError
        links["node"], links["ways"] = self.nodes(states, not are_landings), ways
        self._rows["first"][nodes] = self._linked + counts.cumsum() - counts
        self._rows["count"][nodes] = counts
        self._linked += len(states)

    def moves(self, choices: Array) -> Array:
        """Given the rows of expanded choices, return their landings, with a row for each step."""
        steps = np.arange(len(self.states.steps))[:, None]
        return np.asarray(self._links.take(choices["first"] + steps)["node"], np.intp)

    def outcomes(self, landings: Array) -> tuple[Array, Array, Array]:
        """Given the rows of expanded landings, return the next nodes, their ways and starts."""
        counts = landings["count"].astype(np.intp)
        starts = counts.cumsum() - counts
        places = np.repeat(landings["first"] - starts, counts)
        links = self._links.take(places + np.arange(len(places)))
        return links["node"].astype(np.intp), links["ways"].copy(), starts

    def update(self, nodes: Array, are_landings: bool) -> bool:
        """Work out expanded nodes again from those that follow. Say whether a bound rose."""
        rows = self.rows(nodes)
        if are_landings:
            following, ways, starts = self.outcomes(rows)
            after, total = self.rows(following), np.add.reduceat(ways, starts)
            mine = np.add.reduceat(after["theirs"] * ways, starts) // total
            theirs = np.add.reduceat(after["mine"] * ways, starts) // total
            # A lead fades a little, so that the leader prefers a move that gets on with the game.
            guess = 0.9995 - 0.999 * np.add.reduceat(after["guess"] * ways, starts) / total
        else:
            after = self.rows(self.moves(rows))
            mine, theirs = after["mine"].max(axis=0), after["theirs"].min(axis=0)
            guess = after["guess"].max(axis=0)
        rose = bool((mine > rows["mine"]).any() or (theirs > rows["theirs"]).any())
        self._fill(rows, np.maximum(mine, rows["mine"]), np.maximum(theirs, rows["theirs"]), guess)
        self._rows.put(nodes, rows)
        return rose

    def _fill(self, rows: Array, mine: Array, theirs: Array, guess: Array) -> None:
        rows["mine"], rows["theirs"] = mine, theirs
        rows["guess"] = np.minimum(np.maximum(guess, mine / self.scale), 1 - theirs / self.scale)
