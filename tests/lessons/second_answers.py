"""Each practice answer, reached again from the question's own words and picture.

The questions use formulas. These list every case, search, or ask the kit's solvers.
"""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, count, permutations, product

from tableodds import Chain, Deck

GOOD = r"(berr(?:y|ies)|fish|pots?|arrowheads?|tooth|teeth)"
SINGULAR = {"berries": "berry", "pots": "pot", "arrowheads": "arrowhead", "teeth": "tooth"}


def numbers(text):
    found = re.findall(r"\d+(?:,\d{3})*(?:[./]\d+)?", text.replace("1/√n", ""))
    return [
        int(n) if (n := Fraction(each.replace(",", ""))).denominator == 1 else n for each in found
    ]


def counted(text):
    return [
        SINGULAR.get(g, g) for n, g in re.findall(rf"(\d+) {GOOD}", text) for _ in range(int(n))
    ]


def deck_in(text):
    sentence = text.split(". ")[0]
    return counted(sentence) + (["dog"] if "Guff" in sentence else [])


def named(text):
    return re.findall(rf"\b(?:an?|one) {GOOD}", text)


def share(cases, fits):
    cases = list(cases)
    return Fraction(sum(map(bool, map(fits, cases))), len(cases))


def first(fits, start=0):
    return next(n for n in range(start, 20_000) if fits(n))


def chain_in(picture, normalise=False):
    links = re.findall(r"(\w+) to (\w+): ([\d/]+)", str(picture))
    edges = [(a, b, Fraction(weight)) for a, b, weight in links]
    ends = {b for _, b, _ in edges} - {a for a, _, _ in edges}
    return Chain.from_edges([*edges, *((end, end, 1) for end in ends)], normalise=normalise)


def helps(q):
    return share(deck_in(q), [*named(q), "dog"].count)


def chance_by_counting(q, level, _):
    if level < 2:
        return helps(q)
    (good,) = named(q)
    return first(lambda n: share(deck_in(q) + [good] * n, good.__eq__) == numbers(q)[-1])


def chance_of_not(q, level, _):
    return 1 - (helps(q) if level == 1 else sum(numbers(q)))


def expected_count(q, level, _):
    *_, before, last = numbers(q)
    if level == 2:
        return first(lambda flips: flips * before == last)
    return last * (helps(q) if level else before)


def pooled_share(q, level, _):
    n = numbers(q)
    if level == 0:
        return share([1] * n[0] + [0] * n[1], bool)
    runs = [n[:2], n[2:]] if level == 1 else [(a * b // 100, a) for a, b in (n[:2], n[2:])]
    return share((flip < hits for hits, flips in runs for flip in range(flips)), bool)


def estimate_the_deck(q, level, _):
    known, *_, flips, hits = numbers(q)
    chances = {n: Fraction(n, known) for n in range(1, known)}
    if level == 2:
        chances = {n: Fraction(known, n) for n in range(known + 1, 200)}
    return max(
        chances,
        key=lambda n: hits * math.log(chances[n]) + (flips - hits) * math.log(1 - chances[n]),
    )


def count_paths(q, level, _):
    moves, *n = numbers(q)
    if level < 2:
        return len(set(product(*(range(size) for size in n[1::2]))))
    paths = list(product(range(n[1]), repeat=moves))
    if "running" in q:
        return sum(all(path[k] != path[k + 1] for k in range(moves - 1)) for path in paths)
    return sum(len(set(path)) == moves for path in paths)


def chance_of_total(q, level, _):
    one, other, _, (total,) = map(numbers, q.split(". "))
    totals = Deck(one).draw().combine(Deck(other).draw(), lambda a, b: a + b)
    return totals.chance(lambda t: t >= total if "or more" in q else t == total)


def either_one(q, level, _):
    if level < 2:
        return share(deck_in(q), (named(q) + ["dog"] * level).count)
    size, mine, theirs, nobody = numbers(q)
    slid = (set(range(start, start + theirs)) for start in count())
    rival = next(each for each in slid if len(each | set(range(mine))) == size - nobody)
    return share(range(size), lambda card: card < mine and card in rival)


def at_least_one(q, level, _):
    deck, flips = deck_in(q), numbers(q)[2]
    chance = share(combinations(deck, flips), lambda hand: named(q)[0] in hand)
    assert level or numbers(q)[3] == 1 - chance
    return chance


def flips_to_be_certain(q, level, _):
    if level == 0:
        return max(Deck(dict(zip("hm", numbers(q), strict=True))).draws_until("h"))
    deck = Deck(deck_in(q))
    if level == 1:
        return max(deck.draws_until([*named(q), "dog"]))
    return max(max(deck.draws_until(good)) for good in named(q))


def after_a_miss(q, level, picture):
    deck, (good,) = Counter(deck_in(q)), named(q)
    if level == 2:
        return first(lambda n: Fraction(deck[good], deck.total() - n) == numbers(q)[-1])
    left = deck - Counter(counted(q.split(". ")[1]))
    assert f"{left.total()} × face down" in str(picture)
    return share(left.elements(), good.__eq__)


def two_draws(q, level, _):
    pairs = permutations(deck_in(q), 2)
    return share(pairs, tuple(named(q)).__eq__ if level < 2 else lambda pair: len(set(pair)) == 2)


def cards_or_die(q, level, _):
    deck = deck_in(q)
    if level == 0:
        return share(deck, named(q)[-1].__eq__)
    (good,), faces = named(q), numbers(q.split(". ")[2])
    times = re.search(r"missed (\w+)", q)[1]
    misses = [card for card in deck if card != good][
        int({"once": 1, "twice": 2}.get(times, times)) :
    ]
    left = misses + [good] * deck.count(good)
    return {
        "cards": share(permutations(left, level), lambda tries: set(tries) == {good}),
        "die": share(product(range(1, 7), repeat=level), lambda tries: set(tries) <= set(faces)),
    }


def two_moves_on_a_chain(q, level, picture):
    chain, places = chain_in(picture), re.findall("Hut|Lake", q)
    if level == 0:
        _, start, middle, end = places
        return chain.after(1, start)[middle] * chain.after(1, middle)[end]
    starts = places[:1] if level == 1 else ["Hut", "Lake"]
    return sum(chain.after(2, start)[places[-1]] for start in starts) / len(starts)


def long_run(q, level, picture):
    shares = chain_in(picture).stationary()
    if level == 0:
        stay, back, _ = numbers(q)
        assert shares["Hut"] == stay * shares["Hut"] + back * shares["Lake"]
    return dict(shares) if level == 2 else shares["Hut"]


def visits_or_position(q, level, picture):
    *_, place, moves = [None, *numbers(q)]
    if level == 2:
        chain, start, place = chain_in(picture), "Hut", "Lake"
    else:
        (start, size), steps = map(numbers, q.split(". ")[:2])
        cards = range(1, size + 1)
        edges = [(card, (card + step - 1) % size + 1, 1) for card in cards for step in steps]
        chain = Chain.from_edges(edges, normalise=True)
    after = chain.after(moves, start)[place]
    return {"share of visits": chain.stationary()[place], f"after {moves} moves": after}


def mean_wait(q, level, _):
    n = numbers(q)
    chances = n if level == 1 else [Fraction(n[1], n[0])]
    if level == 2:
        chances = [share(range(n[0]), range(held, n[1]).count) for held in range(n[1])]
    edges = [edge for k, p in enumerate(chances) for edge in ((k, k + 1, p), (k, k, 1 - p))]
    end = len(chances)
    return Chain.from_edges([*edges, (end, end, 1)]).wait(0, until=[end]).mean


def first_step(q, level, picture):
    chain = chain_in(picture)
    assert level or [chain.wait("B", until=["Built"]).mean] == numbers(q)
    return chain.wait("A", until=["Built"]).mean


def none_in_the_circle(q, level, _):
    size, useful, dealt = numbers(q)
    useful += "Guff" in q
    return Deck({"useful": useful, "not": size - useful}).count("useful", drawn=dealt)[0]


def smallest_safe_circle(q, level, _):
    size, useful, *held = numbers(q)
    spare = size - useful - ("Guff" in q) - (math.prod(held) if held else 0)
    return first(lambda circle: math.comb(spare, circle) == 0)


def margin(q, level, _):
    (n,) = numbers(q)
    if level < 2:
        return (100 / Fraction(n)) ** 2 if level else Fraction(1, math.isqrt(n))
    times = 2 + ["half", "third", "quarter", "fifth"].index(
        re.search("half|third|quarter|fifth", q)[0]
    )
    return first(lambda more: math.isclose((n + more) ** -0.5, n**-0.5 / times))


def lowest_chance(q, level, _):
    n = numbers(q)
    error = Fraction(1, math.isqrt(n[-1]))
    if level == 2:
        return first(lambda wins: Fraction(wins, n[0]) - error > Fraction(1, 2), n[0] // 2)
    return Fraction(*n) - error if level else Fraction(n[0] - n[1], 100)


def hand_without(q, level, _):
    size, wanted, *seen, hand = numbers(q)
    held, mine = seen or (0, 0)
    unseen = Deck({"M": wanted, "x": size - wanted}).without({"M": mine, "x": held - mine})
    return unseen.count("M", drawn=hand)[0]


def from_a_table(q, level, picture):
    if level == 2:
        size, red, star, neither = numbers(q)
        both = first(lambda n: red + star - n + neither == size)
        cells = [both, red - both, star - both, neither]
    else:
        cells = [n for row in str(picture).splitlines()[1:] for n in numbers(row)[:2]]
    kinds = product(("is red", "is blue"), ("has a star", "has none"))
    known, sought = re.findall(r"it (is red|has a star)", q)
    card = Deck(dict(zip(kinds, cells, strict=True))).draw()
    return card.given(lambda kind: known in kind).chance(lambda kind: sought in kind)


def from_a_clue(q, level, _):
    *counts, a, b = numbers(q)
    party, contest = counts[1:] if level == 0 else (60 * counts[0], 60 - 60 * counts[0])
    clues, cards = 1 + ("Both" in q), range(60)
    fitting = [
        games * sum(max(shown) < 60 * food for shown in product(cards, repeat=clues))
        for games, food in ((party, a), (contest, b))
    ]
    return Fraction(fitting[0], sum(fitting))


def weighted_mean(q, level, _):
    copies = {value: n for n, value in map(numbers, re.findall(r"\d+ cards with Strength \d", q))}
    if level < 2:
        return Deck(copies).draw().mean
    high, mean = numbers(q)[-2:]
    return first(lambda n: Deck(copies | {high: copies[high] + n}).draw().mean == mean)


def weights_to_chances(q, level, picture):
    return chain_in(picture, normalise=True).after(1 + ("two" in q), "Winter")[
        re.findall("Winter|Party", q)[-1]
    ]


def token_chance(q, level, _):
    spaces, _, highest, ahead, *seen = numbers(q)
    pictures = [space for space in range(spaces) if space != ahead % spaces][sum(seen) :]
    tokens = [*range(1, highest + 1), *pictures, ahead % spaces]
    return share(combinations(tokens, 3 if "three" in q else 1), lambda t: ahead % spaces in t)


def read_a_difference(q, level, _):
    if level == 2:
        games, saved, error = numbers(q)
        return games * first(lambda times: math.isclose(error / times**0.5, saved / 2), 1)
    old, new, error = numbers(q)
    fitting = [mean - old for mean in range(100) if abs(mean - new) <= error]
    if level == 0:
        return {"lowest": fitting[0], "highest": fitting[-1]}
    if 0 in fitting:
        return "These games do not show whether it makes a difference."
    return f"The new rule makes games {'shorter' if new < old else 'longer'}, on average."


def first_to_hit(q, level, _):
    def first_wins(a, b):
        turns = [("A", "won", a), ("A", "B", 1 - a), ("B", "lost", b), ("B", "A", 1 - b)]
        return Chain.from_edges([*turns, ("won", "won", 1), ("lost", "lost", 1)]).ends_up("A")[
            "won"
        ]

    a, *b = numbers(q)
    if level == 2:
        replies = sorted(
            {Fraction(top, bottom) for bottom in range(2, 15) for top in range(1, bottom)}
        )
        return next(each for each in replies if each > a and first_wins(a, each) == Fraction(1, 2))
    return first_wins(a, b[0] if level else b[0] / (1 - a))


def spinner_in(q):
    """Return each part's gain, or None for a bear."""
    parts, *gains = numbers(q.partition(" berries.")[0])
    bears = 2 if "Two are" in q else 1
    return [None] * bears + (gains * (parts - 1) if "Each of" in q else gains)


def mean_after(parts, basket):
    return Fraction(sum(basket + gain for gain in parts if gain), len(parts))


def one_more_spin(q, level, _):
    return mean_after(spinner_in(q), numbers(q)[-1])


def tipping_point(q, level, _):
    return first(lambda basket: mean_after(spinner_in(q), basket) == basket, 0)
