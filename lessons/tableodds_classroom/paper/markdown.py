"""Write the teacher's pages as Markdown that JupyterLab and the site both show."""

import re
from collections.abc import Sequence


def plain(text: object) -> str:
    r"""Return text that Markdown will leave as it is.

    >>> plain("2 * 3 * 4 < x_1")
    '2 \\* 3 \\* 4 \\< x\\_1'
    """
    return re.sub(r"[\\*_<`$\[]", r"\\\g<0>", str(text))


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Return a table of cells in Markdown. A bar, as in P(A | B), stays inside its cell."""
    lines: list[Sequence[object]] = [header, [":--"] * len(header), *rows]
    escaped = ([" ".join(str(cell).replace("|", r"\|").split()) for cell in row] for row in lines)
    return "\n".join(f"| {' | '.join(row)} |" for row in escaped)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def with_key(words: str, stem: str) -> str:
    return f"[{words}]({stem}.html) ([key]({stem}-key.html))"
