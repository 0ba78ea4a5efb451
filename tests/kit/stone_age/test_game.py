from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.stone_age.rule_examples import any_rules, games_in_play
from tableodds import InputError, play_out, stone_age
from tableodds.stone_age import Game, Rules
from tableodds.stone_age.play.rules import HUTS, goods_cards
from tableodds.stone_age.simulating.simulation import game_like


def dealt(first_cards, moves=(), **changes):
    """Deal these cards first. Seat 0 needs berry, fish, pot; seat 1 berry, fish, arrowhead."""
    rules, first = Rules(**changes), first_cards.split()
    rest = Counter(goods_cards(rules)) - Counter(first)
    deal = {"goods": [*first, *rest.elements()], "huts": Game.piles(rules)["huts"]}
    return Game(rules, deal=deal, moves=moves)


TABLE = "tooth berry tooth fish dog pot berry arrowhead arrowhead " + "pot tooth fish"


def test_the_box():
    assert Counter(goods_cards(Rules(players=4))) == dict.fromkeys(stone_age.GOODS, 4) | {"dog": 1}
    assert [Rules(players=players).cards for players in (1, 2, 3, 4)] == [16, 16, 16, 21]
    assert Counter(Counter(HUTS).values()) == {1: 5, 2: 5}
    assert HUTS.count(("berry", "fish", "tooth")) == 2  # neighbours round the ring
    view = Game(seed=1).view(0)
    assert (view.circle, len(view.stack), view.player) == ((None,) * 9, 7, 0)


def test_a_seed_deals_the_same_for_ever():
    game = Game(Rules(players=2), seed=1)
    assert " ".join(card[0] for card in game.deal["goods"]) == "b t a t d a p b p p f f f a t b"
    assert game.deal["huts"][:2] == ("berry arrowhead tooth", "fish arrowhead tooth")


def test_a_useless_card_stays_and_play_passes_on():
    view = dealt(TABLE, [2]).view(1)
    assert (view.martin, view.circle[2], view.hands, view.player) == (2, "tooth", ((), ()), 1)


def test_a_wanted_card_is_taken_and_the_top_of_the_stack_fills_the_gap():
    view = dealt(TABLE, [1]).view(0)
    assert (view.hand, view.circle[1], view.stack[0]) == (("berry",), "pot", "tooth")


def test_a_good_already_held_is_left():
    assert dealt(TABLE, [1, 1, 4]).view(0).hand == ("berry",)


def test_two_goods_and_guff_build_and_go_under_the_stack_in_order():
    view = dealt(TABLE, [1, 2, 1], players=1).view(0)
    assert (view.built, view.hand, view.hut) == (((HUTS[0],),), (), HUTS[1])
    assert view.stack[-3:] == ("berry", "fish", "dog")


def test_each_dog_stands_in_for_a_good():
    assert dealt("tooth dog dog dog", [1, 1, 1], players=1, dogs=3, huts_to_win=1).winners == (0,)


def test_martin_goes_round_a_small_circle_again():
    assert dealt("berry tooth fish", [4], circle=3).view().martin == 1


def test_a_game_with_nothing_of_use_is_stuck():
    game = dealt("tooth tooth arrowhead", players=1, circle=3)
    assert (game.over, game.winners, game.moves()) == (True, (), ())


def test_single_steps_keep_each_player_to_half_of_an_even_circle():
    assert dealt("pot arrowhead pot arrowhead", circle=4, max_step=1).over
    assert not dealt("pot arrowhead pot arrowhead", circle=4, max_step=2).over


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": 5}, "players must be a whole number from 1 to 4"),
        ({"circle": 12}, "stack could run out"),
        ({"players": 4, "huts_to_win": 4}, "hut deck could run out"),
        ({"dogs": "1"}, "dogs"),
        ({"max_step": True}, "max_step"),
    ],
)
def test_impossible_rules_are_refused(changes, words):
    with pytest.raises(InputError, match=words):
        Rules(**changes)


def test_a_changed_number_is_never_passed_off_as_the_rulebooks():
    def origins(rules):
        return {rule.name: rule.origin for rule in rules.origins()}

    assert origins(Rules())["Cards in the circle"] == "rulebook"
    assert origins(Rules(circle=8))["Cards in the circle"] == "house"
    assert origins(Rules(players=1))["Players"] == origins(Rules(copies=4))["Copies of each good"]
    assert origins(Rules())["Goods"] == "reported"


@given(any_rules(), st.integers(0, 10**6))
def test_cards_are_conserved_and_the_view_is_true(rules, seed):
    game = play_out(Game(rules, seed), "random", seed=seed, max_turns=80)
    for moment in game.replay():
        table, view = moment._position, moment.view()
        held = [card for hand in view.hands for card in hand]
        assert Counter([*table.circle, *table.stack, *held]) == Counter(goods_cards(rules))
        pairs = list(zip(view.circle + view.stack, table.circle + table.stack, strict=True))
        assert all(known in (None, card) for known, card in pairs)
        assert +Counter(view.unseen) == Counter(card for known, card in pairs if known is None)
    assert all(len(game.view().built[seat]) == rules.huts_to_win for seat in game.winners)


@given(games_in_play(), st.integers(0, 99))
def test_the_view_does_not_depend_on_hidden_cards(game, seed):
    twin = game_like(game.view(), seed)
    assert twin.over or twin.view() == game.view()


def test_memory_goes_for_a_known_card_and_forgetful_forgets_it():
    cards = "tooth berry tooth tooth arrowhead arrowhead arrowhead pot pot fish"
    view = dealt(cards, [1, 1, 1, 1, 2], players=1).view(0)  # the fish fills place 1
    assert view.chance_of_card(4) == 1
    assert view.chance_of_card(1) == Fraction(2, 3)
    assert Game.strategies["memory"](view) == stone_age.forgetful(5)(view) == [4]
    assert Game.strategies["forgetful"](view) == [1, 2, 3, 4]
    assert "helpful: 6 (2 fish, 3 pot, 1 dog). The chance is 6/9 = 2/3." in view.why(1)
    assert "a fish, which helps" in view.why(4)


@given(games_in_play())
def test_forgetful_with_a_long_recall_is_memory(game):
    assert stone_age.forgetful(100)(game.view()) == Game.strategies["memory"](game.view())
