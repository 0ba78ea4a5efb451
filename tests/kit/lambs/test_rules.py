from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableodds import InputError, lambs, load_game, play_out
from tableodds.lambs.rule_files.rule_file import OUR_FILE

TEXT = OUR_FILE.read_text("utf-8")


@pytest.fixture
def edited(tmp_path):
    def edited(old, new, encoding="utf-8"):
        assert old in TEXT
        (tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), encoding)
        return lambs.Rules(players=4, file=tmp_path / "mine.toml")

    return edited


def origins(rules):
    return {rule.name: rule.origin for rule in rules.origins()}


def test_the_printed_deck():
    sixes = ["Missionary", "Meat Trader", "Clown", "Mercenary", "Slave"]
    others = dict.fromkeys(["Inquisitor", "Farmer", "Witch", "Hunter"], 5) | {"Grave Robber": 3}
    for players, copies in (2, 5), (3, 5), (4, 6):
        assert lambs.deck(lambs.Rules(players=players)) == dict.fromkeys(sixes, copies) | others
    four = lambs.deck(lambs.Rules(players=4))
    assert four.count("Witch", drawn=5)[0] == Fraction(1712304, 2869685)


def test_the_printed_box():
    rules = lambs.Rules()
    assert {event.name: event.trait for event in rules.events} == {
        "Worship": "Faith",
        "Starvation": "Food",
        "Sabbat": "Festival",
        "Raid": "Strength",
    }
    assert (rules.hand, rules.places, len(rules.chips), rules.points) == (5, 3, 16, 216)
    for card in rules.cards:
        assert list(card.traits) == [event.name for event in rules.events]
        assert card.colour in card.traits
        assert card.effect != "none"
    for players in 1, 5:
        with pytest.raises(InputError, match="from 2 to 4"):
            lambs.Rules(players=players)


def test_every_value_in_our_file_is_marked():
    values = [line for line in TEXT.splitlines() if "=" in line and not line.startswith("#")]
    assert [line for line in values if not line.startswith(("rulebook.", "house."))] == [
        "version = 1"
    ]
    assert origins(lambs.Rules())["cards.Witch.copies"] == "rulebook"
    assert origins(lambs.Rules())["cards.Witch.traits"] == "house"


def test_results_say_what_they_rest_on(edited):
    ours, changed = lambs.Rules(players=4), edited("rulebook.copies = 3", "rulebook.copies = 4")
    assert "printed rules alone" in str(lambs.deck(ours).count("Witch", drawn=5))
    assert origins(changed)["cards.Grave Robber.copies"] == "house"
    view = lambs.Game(ours, seed=1).view(0)
    for result in (
        lambs.deck(changed).count("Witch", drawn=5),
        lambs.deck(ours.with_card("Witch", copies=0)),
        lambs.trait_total(ours, "Raid", drawn=5),
        lambs.deck_graph(ours),
        lambs.drivers(lambs.deck_graph(ours)),
        lambs.event_chances(view),
        lambs.simulate(ours, games=1),
        view,
    ):
        assert "house rules" in str(result)
        assert "house rules" in result._repr_html_()


def test_an_owner_of_the_game_can_mark_its_real_values(tmp_path):
    real = TEXT.replace("house.traits", "rulebook.traits").replace(
        "house.colour", "rulebook.colour"
    )
    (tmp_path / "real.toml").write_text(real)
    assert "printed rules alone" in str(lambs.deck_graph(lambs.Rules(file=tmp_path / "real.toml")))


def test_young_names_change_nothing_else():
    game = play_out(lambs.Game(seed=1), "sensible", seed=1)
    young = game.with_names("young")
    assert young.deal == lambs.Game(lambs.Rules(names="young"), seed=1).deal
    assert (young.view().scores, young.with_names("printed")) == (game.view().scores, game)
    assert not any(
        word in str(young) for word in ("Slave", "Witch", "Starvation", "Raid", "Pilgrim")
    )


def test_one_changed_file_changes_the_game_the_odds_and_the_graphs(edited, tmp_path):
    ours, mine = lambs.Rules(players=4), edited("rulebook.copies = 3", "house.copies = 20")
    assert lambs.Game(mine, seed=1).deal["cards"].count("Grave Robber") == 20
    assert lambs.deck(mine).draw()["Grave Robber"] == Fraction(20, 70)
    assert lambs.deck_graph(mine)["Starvation"]["Raid"]["exact"] == "48/31"
    sequences = [
        lambs.sequence_graph(rules)["Raid"]["Starvation"]["weight"] for rules in (ours, mine)
    ]
    assert sequences[0] < sequences[1]
    views = [lambs.Game(rules, seed=1).view() for rules in (ours, mine)]
    assert (
        lambs.event_chances(views[0], 2)["Starvation"]
        < lambs.event_chances(views[1], 2)["Starvation"]
    )

    game = play_out(lambs.Game(mine, seed=1), "random", seed=1)
    game.save(tmp_path / "game.json")
    (tmp_path / "mine.toml").unlink()
    assert load_game(tmp_path / "game.json") == game


def test_the_sample_of_format_version_1_still_opens(samples):
    rules = lambs.Rules(players=4, file=samples / "lambs-rules-v1.toml")
    assert lambs.deck_graph(rules)["Starvation"]["Raid"]["exact"] == "31/14"
    assert play_out(lambs.Game(rules, seed=1), "random", seed=1).over


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(edited, encoding):
    rules = edited('"Magician"', '"Sorcière"', encoding).with_names("young")
    assert rules.card("Sorcière").copies == 5


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version = 1", "", "version = 1 at the top"),
        ("version = 1", "version = 2", "Upgrade"),
        ("[table]", "[tabel]", "Did you mean 'table'"),
        ("house.colour", "house.color", r"cards.Missionary.house. Did you mean 'colour'"),
        ("house.colour", "hous.colour", "Did you mean 'house'"),
        ('colour = "Worship"', 'colour = "Warship"', "Missionary.colour. Did you mean 'Worship'"),
        ('house.colour = "Worship"', "", "cards.Missionary.colour is missing"),
        ("Faith = 3", "Fate = 3", "cards.Missionary.traits"),
        ("Faith = 3", "Faith = 3.5", "cards.Missionary.traits.Faith must be a whole number"),
        ('= "hasten 1"', '= "hasten"', "cards.Missionary.effect"),
        ("rulebook.copies = 3", "rulebook.copies = -3", 'cards."Grave Robber".copies'),
        ("rulebook.copies = 3", "rulebook.copies = 3\nhouse.copies = 4", "given twice"),
        ("rulebook.leave = 1", "rulebook.leave = 7", "leave is more than its copies"),
        ('"Singer"', '"Baker"', "'Baker' is used twice"),
        ('"Singer"', '"Party"', "both cards and events"),
        ('"Singer"', "“Singer”", "line .*curly quotes"),
        ("house.pays = true", 'house.pays = "yes"', "events.Raid.pays must be true or false"),
        ("[2, 3, 4, 5]", "[]", "table.stakes"),
        (
            "[cleric]",
            '[events.Flood]\ntrait="x"\nsteps=1\nedge=1\nrule="most"\n[cleric]',
            "exactly 4",
        ),
    ],
)
def test_a_mistake_is_reported_with_its_key(edited, old, new, words):
    with pytest.raises(InputError, match=f"mine.toml.*{words}"):
        edited(old, new)


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("table.hand", np.int64(4), "rulebook.hand = 5", "house.hand = 4"),
        ("table.stakes", (1, 7), "[2, 3, 4, 5]", "[1, 7]"),
        ("events.Worship.steps", 6, "house.steps = 4", "house.steps = 6"),
        ('cards."Grave Robber".copies', 9, "rulebook.copies = 3", "house.copies = 9"),
        ("cards.Missionary.traits.Faith", 9, "Faith = 3", "Faith = 9"),
        ("cleric.traits.Food", 2, "traits = {}", "traits = { Food = 2 }"),
    ],
)
def test_changing_a_value_is_the_same_as_editing_the_file(edited, key, value, old, new):
    ours = lambs.Rules(players=4)
    assert ours.with_value(key, value).origins() == edited(old, new).origins() != ours.origins()
    assert ours == lambs.Rules(players=4)


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("cards.Wich.copies", 1, "Did you mean 'cards.Witch.copies'"),
        ("cards.Witch.traits.Fate", 1, "Did you mean 'cards.Witch.traits.Faith'"),
        (("table", "hand"), 1, "such as"),
        ("table.hand", 0, "table.hand must be a whole number from 1 to 10"),
        ("table.hand", object(), "table.hand must be a whole number"),
        ("cards.Witch.traits", {1: 2}, "a key for cards.Witch.traits"),
        ("cards.Witch.effect", Path("loyal"), "cards.Witch.effect"),
    ],
)
def test_a_bad_change_is_refused_by_its_key(key, value, words):
    with pytest.raises(InputError, match=words):
        lambs.Rules().with_value(key, value)


def test_too_few_cards_are_refused():
    rules = lambs.Rules(players=4)
    with pytest.raises(InputError, match="too few for 4 hands"):  # noqa: PT012
        for card in rules.cards:
            rules = rules.with_card(card.name, copies=1)


SETTINGS = [line for line in TEXT.splitlines() if line.startswith(("house.", "rulebook."))]


@given(
    line=st.sampled_from(SETTINGS),
    value=st.sampled_from(["0", "1", "9", '"x"', "[]", "{}", "true"]),
)
def test_any_value_is_refused_or_gives_a_game_that_ends(edited, line, value):
    try:
        rules = edited(line, f"{line.partition('=')[0]}= {value}")
    except InputError:
        return
    assert play_out(lambs.Game(rules, seed=1), "sensible", seed=1, max_turns=10_000).over
