"""Putting a design together, what it then lacks, and its file."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio_games import INVENTED, of, random_design
from tableodds import InputError
from tableodds.designs import Design, editing, load_design, model_of, python_of
from tableodds.designs import examples as made
from tableodds.designs.blanks import EMPTY, Blank
from tableodds.designs.budget import Budget
from tableodds.designs.design import RuleKind, Term, every_rule
from tableodds.designs.examples import DIE, PLAIN_PIECES, WIN, examples, game, rule, when
from tableodds.designs.lacks import lacks
from tableodds.designs.limits import DESIGN_FILE, checked, parsed
from tableodds.designs.odds import odds_of
from tableodds.designs.sentences import Sentence, rule_lines

ROLL, COIN = rule("luck", "die"), PLAIN_PIECES["Coin"]


def blanks_of(design, each):
    sentence = Sentence(design, each, editing.is_in_turns(design, each.id))
    return [part for part in (*sentence.head(), *sentence.foot()) if isinstance(part, Blank)]


def said(design):
    return [f"{'  ' * depth}{words}" for depth, words in rule_lines(design)]


def test_rules_read_as_sentences():
    assert said(examples()["bear"]) == [
        "Repeat these rules:",
        "  Roll Die.",
        "  If Die is bear:",
        "    The game ends.",
        "  Add Die to Basket.",
        "  The player chooses from roll again, stop.",
        "… until the choice is stop.",
        "The stall pays the player this many tokens: Basket.",
    ]


@pytest.mark.parametrize(
    "design", [*examples().values(), *(g for g, *_ in INVENTED.values())], ids=lambda d: d.name
)
def test_every_part_of_these_games_is_on_offer_in_its_blank(design):
    for each in every_rule(design.rules):
        for blank in blanks_of(design, each):
            assert blank.label != EMPTY
            assert blank.kind in ("number", "text") or blank.label in blank.options


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("no rules yet", []),
        ("Nobody can win yet", [ROLL]),
        ("has not come up yet", [made.given(when(of("die"), "=", 1), WIN), ROLL]),
        ("No rule uses Die", [made.given(when(of("die"), "=", 1), WIN)]),
        ("Put a rule inside", [ROLL, made.given(when(of("die"), "=", 1)), WIN]),
        ("over before it gets here", [WIN, ROLL]),
        ("Both sides are the same", [ROLL, ROLL, made.given(when(of("die"), "=", of("die")), WIN)]),
        ("can never be red", [rule("luck", "coin"), made.given(when(of("coin"), "=", "red"), WIN)]),
        ("needs a number", [rule("luck", "coin"), rule("pay", by=of("coin"))]),
        ("cannot be added up", [rule("luck", "coin", times=2), rule("pay", by=of("coin"))]),
        ("no Player 3", [rule("win", who="3")]),
        ("needs a piece", [rule("luck", "gone"), WIN]),
        ("two or more things", [rule("choose", options=["a", "a"]), WIN]),
        ("go on for ever", [rule("turns", rules=[rule("pay", by=1)])]),
        (
            "would count as 0",
            [rule("choose", id="c", options=["1", "5 tokens"]), rule("pay", by=of("c"))],
        ),
        ("empty blank", [rule("pay", by=Term())]),
    ],
)
def test_a_half_made_game_says_what_it_lacks(words, rules):
    design = game("Half", [DIE, COIN], *rules)
    assert words in lacks(design)[0].words
    with pytest.raises(InputError, match="Half is not finished"):
        model_of(design)


def test_a_rule_moves_into_a_block_and_out_again():
    design = game(
        "Moving", [DIE], ROLL, made.given(when(of("die"), "=", 1), WIN, otherwise=[rule("end")])
    )
    key, places, now = design.rules[0].id, [], design
    for _ in range(6):
        now = editing.with_rule_moved(now, key, 1)
        places.append(next((n, line) for n, line in enumerate(said(now)) if "Roll" in line))
    inside = "  Roll Die."
    assert places == [(1, inside), (2, inside), (3, inside), (4, inside), *[(4, "Roll Die.")] * 2]
    for _ in range(7):
        now = editing.with_rule_moved(now, key, -1)
    assert now == design


def test_rules_follow_a_label_that_is_reworded_and_a_throw_that_is_named():
    design = game(
        "Toss", [COIN], rule("luck", "coin"), made.given(when(of("coin"), "=", "heads"), WIN)
    )
    design = editing.with_piece_changed(design, replace(COIN, sides=made.sides(["sun", "tails"])))
    naming = next(b for b in blanks_of(design, design.rules[0]) if b.label == "give it a name")
    design = editing.with_blank_filled(design, design.rules[0].id, naming.key, naming.label)
    assert said(design)[:2] == ["Toss Coin and call it Coin 2.", "If Coin 2 is sun:"]
    assert not lacks(design)


def tapped(design, rng):
    rules, pieces = list(every_rule(design.rules)), design.pieces
    each, what = rules and rng.choice(rules), rng.random()
    if what < 0.1:
        return editing.with_piece(design, rng.choice([*PLAIN_PIECES.values()]))[0]
    if what < 0.15:
        return replace(design, players=rng.randint(1, 3), price=rng.randint(0, 2))
    if what < 0.17 and pieces:
        return editing.without_piece(design, rng.choice(pieces).id)
    if what < 0.45 or not each:
        inside = each.id if each and rng.random() < 0.6 else ""
        kind = rng.choice([*get_args(RuleKind), "luck", "pay", "pay"])
        return editing.with_rule(design, kind, inside, rng.random() < 0.1)[0]
    if what < 0.5:
        return editing.with_copy(design, each.id)
    if what < 0.6:
        return editing.with_rule_moved(design, each.id, rng.choice([-1, 1]))
    if what < 0.7 or not (blanks := blanks_of(design, each)):
        return editing.without_rule(design, (lacks(design) or [[each.id]])[0][0])
    blank = rng.choice(blanks)
    typed = rng.choice([*blank.options] or ["2", "-1", "", "a, b", "3, 4"])
    return editing.with_blank_filled(design, each.id, blank.key, typed)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_whatever_is_tapped_the_game_is_read_saved_and_solved_or_refused(seed):
    design, rng = Design(), Random(seed)
    for _ in range(40):
        with suppress(InputError):
            design = checked(tapped(design, rng))
        assert len(said(design)) >= len(design.rules)
        if not lacks(design):
            compile(python_of(design), "", "exec")
            with suppress(InputError):
                odds_of(design, Budget(0.1, 60))
    assert parsed(DESIGN_FILE.to_bytes(design), "") == design


@pytest.mark.parametrize("seed", range(5))
def test_a_design_comes_back_from_its_file(seed, tmp_path):
    (tmp_path / "game.json").write_bytes(DESIGN_FILE.to_bytes(design := random_design(seed)))
    assert load_design(tmp_path / "game.json") == design


def test_the_first_version_of_the_file_opens(samples):
    assert str(odds_of(load_design(samples / "design-v1.json")).chances[0]) == "244/495"


def nested(depth):
    return [{"id": f"r{depth}", "kind": "if", "rules": nested(depth - 1)}] if depth else []


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("Upgrade tableodds", {"version": 2}),
        ("number of players", {"players": 5}),
        ("room for 60 rules", {"rules": [{"id": f"r{n}", "kind": "end"} for n in range(61)]}),
        ("up to 5 deep", {"rules": nested(6)}),
        ("deep", {"rules": nested(400)}),
        ("'rules.0.kind'", {"rules": [{"id": "r", "kind": "eval"}]}),
        ("id of its own", {"rules": [{"id": "r", "kind": "end"}] * 2}),
        (
            "Two pieces are called",
            {"pieces": [{"id": n, "kind": "die", "name": "Die"} for n in "ab"]},
        ),
        ("whole number up to", {"rules": [{"id": "r", "kind": "choose", "options": ["0.5"]}]}),
        ("game's name", {"name": "two\nlines"}),
    ],
)
def test_a_bad_file_is_refused_by_name(words, changes):
    content = json.dumps(json.loads(DESIGN_FILE.to_bytes(examples()["die"])) | changes)
    with pytest.raises(InputError, match=f"mine.json.*{words}"):
        parsed(content.encode(), "mine.json")


def test_repeat_until_looks_at_the_first_thing_that_is_put_inside_it():
    design, loop = editing.with_rule(Design(), "until", "", False)
    design, _ = editing.with_rule(design, "luck", loop, False)
    assert said(design) == ["Repeat these rules:", "  Roll Die.", "… until Die is 6."]
