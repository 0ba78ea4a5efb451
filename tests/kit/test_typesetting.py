"""Formulas among words."""

from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableodds.display.typesetting import faults_in, formulas_in, typeset
from tableodds_classroom.paper.markdown import markdown, plain, table

PRICES = [
    "A sock costs $2 and a pair $3",
    "Win $5, $10 or $20.",
    "$2-$3, or $4/$5",
    "It costs 2$ and pays 3$.",
    "$ x $",
    "Pay $1\nand win 4$",
]


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.attributes = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.names.append(tag)
        self.attributes |= {name for name, _ in attrs}


@pytest.mark.parametrize("text", PRICES)
def test_prices_stay_text(text):
    assert (typeset(text), formulas_in(text)) == (text, {})
    assert markdown(text) == markdown(plain(text)) == f"<p>{text}</p>\n"


@pytest.mark.parametrize("show", [typeset, markdown, lambda text: markdown(plain(text))])
def test_a_formula_is_typeset_beside_a_price(show):
    html = show(r"For \$2 you get $\frac{n(A)}{n(S)}$, or $a_1 * b_2 * c$, which is $50%$.")
    assert Tags(html).names.count("math") == 3
    assert ("For $2 you" in html, "<mfrac>" in html, "<em>" in html) == (True, True, False)
    assert ">%<" in html


def test_code_is_left_alone_and_a_bar_stays_in_its_cell():
    assert markdown("`$x$`") == "<p><code>$x$</code></p>\n"
    names = Tags(markdown(table(["a"], [[plain("$P(A|B)$")]]))).names
    assert (names.count("td"), names.count("math")) == (1, 1)


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        (r"$\frac{1}$", "missing|braces"),
        (r"$\frc{1}{2}$", r"\\frc is no command"),
        (r"$x^$", "braces"),
        (r"$\href{javascript:alert(1)}{x}$", "cannot be used"),
        (r"$\def\a{\a\a}\a$", "cannot be used"),
        (f"${'{' * 240}x{'}' * 240}{'x' * 30}$", "over 500"),
    ],
)
def test_a_formula_with_a_fault_shows_as_typed(formula, why):
    (fault,) = faults_in(f"So {formula}.")
    assert any(each.replace("\\\\", "\\") in fault for each in why.split("|"))
    assert typeset(formula) == formula


BITS = [*"${}^_<>&\"' x1", r"\text{", r"\frac", r"\color{", r"\mbox{", r"\hspace{", r"\unicode{"]
BITS += ["<img src=x onerror=alert(1)>", "&lt;script&gt;", "&#x3C;b&#x3E;", '" onclick="']


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(BITS), max_size=12))
def test_nothing_but_mathml_comes_of_any_text(bits):
    found = Tags(typeset(f"${''.join(bits)}$"))
    assert all(name.startswith("m") and name not in ("meta", "marquee") for name in found.names)
    assert not any(name.startswith("on") or name in ("href", "style") for name in found.attributes)
