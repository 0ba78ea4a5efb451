"""Commands for the lamb game."""

import argparse
import io
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from tableodds import lambs
from tableodds.cli.report import add_json_flag, show
from tableodds.cli.simulate import (
    add_lamb_flags,
    add_simulation_flags,
    lamb_rules,
    simulation_options,
)
from tableodds.display.markup import text_table
from tableodds.files.text import as_path
from tableodds.files.writing import write_new
from tableodds.lambs.balancing.blame import Blame
from tableodds.lambs.rule_files.rule_file import OUR_FILE

_EXACT_GRAPHS: dict[str, Callable[..., Any]] = {
    "deck": lambs.deck_graph,
    "sequence": lambs.sequence_graph,
    "rounds": lambs.round_graph,
    "cards": lambs.card_graph,
}
_OBSERVED_GRAPHS = {"played": (lambs.played_graph, 200), "arrivals": (lambs.arrival_graph, 1000)}


def rules(parser: argparse.ArgumentParser) -> None:
    about = "a new file to write; one that exists is checked and shown, and never changed"
    parser.add_argument("file", type=Path, help=about)
    parser.set_defaults(run=_run_rules)


def _run_rules(options: argparse.Namespace) -> None:
    file = as_path(options.file)
    if file.exists():
        print(f"{lambs.Rules(file=file)}\n\n{file} has no mistakes.")
    else:
        write_new(file, OUR_FILE.read_bytes())
        print(f"Wrote {file}. Edit it, check it with this same command, and use it with --rules.")


def graph(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = (
        "sequence and rounds model which event comes next, and arrivals counts it; default: deck"
    )
    add("kind", nargs="?", choices=[*_EXACT_GRAPHS, *_OBSERVED_GRAPHS], default="deck", help=about)
    add_lamb_flags(parser)
    add("--games", type=int, metavar="N", help="for played (default 200) and arrivals (1,000)")
    add("--seed", type=int, metavar="N", help="for played and arrivals")
    add("--graphml", type=Path, metavar="FILE", help="also write it to a new GraphML file")
    add_json_flag(parser)
    parser.set_defaults(run=_run_graph)


def _run_graph(options: argparse.Namespace) -> None:
    import networkx

    rules = lamb_rules(options)
    if options.kind in _OBSERVED_GRAPHS:
        observe, usual = _OBSERVED_GRAPHS[options.kind]
        games = usual if options.games is None else options.games
        result = observe(rules, "sensible", games, options.seed)
    else:
        result = _EXACT_GRAPHS[options.kind](rules)
    if options.graphml:
        content = io.BytesIO()
        networkx.write_graphml(result, content)
        write_new(as_path(options.graphml), content.getvalue())
    exact = [(a, b, edge["exact"]) for a, b, edge in result.edges(data=True)]
    edges = [{"from": a, "to": b, "weight": Fraction(weight)} for a, b, weight in exact]
    listed = f"{text_table(['from', 'to', 'weight'], exact)}\n{result.graph['basis']}"
    text = listed if options.kind == "cards" else result
    show(options, text, {**result.graph, "nodes": list(result), "edges": edges})


def balance(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Without --players it tests two, three and four."
    add_lamb_flags(parser)
    about = "compare --rules with this earlier rule file, or with ours if none is named"
    parser.add_argument("--before", nargs="?", const=OUR_FILE, metavar="FILE", help=about)
    add_simulation_flags(parser, games=2000)
    parser.set_defaults(run=_run_balance)


def _run_balance(options: argparse.Namespace) -> None:
    counts = (2, 3, 4) if options.players is None else (options.players,)
    tables = [lamb_rules(options, players) for players in counts]
    report = _balance if options.before is None else partial(_comparison, options.before)
    with simulation_options(options) as given:
        reports = {str(rules.players): report(rules, given) for rules in tables}
    text = "\n\n".join(text for text, _ in reports.values())
    show(options, text, {players: data for players, (_, data) in reports.items()})


def _balance(rules: lambs.Rules, given: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    sheet = lambs.balance(rules, **given)
    findings = {
        name: finding._asdict() | {"verdict": sheet.verdicts[name]} | _blame(sheet.blame.get(name))
        for name, finding in sheet.items()
    }
    return str(sheet), {"note": sheet.note, "findings": findings}


def _comparison(
    file: str | Path, rules: lambs.Rules, given: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    sheet = lambs.compare_balance(lambs.Rules(players=rules.players, file=file), rules, **given)
    changes = {name: change._asdict() | _blame(change.blame) for name, change in sheet.items()}
    return str(sheet), {"note": sheet.note, "changes": changes}


def _blame(blame: Blame | None) -> dict[str, Any]:
    return {"blame": blame and blame._asdict()}
