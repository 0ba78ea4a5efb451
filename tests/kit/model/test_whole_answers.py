"""Formulas, evidence, distributions and turns, each against another way to the same number."""

import math
from collections import Counter, namedtuple
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from design_games import pig_for, ruin, tennis, tennis_set
from model_games import craps, gambler, pig, pig_alone, wolf
from secret_games import doors
from tableodds import Distribution, InputError, Model, NoAnswerError, dice, latex, unknown
from tableodds.model.answers import source

p, q = unknown("p"), unknown("q")
EDGES = st.sampled_from([0, 1, Fraction(2, 5)])


def test_tennis_and_ruin_are_the_textbooks_formulas():
    game = tennis(p).match().chance(0)
    assert game == p**4 * (15 - 34 * p + 28 * p**2 - 8 * p**3) / (1 - 2 * p + 2 * p**2)
    assert game.solve("1/2") == [Fraction(1, 2)]
    odds, chance = (1 - p) / p, ruin(p, 7, 20).match().chance()
    assert chance == (1 - odds**7) / (1 - odds**20)
    assert [chance.at(p=x) for x in (0, "1/2", 1)] == [0, Fraction(7, 20), 1]
    assert ruin(p, 7, 20).match().length.mean.at(p="1/2") == 7 * 13


def test_a_set_of_tennis_never_ends_if_both_always_hold_their_serve():
    chance = tennis_set(p, q).match().chance(0)
    assert chance.at(p="3/5", q="1/3") == tennis_set("3/5", "1/3").match().chance(0)
    assert chance.at(q=1 - p).at(p="2/3") == Fraction(1, 2)
    assert chance.at(p=1, q=0) == 0


def walk(shape, chance):
    def step(state, table):
        target, score, is_kept = shape[state][table.flip(chance if state % 2 == 0 else "1/3")]
        table.observe(is_kept)
        table.score(score)
        return target if target < len(shape) else table.end(*[0] * (target % 2), result=target)

    return Model(step, 0).match()


def shapes(scores, kept):
    way = st.tuples(st.integers(0, 4), scores, kept)
    return st.lists(st.tuples(way, way), min_size=1, max_size=3)


def answer(ask):
    try:
        return ask()
    except NoAnswerError:
        return None


@seed(4)
@settings(max_examples=200, deadline=None)
@given(shapes(st.integers(0, 2), st.sampled_from([True] * 5 + [False])), EDGES)
def test_formulas_with_evidence_give_what_numbers_do(shape, x):
    plain, general = answer(lambda: walk(shape, x)), answer(lambda: walk(shape, p))
    if general is None:
        assert plain is None or x in (0, 1)
        return
    assert answer(lambda: general.chance().at(p=x)) == (plain and plain.chance())
    if (score := answer(lambda: general.score)) is not None:
        assert answer(lambda: score.at(p=x)) == (plain and plain.score)
    if plain and (results := answer(lambda: plain.results)):
        assert general.at(p=x).results == results
        assert all(
            answer(lambda r=r: general.results[r].at(p=x)) in (None, results[r])
            for r in results
            if r != "never"
        )


def by_steps(shape, steps):
    """Return the chance of each total among the plays that have ended, and the rest."""
    going, ended = {(0, 0): Fraction(1)}, Counter()
    for _ in range(steps):
        onward = Counter()
        for (state, total), chance in going.items():
            heads = Fraction(2, 5) if state % 2 == 0 else Fraction(1, 3)
            for (target, score, _), share in zip(shape[state], (1 - heads, heads), strict=True):
                into, key = (
                    (onward, (target, total + score))
                    if target < len(shape)
                    else (ended, total + score)
                )
                into[key] += chance * share
        going = onward
    return ended, sum(going.values())


@seed(5)
@settings(max_examples=120, deadline=None)
@given(shapes(st.sampled_from([0, 0, 1, 2, -1, Fraction(1, 2)]), st.just(True)))
def test_the_chances_of_scores_are_those_of_playing_step_by_step(shape):
    match = walk(shape, "2/5")
    if (scores := answer(lambda: match.scores)) is None:
        has_both_signs = {-1, 1} <= {(s > 0) - (s < 0) for row in shape for _, s, _ in row}
        assert has_both_signs or math.isinf(match.score)
        return
    ended, rest = by_steps(shape, 25)
    assert all(0 <= scores[total] - chance <= rest for total, chance in [*ended.items()][:6])
    assert scores.mean == match.score


def test_a_score_with_no_upper_end_has_its_mean_and_a_tail():
    def roll(_, table):
        table.score(1)
        return table.end() if table.roll(6) == 6 else None

    match = Model(roll, None).match()
    scores = match.scores
    assert (scores.mean, scores.median, scores.tail) == (6, 4, Fraction(5, 6) ** 76)
    assert "It is over 76 with chance ≈ 9.59" in str(scores)
    assert scores[200] == Fraction(5, 6) ** 199 / 6
    assert scores.chance(lambda total: total >= 3) == scores.at_least()[3] == Fraction(25, 36)
    assert scores.at_most()[2] == Fraction(11, 36)
    assert match.scores_of(0, as_far_as=2).tail == Fraction(25, 36)
    for unsure in lambda total: total == 100, lambda total: total % 2, lambda total: total > 99:
        with pytest.raises(NoAnswerError, match="as_far_as"):
            scores.chance(unsure)


def test_results_need_no_winner_and_count_endless_play():
    def throw(_, table):
        return table.end(result=table.roll(6) + table.roll(6))

    assert Model(throw, None).match().results == dice(2, 6)
    with pytest.raises(NoAnswerError, match="match\\(\\).results"):
        Model(throw, None).solve()
    stuck = Model(
        lambda s, table: s if s or (table.flip("1/4") and (s := 1)) else table.end(result="out"), 0
    )
    assert stuck.match().results == Distribution({"out": "3/4", "never": "1/4"})
    with pytest.raises(NoAnswerError, match="result=total"):
        _ = Model(craps, None).match().results


def test_evidence_is_bayes_rule():
    def clinic(_, table):
        is_ill = table.flip(p)
        table.observe(table.flip("9/10" if is_ill else "1/10"))
        return table.end(result=is_ill)

    match = Model(clinic, None).match()
    assert match.results[True] == 9 * p / (1 + 8 * p)
    assert match.at(p="1/100").results[True] == Fraction(1, 12)
    assert "given the evidence" in str(match)


def test_the_wait_for_a_six_given_that_all_were_even():
    def roll(_, table):
        table.observe((face := table.roll(6)) % 2 == 0)
        return table.end(0) if face == 6 else None

    match = Model(roll, None).match()
    assert match.length.mean == Fraction(3, 2)
    assert 1.5 in match.simulate(5000, seed=1).turns.mean
    with pytest.raises(InputError, match="cannot be played.*model.match"):
        Model(roll, None).game()


@pytest.mark.parametrize("seen_by", [None, ()])
def test_evidence_before_a_choice_is_solved_and_after_one_is_refused(seen_by):
    def before(_, table):
        table.observe((face := table.roll(6, seen_by)) > 3)
        return table.end(*[0] * (table.choose((0, 1)) == face % 2))

    def after(_, table):
        guess = table.choose((1, 6))
        table.observe((face := table.roll(6, seen_by)) >= guess)
        return table.end(*[0] * (face == guess))

    assert Model(before, None).solve().value == (1 if seen_by is None else Fraction(2, 3))
    for ask in Model(after, None).solve, Model(after, None).match().cost:
        with pytest.raises(NoAnswerError, match="after a choice.*model.match"):
            ask()
    assert Model(after, None).match().chance() == Fraction(2, 7)
    with pytest.raises(NoAnswerError, match="evidence is impossible"):
        Model(lambda _, t: t.observe(t.roll(6, seen_by) > 6) or t.end(0), None).match()


def test_a_strategy_may_mix_with_an_unknown():
    def switching(_, options, seen):
        if len(options) == 3:
            return 1
        return {door: 1 - p if door == 1 else p for door in options}

    assert doors().match(switching).chance() == (1 + p) / 3
    with pytest.raises(NoAnswerError, match="unknown p.*model.match"):
        tennis(p).solve()
    with pytest.raises(NoAnswerError, match="match.at"):
        tennis(p).match().simulate()


def test_turns_are_runs_of_one_seats_choices():
    def counted(state, table):
        later = pig(8)._source.step(state, table)
        table.score(int(not isinstance(later, tuple) or later[3] != state[3]))
        return later

    match = Model(counted, (0, 0, 0, 0), players=2).match(
        lambda s, _: "hold" if s[2] > 3 else "roll"
    )
    assert match.turns.mean == match.score < match.length.mean
    assert [match.turns.exactly(n) for n in (1, 2, 3)] == [match.scores[n] for n in (1, 2, 3)]
    assert "one seat makes" in str(match.turns)
    assert (
        Model(wolf, (3, 0), players=2).match().turns.mean
        == Model(wolf, (3, 0), players=2).match().length.mean
    )


def test_a_game_can_say_where_its_turns_end():
    def told(state, table):
        later = pig_alone(8)._source.step(state, table)
        if not isinstance(later, tuple) or not later[1]:
            table.end_turn()
        return later

    model = Model(told, (0, 0))
    match = model.match(model.solve("least"))
    assert match.turns.mean == match.score == pig_alone(8).solve("least").value
    assert model.game(seed=1, goal="least").play("hold").score == 1


def test_a_step_with_no_choice_needs_a_seat_in_its_state():
    named, plain = namedtuple("named", "banks held seat"), pig_for(3, 5)

    def counted(state, table):
        later = plain._source.step(state, table)
        table.score(int(not isinstance(later, tuple) or later[2] != state.seat))
        return named(*later) if isinstance(later, tuple) else later

    match = Model(counted, named(*plain.start), players=3).match()
    assert match.turns.mean == match.score
    with pytest.raises(NoAnswerError, match="whose turn.*end_turn"):
        _ = plain.match().turns


def test_a_solutions_working_reaches_its_value():
    for model in gambler(1, 3), Model(wolf, (2, 0), players=2):
        working = model.solve().working()
        assert working.value == model.solve().value
        assert "Check that no other option" in str(working)
    assert ruin(p, 1, 3).match().working().value == p**2 / (1 - p + p**2)


def test_why_takes_a_state_with_no_choice_and_goes_to_latex():
    best = Model(craps, None).solve()
    why = best.why(4)
    assert why[4] == Fraction(1, 3)
    assert "adds up to 1/3" in str(why)
    assert r"\frac{1}{12}" in latex(why)
    assert r"\frac{4}{25}" in latex(gambler(1, 4).solve().why(1))


def test_a_large_game_is_shown_in_floats_and_its_fractions_come_when_asked(monkeypatch):
    truth = pig(12).solve()
    monkeypatch.setattr(source, "SLOW_FROM", 0)
    model = pig(12)
    best, state = model.solve(), (2, 3, 4, 1)
    assert "wait for the fraction" in str(best)
    why = best.why(state)
    assert best.best(state) == truth.best(state)
    assert not any(exact for _, exact, _ in model._source._answers)
    assert (best.value, best.error, dict(why)) == (truth.value, 0, dict(truth.why(state)))
    assert model.match(best).chance() == truth.value


def test_a_refusal_for_size_says_what_it_counted_before_it_suggests_a_bug():
    with pytest.raises(InputError, match="counted [0-9,]+ states.*make it smaller.*check that"):
        pig(30, max_states=500).solve()
    for start, later in product([1, Fraction(1, 3)], [lambda n: 2 * n, lambda n: n * n + 1]):
        with pytest.raises(InputError, match="digits.*make it smaller"):
            Model(lambda n, _, later=later: later(n), start).solve()


@pytest.mark.parametrize("seen_by", [None, ()])
def test_several_turns_can_end_in_one_step(seen_by):
    def both(state, table):
        for seat in 0, 1:
            if table.roll(6, seen_by) == 6:
                return table.end(seat)
            table.reveal()
            table.end_turn()
        return state

    turns = Model(both, 0, players=2).match().turns
    assert (turns.mean, turns.exactly(2)) == (6, Fraction(5, 36))


def test_a_tail_is_never_taken_for_nothing():
    def roll(_, table):
        table.score(1)
        return table.end() if table.roll(6) == 6 else None

    scores = Model(roll, None).match().scores_of(0, as_far_as=4)
    later = scores.given(lambda total: total > 2)
    assert (later.mean, later[9], 9 in scores) == (8, scores[7], True)
    assert scores.map(lambda total: min(total, 2))[2] == Fraction(5, 6)
    for function in lambda total: total in {7, 8}, lambda total: total, abs:
        with pytest.raises(NoAnswerError, match="as_far_as"):
            scores.map(function)


def test_a_match_with_values_can_be_replied_to():
    def step(_, table):
        guess = table.choose((True, False), seat=0)
        return table.end(int(guess != (table.choose((True, False), seat=1) and table.flip(q))))

    match = Model(step, None, players=2).match(lambda _, __: {True: p, False: 1 - p})
    assert match.at(p="3/4").at(q="1/2").best_reply(0).value == Fraction(5, 8)
    assert match.at(p=1, q=1).cost(1) == 1


def test_a_score_that_falls_for_ever_is_shown_with_its_sign():
    assert "minus infinite" in str(Model(lambda s, table: table.score(-1) or s, 0).match())
