"""Each term, in the order in which the course meets them."""

from collections.abc import Callable
from functools import partial
from math import comb, sin
from typing import NamedTuple

from markupsafe import Markup

from tableodds.display.diagram import Arrow, Node, diagram
from tableodds.display.markup import table
from tableodds.words import say
from tableodds_lessons.glossary.figures import apart, bars, counters, line, lines, tree, venn

Drawing = Callable[[str], Markup]  # given the words that describe it


class Term(NamedTuple):
    """``spotted`` is its pattern in a question. An everyday word such as "event" has none."""

    name: str
    meaning: str
    example: str
    drawing: Drawing
    spotted: str = ""


def _die(lit: str) -> Drawing:
    return partial(counters, labels=range(1, 7), lit=lit)


def _row(labels: str, lit: str = "") -> Drawing:
    return partial(counters, labels=labels.split(), lit=lit)


def _table(*rows: str) -> Drawing:
    header, *body = (row.split("|") for row in rows)
    return lambda words: table(header, body)


def _rings(*shaded: int, counts: str = "") -> Drawing:
    return partial(venn, sets="AB", shaded=shaded, counts=counts.split())


def _tree(names: str, boxes: str = "") -> Drawing:
    return partial(tree, names=names.split("|"), boxes=boxes.split())


def _arrows(names: str, *labels: str) -> Drawing:
    arrows = [Arrow(n // 2, n % 2, label) for n, label in enumerate(labels) if label]
    return lambda words: diagram([*map(Node, names.split())], arrows, words)


def _heads(tosses: int, lit: range = range(0)) -> Drawing:
    return partial(bars, heights={k: comb(tosses, k) for k in range(tosses + 1)}, lit=lit)


def _errors(honest: str, rigged: str) -> Drawing:
    return _table(
        "|You accuse it|You do not",
        say("Honest deck|{honest}|correct", honest),
        say("Rigged deck|correct|{rigged}", rigged),
    )


_SCALE = partial(line, marks={"0\nimpossible": 0, "1/2\neven chance": 0.5, "1\ncertain": 1})
_SETTLING = {"share": [0.5 + sin(2.1 * n + 1) / (2 + 0.9 * n) for n in range(30)]}
_INTERVAL = partial(line, marks={"50%": 0.2, "60%": 0.5, "70%": 0.8}, band=(0.2, 0.8))
_WEATHER = _arrows("dry wet", "3/4", "1/4", "1/2", "1/2")
_PRIZES = partial(bars, heights={0: 2, 2: 1, 10: 1})
_TEST = _tree("ill|well|positive|negative|positive|negative", "100 10 90 9 1 18 72")

TERMS = {
    "probability": Term(
        "probability",
        "The chance of something, as a number from 0 (impossible) to 1 (certain). P(A) is short "
        "for the probability of A.",
        "For a fair coin, P(heads) = 1/2.",
        _SCALE,
        "probabilit(?:y|ies)(?! distribution)",
    ),
    "outcome": Term(
        "outcome",
        "One thing that can happen when you try something once.",
        "Rolling a 4 is one outcome of a die.",
        _die("   x"),
        "outcomes?",
    ),
    "sample-space": Term(
        "sample space",
        "All the outcomes that are possible. A list, a table or a tree can show it.",
        "The sample space of a die has six outcomes.",
        _die("xxxxxx"),
        "sample spaces?",
    ),
    "event": Term(
        "event",
        "A group of outcomes that you care about. If all outcomes are equally likely, its "
        "probability is its outcomes out of all the outcomes.",
        "The event “an even number” has 3 outcomes of 6.",
        _die(" x x x"),
    ),
    "fair": Term(
        "fair, and biased",
        "A coin, a die or a spinner is fair if its outcomes are equally likely. If not, it is "
        "biased.",
        "This die is biased towards 6.",
        partial(bars, heights={1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 3}),
        "(?:un)?biased",
    ),
    "complement": Term(
        "complement",
        "The event that A does not happen. It is written A′ or “not A”, and P(A′) = 1 − P(A).",
        "A′ is everything outside A.",
        _rings(2, 3),
        "complement",
    ),
    "expected-frequency": Term(
        "expected frequency",
        "About how many times an event should happen: its probability × the number of trials.",
        "In 60 rolls, expect each face 1/6 × 60 = 10 times.",
        _table("Face|1|2|3|4|5|6", "Expected|10|10|10|10|10|10", "Got|8|12|9|11|7|13"),
        "expected (?:frequency|number)",
    ),
    "trial": Term(
        "trial",
        "One try: a single flip, roll or game.",
        "These are six trials with a coin.",
        _row("H T T H T T"),
        "trials?",
    ),
    "relative-frequency": Term(
        "relative frequency",
        "The share of trials in which an event really happened. It is also called experimental "
        "probability, and it estimates the theoretical probability, which comes from counting.",
        "The relative frequency of heads here is 2/6.",
        _row("H T T H T T", "x  x"),
        "relative frequenc(?:y|ies)",
    ),
    "law-of-large-numbers": Term(
        "law of large numbers",
        "In many trials, a relative frequency settles near the probability. Bad luck is not paid "
        "back: it is outweighed.",
        "The share of heads jumps about at first, and then settles.",
        partial(lines, heights=_SETTLING, ends=("few trials", "many")),
    ),
    "simulation": Term(
        "simulation",
        "Acting out a game many times, with cards, dice or a computer, to estimate a probability.",
        "To simulate a 1 in 3 chance of rain, let a 5 or a 6 mean rain.",
        _die("    xx"),
        "simulations?",
    ),
    "two-way-table": Term(
        "two-way table",
        "A table that sorts the same things in two ways at once. Its rows and its columns add up.",
        "Of these 30 students, 8 both swim and run.",
        _table("|Runs|Does not|All", "Swims|8|4|12", "Does not|7|11|18", "All|15|15|30"),
        "two-way table",
    ),
    "tree-diagram": Term(
        "tree diagram",
        "A picture of all that can happen, stage by stage. Multiply along a path, and add the "
        "paths that you want.",
        "P(heads, then heads) = 1/2 × 1/2 = 1/4.",
        _tree("heads 1/2|tails 1/2|heads 1/2|tails 1/2|heads 1/2|tails 1/2"),
        "tree diagram",
    ),
    "product-rule": Term(
        "product rule for counting",
        "To count the ways through several choices, multiply the numbers of options.",
        "2 letters and 3 digits make 2 × 3 = 6 codes.",
        _row("A1 A2 A3 B1 B2 B3"),
    ),
    "mutually-exclusive": Term(
        "mutually exclusive",
        "Events that cannot both happen. Then P(A or B) = P(A) + P(B). If some such events cover "
        "every outcome, they are exhaustive, and their probabilities add up to 1.",
        "A and B share no outcome.",
        apart,
        "mutually exclusive",
    ),
    "addition-rule": Term(
        "addition rule",
        "P(A or B) = P(A) + P(B) − P(A and B). The overlap was counted twice, so it is taken away "
        "once.",
        "A has 5, B has 6 and both have 2. So A or B has 5 + 6 − 2 = 9.",
        _rings(0, 1, 2, counts="3 2 4 1"),
    ),
    "without-replacement": Term(
        "without replacement",
        "What you draw is not put back, so the next draw has other probabilities. With "
        "replacement, it goes back, and they stay the same.",
        "One red has gone, so the next is red with probability 2/5.",
        _row("R R R B B B", "-xx"),
        "with(?:out)? replacement",
    ),
    "conditional-probability": Term(
        "conditional probability",
        "The probability of A once you know B, written P(A | B) and read “A given B”. It is "
        "P(A and B) ÷ P(B).",
        "Given that the roll is over 3, P(even) = 2/3.",
        _die("---x x"),
        "[Gg]iven that",
    ),
    "independent": Term(
        "independent",
        "Two events are independent if knowing one tells you nothing about the other. Then "
        "P(A and B) = P(A) × P(B). Otherwise they are dependent.",
        "The second roll has the same branches, whatever the first was.",
        _tree("six 1/6|other 5/6|six 1/6|other 5/6|six 1/6|other 5/6"),
        "(?:in)?dependent(?:ly)?",
    ),
    "markov-chain": Term(
        "Markov chain",
        "Something that moves between states at random. Where it goes next depends only on the "
        "state that it is in now.",
        "The states are dry and wet. Each arrow has the probability of one move.",
        _WEATHER,
        "Markov chain",
    ),
    "stationary-distribution": Term(
        "stationary distribution",
        "The shares of a chain's states that one more move leaves as they are. It is often "
        "called π, which here has nothing to do with 3.14.",
        "If 2/3 of days are dry, as many turn wet as turn dry.",
        _WEATHER,
        "stationary distribution",
    ),
    "expected-value": Term(
        "expected value",
        "The mean result in the long run, written E(X). Multiply each value by its probability, "
        "and add.",
        "0 × 1/2 + 2 × 1/4 + 10 × 1/4 = 3, although you never win just 3.",
        _PRIZES,
        "expected (?:value|prize|gain|profit)",
    ),
    "margin-of-error": Term(
        "margin of error",
        "How far an estimate may be from the truth, just by luck. For a share of n trials it is "
        "about 1/√n, or less.",
        "60 wins in 100 games is 60%, give or take 10 points.",
        _INTERVAL,
        "margin of error",
    ),
    "confidence-interval": Term(
        "confidence interval",
        "An estimate, give or take its margin of error. About 95 in 100 such intervals hold the "
        "true value.",
        "The true values that fit run from 50% to 70%.",
        _INTERVAL,
        "confidence intervals?",
    ),
    "bayes-rule": Term(
        "Bayes's rule",
        "A way back from a clue to its cause: P(cause | clue) = P(cause and clue) ÷ P(clue). The "
        "probability before the clue is the prior, and the one after it is the posterior.",
        "27 people test positive, and 9 of them are ill. So P(ill | positive) = 9/27.",
        _TEST,
    ),
    "weighted-graph": Term(
        "weighted graph",
        "Nodes joined by arrows, each with a number called its weight.",
        "The arrow from A to B is heavier than the one that comes back.",
        _arrows("A B", "", "5", "2", ""),
        "weighted graph",
    ),
    "transition-matrix": Term(
        "transition matrix",
        "A chain's arrows as a table, called P. A row is where you are, and a column is where you "
        "go. Each row adds up to 1. P² is the table for two moves.",
        "From dry, the next day is wet with probability 1/4.",
        _table("From ↓ to →|dry|wet", "dry|3/4|1/4", "wet|1/2|1/2"),
        "(?:transition )?matrix",
    ),
    "period": Term(
        "period",
        "A chain's rhythm: the largest number that divides the length of every way back to a "
        "state. If it is over 1, the probabilities can go on swinging for ever.",
        "You can be back at A only after 2, 4, 6… moves, so the period is 2.",
        _arrows("A B", "", "1", "1", ""),
    ),
    "venn-diagram": Term(
        "Venn diagram",
        "A ring for each set, inside a box that holds everything. n(A) is how many things are in "
        "A.",
        "n(A) = 3 + 2 = 5, and 1 thing is in neither set.",
        _rings(counts="3 2 4 1"),
        "Venn diagram",
    ),
    "intersection": Term(
        "intersection",
        "What is in A and also in B. It is written A ∩ B.",
        "A ∩ B is the overlap.",
        _rings(1),
        "∩",
    ),
    "union": Term(
        "union",
        "What is in A or in B, or in both. It is written A ∪ B.",
        "A ∪ B is all that is inside either ring.",
        _rings(0, 1, 2),
        "∪",
    ),
    "frequency-tree": Term(
        "frequency tree",
        "A tree with counts in it. Each count splits into two, which add up to it.",
        "Of 100 people, 10 are ill, and 9 of those test positive.",
        _TEST,
        "frequency tree",
    ),
    "factorial": Term(
        "factorial",
        "The number of orders of n things, written n!. Multiply all the whole numbers from n down "
        "to 1.",
        "3! = 3 × 2 × 1 = 6.",
        _row("abc acb bac bca cab cba"),
    ),
    "permutation": Term(
        "permutation",
        "A choice of things in which the order matters. For r things from n, multiply r numbers, "
        "counting down from n.",
        "2 letters from 3, in order: 3 × 2 = 6.",
        _row("ab ba ac ca bc cb"),
        "permutations?",
    ),
    "combination": Term(
        "combination",
        "A choice of things in which the order does not matter. Their number is written C(n, r), "
        "and is the number of permutations ÷ r!.",
        "ab and ba are the same hand, so C(3, 2) = 6 ÷ 2 = 3.",
        _row("ab ba ac ca bc cb", "x-x-x-"),
        "combinations?",
    ),
    "random-variable": Term(
        "random variable",
        "A number that depends on chance, such as the hits in ten flips. It gets a capital letter. "
        "P(X = 2) is the probability that X comes out as 2.",
        "X is the number of heads in two tosses.",
        _table("Tosses|X", "tails, tails|0", "tails, heads|1", "heads, tails|1", "heads, heads|2"),
        "random variable",
    ),
    "distribution": Term(
        "probability distribution",
        "Every value of a random variable, with its probability. Those add up to 1.",
        "This one is for the number of heads in two tosses.",
        _table("x|0|1|2", "P(X = x)|1/4|1/2|1/4"),
        "probability distribution",
    ),
    "binomial": Term(
        "binomial distribution",
        "That of the hits in n independent trials, which each hit with probability p. "
        "P(X = k) = C(n, k) × pᵏ × (1 − p)ⁿ⁻ᵏ, and the mean is n × p.",
        "The number of heads in six tosses is binomial.",
        _heads(6),
        "binomial(?: distribution)?",
    ),
    "standard-deviation": Term(
        "standard deviation",
        "About how far results lie from their mean, written σ. It is the square root of the "
        "variance, which is the mean of the squared distances.",
        "Heads in 16 tosses: the mean is 8 and σ is 2. The blue bars are within one σ.",
        _heads(16, range(6, 11)),
        "standard deviation|variance",
    ),
    "normal": Term(
        "normal distribution",
        "The bell-shaped curve that a total of many small chances comes close to. About 95% of it "
        "lies within two standard deviations of the mean.",
        "Heads in 36 tosses: nearly always from 12 to 24.",
        _heads(36, range(12, 25)),
        "normal distribution",
    ),
    "geometric": Term(
        "geometric distribution",
        "That of the number of independent trials up to and including the first hit. "
        "P(X = k) = (1 − p)ᵏ⁻¹ × p, and the mean is 1/p.",
        "Each bar is the same share of the one before.",
        partial(bars, heights={k: 0.75**k for k in range(1, 11)}),
        "geometric(?: distribution)?",
    ),
    "null-hypothesis": Term(
        "null hypothesis",
        "The dull explanation, which you suppose while you test it: nothing is going on but luck.",
        "“The coin is fair” says that ten tosses give heads like this.",
        _heads(10),
        "null hypothesis",
    ),
    "p-value": Term(
        "p-value",
        "How often luck alone would give a result at least as extreme as yours, if the null "
        "hypothesis were true. A small one is evidence against that. It is not the probability "
        "that the null hypothesis is true.",
        "A fair coin gives 8 or more heads in ten tosses about 5 times in 100.",
        _heads(10, range(8, 11)),
        "p-value",
    ),
    "type-1-error": Term(
        "Type I error",
        "A false alarm: you reject the null hypothesis, although it is true.",
        "You accuse an honest deck.",
        _errors("Type I", "…"),
        "Type I errors?",
    ),
    "type-2-error": Term(
        "Type II error",
        "A miss: you keep the null hypothesis, although it is false.",
        "A rigged deck gets away.",
        _errors("…", "Type II"),
        "Type II errors?",
    ),
    "mixed-strategy": Term(
        "mixed strategy",
        "A way to play that lets chance pick the move, with probabilities that you have chosen. "
        "Nobody can predict it, even if they know those.",
        "Roll a die in secret, and go left on a 1.",
        _die("x"),
        "mixed strategy",
    ),
    "fair-game": Term(
        "fair game",
        "A game whose expected gain is 0, because its price equals its expected prize.",
        "The expected prize here is 3, so the fair price is 3.",
        _PRIZES,
        "fair price",
    ),
}
