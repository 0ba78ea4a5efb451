"""The command that asks about a chain in a file."""

import argparse
import warnings
from itertools import pairwise
from typing import Any

from tableodds.cli.report import Report, add_json_flag
from tableodds.cli.table_flags import add_table_flags, layout_from
from tableodds.display.shown import note_of
from tableodds.errors import InputError
from tableodds.markov.base import BaseChain
from tableodds.markov.chain import Chain, FittedChain
from tableodds.markov.wait import BaseWait
from tableodds.reading.tables.layout import Layout


def chain(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "With no question it gives the classes and the long run. With --start alone it gives "
        "where the chain ends up."
    )
    add = parser.add_argument
    add("file", help="a matrix, or a list of edges: from, to, chance; or observations")
    add("--fit", metavar="COLUMN", help="estimate the chain from this column of observations")
    add("--by", metavar="COLUMN", help="with --fit: each answer here has a sequence of its own")
    add("--compare", metavar="FILE", help="with --fit: set the counts beside this exact chain")
    add("--start", metavar="STATE", help="where the chain starts")
    add("--after", type=int, metavar="STEPS", help="where it is after so many steps")
    add("--until", nargs="+", metavar="STATE", help="how long it takes to reach one of these")
    add(
        "--within", type=int, nargs="+", metavar="STEPS", help="the chance of that in so many steps"
    )
    add("--normalise", action="store_true", help="scale each row to add up to 1")
    add("--layout", choices=("matrix", "edges"), help="for a table that could be either")
    add("--approximate", action="store_true", help="answer in floating point, for a large chain")
    add_table_flags(parser, "the file")
    add_json_flag(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    start = options.start
    if options.within and not options.until:
        raise InputError("--within needs a goal. Add --until STATE.")
    if start is None and (options.until or options.after is not None):
        raise InputError("That question needs a start. Add --start STATE.")
    exact = _read(options)
    assert exact.report
    model = exact.approximate() if options.approximate else exact
    kind = "Answers are in floating point." if options.approximate else "Answers are exact."
    kind = note_of(exact) if options.fit else kind
    title = "\n".join([f"A chain of {len(model):,} states. {kind}", *exact.report.lines()])
    report = Report(title, {"states": model.states, "read": vars(exact.report)})
    if isinstance(exact, FittedChain):
        _add_fit(report, exact, options.compare)
    if options.after is not None:
        report.add("after", f"After {options.after} steps", model.after(options.after, start))
    if options.until:
        _add_wait(report, model.wait(start, until=options.until), options.within or [])
    if start is None:
        _add_long_run(report, model)
    elif options.after is None and not options.until:
        report.add("ends_up", "Ends up in", model.ends_up(start))
    report.show(options)


def _read(options: argparse.Namespace) -> Chain:
    said = layout_from(options)
    if not options.fit:
        if options.by or options.compare:
            raise InputError("--by and --compare are for observations. Add --fit COLUMN.")
        if said != Layout():
            raise InputError("--heading, --skip and --keep are for observations. Add --fit COLUMN.")
        return Chain.read(
            options.file,
            normalise=options.normalise,
            sheet=options.sheet,
            layout=options.layout,
            encoding=options.encoding,
        )
    if options.layout or options.normalise:
        raise InputError(
            "--layout and --normalise are for a table of chances. Drop them, or --fit."
        )
    from tableodds.reading.chains.sequences import read_sequences

    sequences, report = read_sequences(
        options.file, options.fit, options.by, options.sheet, options.encoding, said
    )
    if not any(None not in pair for each in sequences for pair in pairwise(each)):
        raise InputError(f"No state is followed by another, so there is nothing to fit. {report}")
    with warnings.catch_warnings(action="ignore"):  # the title says it
        fitted = Chain.fit(sequences)
    fitted.report = report
    return fitted


def _add_fit(report: Report, fitted: FittedChain, model: str | None) -> None:
    steps, counts = fitted.intervals(), fitted.counts
    report.data["never_left"] = fitted.never_left
    report.data["steps"] = [
        {"from": a, "to": b, "count": counts[a][b], "chance": each}
        for (a, b), each in steps.items()
    ]
    shown: object = steps
    if model:
        shown = comparison = fitted.compare(Chain.read(model))
        report.data["compared"] = {
            "surprise": comparison.surprise,
            "impossible": comparison.impossible,
        }
    report.title += f"\n\n{shown}"


def _add_wait(report: Report, wait: BaseWait[Any], within: list[int]) -> None:
    report.add("chance", "Chance of getting there", wait.chance)
    report.add("mean", "Mean steps", wait.mean)
    report.add("variance", "Variance", wait.variance)
    if wait.chance and wait.mean == float("inf"):
        report.add("mean_if_it_ends", "Mean steps, if it gets there", wait.given_it_ends().mean)
    report.add("within", "Within {} steps", {steps: wait.within(steps) for steps in within})


def _add_long_run(report: Report, model: BaseChain[Any]) -> None:
    long_runs, classes = iter(model.stationaries()), []
    for group in model.classes():
        entry: dict[str, Any] = {"states": group.states, "closed": group.closed}
        if group.closed:
            entry |= {"period": model.period(group.states[0]), "stationary": next(long_runs)}
            report.section(
                f"Long run in a closed class of period {entry['period']}", entry["stationary"]
            )
        else:
            report.section("A class that is left for good", dict.fromkeys(group.states, 0))
        classes.append(entry)
    report.data["classes"] = classes
