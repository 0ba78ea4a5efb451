"""The flags that say how a table is to be read, alike in every command that reads one."""

import argparse

from tableodds.reading.tables.layout import Layout, checked_layout


def add_table_flags(parser: argparse.ArgumentParser, what: str) -> None:
    add = parser.add_argument_group(f"how to read {what}").add_argument
    add("--sheet", metavar="NAME", help="the sheet of an xlsx file")
    add("--encoding", metavar="NAME", help="such as cp1250, if its letters come out wrong")
    add("--heading", type=int, metavar="LINE", help="the heading's line, or 0 if there is none")
    for flag, about in ("--skip", "lines to leave out"), ("--keep", "lines that count"):
        add(flag, type=_lines, action="extend", default=[], metavar="LINE,LINE", help=about)


def _lines(given: str) -> list[int]:
    try:
        return [int(line) for line in given.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError("give the lines' numbers, such as 5 or 5,6") from None


def layout_from(options: argparse.Namespace) -> Layout:
    return checked_layout(options.heading, options.skip, options.keep)
