from concurrent.futures import ThreadPoolExecutor

import pytest

from kit.lambs.test_game import changed, with_values
from tableodds import Estimate, InputError, lambs
from tableodds.lambs import Rules
from tableodds.lambs.balancing.aims import Trials, aims_by_topic
from tableodds.lambs.balancing.blame import find_blame, replacing

EVENTS = [event.name for event in Rules().events]
NINES = {event.trait: 9 for event in Rules().events}
ROBBER = {"cards.Grave Robber.traits": NINES}
SEATS, LIVELY = 1, 2


def blamed(rules, topic, games=300):
    aims, trials = aims_by_topic(rules)[topic], Trials(games, 1, progress=False)
    assert any(aim.verdict(trials.estimate(rules, aim)) == "fails" for aim in aims)
    return {blame.cards for blame in find_blame(rules, aims, trials).values()}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_our_rules_in_a_small_trial(players):
    """`tableodds balance` plays enough games to show each aim. This catches a gross slip."""
    findings = lambs.balance(Rules(players=players), games=200, seed=1)
    sure = ["Sensible wins against random", "Turns in a game", *(f"Games with {e}" for e in EVENTS)]
    assert all(findings[name].holds for name in sure)
    assert ("fails" in findings.verdicts.values(), findings.blame) == (False, {})
    run = lambs.simulate(Rules(players=players), "sensible", 200, 1)
    shares = [findings[f"Seat {seat} wins"].estimate.value for seat in range(players)]
    assert sum(shares) == pytest.approx(1)
    for wins, share in zip(run.wins, shares, strict=True):
        assert wins / 200 <= share + 1e-12 <= (wins + run.ties) / 200 + 2e-12


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.46, 0.54, "holds"),
        (0.56, 0.6, "fails"),
        (0.3, 0.44, "fails"),
        (0.54, 0.6, "NOT SHOWN"),
        (0.4, 0.6, "NOT SHOWN"),
    ],
)
def test_a_verdict_needs_the_whole_interval(low, high, verdict):
    aim = aims_by_topic(Rules())[SEATS][0]
    assert aim.verdict(Estimate((low + high) / 2, low, high, 100)) == verdict


def test_an_overpowered_card_fails_and_is_blamed_with_evidence():
    findings = lambs.balance(with_values(3, ROBBER), games=400, seed=1)
    estimate, aim, holds = findings["Seat 2 wins"]
    assert (aim, holds, findings.verdicts["Seat 2 wins"]) == ("28% to 38%", False, "fails")
    blame = findings.blame["Seat 2 wins"]
    assert blame.cards == ("Grave Robber",)
    assert 0.28 < blame.estimate.value < 0.39 < estimate.low
    assert "Grave Robber is to blame" in str(findings)


def test_two_overpowered_cards_share_the_blame():
    rules = with_values(3, {"cards.Witch.traits": NINES, "cards.Farmer.traits": NINES})
    assert blamed(rules, SEATS, games=400) == {("Farmer", "Witch")}


def test_no_card_is_blamed_for_too_few_chips():
    findings = lambs.balance(changed(chips=1), games=40, seed=1)
    assert (findings.verdicts["Games with Raid"], findings.blame) == ("fails", {})
    assert "No card is shown to be to blame for: " in str(findings)


@pytest.mark.parametrize("others", [{}, ROBBER])
def test_no_card_is_blamed_for_a_long_track_even_if_one_is_odd(others):
    assert blamed(with_values(2, {"events.Raid.steps": 12} | others), LIVELY) == set()


def test_other_cards_take_a_suspects_place():
    deck = lambs.deck(replacing(Rules(players=4), ("Witch", "Clown")))
    assert (deck.size, set(deck) & {"Witch", "Clown"}) == (53, set())
    assert replacing(Rules(), tuple(card.name for card in Rules().cards)) is None


def test_a_comparison_is_two_balance_runs_side_by_side():
    before, after = Rules(players=4), changed(4, chips=2)
    with ThreadPoolExecutor(1) as executor:
        changes = lambs.compare_balance(before, after, 40, 1, executor=executor)
    old, new = lambs.balance(before, 40, 1), lambs.balance(after, 40, 1)
    assert list(changes) == list(new)
    for name, change in changes.items():
        assert (change.before, change.after) == (old[name].estimate, new[name].estimate)
        assert change.verdicts == (old.verdicts[name], new.verdicts[name])
    assert changes["Turns in a game"].difference.high < 0
    assert "Changed: table.chips, from 16 to 2." in changes.note
    assert "holds → fails" in str(changes)


def test_a_comparison_follows_a_renamed_event():
    before = Rules(players=4, names="young")
    changes = lambs.compare_balance(before, before.with_value("events.Sabbat.young", "Fair"), 8, 1)
    assert "Games with Fair" in changes
    assert all(change.before == change.after for change in changes.values())


def test_a_comparison_needs_the_same_players():
    with pytest.raises(InputError, match="same players"):
        lambs.compare_balance(Rules(players=2), Rules(players=3))
