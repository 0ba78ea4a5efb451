from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableodds import IllegalMoveError, lambs, play_out
from tableodds.lambs import Game, Rules
from tableodds.lambs.play.scoring import arrive, effect_points

RULES = Rules(players=3)
EVENTS = {event.name: event for event in RULES.events}


def with_values(players, changes):
    rules = Rules(players=players)
    for key, value in changes.items():
        rules = rules.with_value(key, value)
    return rules


def changed(players=2, **table):
    return with_values(players, {f"table.{key}": value for key, value in table.items()})


def dealt(first_cards, moves, rules=None):
    rules, first = rules or Rules(), first_cards.split()
    piles = Game.piles(rules)
    cards = [*first, *(Counter(piles["cards"]) - Counter(first)).elements()]
    return Game(rules, deal={"cards": cards, "chips": piles["chips"]}, moves=moves.split(", "))


# Printed rules.


@pytest.mark.parametrize(("players", "deck"), [(2, 48), (3, 48), (4, 53)])
def test_each_player_is_dealt_five_and_seat_0_starts(players, deck):
    game = Game(Rules(players=players), seed=1)
    view = game.view(0)
    assert (view.hand_sizes, view.deck_size, game.player) == ((5,) * players, deck - 5 * players, 0)
    assert (view.chips_left, view.bank, view.pawns) == (16, 216, (None,) * 4)
    assert "Cleric" not in game.deal["cards"]


def test_a_player_sees_only_their_own_hand():
    game = Game(seed=1)
    cards = list(game.deal["cards"])
    twin = Game(deal={"cards": cards[:5] + cards[:4:-1], "chips": game.deal["chips"][::-1]})
    assert twin.view(0) == game.view(0)
    assert twin.view() == game.view()
    assert twin.view(1) != game.view(1)


def test_the_leftmost_card_goes_to_the_lowest_free_place_and_the_hand_keeps_its_order():
    view = dealt("Witch Clown Slave Farmer Hunter Mercenary", "play Raid, play Raid").view(0)
    assert view.boards[3] == ("Witch", "Mercenary")
    assert view.hand == ("Clown", "Slave", "Farmer", "Hunter")


@pytest.mark.parametrize("moves", ["play Raid, play Raid, play Raid", "retire Raid"])
def test_a_board_needs_room_and_its_sheep_pawn(moves):
    with pytest.raises(IllegalMoveError):
        dealt("", moves).play("play Raid")


def test_turns_go_clockwise_until_all_have_retired():
    moves = "play Raid, retire Raid, play Sabbat, play Sabbat, retire Sabbat, play Worship"
    game = dealt("", moves, RULES)
    assert [turn.player for turn in game.view().log] == [0, 1, 2, 0, 2, 0]
    assert (game.view().round, game.play("retire Worship").view().round) == (1, 2)


def test_gained_cards_form_a_line_and_hasten_their_colour():
    view = dealt("Witch Clown", "play Worship, retire Raid, play Worship, retire Worship").view()
    assert view.lines == (("Witch", "Clown"), ())
    assert (view.progress, view.pilgrim) == ((0, 1, 1, 1), 1)  # the Pilgrim moved Starvation


def test_the_most_points_wins_and_the_number_of_rounds_varies():
    games = [play_out(Game(RULES, seed), "sensible", seed=seed) for seed in range(12)]
    for game in games:
        scores = game.view().scores
        assert game.winners == tuple(s for s, score in enumerate(scores) if score == max(scores))
    assert len({game.view().round for game in games}) > 1


# House rules.


def test_a_seed_deals_the_same_for_ever():
    game = Game(Rules(players=4), seed=1)
    assert (game.view(0).hand, game.deal["chips"][:4]) == (
        ("Meat Trader", "Clown", "Hunter", "Grave Robber", "Farmer"),
        ("5", "4", "3", "3"),
    )


def test_hands_are_renewed_at_the_right_from_the_new_start_player():
    cards = "Witch Clown Slave Farmer Hunter " + "Mercenary " * 5 + "Inquisitor Missionary"
    game = dealt(cards, "play Raid, play Raid, retire Sabbat, retire Worship")
    assert game.view(0).hand == ("Clown", "Slave", "Farmer", "Hunter", "Missionary")
    assert (game.player, game.view().boards[3]) == (1, ("Witch", "Mercenary"))


@pytest.mark.parametrize(("rule", "seat"), [("left", 1), ("first out", 2), ("last out", 0)])
def test_who_starts_the_next_round(rule, seat):
    moves = "play Raid, play Raid, retire Raid, play Sabbat, retire Sabbat, retire Worship"
    assert dealt("", moves, changed(3, next_start=rule)).player == seat


def test_an_empty_hand_must_retire():
    game = dealt("", "play Raid, play Raid", changed(hand=1))
    assert all(move.startswith("retire") for move in game.moves())


def test_an_event_arrives_turns_a_chip_and_starts_again():
    moves = "play Raid, retire Worship, play Raid, retire Raid"
    view = dealt("Missionary Missionary", moves).view()
    assert view.log[-1].arrivals == (("Worship", 2, (6, 3), (2, 0), ((), ())),)
    assert (view.progress[0], view.chips_left, view.scores) == (0, 15, (2, 0))


@pytest.mark.parametrize(
    ("line", "gained", "scores", "points"),
    [
        ((), ("Grave Robber", "Farmer"), (0, 0, 0), (4, 0, 0)),
        (("Clown",), ("Clown", "Clown"), (0, 0, 0), (3, 0, 0)),
        ((), ("Witch", "Witch"), (9, 4, 4), (2, -1, -1)),
        ((), ("Witch",), (9, 0, 0), (0, 0, 0)),
        ((), ("Grave Robber",), (0, 215, 0), (1, 0, 0)),
    ],
)
def test_card_effects(line, gained, scores, points):
    assert effect_points(RULES, 0, line, gained, scores) == points


@pytest.mark.parametrize(
    ("event", "lines", "holder", "points", "lost"),
    [
        ("Worship", "Missionary,Farmer,Clown", None, (4, 0, 0), ()),
        ("Worship", "Missionary,Farmer,Clown", 1, (0, 4, 0), ()),
        ("Worship", "Missionary,Inquisitor,Clown", None, (4, 4, 0), ()),
        ("Starvation", "Slave Clown Witch Clown,Farmer,", None, (0, 4, 4), ("Clown", "Witch")),
        ("Starvation", "Slave Clown Witch Clown,Farmer,", 0, (4, 4, 4), ()),
        ("Sabbat", "Clown Clown Clown Witch,Clown,Clown", 2, (8, 0, 4), ()),
        ("Raid", "Mercenary,Hunter,Clown", None, (4, 0, -3), ()),
    ],
)
def test_the_four_events(event, lines, holder, points, lost):
    lines = [tuple(line.split()) for line in lines.split(",")]
    arrival = arrive(RULES, EVENTS[event], 4, lines, (3, 3, 3), holder, start=0)
    assert (arrival.points, arrival.lost[0]) == (points, lost)


def test_a_game_in_which_nobody_plays_a_card_ends_with_the_chips():
    game = play_out(Game(seed=1), lambda view: view.moves[-1])
    assert (game.over, game.view().chips_left, game.view().deck_size) == (True, 0, 38)


@given(
    players=st.integers(2, 4),
    table=st.fixed_dictionaries(
        {},
        optional={
            "hand": st.integers(1, 8),
            "places": st.integers(1, 5),
            "points": st.integers(0, 40),
            "chips": st.integers(1, 6),
        },
    ),
    strategy=st.sampled_from(list(Game.strategies)),
    seed=st.integers(0, 10**6),
)
def test_cards_and_points_are_accounted_for_and_every_game_ends(players, table, strategy, seed):
    rules = changed(players, **table)
    game = play_out(Game(rules, seed), strategy, seed=seed, max_turns=10_000)
    assert game.over
    for moment in game.replay():
        truth, view = moment._position, moment.view(0)
        piles = [truth.deck, truth.discards, *truth.hands, *truth.boards, *truth.lines]
        assert Counter(sum(piles, ())) == lambs.deck(rules)
        assert +Counter(view.unseen) == Counter(sum(truth.hands[1:], truth.deck))
        arrivals = [arrival for turn in view.log for arrival in turn.arrivals]
        changes = [entry.points for entry in [*view.log, *arrivals] if entry.points]
        assert view.scores == tuple(sum(c[seat] for c in changes) for seat in range(players))
        assert min(*view.scores, view.bank) >= 0
        assert view.chips_left + len(arrivals) == len(rules.chips)
