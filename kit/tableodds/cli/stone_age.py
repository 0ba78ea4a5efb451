"""Commands for the Stone Age card game."""

import argparse
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from tableodds import stone_age
from tableodds.cli.report import Report, add_json_flag
from tableodds.stone_age.odds.huts import EXACT_STRATEGIES

_RULE_FLAGS = {
    "players": "how many play, which chooses the deck (default 2)",
    "copies": "copies of each good (default 4 with four players, otherwise 3)",
    "dogs": "copies of Guff (default 1)",
    "circle": "cards in the circle (default 9)",
    "max_step": "Martin's longest step (default 4)",
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    for name, meaning in _RULE_FLAGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, metavar="N", help=meaning)


def rules_from(options: argparse.Namespace) -> stone_age.Rules:
    given = {name: getattr(options, name) for name in _RULE_FLAGS}
    return stone_age.Rules(**{name: value for name, value in given.items() if value is not None})


def hut(parser: argparse.ArgumentParser) -> None:
    add_rule_flags(parser)
    add = parser.add_argument
    add(
        "--within", type=int, nargs="+", metavar="TURNS", default=[3, 5, 10], help="default: 3 5 10"
    )
    add("--strategy", choices=EXACT_STRATEGIES, default="random", help="default: random")
    add_json_flag(parser)
    parser.set_defaults(run=_run_hut)


def _run_hut(options: argparse.Namespace) -> None:
    rules, strategy = rules_from(options), options.strategy
    report = Report(
        f"One player and one hut (solo play is a house rule): {rules.cards} cards, "
        f"a circle of {rules.circle}, steps of 1 to {rules.max_step}, {strategy} play.",
        {"rules": rules.to_data(), "strategy": strategy},
    )
    chance: Callable[[int], Fraction] = partial(stone_age.chance_of_hut, rules, strategy=strategy)
    if strategy == "random":
        wait = stone_age.hut_wait(rules)
        report.add("chance", "Chance of building", wait.chance)
        report.add("stuck", "Chance of getting stuck", 1 - wait.chance)
        report.add("mean_if_built", "Mean turns, if it is built", wait.given_it_ends().mean)
        report.add("variance_if_built", "Variance, if it is built", wait.given_it_ends().variance)
        chance = wait.within
    report.add(
        "within", "Built within {} turns", {turns: chance(turns) for turns in options.within}
    )
    report.show(options)


def race(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("huts", nargs=2, metavar="HUT", help="three goods with commas, such as berry,fish,pot")
    add_rule_flags(parser)
    add("--approximate", action="store_true", help="answer in floating point, for a large circle")
    add_json_flag(parser)
    parser.set_defaults(run=_run_race)


def _run_race(options: argparse.Namespace) -> None:
    rules, huts = rules_from(options), [hut.replace(",", " ").split() for hut in options.huts]
    chances = stone_age.race(rules, huts, exact=not options.approximate)
    kind = "in floating point" if options.approximate else "exactly"
    report = Report(
        f"Two random movers race to one hut, solved {kind}: {rules.cards} cards, "
        f"a circle of {rules.circle}.",
        {"rules": rules.to_data(), "huts": huts},
    )
    report.add("first", "Seat {} builds first", {seat: chances[seat] for seat in (0, 1)})
    report.add("stuck", "Stuck", chances["stuck"])
    report.show(options)
