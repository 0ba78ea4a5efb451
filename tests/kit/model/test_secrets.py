"""Best play with secrets: published values, brute force, and rounds that repeat."""

import math
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, assume, given, seed, settings
from hypothesis import strategies as st

import secret_brute_force as brute
from secret_games import doors, goofspiel, kuhn, kuhn_round, leduc, liars_dice, rock_paper_scissors
from tableodds import InputError, Model, NoAnswerError, TooLargeError, die, play_out
from tableodds.model.hidden import equilibria, rounds
from tableodds.model.listing import tree_building

PAYOFFS = {
    "most": lambda score: score,
    "least": lambda score: -score,
    "win": lambda score: int(score > 1),
    "result": lambda score: Fraction(1 + (score > 1) - (score < -1), 2),
}
both_ways = pytest.mark.parametrize("exact", [True, False])


def some_games(count):
    def decorate(test):
        lenient = settings(
            max_examples=count, deadline=None, suppress_health_check=list(HealthCheck)
        )
        return seed(27)(lenient(given(rng=st.randoms(use_true_random=True))(test)))

    return decorate


@pytest.mark.parametrize("has_scipy", [True, False])
@pytest.mark.parametrize(
    ("make", "goal", "value"),
    [
        (doors, "win", Fraction(2, 3)),
        (kuhn, "most", Fraction(-1, 18)),
        (lambda: kuhn(rounds=30), "most", Fraction(-30, 18)),
        (leduc, "most", pytest.approx(-0.085606424078, abs=1e-12)),
        (lambda: liars_dice(4), "most", Fraction(1, 16)),
        (lambda: goofspiel(4), "most", 0),
        (rock_paper_scissors, "win", Fraction(1, 2)),
    ],
)
def test_known_values(make, goal, value, has_scipy, monkeypatch):
    monkeypatch.setattr(equilibria, "is_installed", lambda _: has_scipy)
    exact, rough = make().solve(goal), make().solve(goal, exact=False)
    assert (exact.value, exact.error, type(exact.value)) == (value, 0, Fraction)
    assert type(rough.value) is float
    assert abs(Fraction(rough.value) - exact.value) <= rough.error <= 1e-9


@pytest.mark.parametrize("goal", PAYOFFS)
@some_games(40)
def test_small_games_against_every_pure_strategy(goal, monkeypatch, rng):
    game = brute.random_game(rng)
    truth = brute.value(game, PAYOFFS[goal])
    assume(truth is not None and any(abs(score) > 1 for _, score, _ in brute.plays(game)))
    monkeypatch.setattr(equilibria, "FLOATS_FROM", rng.choice([0, 10**9]))
    monkeypatch.setattr(equilibria, "SCIPY_FROM", rng.choice([0, 10**9]))
    model = brute.as_model(game, calls_a_step=rng.choice([1, 2, 9]))
    best, rough = model.solve(goal), model.solve(goal, exact=False)
    assert best.value == pytest.approx(-truth if goal == "least" else truth, abs=1e-7)
    assert abs(Fraction(rough.value) - best.value) <= rough.error <= 1e-9
    assert model.match(best).cost(0, goal) == best.cost(best) == 0
    assert model.match(rough).cost(0, goal) <= 2 * rough.error
    if goal != "win":  # where seat 1's cost is in its own chance
        assert model.match(best).cost(1, goal) == 0
    assert "Seat" in str(best)


def rounds_model(game):
    """Each state has a table of ways on, each with its weight. The ends are worth 1, 0 and 1/2."""

    def step(state, table):
        a, b = table.together(range(len(game[state])), range(len(game[state][0])))
        target = table.draw(game[state][a][b])
        ends = {"win": (0,), "loss": (1,), "draw": ()}
        return table.end(*ends[target]) if target in ends else target

    return Model(step, 0, players=2)


@both_ways
@some_games(12)
def test_rounds_that_repeat_against_value_iteration(exact, rng):
    size = rng.randint(1, 3)

    def ways():
        ending = {rng.choice(["win", "loss", "draw"]): rng.randint(3, 4)}
        return ending | {rng.randrange(size): rng.randint(0, 1)}

    game = [[[ways() for _ in range(2)] for _ in range(rng.randint(2, 3))] for _ in range(size)]
    values = {"win": 1, "loss": 0, "draw": 0.5} | dict.fromkeys(range(size), 0.5)

    def mean(ways):
        return sum(values[target] * weight for target, weight in ways.items()) / sum(ways.values())

    for _ in range(13):
        for state, rows in enumerate(game):
            values[state] = brute.matrix_value([[*map(mean, row)] for row in rows])
    model = rounds_model(game)
    best = model.solve(exact=exact)
    assert best.value == pytest.approx(values[0], abs=1e-6)
    assert max(model.match(best).cost(seat) for seat in (0, 1)) <= 2 * best.error <= 2e-9


def test_an_irrational_value_is_said_to_be_so_and_has_its_bound():
    again = {"win": 1, 0: 1}
    best = rounds_model([[[again, {"loss": 1}], [{"loss": 1}, {"win": 1}]]]).solve()
    # With a = (1 + v) / 2 the table's value is a / (a + 1), so v * v + 2 * v = 1.
    assert abs(best.value - (math.sqrt(2) - 1)) <= best.error + 3e-16 < 1e-15
    assert "may be irrational" in str(best)
    assert "to within" in repr(best)


@both_ways
def test_a_seat_that_can_stall_for_ever_does_so_only_where_that_pays(exact):
    wait, toss = {0: 1}, {"win": 1, "loss": 3}
    seat_0_stalls = rounds_model([[[wait, wait], [toss, {"win": 1, "loss": 2}]]])
    seat_1_stalls = rounds_model([[[wait, {"win": 1}], [wait, {"win": 1}]]])
    for model, goal, value in [
        (seat_0_stalls, "win", 0.25),
        (seat_0_stalls, "result", 0.5),
        (seat_1_stalls, "win", 0),
        (seat_1_stalls, "result", 0.5),
    ]:
        best = model.solve(goal, exact=exact)
        assert best.value == pytest.approx(value, abs=1e-12)
        assert best.cost(best) == pytest.approx(0, abs=1e-12)


def test_a_game_with_no_best_strategy_gets_one_within_the_bound(monkeypatch):
    snowball = [[[{0: 1}, {"win": 1}], [{"win": 1}, {"loss": 1}]]]
    best = rounds_model(snowball).solve("win")
    assert 0 <= 1 - best.value <= best.error <= 1e-9
    assert 0 < best.best(0, seat=0)[1] < 1e-9
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 3)
    with pytest.raises(NoAnswerError, match="out of reach.*counting the rounds"):
        rounds_model(snowball).solve("win")


@pytest.mark.parametrize(("goal", "value"), [("win", 0), ("result", 0.5)])
def test_a_seat_finds_the_loop_that_is_worth_having(goal, value):
    def sniper(state, table):
        is_seen = table.together(("shoot", "wait"), ("peek", "duck")) == ("shoot", "peek")
        return table.end(0) if is_seen and table.flip("1/2") else state

    assert Model(sniper, 0, players=2).solve(goal).value == value


def test_objects_that_each_run_makes_afresh_tell_no_secret():
    class Door:
        def __init__(self, number):
            self.number = number

    def guess(options, read):
        def step(_, table):
            prize = table.roll(3, seen_by=())
            table.show(table.draw({Door(0): 1}))
            return table.end(0) if read(table.choose(options())) == prize else table.end()

        return Model(step, None)

    by_door = guess(lambda: [Door(n) for n in (1, 2, 3)], lambda door: door.number)
    by_call = guess(lambda: [lambda n=n: n for n in (1, 2, 3)], lambda call: call())
    assert by_door.solve().value == by_call.solve().value == Fraction(1, 3)
    assert play_out(by_door.game(1), "best").over
    with pytest.raises(InputError, match="cannot be told from others"):
        guess(lambda: [iter([n]) for n in (1, 2, 3)], next).solve()

    def changing(_, table):
        table.show(door := Door(0))
        door.number = table.roll(3, seen_by=())
        return table.end(0)

    for use in Model.solve, Model.game:
        with pytest.raises(InputError, match="changed an object after table.show"):
            use(Model(changing, None))


def test_rounds_that_end_in_reveal_may_repeat_for_ever():
    def until_a_six(state, table):
        table.score(kuhn_round(table))
        table.reveal()
        return table.end() if table.roll(6) == 6 else state

    def guessing(state, table):
        coin = table.draw({"heads": 2, "tails": 1}, seen_by=())
        table.score(1)
        is_right = table.choose(("tails", "heads")) == coin
        table.reveal()
        return table.end(0) if is_right else state

    assert Model(until_a_six, None, players=2).solve("most").value == Fraction(-6, 18)
    assert [Model(guessing, 0).solve(g).value for g in ("least", "most")] == [Fraction(3, 2), 3]


def test_what_cannot_be_solved_is_refused_with_the_reason(monkeypatch):
    def for_ever(coin, table):
        coin = coin or table.roll(2, seen_by=())
        return table.end(0) if table.choose((1, 2)) == coin else coin

    def milking(state, table):
        table.score(sum(table.together((1, 2), (1, 2))))
        return state

    with pytest.raises(NoAnswerError, match=r"come back to \d.*table.reveal\(\)"):
        Model(for_ever, 0).solve()
    with pytest.raises(NoAnswerError, match="may be infinite"):
        Model(milking, 0, players=2).solve("most")
    monkeypatch.setattr(tree_building, "MOST_STATES", 0)
    with pytest.raises(TooLargeError, match="over 3,000 ways.*max_states"):
        liars_dice(4, max_states=3000).solve("most")


@both_ways
def test_with_no_chance_of_winning_a_seat_still_takes_its_draw(exact):
    def step(_, table):
        mine, theirs = table.together(("lose", "draw", "lose too"), ("spare", "punish"))
        return table.end(1) if mine != "draw" and theirs == "punish" else table.end()

    best = Model(step, None, players=2).solve("win", exact=exact)
    assert (best.value, best.best(None, seat=0)) == (0, "draw")
    with pytest.raises(NoAnswerError, match="Give seat="):
        best.best(None)


@both_ways
def test_a_blunder_is_punished(exact):
    def step(_, table):
        table.roll(2, seen_by=0)
        if table.choose(("sound", "blunder"), seat=0) == "blunder":
            table.score(table.choose((-1, -5, -2), seat=1))
        return table.end()

    best = Model(step, None, players=2).solve("most", exact=exact)
    assert best.best(None, ["blunder"]) == -5
    assert "moves at random" in str(best.why(None, ["blunder"]))


def test_options_that_floats_cannot_tell_apart():
    def step(_, table):
        a, b = table.together(range(40), range(40))
        table.score(a * b % 7 + Fraction(a, 10**40))
        return table.end()

    model = Model(step, None, players=2)
    assert model.solve("most").value == Fraction(39, 10**40)


def test_a_seat_learns_from_its_options_and_forgets_nothing():
    def step(state, table):
        if state is None:
            car = table.roll(3, seen_by=())
            table.choose([door for door in (1, 2, 3) if door != car])
            return car
        return table.end(0) if table.choose((1, 2, 3)) == state else table.end()

    best = Model(step, None).solve()
    assert best.value == 1
    with pytest.raises(NoAnswerError, match="No seat knows the state 2"):
        best.best(2)


def test_a_solution_speaks_of_what_a_seat_knows():
    best = kuhn().solve("most")
    why = best.why(1, seen=["J", "check"])
    assert "holding J, after check: check 2 times in 3, bet 1 time in 3" in str(why)
    assert (
        why.mix == best.best(1, ["J", "check"]) == {"check": Fraction(2, 3), "bet": Fraction(1, 3)}
    )
    assert why["check"] == why["bet"] == 1
    assert best.best(1, ["K", "bet"]) == "call"
    assert len(best.table([1])) == 12
    after = doors().solve().why(None, seen=[1, 2])
    assert after.secrets["the roll"] == {"1": Fraction(1, 3), "3": Fraction(2, 3)}
    assert dict(after) == {1: Fraction(1, 3), 3: Fraction(2, 3)}
    assert "but no roll" in doors().solve().knowledge
    peeking = doors(seen_by=None).solve()
    assert peeking.value == 1
    assert all("seen_by" in shown for shown in (str(peeking), peeking._repr_html_()))
    with pytest.raises(NoAnswerError, match=r"as in seen=\['J'\]"):
        best.why(1)


def test_a_strategy_gets_only_what_its_seat_knows():
    calls = []

    def by_the_card(state, options, seen):
        calls.append((state, seen))
        return options[seen[0] == "K"]

    match = kuhn().match([by_the_card, "random"])
    assert set(calls) == {(1, (card,)) for card in "JQK"} | {(1, (c, "check", "bet")) for c in "JQ"}
    # By hand: the king wins 3/2, the jack loses 1, and the queen loses 1 but for a quarter of wins.
    assert match.score == (Fraction(3, 2) - 1 - Fraction(1, 2)) / 3
    assert match.cost(1, "most") == Fraction(1, 3)  # by betting always, and never calling
    assert match.simulate(40_000, seed=1).scores.mean.value == pytest.approx(0, abs=0.03)
    staying = doors().match(lambda state, options, seen: seen[0] if seen else 1)
    assert (staying.chance(), staying.cost()) == (Fraction(1, 3), Fraction(1, 3))
    assert liars_dice(2).match().length.mean == pytest.approx(
        liars_dice(2).match().simulate(20_000, seed=1).turns.mean.value, abs=0.03
    )
    with pytest.raises(InputError, match="A strategy cannot do that"):
        kuhn().match(lambda state, options: die(options).sample(1)[0])


def test_three_seats_each_have_their_own_secret():
    def step(_, table):
        table.show(coin := table.roll(2, seen_by=0), to=2)
        guesses = table.together(*[(1, 2)] * 3)
        return table.end(*(seat for seat, guess in enumerate(guesses) if guess == coin))

    match = Model(step, None, players=3).match()
    assert [match.cost(seat) for seat in range(3)] == [Fraction(1, 2), 0, Fraction(1, 2)]


def test_gambits_file_has_the_tree_and_what_each_seat_knows():
    lines = kuhn().to_efg("most").splitlines()
    assert lines[0] == 'EFG 2 R "kuhn" { "Seat 0" "Seat 1" }'
    assert [sum(line[0] == kind for line in lines) for kind in "cpt"] == [1, 24, 30]
    assert len({line for line in lines if line[0] == "p"}) == 12
    assert len({line for line in kuhn(2).to_efg("most").splitlines() if line[0] == "p"}) == 12 * 31
    with pytest.raises(NoAnswerError, match="has no tree"):
        rock_paper_scissors().to_efg()
