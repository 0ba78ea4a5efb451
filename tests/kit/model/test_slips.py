"""What a newcomer writes gives the right value, or a refusal that names the fix."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from types import SimpleNamespace

import pytest

from secret_games import doors
from tableodds import Deck, InputError, Model, dice
from tableodds.model.solving import routes

CARDS = Deck({"ace": 4, "other": 48})
GOAL, RULES, SETTINGS = 1, {"goal": 1}, SimpleNamespace(goal=1)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def chance_that(event, secret=False):
    def step(_, table):
        if secret:
            table.roll(2, seen_by=())
        return table.end(0) if event(table) else table.end()

    return Model(step, None).solve().value


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize(
    ("event", "fix"),
    [
        (lambda t: dice(2, 6).sample(1)[0] == 7, r"samples.*table.draw\(dice"),
        (lambda t: dice(2, 6).sample(1, seed=1)[0] == 7, "samples"),
        (lambda t: CARDS.shuffled()[0] == "ace", "shuffles.*table.deal"),
        (lambda t: dice(2, 6) == 7, r"compares a Distribution with 7.*table.draw\(dice"),
        (lambda t: dice(2, 6) in (7, 11), "compares"),
        (lambda t: CARDS.draw() != "ace", "compares"),
        (lambda t: dice(2, 6).map(lambda n: n == 7), "true or false"),
        (lambda t: t.draw(CARDS) == t.draw(CARDS) == "ace", "twice from one deck.*table.deal"),
        (lambda t: t.deal(CARDS, 1) == t.deal(CARDS, 1), "twice from one deck"),
        (lambda t: t.draw({"hit": 0.3, "miss": 0.6}), "add up to 9/10.*whole numbers"),
        (lambda t: t.deal(CARDS, 53), "has 52 cards"),
        (lambda t: t.roll(6, seen_by="me"), r"with \(\) by nobody"),
        (lambda t: t.together((1, 2), (1, 2)), "for each seat"),
    ],
)
def test_a_slip_in_a_step(event, fix, secret):
    with pytest.raises(InputError, match=f"from None: .*{fix}"):
        chance_that(event, secret)
    assert dice(2, 6) != 7  # outside a step, as ever


def test_two_aces_in_every_way_that_says_what_is_meant():
    def by_state(deck, table):
        if table.draw(deck) != "ace":
            return table.end()
        return table.end(0) if deck["ace"] == 3 else deck.without(["ace"])

    def forgetting(aces, table):
        return table.end() if table.draw(CARDS) != "ace" else table.end(0) if aces else 1

    assert chance_that(lambda t: t.deal(CARDS, 2) == ("ace", "ace")) == Fraction(1, 221)
    assert Model(by_state, CARDS).solve().value == Fraction(1, 221)
    assert chance_that(lambda t: t.draw(CARDS.draw()) == t.draw(CARDS.draw()) == "ace") == Fraction(
        1, 169
    )
    assert chance_that(lambda t: t.draw({True: 0.1, False: 0.9})) == Fraction(1, 10)
    with pytest.raises(InputError, match=r"later step.*deck.without"):
        Model(forgetting, 0).solve()
    once = Model(lambda n, t: t.end(0) if t.flip("1/2") and t.draw(CARDS) else n, 0)
    assert once.solve().value == 1


@pytest.mark.parametrize("start", [0, None])
def test_a_forgotten_return_is_told_from_one_of_none(start):
    def forgetful(_, table):  # noqa: RET503
        if table.roll(6) == 6:
            return table.end(0)

    def until_six(_, table):
        for _ in range(2):
            if table.roll(6) < 6:
                return None
        return table.end(0)

    for step in forgetful, lambda state, table: forgetful(state, table):
        with pytest.raises(InputError, match="without a return"):
            Model(step, start).solve()
    assert Model(until_six, start).solve().value == 1


def test_a_forgotten_seat():
    def wolf(state, table):
        sheep, seat = state
        for _ in range(table.choose((1, 2))):
            if table.draw({"sheep": sheep, "wolf": 1}) == "wolf":
                return table.end(1 - seat)
            sheep -= 1
        return sheep, 1 - seat

    def once_of_two(seat, table):
        table.choose("ab", seat=seat), table.choose("ab")
        return table.end(0) if seat else 1

    for model in Model(wolf, (5, 0), players=2), Model(once_of_two, 0, players=2):
        with pytest.raises(InputError, match="whose choice.*seat="):
            model.solve()


def test_models_made_in_a_loop_each_keep_their_own_rule(monkeypatch):
    def at_most(rule):
        return lambda _, table: table.end(0) if table.roll(6) <= rule() else table.end()

    @dataclass(slots=True)
    class Slotted:
        goal: int = 1

    class Base:
        goal = 1

    class Derived(Base):
        pass

    slotted, extra = Slotted(), set()
    kinds = [
        lambda: slotted.goal,
        lambda: Derived.goal,
        lambda: 1 + len(extra),
        cache(lambda: GOAL),
    ]
    kinds += [lambda: GOAL, lambda: RULES["goal"], lambda: SETTINGS.goal, lambda: goal]
    models = []
    for goal in 1, 2, 3:
        monkeypatch.setitem(globals(), "GOAL", goal)
        monkeypatch.setitem(RULES, "goal", goal)
        monkeypatch.setattr(SETTINGS, "goal", goal)
        slotted.goal = Base.goal = goal
        extra.update(range(1, goal))
        models += [Model(at_most(rule), None) for rule in kinds]
    wanted = [Fraction(n, 6) for n, _ in product((1, 2, 3), kinds)]
    assert [model.solve().value for model in models] == wanted
    assert [rule() for rule in kinds] == [3] * 8
    assert sum(bool(models[0].game(seed).play("go on").winners) for seed in range(60)) < 20


def test_a_goal_of_scores_needs_a_score():
    with pytest.raises(InputError, match="never calls table.score"):
        doors().solve("most")


def test_showing_hides_nothing_by_itself():
    def step(_, table):
        table.show(table.roll(2), to=0)
        return table.end()

    with pytest.raises(InputError, match=r"nothing is secret.*seen_by=\(\)"):
        Model(step, None, players=2).solve()


def noughts(board, table):
    seat = sum(cell is not None for cell in board) % 2
    square = table.choose([n for n, cell in enumerate(board) if cell is None], seat)
    board = (*board[:square], seat, *board[square + 1 :])
    if any(board[a] == board[b] == board[c] == seat for a, b, c in LINES):
        return table.end(seat)
    return board if None in board else table.end()


@pytest.mark.parametrize("exact", [True, False])
def test_noughts_and_crosses_is_a_draw_whatever_the_goal(exact):
    model = Model(noughts, (None,) * 9, players=2)
    for goal, value in (None, 0.5), ("win", 0):
        best = model.solve(goal, exact=exact)
        assert best.value == pytest.approx(value)
        assert model.match(best).chance(0) == model.match(best).chance(1) == 0
        assert (
            model.match([best, "random"]).chance(1) == model.match(["random", best]).chance(0) == 0
        )
    assert "gives a draw or a win away" in str(best.why((0, None, None, None, 1, None, None, 1, 0)))


@pytest.mark.parametrize("floats_from", [0, 10**9])
def test_a_draw_is_no_reason_to_give_up_a_chance_of_winning(floats_from, monkeypatch):
    monkeypatch.setattr(routes, "FLOATS_FROM", floats_from)

    def step(state, table):
        if table.choose(("wait", "dare"), seat=0) == "wait":
            return state
        return table.end(0) if table.roll(10) == 1 else table.end(1)

    model = Model(step, 0, players=2)
    assert model.match([model.solve("win"), "random"]).chance(0) == Fraction(1, 10)
    assert (model.solve().value, model.solve().best(0)) == (Fraction(1, 2), "wait")
