from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from checks import assert_mean_near, assert_share_near
from kit.village.test_game import goods, play, table
from tableodds import InputError, NoAnswerError, Tally, play_out, village
from tableodds.village import Game, Rules
from tableodds.village.play.rules import SITE, SPACES


def test_the_first_token():
    view = table(martin=True).view(0)
    assert view.destinations() == {s: Fraction(1 + (0 < n < 7), 14) for n, s in enumerate(SPACES)}
    assert view.chance_of_martin() == view.chance_of_martin(5) == Fraction(1, 14)


@pytest.mark.parametrize("turns", [3, 9, 14])
def test_token_odds_match_the_engine_with_the_unseen_tokens_dealt_again(turns):
    game = play_out(Game(Rules(martin=True), seed=2), "random", seed=1, max_turns=turns)
    truth, view, rng, ends = game._position, game.view(), Random(1), Counter()
    for _ in range(4000):
        unseen = rng.sample(view.unseen_tokens, len(view.unseen_tokens))
        position = truth._replace(tokens=tuple(token or unseen.pop() for token in view.tokens))
        position = position.after(rng.choice(view.moves))
        ends.update([position.figures[view.seat], position.step])
    for space in SPACES:
        assert_share_near(ends[space], 4000, view.destinations()[space])
    assert_share_near(ends["ride"], 4000, view.chance_of_martin())


def test_a_remembered_token_is_certain_and_a_face_up_one_is_refused():
    view = play(table(), "3", SITE, "pot").view(1)
    assert view.destinations(3) == {"berry": 1}
    with pytest.raises(InputError, match="face up"):
        view.destinations(11)


def test_the_top_card_matches_trying_every_card():
    start = table(goods("berry pot"), martin=True)
    builds = [play(start._replace(deck=(card,)), SITE, "1", SITE).step for card in start.deck]
    assert (
        start.view(0).chance_card_completes()
        == Fraction(builds.count("build"), 21)
        == Fraction(5, 21)
    )
    assert start._replace(deck=("fish",), unseen_cards=0).view(0).chance_card_completes() == 1
    with pytest.raises(NoAnswerError, match="no top card"):
        table().view(0).chance_card_completes()


@pytest.mark.parametrize("spaces", [SPACES, SPACES[::2] + SPACES[1::2]])
def test_the_token_chain_matches_a_lone_figure_in_the_engine(spaces):
    rules, rng, visited = Rules(spaces=spaces), Random(1), [SITE]
    position = Game(rules, seed=1)._position
    for _ in range(40_000):
        position = position.after(rng.choice(position.moves()))
        if position.step != "token":
            position = position.after("done")
        visited.append(position.figures[0])
        position = position._replace(player=0, log=())
    shares, wait = village.space_shares(rules), village.site_wait(rules)
    for space in SPACES:
        assert_share_near(visited.count(space), len(visited), shares[space])
    trips = Tally(b - a for a, b in pairwise(n for n, at in enumerate(visited) if at == SITE))
    assert_mean_near(trips.mean, wait.mean)
    for turns in 1, 2, 8:
        assert_share_near(trips.counts[turns], trips.total, wait.exactly(turns))
    assert wait.mean * shares[SITE] == 1  # Kac: two separate solves, one answer
    assert wait.within(13) < wait.within(14) == 1
