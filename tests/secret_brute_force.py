"""Small games with secrets as plain data, and their values from a table of all pure strategies.

It shares no code with the solver. A node is a score, or ``(kind, seat, viewers, branches)``.
"""

import math
from fractions import Fraction
from itertools import product

import numpy as np
from scipy.optimize import linprog

from tableodds import Model

VIEWERS = (), (0,), (1,), (0, 1)


def random_game(rng, depth=4):
    """Nodes at one depth are mostly alike, so that a seat often cannot tell them apart."""

    def call():
        kind = rng.choice(["draw", "draw", "choose", "choose", "choose", "together", "reveal"])
        return kind, rng.randrange(2), rng.choice(VIEWERS), rng.choice([2, 2, 3])

    calls = [call() for _ in range(depth)]

    def node(level):
        if level == depth or (level > 1 and rng.random() < 0.15):
            return rng.randint(-4, 4)
        kind, seat, viewers, size = calls[level] if rng.random() < 0.85 else call()
        size = {"together": 4, "reveal": 1}.get(kind, size)
        return kind, seat, viewers, [(rng.randint(1, 3), node(level + 1)) for _ in range(size)]

    return node(0)


def as_model(game, calls_a_step):
    def step(path, table):
        node = game
        for place in path:
            node = node[3][place][1]
        for _ in range(calls_a_step):
            if isinstance(node, int):
                table.score(node)
                return table.end(*[0] * (node > 1), *[1] * (node < -1))
            kind, seat, viewers, branches = node
            if kind == "draw":
                place = table.draw({n: way[0] for n, way in enumerate(branches)}, seen_by=viewers)
            elif kind == "choose":
                place = table.choose(range(len(branches)), seat, seen_by=viewers)
            elif kind == "together":
                place = sum(table.together((0, 2), (0, 1)))
            else:
                place = table.reveal() or 0
            path, node = (*path, place), branches[place][1]
        return path

    return Model(step, (), players=2, progress=False)


def plays(node, chance=Fraction(1), path=(), known=((), ()), made=((), ())):
    """Yield each play's chance and score, with what each seat chose and what it knew then."""
    if isinstance(node, int):
        yield chance, node, made
        return
    kind, seat, viewers, branches = node
    for place, (weight, child) in enumerate(branches):
        share, knows, choices = chance, list(known), list(made)
        picks = {seat: (tuple(range(len(branches))), place)} if kind == "choose" else {}
        if kind == "together":
            picks = {0: ((0, 2), place // 2), 1: ((0, 1), place % 2)}
        for each, (options, pick) in picks.items():
            choices[each] += (((known[each], options), pick),)
            knows[each] += (("chose", options, pick),)
        for each in 0, 1:
            if kind == "together":
                knows[each] += ((place // 2 * 2, place % 2),)
            elif kind == "reveal":
                knows[each] = (("all of", path),)
            elif each in viewers and each not in picks:
                knows[each] += (place,)
        if kind == "draw":
            share *= Fraction(weight, sum(way[0] for way in branches))
        yield from plays(child, share, (*path, place), tuple(knows), tuple(choices))


def matrix_value(table):
    table = np.array(table, float)
    rows, columns = table.shape
    limits = np.c_[-table.T, np.ones(columns)]
    bounds = [(0, 1)] * rows + [(None, None)]
    total = [[1] * rows + [0]]
    return -linprog([0] * rows + [-1], limits, np.zeros(columns), total, [1], bounds).fun


def value(game, payoff, most=600):
    """Return ``None`` if a seat has too many pure strategies."""
    every, follows = list(plays(game)), []
    for seat in 0, 1:
        choices = list({knew for *_, made in every for knew, _ in made[seat]})
        if math.prod(len(options) for _, options in choices) > most:
            return None
        picks = product(*(range(len(options)) for _, options in choices))
        pure = [set(zip(choices, each, strict=True)) for each in picks]
        follows.append(np.array([[set(made[seat]) <= s for *_, made in every] for s in pure]))
    payoffs = np.array([float(chance * payoff(score)) for chance, score, _ in every])
    return matrix_value((follows[0] * payoffs) @ follows[1].T)
