from fractions import Fraction

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from design_games import snakes
from tableodds import Chain, InputError, Model, TooLargeError, latex, unknown


def wait_for(chance, lost=0):
    edges = [(0, 1, chance), (0, 2, lost), (0, 0, 1 - chance - lost), (1, 1, 1), (2, 2, 1)]
    return Chain.from_edges(edges).wait(0, until=[1])


def test_three_who_take_turns_for_a_six():
    six = wait_for(Fraction(1, 6))
    assert dict(six.race(six, six, in_turn=True)) == {
        n: Fraction(w, 91) for n, w in enumerate((36, 30, 25))
    }
    assert six.race(six, six)["first"] == Fraction(25, 91)
    p = unknown("p")
    assert wait_for(p).race(wait_for(p), in_turn=True)[0] == 1 / (2 - p)


@seed(3)
@settings(max_examples=30, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=2, max_size=4), st.booleans()
)
def test_the_chain_of_all_and_the_sum_of_steps_agree(weights, in_turn):
    first, *others = (wait_for(Fraction(a, 6), Fraction(b, 6)) for a, b in weights)
    exact, rough = (first.race(*others, in_turn=in_turn, exact=e) for e in (True, False))
    assert all(abs(exact[outcome] - rough[outcome]) < 1e-9 for outcome in {*exact, *rough})


def test_a_race_is_the_game_with_every_piece_in_its_state():
    jumps = {2: 5, 6: 1}

    def turn(state, table):
        squares, seat = state
        to = squares[seat] + table.roll(6)
        to = squares[seat] if to > 7 else jumps.get(to, to)
        return (
            table.end(seat)
            if to == 7
            else ((*squares[:seat], to, *squares[seat + 1 :]), (seat + 1) % 3)
        )

    match, one = Model(turn, ((0, 0, 0), 0), players=3).match(), snakes(7, jumps).match().length
    assert dict(one.race(one, one, in_turn=True)) == {seat: match.chance(seat) for seat in range(3)}


def test_a_large_race_is_in_floats_and_says_so():
    one = snakes().match().length
    race = one.race(one, one, in_turn=True)
    assert "not exact" in str(race)
    assert race[0] > race[1] > race[2] > 0.32
    with pytest.raises(TooLargeError, match="exact=False"):
        one.race(one, one, exact=True)
    with pytest.raises(InputError, match="other waits"):
        one.race([one, one])


def test_a_waits_working():
    half = Fraction(1, 2)
    heads = Chain.from_rule(0, lambda run: {run + 1: half, 0: half} if run < 2 else {})
    working = heads.wait(until=[2]).working()
    assert working.value == 6
    assert "E(0) = 1 + 1/2 E(1) + 1/2 E(0)" in str(working)
    assert latex(working).startswith(r"\begin{aligned}")


def test_a_long_runs_working_keeps_names_as_text():
    chain = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], states=["<dry>", "wet"])
    assert chain.working().value == dict(chain.stationary())
    assert "<dry>" not in chain.working()._repr_html_()
    with pytest.raises(TooLargeError, match="up to 12 equations"):
        snakes().match().length.working()
