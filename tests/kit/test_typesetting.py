"""Formulas among words."""

from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableodds.display.typesetting import faults_in, formulas_in, in_words, typeset
from tableodds_classroom.paper.markdown import markdown, plain, table

PRICES = [
    "A sock costs $2 and a pair $3",
    "Win $5, $10 or $20.",
    "$2-$3, or $4/$5",
    "It costs 2$ and pays 3$.",
    "$ x $",
    "($5) or ($.50)",
    "$5 (in US$)",
    "Win $5 or lose -$x",
    "Pay 5$, win 10$.",
    "Pay $1\nand win 4$",
]


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.attributes, self.styles = [], set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.names.append(tag)
        self.attributes |= {name for name, _ in attrs}
        self.styles |= {value for name, value in attrs if name == "style"}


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
    ("typed", "words"),
    [
        ("Pay $2 ($X$ is the gain)", "Pay $2 (X is the gain)"),
        # With no r before the string, as an author may forget.
        ("$\frac{1}{2} \times \frac{1}{3} \neq \binom{4}{2}$", "1/2 × 1/3≠(4 choose 2)"),
        (r"$\text{50\% of \$1,000} = 1,000$", "50%\xa0of\xa0$1,000 = 1,000"),
        (r"$$\begin{aligned} a &= 1 \\ &= b \end{aligned}$$", "a = 1 = b"),
        (r"$|A| \div |S|$", "|A|÷|S|"),
    ],
)
def test_a_formula_is_read_as_it_was_meant(typed, words):
    assert (in_words(typed), [*faults_in(typed)]) == (words, [])
    assert typeset(typed) in markdown(plain(typed))


def test_a_formula_breaks_no_table_and_begins_no_list():
    names = Tags(markdown("| a | b |\n|-|-|\n| $P(A|B)$ | $2 |\n\n$$\n1\n- 0.3\n+ 0.2\n$$")).names
    assert [names.count(each) for each in ("td", "math", "li")] == [2, 2, 0]


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        (r"$\frac{1}$", "missing|braces"),
        (r"$\frc{1}{2}$", "frc is not known"),
        (r"$x^$", "braces"),
        (r"$\href{javascript:alert(1)}{x}$", "cannot be used"),
        (r"$\def\a{\a\a}\a$", "cannot be used"),
        (f"${'{' * 240}x{'}' * 240}{'x' * 30}$", "over 500"),
    ],
)
def test_a_formula_with_a_fault_shows_as_typed(formula, why):
    (fault,) = faults_in(f"So {formula}.")
    assert any(each in fault for each in why.split("|"))
    assert typeset(formula) == formula


BITS = [*"${}^_<>&\"' x1", r"\text{", r"\frac", r"\color{", r"\mbox{", r"\hspace{", r"\unicode{"]
BITS += ["<img src=x onerror=alert(1)>", "&lt;script&gt;", "&#x3C;b&#x3E;", '" onclick="']


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(BITS), max_size=12))
def test_nothing_but_mathml_comes_of_any_text(bits):
    found = Tags(typeset(f"${''.join(bits)}$"))
    assert all(name.startswith("m") and name not in ("meta", "marquee") for name in found.names)
    assert not any(name.startswith("on") or name == "href" for name in found.attributes)
    assert len(found.styles) <= 2  # ours, for the whole and for a fraction
