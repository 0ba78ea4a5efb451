"""Best replies, scores for each seat, and strategies that no seat would change."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from design_games import pig_for
from model_games import pig
from secret_games import kuhn
from tableodds import InputError, Model, NoAnswerError

WAY = st.integers(0, 6)
STATE = st.tuples(st.integers(0, 2), st.lists(st.tuples(WAY, WAY), min_size=1, max_size=2))


@seed(7)
@settings(max_examples=80, deadline=None)
@given(st.lists(STATE, min_size=2, max_size=4), st.booleans())
def test_no_seat_gains_by_any_other_pure_strategy(shape, exact):
    def step(state, table):
        seat, options = shape[state]
        target = options[table.choose(range(len(options)), seat)][table.flip("1/3")]
        return target if target < len(shape) else table.end(target % 3)

    model = Model(step, 0, players=3)
    best = model.solve(exact=exact)
    assert best.gain <= (0 if exact else 1e-9)
    for seat in range(3):
        chances = []
        for picks in product(*(range(len(options)) for _, options in shape)):
            seats = [best] * 3
            seats[seat] = lambda state, _, picks=picks: picks[state]
            chances.append(model.match(seats).chance(seat))
        assert float(max(chances)) == pytest.approx(best.values[seat], abs=1e-12)


def test_pig_for_three_says_what_its_solution_is():
    model = pig_for(3, 8)
    best = model.solve()
    assert sum(best.values) == 1
    assert [model.match(best).cost(seat) for seat in range(3)] == [0, 0, 0]
    assert "changing alone is 0. There may be other" in str(best)
    assert "Seat 2's chance" in str(best.why(((0, 0, 0), 4, 2)))
    assert best.cost("random", seat=1) == best.values[1] - model.match(
        [best, "random", best]
    ).chance(1)


def test_a_failed_search_is_no_solution():
    """Each would like the next to quit most, itself next, and the third least. None may wait."""

    def quit_or_pass(seat, table):
        if table.choose(("quit", "pass"), seat) == "pass":
            return (seat + 1) % 3
        table.score(1, seat)
        table.score(3, (seat + 2) % 3)
        return table.end()

    with pytest.raises(NoAnswerError, match="found no strategies.*could still gain [12]"):
        Model(quit_or_pass, 0, players=3, goal="most").solve()


def test_each_seat_goes_by_its_own_score():
    def share(_, table):
        offer = table.choose((1, 5), seat=0)
        if table.choose(("take", "refuse"), seat=1) == "take":
            table.score(10 - offer)
            table.score(offer, seat=1)
        return table.end()

    model = Model(share, None, players=2, goal="most")
    assert model.solve().values == (9, 1)
    match = model.match()
    assert (match.score, match.score_of(1)) == (Fraction(7, 2), Fraction(3, 2))
    assert dict(match.scores_of(1)) == {0: Fraction(1, 2), 1: Fraction(1, 4), 5: Fraction(1, 4)}
    assert match.best_reply(1).value == 3
    assert "{ 9, 1 }" in model.to_efg()
    assert model.game().play(1).play("take").scores == (9, 1)
    with pytest.raises(InputError, match="table.score was given the seat 2"):
        Model(lambda _, t: t.score(1, seat=2) or t.end(), None, players=2).match()


def test_a_best_reply_can_be_shown_and_played_anywhere():
    def timid(state, options):
        return "hold" if state[2] else "roll"

    model = pig(10)
    match = model.match(timid)
    reply = match.best_reply(1, "win")
    assert reply.value == model.match([timid, reply]).chance(1) == match.chance(1) + match.cost(1)
    assert "seat 1's best reply to timid" in str(reply)
    assert reply.best((0, 9, 2, 1)) == "roll"
    assert 0 < model.match(["random", reply]).chance(1) < 1
    with pytest.raises(NoAnswerError, match="seat 1's reply"):
        model.match(reply)


def test_a_best_reply_with_secrets_knows_only_its_own_card():
    model = kuhn()
    replies = [model.match().best_reply(seat, "most") for seat in (0, 1)]
    assert [each.value for each in replies] == [Fraction(1, 2), Fraction(-5, 12)]
    assert model.match([replies[0], "random"]).score == Fraction(1, 2)
    assert model.match(["random", replies[1]]).score == Fraction(-5, 12)
    assert "holding J" in str(replies[0])
    assert {seat for seat, _ in replies[1].table()} == {1}


def test_choices_made_together_for_scores_of_their_own():
    def dilemma(_, table):
        picks = table.together(*[("keep quiet", "tell")] * 3)
        for seat, pick in enumerate(picks):
            table.score(2 * picks.count("keep quiet") + 3 * (pick == "tell"), seat)
        return table.end()

    best = Model(dilemma, None, players=3, goal="most").solve()
    assert (best.values, best.gain) == ((3, 3, 3), 0)
    assert dict(best.why(None, seat=2)) == {"keep quiet": 2, "tell": 3}


def test_matches_made_in_a_loop_keep_their_own_strategies():
    def step(_, table):
        return table.end(int(table.roll(4) <= table.choose((1, 2, 3), seat=1)))

    model, matches = Model(step, None, players=2), []
    for pick in 1, 2, 3:
        matches.append(model.match(lambda _, __: pick))  # noqa: B023
    assert [each.best_reply(0).value for each in matches] == [each.chance(0) for each in matches]


def test_a_score_of_nothing_is_still_a_seats_own():
    def step(_, table):
        table.score(table.choose((5, 1), seat=1))
        table.score(0, seat=1)
        return table.end()

    assert Model(step, None, players=2, goal="most").solve().values == (5, 0)
