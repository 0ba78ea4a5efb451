"""What makes simulation quick must give what the long way gives."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableodds import play_out, village
from tableodds.stone_age import GOODS
from tableodds.village import Game, Rules
from tableodds.village.play.holdings import fewest_lacking
from tableodds.village.play.strategies import SPARE_DOG, SPARE_GOOD, _space_values, memory

HUTS = st.lists(st.lists(st.sampled_from(GOODS), min_size=1, max_size=3), min_size=9, max_size=15)


@pytest.mark.parametrize("max_turns", [9, 1000])
@pytest.mark.parametrize("martin", [False, True])
def test_built_in_strategies_play_the_same_games_unchecked(martin, max_turns):
    def measure(game):
        return repr((game.history, game.view().log, game.winners))

    quick, checked = (
        village.simulate(
            Rules(players=3, martin=martin),
            [strategy, "random", strategy],
            6,
            1,
            max_turns=max_turns,
            measure=measure,
        )
        for strategy in (memory, lambda view: memory(view))
    )
    assert quick.measured.counts == checked.measured.counts


@given(players=st.integers(2, 4), martin=st.booleans(), huts=HUTS, seed=st.integers(0, 10**6))
def test_a_spaces_worth_is_what_trying_it_gains(players, martin, huts, seed):
    rules = Rules(players=players, martin=martin, huts=huts)
    for moment in play_out(Game(rules, seed), "random", seed=seed, max_turns=40).replay()[:-1]:
        view = moment.view()
        held, values = view.holdings[view.seat], _space_values(view)

        def gain(after, view=view, held=held):
            return fewest_lacking(held, view.huts) - fewest_lacking(after, view.huts)

        for good in GOODS:
            worth = gain(held.with_good(good)) or SPARE_GOOD
            assert values[good] == worth * (good in view.supply)
        if held.dogs < 2:
            assert values["dog"] == (gain(held._replace(dogs=held.dogs + 1)) or SPARE_DOG)
        swaps = {
            f"trade {give} for {get}": gain(held.spending(give).with_good(get))
            for give, get in product(held.goods, view.post)
        }
        assert values["trading post"] == max([0, *swaps.values()])
        if view.moves[0].startswith("trade"):
            assert memory(view) == ([m for m in view.moves[:-1] if swaps[m] > 0] or ["done"])
