import pytest

from checks import assert_share_near
from driving import act, attempt, error, scene
from tableodds import Deck, InputError, Tally, die, lambs, stone_age
from tableodds_widgets import CardFlips, DeckExplorer, HutExplorer, MartinsWalk, Sampler, TallyGrid


def test_a_sampler_grows_repeats_and_shows_the_exact_chances_on_request():
    first, second = Sampler(die(3), seed=1), Sampler(die(3), seed=1)
    for sampler in first, second:
        act(sampler, "more", button=1)
        sampler.run(5)
    assert (first.tally, first.tally.total) == (second.tally, 15)
    assert "Exact" not in scene(first)["chart"]
    act(first, "compare", on=True)
    assert "Exact" in scene(first)["chart"]


def test_a_failing_experiment_shows_its_error_and_keeps_the_tally():
    sampler = Sampler(lambda tries, seed: Tally([1 // (tries - 10)] * tries))
    sampler.run(3)
    attempt(sampler, "more", button=1)
    assert "ZeroDivisionError" in error(sampler)
    assert sampler.tally.total == 3


def test_the_sliders_change_the_exact_answer_and_explain_impossible_rules():
    explorer = HutExplorer()
    assert "3/364" in scene(explorer)["result"]
    act(explorer, "slide", rule="copies", value=4)
    assert "2211/58786" in scene(explorer)["result"]
    assert explorer.rules == stone_age.Rules(players=1, huts_to_win=1, copies=4)
    act(explorer, "slide", rule="copies", value=2)
    assert "stack could run out" in scene(explorer)["problem"]


def test_martins_walk_follows_the_ticked_steps():
    walk = MartinsWalk(seed=1)
    for step in 1, 2, 4:
        act(walk, "allow", step=step, on=False)
    walk.move(300)
    assert walk.tally.counts == {1: 100, 4: 100, 7: 100}
    act(walk, "allow", step=3, on=False)
    with pytest.raises(InputError, match="Tick"):
        walk.move()


def test_the_deck_explorer_redraws_and_explains_an_edge():
    explorer = DeckExplorer(lambs.Rules(players=4))
    act(explorer, "choose", source=1, target=3)
    assert "31 Strength on 14 cards" in scene(explorer)["behind"]["title"]
    act(explorer, "change", card="Explorer", copies=0, colour="Winter")
    assert scene(explorer)["rows"][1][4] == "28/11"
    assert {"name": "Explorer", "copies": 0, "most": 12, "colour": "Winter"} in scene(explorer)[
        "cards"
    ]
    act(explorer, "change", card="Explorer", copies=3, colour="Party")
    changed = lambs.Rules(players=4).with_card("Grave Robber", colour="Sabbat")
    assert explorer.rules == changed
    act(explorer, "clear")
    assert explorer.rules == lambs.Rules(players=4)


def test_a_grid_takes_taps_and_keeps_a_simulated_class_apart():
    grid = TallyGrid(die(4))
    for row, place in ("results", 0), ("predictions", 3), ("results", 1):
        act(grid, "tap", row=row, place=place)
    act(grid, "undo")
    act(grid, "simulate")
    assert (grid.tally, grid.predictions) == (Tally([1]), Tally([4]))
    assert "15 results from a SIMULATED class" in scene(grid)["chart"]
    with pytest.raises(InputError, match="Nothing was added, because 9"):
        grid.paste("1 9")
    assert grid.tally == Tally([1])


def test_flipped_cards_have_the_right_chances_and_hidden_ones_stay_in_python():
    table = CardFlips(Deck({"pot": 3, "tooth": 6}), ["pot"], flips=2, seed=1)
    assert not any(card["face"] or card["hit"] for card in scene(table)["cards"])
    for _ in range(600):
        table.flip(0)
        table.flip(5)
    assert_share_near(table.tally.counts[0], 600, 5 / 12)
