"""The command that plays many games, and the flags that other simulations share with it."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from tableodds import lambs, village
from tableodds.cli import stone_age as stone_age_commands
from tableodds.cli.report import add_json_flag, show
from tableodds.errors import InputError, whole_number
from tableodds.games.strategies import MAX_TURNS
from tableodds.loading import GAMES, InstalledGame, installed_game
from tableodds.plug_ins import plug_in_names

RulesFrom = Callable[[argparse.Namespace], Any]
MOST_WORKERS = 61  # the most that Windows allows


def add_simulation_flags(parser: argparse.ArgumentParser, games: int) -> None:
    add = parser.add_argument
    add("--games", type=int, default=games, metavar="N", help=f"default: {games:,}")
    add("--seed", type=int, metavar="N", help="repeats a run; default: a fresh one")
    add("--workers", type=int, default=1, metavar="N", help="processes to use (default 1)")
    add_json_flag(parser)


@contextmanager
def simulation_options(options: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """Yield the keyword arguments that those flags stand for."""
    import signal
    import sys
    from concurrent.futures import ProcessPoolExecutor

    given = {"games": options.games, "seed": options.seed, "progress": sys.stderr.isatty()}
    if whole_number(options.workers, "--workers", 1, MOST_WORKERS) == 1:
        yield given
        return
    # Ctrl+C reaches the workers too. Only this process should answer it.
    calm = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    with ProcessPoolExecutor(options.workers, **calm) as executor:  # type: ignore[call-overload]
        yield given | {"executor": executor}


def add_lamb_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=int, metavar="N", help="2, 3 or 4")
    add("--rules", metavar="FILE", help="your own rule file; see tableodds rules")
    add("--names", choices=["printed", "young"], default="printed", help="default: printed")


def lamb_rules(options: argparse.Namespace, players: int = 4) -> lambs.Rules:
    players = players if options.players is None else options.players
    return lambs.Rules(players=players, file=options.rules, names=options.names)


def add_village_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=int, metavar="N", help="2, 3 or 4")
    add("--spaces", nargs=8, default=village.SPACES, metavar="SPACE", help="the ring, clockwise")
    parser.set_defaults(martin=False)


def village_rules(options: argparse.Namespace) -> village.Rules:
    players = 2 if options.players is None else options.players
    return village.Rules(players=players, martin=options.martin, spaces=options.spaces)


def _add_combined_flags(parser: argparse.ArgumentParser) -> None:
    add_village_flags(parser)
    parser.add_argument("--martin", action="store_true", help="combine the two boxes")


def _add_players_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, metavar="N")


def _usual_rules(game: InstalledGame, options: argparse.Namespace) -> Any:
    rules = game.kind.rules_type()
    if options.players in (None, rules.players):
        return rules
    return rules.from_data(rules.to_data() | {"players": options.players})


# For a game whose rules have flags: what adds them, what reads them, and how many games to play.
_WITH_FLAGS: dict[str, tuple[Callable[[argparse.ArgumentParser], None], RulesFrom, int]] = {
    "stone_age": (stone_age_commands.add_rule_flags, stone_age_commands.rules_from, 100_000),
    "lambs": (add_lamb_flags, partial(lamb_rules, players=2), 1000),
    "village": (_add_combined_flags, village_rules, 1000),
}


def simulate(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", metavar="GAME", dest="game", required=True)
    for name in plug_in_names(GAMES):
        try:
            game = installed_game(name)
        except InputError:  # which is told only to someone who asks for that game
            broken = games.add_parser(name, help="does not work; run it to see why")
            broken.add_argument("rest", nargs=argparse.REMAINDER)
            broken.set_defaults(run=lambda options: installed_game(options.game))
            continue
        plain = _add_players_flag, partial(_usual_rules, game), 1000
        add_flags, rules_from, count = _WITH_FLAGS.get(name, plain)
        names = ", ".join(game.kind.strategies).replace("%", "%%")
        command = games.add_parser(name, help=names, allow_abbrev=False)
        about = f"one for each seat, or one for all: {names}"
        command.add_argument("strategies", nargs="+", metavar="STRATEGY", help=about)
        command.add_argument("--max-turns", type=int, default=MAX_TURNS, metavar="N")
        add_simulation_flags(command, count)
        add_flags(command)
        command.set_defaults(run=partial(_run, game, rules_from))


def _run(game: InstalledGame, rules_from: RulesFrom, options: argparse.Namespace) -> None:
    strategies = options.strategies
    if options.players is None and len(strategies) > 1:
        options.players = len(strategies)
    seats = strategies if len(strategies) > 1 else strategies[0]
    with simulation_options(options) as given:
        run = game.simulate(rules_from(options), seats, max_turns=options.max_turns, **given)
    counts = ("strategies", "seed", "games", "wins", "ties", "stuck", "unfinished", "basis")
    data = {name: getattr(run, name) for name in counts}
    data["shares"] = [run.share(seat) for seat in range(len(run.wins))]
    show(options, run, data | {"mean_turns": run.turns.mean, "turns": run.turns.counts})
