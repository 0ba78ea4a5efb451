"""The ``tableodds`` command."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

from tableodds.display.letters import encodable
from tableodds.errors import InputError

# Each command's function adds its arguments to a parser and sets ``run``. It is imported by name
# and only when chosen, so start-up stays quick and the kit never imports the course.
COMMANDS = {
    "lab": ("tableodds_classroom.install.commands:lab", "open the lessons in JupyterLab"),
    "lessons": ("tableodds_classroom.install.commands:lessons", "copy the lessons into a folder"),
    "new-lesson": ("tableodds_classroom.install.commands:new_lesson", "start a lesson of your own"),
    "show": (
        "tableodds_classroom.install.commands:show",
        "project a lesson or a board",
    ),
    "site": ("tableodds_classroom.site.commands:site", "build the course for a browser alone"),
    "serve": ("tableodds_classroom.site.commands:serve", "serve such a site to the room"),
    "parts": ("tableodds_classroom.site.commands:parts", "pack all that a room needs offline"),
    "room": ("tableodds_classroom.room.command:room", "run a live classroom on this computer"),
    "doctor": ("tableodds_classroom.install.doctor:doctor", "find out why the boards do not show"),
    "sheet": ("tableodds_classroom.gradebook.command:sheet", "read a class's hand-ins"),
    "test-papers": ("tableodds_classroom.paper.command:papers", "write a unit's test"),
    "chain": ("tableodds.cli.chain:chain", "ask about a Markov chain in a CSV, TSV or xlsx file"),
    "hut": ("tableodds.cli.stone_age:hut", "exact odds of a hut in the Stone Age card game"),
    "race": ("tableodds.cli.stone_age:race", "who builds first, of two random movers"),
    "simulate": ("tableodds.cli.simulate:simulate", "play many games between strategies"),
    "rules": ("tableodds.cli.lambs:rules", "write the lamb game's rule file, or check your own"),
    "graph": ("tableodds.cli.lambs:graph", "show or export a graph of the lamb game's events"),
    "balance": ("tableodds.cli.lambs:balance", "test the lamb game's balance by simulation"),
    "tokens": ("tableodds.cli.village:tokens", "exact odds of the board game's forest tokens"),
    "martin": ("tableodds.cli.village:martin", "what Martin changes in the board game"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See {self.prog} --help.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"tableodds {version('tableodds')}")
        parser.exit()


def _parser(chosen: Sequence[str]) -> argparse.ArgumentParser:
    # No abbreviated flags: a flag added later would break a script that used one.
    parser = _Parser(
        prog="tableodds", description="Probability through tabletop games.", allow_abbrev=False
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (function, summary) in COMMANDS.items():
        about = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=about, allow_abbrev=False)
        if name in chosen:
            resolve_name(function)(command)
    parser.set_defaults(run=lambda _: parser.print_help())
    return parser


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return encodable(error.object[error.start : error.end], "ascii"), error.end


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    codecs.register_error("tableodds", _stand_in)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tableodds")  # an old Windows code page has no "≈" or "✓"
    try:
        options = _parser(words[:1]).parse_args(words)
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"tableodds: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interruption:
        print(f"tableodds: {str(interruption) or 'Interrupted.'}", file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
