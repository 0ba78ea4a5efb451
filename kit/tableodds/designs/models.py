"""The model that a design makes, with the pieces that a board draws for it."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from tableodds import pieces
from tableodds.designs.design import Design
from tableodds.designs.habits import Habits
from tableodds.designs.lacks import lacks
from tableodds.designs.limits import checked
from tableodds.designs.running import Runner, State
from tableodds.designs.values import Layout
from tableodds.errors import InputError
from tableodds.files.shapes import as_json
from tableodds.model import Model
from tableodds.model.listing.checks import MOST_STATES
from tableodds.words import say

MOST_SHOWN_IN_A_BAG = 12


def rules_text(design: Design) -> str:
    """Return all of a design that its odds depend on, as a key."""
    return as_json(replace(design, name=""))


def _on_the_table(layout: Layout, state: State) -> list[pieces.Piece]:
    found: list[pieces.Piece] = []
    players, tracks = layout.design.players, sum(p.kind == "track" for p in layout.design.pieces)
    for piece in layout.design.pieces:
        first = layout.places.get(piece.id, 0)
        own = state.memory[first : first + players]
        if piece.kind == "track":
            jumps = {jump.start: jump.end for jump in piece.jumps}
            labels = {mark.square: mark.label for mark in piece.marks}
            name, circle = piece.name if tracks > 1 else "", piece.is_a_circle
            found.append(
                pieces.Track(piece.most, own, jumps=jumps, labels=labels, circle=circle, name=name)
            )
        elif layout.design.is_each_ones(piece):
            found += [pieces.Counter(piece.name, n, seat=seat) for seat, n in enumerate(own)]
        elif piece.kind == "counter":
            found.append(pieces.Counter(piece.name, own[0]))
        elif piece.runs_down:
            left = zip(piece.weights, state.memory[layout.bags[piece.id]], strict=True)
            cards = [value for value, copies in left for _ in range(copies)]
            if piece.kind == "bag" and 0 < len(cards) <= MOST_SHOWN_IN_A_BAG:
                found.append(pieces.Hand(say("Left in {name}", piece.name), cards))
            else:
                found.append(pieces.Pile(piece.name, len(cards)))
    return found


def whole(design: Design) -> Design:
    for lack in lacks(checked(design))[:1]:
        raise InputError(say("{name} is not finished. {words}", design.name, lack.words))
    return design


def model_for(runner: Runner, max_states: int = MOST_STATES) -> Model:
    design = runner.design
    model = Model(
        runner.step,
        runner.start,
        design.players,
        goal=design.goal,
        name=design.name,
        pieces=partial(_on_the_table, runner.program.layout),
        max_states=max_states,
        progress=False,
    )
    model._source.unit, model._source.fingerprint = "token", rules_text(design)
    return model


def runner_to_play(design: Design, habits: Habits) -> Runner:
    """Beside a secret, habits go by what has been seen, so throws must come as they were solved."""
    pools = bool(habits) and design.has_secrets
    return Runner(whole(design), hides=True, scores_all=True, pools=pools)


def model_to_play(design: Design, habits: Habits) -> Model:
    return model_for(runner_to_play(design, habits))


def runner_to_solve(design: Design, prize: Fraction | None = None) -> Runner:
    """With no choice, a secret changes no chance. And in a duel, one score says all."""
    hides, scores_all = design.has("choose"), not design.is_a_duel
    return Runner(whole(design), hides=hides, scores_all=scores_all, prize=prize)


def model_of(design: Design) -> Model:
    """Return a design's model. Each seat's score is the tokens that it gains, less the price.

    Where tokens pass only between two players, seat 0 alone has a score.
    """
    return model_for(Runner(whole(design), hides=True, scores_all=not design.is_a_duel))
