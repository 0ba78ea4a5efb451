"""A part gives what the same game does with the part's states written into its own."""

from fractions import Fraction

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from design_games import throws, yahtzee
from tableodds import InputError, Model, play_out, unknown
from tableodds.model.playing import telling

WAY = st.tuples(st.integers(0, 4), st.integers(0, 2))
PARTS = st.lists(st.lists(st.tuples(WAY, WAY), min_size=1, max_size=2), min_size=1, max_size=3)


def one_move(shape, state, table, seat, scores):
    options = shape[state]
    ways = options[table.choose(range(len(options)), seat)]
    target, score = ways[table.flip("1/3")]
    table.score(score * scores, seat or 0)
    return target if table.flip("3/4") else 4


def both_ways(shape, players, scores, is_forward):
    def later(state, target):
        return target if target < len(shape) and (target > state or not is_forward) else None

    def part_step(state, table):
        target = one_move(shape, state, table, None, scores)
        return table.end(result=target % 2) if later(state, target) is None else target

    def after(round, result, table):
        table.score(result * table.choose((1, round), 0))
        return table.end(result % players) if round == 2 else round + 1

    def with_part(round, table):
        return after(round, table.play(part, round % players), table)

    def written(state, table):
        round, inner = state
        target = one_move(shape, inner, table, round % players, scores)
        if later(inner, target) is not None:
            return round, target
        onward = after(round, target % 2, table)
        return (onward, 0) if isinstance(onward, int) else onward

    part = Model(part_step, 0)
    return Model(with_part, 0, players), Model(written, (0, 0), players)


@seed(6)
@settings(max_examples=40, deadline=None)
@given(PARTS, st.integers(1, 2), st.booleans(), st.booleans(), st.sampled_from(["most", "least"]))
def test_a_part_changes_no_answer(shape, players, scores, is_forward, goal):
    ours, theirs = both_ways(shape, players, scores and players == 1, is_forward)
    truth, rough = theirs.solve(goal).value, ours.solve(goal, exact=False)
    assert ours.solve(goal).value == truth
    assert abs(rough.value - truth) <= rough.error + 1e-15
    assert abs(ours.match(rough).score - truth) < 1e-9
    assert ours.match(lambda a, b, seen: rough(a, b, seen)).score == pytest.approx(truth)
    assert ours.match().score == theirs.match().score
    assert ours.match().length.mean == 3


def test_a_part_is_listed_once_and_is_asked_by_its_own_state():
    runs = []

    def counted(state, table):
        runs.append(state)
        return throws(2, 3, 2)._source.step(state, table)

    def rounds(count):
        def turn(left, table):
            table.score(sum(table.play(part)))
            return left - 1 or table.end()

        return Model(turn, count, goal="most").solve()

    part = Model(counted, ((), 2))
    one, listed = rounds(1), len(runs)
    many = rounds(30)
    assert (many.value, len(runs)) == (30 * one.value, listed) == (140, listed)
    assert many.best(5, [(part, ((1, 3), 1))]) == (3,)
    assert many.why(1, [(part, ((1, 3), 1))])[1, 3] == 4
    most = Model(lambda _, t: t.score(t.play(picks)) or t.end(), None)
    picks = Model(lambda _, t: t.score(n := t.choose((1, 3))) or t.end(result=n), None)
    assert most.match(picks.solve("most")).score == 6
    assert sum(many.why(1).values()) == 28
    with pytest.raises(InputError, match="never comes to"):
        many.best(5, [(part, "elsewhere")])


def test_yahtzees_six_upper_boxes():
    assert yahtzee(6).solve(exact=False).value == pytest.approx(59.1632004354, abs=1e-9)


def test_parts_nest_and_one_with_no_choice_is_a_draw():
    p = unknown("p")
    until = Model(lambda n, t: t.end(result=n) if n == 2 or t.flip("1/2") else n + 1, 0)
    twice = Model(lambda _, t: t.end(result=t.play(until) + t.play(until)), None)
    pick = Model(lambda _, t: t.end(result=t.play(twice) if t.choose((0, 1)) else 1), None)
    again = Model(lambda _, t: t.end(result=t.play(pick)), None)
    whole = Model(lambda _, t: t.score(t.play(again)) or t.end(), None, goal="most")
    assert whole.solve().value == Fraction(3, 2)
    assert whole.solve().best(None) == 1
    coin = Model(lambda _, t: t.end(result=t.flip(p)), None)
    assert (
        Model(lambda _, t: t.end(result=t.play(coin) and t.play(coin)), None).match().results[True]
        == p**2
    )


def test_a_part_is_played_on_a_board_with_hints_that_add_up():
    def roll(total, table):
        table.score(face := table.roll(3))
        stops = total + face > 3 or table.choose(("stop", "go")) == "stop"
        return table.end(result=total + face) if stops else total + face

    def turn(left, table):
        table.score(1)
        table.score(-9 * (table.play(part) > 3))
        return left - 1 or table.end()

    part = Model(roll, 0)
    model = Model(turn, 1, goal="most")
    for number in range(12):
        game = model.game(seed=number)
        while not game.over:
            hints, _ = telling.hints(game, str)
            stopped = game.play("stop") if hints else None
            assert not hints or float(hints[0][1]) == stopped.score
            game = game.play(game.moves()[-1])
    assert play_out(model.game(seed=1), "best").over


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (lambda s, t: t.end(), "Give a Model"),
        (Model(lambda s, t: t.end(0), 0, players=2), "one player"),
        (Model(lambda s, t: t.end(result=t.roll(2, seen_by=())), 0), "no secrets"),
        (Model(lambda s, t: s, 0), "never ends"),
        (Model(lambda s, t: t.end(0), 0), "only winners"),
    ],
)
def test_what_cannot_be_a_part(part, words):
    with pytest.raises(InputError, match=words):
        Model(lambda _, table: table.end(*[0] * bool(table.play(part))), None).solve()
