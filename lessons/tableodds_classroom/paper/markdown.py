"""Write the teacher's pages as Markdown that JupyterLab and the site both show, and read it."""

import re
from collections.abc import Sequence

import mistune

from tableodds.display.typesetting import FORMULA, SPECIAL, on_one_line, typeset
from tableodds_classroom.languages.catalogue import (
    catalogues,
)

_CODE_OR_FORMULA = re.compile(
    rf"(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)|\\\$|({FORMULA})|((?<=[\d)])\*(?=[\d(]))"
)


def _shielded(found: re.Match[str]) -> str:
    """Between numbers a star means times, and 2*3*4 must not become 234."""
    return on_one_line(found[2]) if found[2] else r"\*" if found[3] else found[0]


def _with_formulas(md: mistune.Markdown) -> None:
    def shield(_: object, state: mistune.BlockState) -> None:
        state.process(_CODE_OR_FORMULA.sub(_shielded, state.src))

    def read(_: object, found: re.Match[str], state: mistune.InlineState) -> int:
        state.append_token({"type": "formula", "raw": found[0]})
        return found.end()

    assert md.renderer
    md.before_parse_hooks.append(shield)
    md.inline.register("formula", FORMULA, read, before="link")
    md.renderer.register("formula", lambda _, formula: str(typeset(formula)))


# It escapes any HTML in the text.
markdown = mistune.create_markdown(plugins=["table", _with_formulas])


def plain(text: object) -> str:
    r"""Return text that Markdown will leave as it is, but for its formulas.

    >>> plain("2 * 3 * 4 < x_1")
    '2 \\* 3 \\* 4 \\< x\\_1'
    """
    return "".join(
        on_one_line(part) if place % 2 else re.sub(r"[\\*_<`$\[]", r"\\\g<0>", part)
        for place, part in enumerate(SPECIAL.split(str(text)))
    )


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Return a table of cells in Markdown. A bar, as in P(A | B), stays inside its cell."""
    lines: list[Sequence[object]] = [header, [":--"] * len(header), *rows]
    escaped = ([" ".join(str(cell).replace("|", r"\|").split()) for cell in row] for row in lines)
    return "\n".join(f"| {' | '.join(row)} |" for row in escaped)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def with_key(words: str, stem: str) -> str:
    others = "".join(f", [{each.name}]({stem}.{each.code}.html)" for each in catalogues())
    return f"[{words}]({stem}.html) ([key]({stem}-key.html){others})"
