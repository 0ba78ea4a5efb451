from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableodds import InputError, play_out, village
from tableodds.stone_age import GOODS
from tableodds.village import Game, Rules
from tableodds.village.play.holdings import Holdings
from tableodds.village.play.rules import CARDS, HUTS, POST, SITE, SPACES, TOKENS


def table(*held, players=2, martin=False, **changes):
    """An unshuffled table. Its huts are berry and fish with pot, arrowhead or tooth."""
    rules = Rules(players=players, martin=martin)
    holdings = (*held, *[Holdings()] * (players - len(held)))
    return Game.set_up(rules, Game.piles(rules))._replace(holdings=holdings, **changes)


def play(position, *moves):
    """Play moves, of which a token's name means turning that token."""
    for move in moves:
        move = f"turn {position.tokens.index(move) + 1}" if move in TOKENS else move
        assert move in position.moves()
        position = position.after(move)
    return position


def goods(names, dogs=0, cards=""):
    return Holdings(tuple(names.split()), dogs, tuple(cards.split()))


@pytest.mark.parametrize(("players", "on_space"), [(2, 2), (3, 3), (4, 3)])
def test_the_set_up(players, on_space):
    game = Game(Rules(players=players), seed=1)
    view = game.view()
    assert (view.figures, view.tokens) == ((SITE,) * players, (None,) * 14)
    assert (Counter(view.supply), view.post) == (dict.fromkeys(GOODS, on_space), GOODS)
    assert (view.martin, view.deck, len(view.huts)) == (None, (), 3)
    assert [len(stack) for stack in game._position.stacks] == [5, 5, 5]
    assert Counter((len(hut), len(set(hut))) for hut in set(HUTS)) == {(3, 3): 10, (2, 1): 5}


def test_a_seed_deals_the_same_for_ever():
    deal = Game(Rules(martin=True), seed=1).deal
    assert [pile[:2] for pile in deal.values()] == [
        ("tooth", "pot"),
        ("fish fish", "arrowhead arrowhead"),
        ("1 14", "4 10"),
        ("tooth", "pot"),
    ]


def test_a_number_walks_clockwise_a_picture_jumps_and_the_token_stays_up():
    position = play(table(), "3", "pot", "6")
    assert position.figures == ("dog", "pot")
    assert (position.holdings[0], position.holdings[1]) == (goods("berry", 1), goods("pot"))
    assert len(position.moves()) == 11
    assert "turn 3" not in position.moves()


def test_an_empty_goods_space_gives_nothing():
    assert play(table(supply=("fish",)), "pot").holdings[0] == goods("")


@pytest.mark.parametrize(
    ("dogs", "after"),
    [
        ((0, 1, 0), (1, 1, 0)),
        ((0, 1, 1), (1, 0, 1)),
        ((1, 0, 1), (2, 0, 0)),
        ((2, 0, 0), (2, 0, 0)),
    ],
)
def test_a_dog_is_free_or_comes_from_the_nearest_owner_to_the_left(dogs, after):
    position = play(table(*(goods("", n) for n in dogs), players=3), "dog")
    assert tuple(held.dogs for held in position.holdings) == after


def test_trading_is_one_for_one_and_ends_with_done():
    position = play(table(goods("berry berry", 1, "pot")), POST)
    assert position.moves() == (*(f"trade berry for {good}" for good in GOODS[1:]), "done")
    position = play(position, "trade berry for fish")
    assert (position.player, position.post) == (0, ("berry", "berry", "pot", "arrowhead", "tooth"))
    assert "trade fish for berry" not in position.moves()
    assert play(position, "done").holdings[0] == goods("berry fish", 1, "pot")
    assert play(table(), POST).player == 1


def test_every_set_of_goods_that_trading_allows_can_be_reached():
    def ends(position):
        if position.player:
            return {position.holdings[0].goods}
        return set().union(*(ends(position.after(move)) for move in position.moves()))

    pairs = {(a, b) for i, a in enumerate(GOODS) for b in GOODS[i + 1 :]}
    assert ends(play(table(goods("berry fish")), POST)) == pairs | {("berry",) * 2, ("fish",) * 2}


def test_building_returns_the_goods_and_the_dog_and_shows_the_next_hut():
    position = play(table(goods("berry pot tooth", 1), supply=()), SITE)
    assert position.moves() == ("build berry fish pot", "build berry fish tooth", "done")
    position = play(position, "build berry fish pot")
    assert (position.holdings[0], position.supply) == (goods("tooth"), ("berry", "pot"))
    assert (position.view(0).huts[0], position.player) == (HUTS[3], 1)


def test_paying_asks_only_where_there_is_a_choice():
    position = table(goods("berry fish pot", 0, "fish dog"), martin=True)
    position = play(position, SITE, "build berry fish pot")
    assert position.moves() == ("pay berry", "pay Guff")
    position = play(position, "pay Guff")
    assert position.moves() == ("pay fish", "pay fish card")
    position = play(position, "pay fish card")
    assert (position.holdings[0], position.player, position.turns) == (goods("berry fish"), 1, 1)
    assert position.view(0).deck[-3:] == (None, "dog", "fish")


def test_any_visit_to_the_site_hides_the_tokens_and_swaps_two_in_full_view():
    position = play(table(), "1", SITE)
    assert (position.face_up, position.tokens[:3]) == (frozenset(), ("2", "1", "3"))
    assert position.view(0).tokens[:3] == (None, "1", None)


def test_the_third_hut_wins():
    position = play(table(goods("berry", 2), built=(HUTS[:2], ())), SITE, "build berry fish pot")
    assert (position.winners, position.moves()) == ((0,), ())


def test_martin_starts_on_the_post_and_rides_to_goods_spaces_only():
    position = play(table(goods("pot"), martin=True), POST)
    assert position.moves() == (*(f"ride to {good}" for good in GOODS), "stay")
    assert play(position, "stay").step == "trade"
    position = play(position, "ride to fish")
    assert (position.martin, position.figures[0], position.holdings[0]) == (
        "fish",
        "fish",
        goods("fish pot"),
    )
    position = play(position, "fish", "ride to pot")  # the ride replaces taking the fish
    assert position.holdings[1] == goods("pot")


def test_only_a_player_who_cannot_build_draws_a_card():
    assert play(table(martin=True), SITE).holdings[0].cards == CARDS[:1]
    assert play(table(), SITE).holdings[0].cards == ()
    assert play(table(martin=True, deck=(), unseen_cards=0), SITE).holdings[0].cards == ()
    assert play(table(goods("berry", 2), martin=True), SITE, "done").holdings[0].cards == ()
    assert Counter(table(martin=True).deck) == dict.fromkeys(GOODS, 4) | {"dog": 1}


def test_changed_spaces_and_costs_are_played_and_marked_as_house_rules(tmp_path):
    rules = Rules(spaces=SPACES[::-1], huts=[["pot"]] * 6)
    assert rules.destination(SITE, "2") == "fish"
    assert {rule.name: rule.origin for rule in rules.origins()}["Spaces"] == "house"
    assert {rule.name: rule.origin for rule in Rules().origins()}["Spaces"] == "reported"
    game = play_out(Game(rules, seed=1), "memory", seed=1)
    assert game.view().built[game.winners[0]] == (("pot",),) * 3
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json") == game


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": 1}, "from 2 to 4"),
        ({"martin": "yes"}, "True or False"),
        ({"spaces": SPACES[1:]}, "each of these once"),
        ({"spaces": ["bery"]}, "Did you mean 'berry'"),
        ({"huts": [["pot"]] * 4}, "cannot run out"),
        ({"huts": [["pot"], ["dog"]]}, "hut 2"),
        ({"huts": ["pot"]}, "Hut 1 must be a list"),
    ],
)
def test_impossible_rules_are_refused(changes, words):
    with pytest.raises(InputError, match=words):
        Rules(**changes)


@given(
    st.builds(
        Rules, players=st.integers(2, 4), martin=st.booleans(), spaces=st.permutations(SPACES)
    ),
    st.sampled_from(list(Game.strategies)),
    st.integers(0, 10**6),
)
def test_goods_dogs_and_cards_are_conserved_and_choices_are_distinct(rules, strategy, seed):
    game = play_out(Game(rules, seed), strategy, seed=seed, max_turns=5000)
    assert game.winners
    for moment in game.replay():
        truth, view = moment._position, moment.view()
        held_goods, dogs, cards = zip(*truth.holdings, strict=True)
        assert Counter(sum(held_goods, truth.supply + truth.post)) == dict.fromkeys(
            GOODS, rules.copies
        )
        assert Counter(sum(cards, truth.deck)) == Counter(CARDS * rules.martin)
        assert (len(truth.post), sorted(truth.tokens)) == (5, sorted(TOKENS))
        assert 0 <= min(dogs) <= sum(dogs) <= 2
        pairs = zip(view.tokens + view.deck, truth.tokens + truth.deck, strict=True)
        assert all(known in (None, real) for known, real in pairs)
        assert view.unseen_cards == Counter(truth.deck[: truth.unseen_cards])
        if truth.step != "token":
            results = {truth.after(move)._replace(log=()) for move in view.moves}
            assert len(results) == len(view.moves) <= 21


def test_memory_beats_random_and_martin_shortens_the_game():
    changes = village.compare_martin(games=150, seed=1)
    assert changes["Memory wins against random"].without.low > 0.9
    length = changes["Turns in a game, with memory"]
    assert length.difference.high < 0
    assert length.difference.value == length.with_martin.value - length.without.value
