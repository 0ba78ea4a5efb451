"""What a step may do, and the message for each thing that it may not."""

import itertools
import random
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest

from model_games import pig, wolf
from tableodds import InputError, Model, NoAnswerError, TooLargeError
from tableodds.model import table as calls
from tableodds.model.listing import watching


def late(mistake, at=300):
    """Return a game that goes wrong only in a state that is not checked closely."""
    return Model(lambda n, t: mistake(t) if n == at else t.end() if n > 400 else n + 1, 0)


def roll_until(face):
    def step(table):
        while table.roll(6) != face:
            pass

    return step


def choose_for_ever(table):
    while table.choose(("again", "stop")) == "again":
        table.score(1)
    return table.end()


def swallow(table):
    table.roll(2)
    try:
        table.choose((1, 2))
        table.roll(2)
    except BaseException:
        pass
    return table.end()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda t: [1], r"returned \[1\].*not hashable.*tuples"),
        (lambda t: (1, {2}) if t.roll(2) == 2 else 0, "not hashable"),
        (lambda t: t.choose([]), "no options"),
        (lambda t: t.choose(()), "no options"),
        (lambda t: t.choose(3), "Give a list"),
        (lambda t: t.choose("roll", "hold"), "as one list"),
        (lambda t: t.choose((1, 2), seat=1), "seat 1, with players=1"),
        (lambda t: t.roll(0), "sides must be"),
        (lambda t: t.roll(True), "sides must be"),
        (lambda t: t.flip(1.5), "from 0 to 1"),
        (lambda t: t.flip(Fraction(-1, 2)), "from 0 to 1"),
        (lambda t: t.draw({"a": 0}), "nothing to draw"),
        (lambda t: t.draw({"a": -1, "b": 2}), "negative"),
        (lambda t: t.draw(["a"]), r"Deck\(cards\)"),
        (lambda t: t.score("many"), "not a number"),
        (lambda t: t.score(float("inf")), "not a number"),
        (lambda t: t.end(1), "Seats count from 0"),
        (lambda t: t.end(False), "seat False"),
        (lambda t: t.end() and 0, "not returned"),
        (lambda t: int(random.random() < 2), "uses random"),
        (lambda t: int(np.random.rand() < 2), "uses random"),
        (roll_until(1), "over 1,000 times.*one round"),
        (roll_until(6), "over 1,000 times.*one round"),
        (choose_for_ever, "over 1,000 times"),
        (swallow, "except Exception"),
    ],
)
def test_a_mistake_names_the_state_and_the_fix(mistake, message):
    with pytest.raises(InputError, match=f"In the step from 300: .*{message}"):
        late(mistake).solve()


@pytest.mark.parametrize("call", [lambda t: t.roll(2), lambda t: t.choose((1, 2))])
def test_too_many_branches(call, monkeypatch):
    monkeypatch.setattr(calls, "MOST_BRANCHES", 500)
    with pytest.raises(TooLargeError, match="from 300.*the limit is 500"):
        late(lambda t: sum(call(t) for _ in range(12))).solve()


@pytest.mark.parametrize("has_threads", [True, False])
def test_a_step_that_never_returns_is_stopped(has_threads, monkeypatch):
    monkeypatch.setattr(watching, "LONGEST_RUN", 0.1)
    monkeypatch.setattr(watching, "HAS_THREADS", has_threads)

    def spin(table):
        while True:
            table.say("again")

    with pytest.raises(InputError, match="from 7 has not returned"):
        late(spin, at=7).solve()


def test_a_hidden_source_of_change():
    counter = itertools.count(1)
    with pytest.raises(InputError, match="from 7: It did something else"):
        late(lambda t: -next(counter), at=7).solve()


@dataclass(unsafe_hash=True)
class Purse:
    coins: int


def test_a_state_that_is_changed_in_place():
    def step(state, table):
        if state[0].coins == 100:
            state[0].coins = 0
        return (Purse(state[0].coins + 1),)

    with pytest.raises(InputError, match="Purse.*changed the state"):
        Model(step, (Purse(0),)).solve()


@pytest.mark.parametrize(
    ("step", "start", "limit"),
    [
        (lambda n, t: n + t.roll(2), 0, "5,000 states"),
        (lambda n, t: n * n, 2, "digits in a number of one state"),
        (lambda s, t: (s, s), (), "parts in one state"),
    ],
)
def test_an_endless_game_stops(step, start, limit):
    with pytest.raises(TooLargeError, match=f"{limit}.*make it smaller"):
        Model(step, start, max_states=5000).solve()


def test_the_authors_own_error_keeps_its_type_and_gains_the_state():
    def forgetful(n, table):
        return n + 1 if n < 3 else n + "1"

    with pytest.raises(TypeError) as caught:
        Model(forgetful, 0).solve()
    assert caught.value.__notes__ == ["This was in the step from 3."]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: Model(3, 0), "Give a function"),
        (lambda: Model(wolf, [5, 0]), "not hashable"),
        (lambda: Model(wolf, (5, 0), players=0), "players must be"),
        (lambda: pig(4).solve("mots"), "Did you mean 'most'"),
        (lambda: pig(4).solve().at([0]), "not hashable"),
        (lambda: pig(4).solve().best((0, 0, 0, 0), ["run"]), "cannot give 'run'"),
    ],
)
def test_bad_arguments(ask, message):
    with pytest.raises(InputError, match=message):
        ask()


def test_a_state_with_no_choice_has_no_best_move():
    with pytest.raises(NoAnswerError, match="Nobody has a choice in the step from 0"):
        late(lambda t: t.end()).solve().best(0)


def test_options_may_repeat_be_unhashable_and_be_changed():
    def step(_, table):
        piles = [[1], [2, 5], [1], [3]]
        table.score(table.choose(piles).pop() * table.roll(2) + sum(map(len, piles)))
        return table.end()

    best = Model(step, None).solve("most")
    assert (best.value, best.best(None)) == (Fraction(23, 2), [2, 5])
    assert dict(best.why(None))["[1] (2)"] == Fraction(11, 2)


def test_true_and_1_are_different_options():
    def step(_, table):
        return table.end(0) if table.choose([1, True, 1.0]) is True else table.end()

    model = Model(step, None)
    assert model.solve().best(None) is True
    assert [model.match(lambda s, o, n=n: o[n]).chance() for n in range(3)] == [0, 1, 0]
    assert model.game().play(True).winners == (0,)
    assert model.game().play(1).winners == ()


def test_what_cannot_come_up_is_never_run():
    def step(_, table):
        assert table.flip(1)
        assert not table.flip(0)
        return table.end(table.draw({0: 0.25, 1: "3/4", "no seat": 0}))

    assert Model(step, None, players=2).solve().value == Fraction(1, 4)


@pytest.mark.parametrize("progress", [True, False])
def test_slow_work_shows_progress(progress, monkeypatch, capsys):
    monkeypatch.setattr(watching, "PROGRESS_DELAY", 0)
    pig(4, progress=progress).solve()
    shown = capsys.readouterr().err
    assert ("Listing" in shown) == ("Solving" in shown) == progress
