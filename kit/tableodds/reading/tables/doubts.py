"""The question that every reader has to ask now and then: do these rows count?"""

from collections.abc import Sequence

from tableodds.errors import brief
from tableodds.reading.tables.layout import Doubt, Layout
from tableodds.reading.tables.rows import Row


def row_doubt(rows: Sequence[Row], why: str, what: str, *, on_command_line: bool = False) -> Doubt:
    """``why`` is said of the first row, and ``what`` is what a row is if it counts.

    >>> doubt = row_doubt([Row(5, ("Razem", 21))], "is the total of the rows above", "a result")
    >>> print(doubt.question, doubt.fix)
    Line 5 ('Razem, 21') is the total of the rows above. Is it a result? If so, pass keep=[5].
    If not, pass skip=[5].
    """
    lines = sorted({row.line for row in rows})
    question = f"Line {rows[0].line} ({rows[0].quoted()}) {why}."
    if len(lines) == 1:
        question += f" Is it {what}?"
        yes, no = "Yes, keep it", "No, leave it out"
    else:
        question += f" Is each of lines {brief(lines).strip('[]')} {what}?"
        yes, no = "Yes, keep them", "No, leave them out"
    if on_command_line:
        listed = ",".join(map(str, lines))
        fix = f"If so, add --keep {listed}. If not, add --skip {listed}."
    else:
        fix = f"If so, pass keep={brief(lines)}. If not, pass skip={brief(lines)}."
    return Doubt(question, fix, {yes: Layout(keep=lines), no: Layout(skip=lines)}, lines)
