"""As ``second_answers``, for the exam questions and for lessons 15 to 23."""

import re
from fractions import Fraction
from itertools import combinations, permutations, product

from lessons.second_answers import first, numbers, share
from tableodds import Chain, Deck, Distribution, die


def coin(chance):
    return Distribution({1: Fraction(chance), 0: 1 - Fraction(chance)})


def cells(picture):
    """Return the numbers in a table, under its heading."""
    return numbers(str(picture).partition("\n")[2])


def spinners_and_bags(q, level, picture):
    if level == 0:
        return Deck(dict(zip("rbg", numbers(q), strict=True))).draw()["r"]
    yellow = first(lambda percent: Fraction(percent, 100) + sum(cells(picture)) == 1)
    return Fraction(yellow, 100) * (numbers(q)[0] if level == 2 else 1)


def relative_frequency(q, level, _):
    size, hits, *rest = numbers(q)
    if level == 2:
        return first(lambda more: Fraction(hits + more, rest[0]) == rest[1])
    trials = [n < hits for n in range(size)]
    return sum(trials * (rest[0] // size)) if level else share(trials, bool)


def sample_space_diagram(q, level, _):
    _, a, _, b, n = numbers(q)
    fits = [lambda x, y: x + y < n, lambda x, y: x * y > n, lambda x, y: abs(x - y) >= n][level]
    return die(a).combine(die(b), fits)[True]


def addition_rule(q, level, _):
    """Lay the two events along 100 equally likely outcomes, with every overlap."""
    a, b, *given = (int(100 * each) for each in numbers(q))
    for start in range(a, -1, -1):
        one, other = set(range(a)), set(range(start, start + b))
        if not level or given[0] == (len(one & other) if level == 1 else 100 - len(one | other)):
            return Fraction(len(one - other if level == 2 else one | other), 100)
    return None


def tree_diagram(q, level, _):
    a, b, *dry = numbers(q)
    if level == 2:
        return coin(a).then(lambda rains: coin(b if rains else dry[0]))[1]
    return (coin(a) + coin(b))[2 - level]


def given_that(q, level, picture):
    if level == 0:
        sport, both = numbers(q)
        kinds = Distribution({"both": both, "sport": sport - both, "neither": 1 - sport})
        return kinds.given(lambda kind: kind != "neither")["both"]
    a, b, c, *_ = cells(picture)
    if level == 1:
        return share([True] * a + [False] * c, bool)
    return first(lambda x: Fraction(a + c, a + b + c + x) == Fraction(a, a + b))


def mean_of_a_distribution(q, level, picture):
    chances = cells(picture)[1::2][:3]
    goals = Distribution(dict(enumerate([*chances, 1 - sum(chances)])))
    return goals.variance if level == 2 else goals.mean


def chain_of(picture):
    entries = cells(picture)
    return Chain.from_matrix([entries[:2], entries[2:]], states=["a", "b"])


def matrix_entry(q, level, picture):
    chain = chain_of(picture)
    return chain.after(level + 1, start="a")["a"] if level else chain.path_chance("aba")


def steady_shares(q, level, picture):
    chain = chain_of(picture)
    if level == 0:
        return coin(numbers(q)[0]).then(lambda n: chain.after(1, start="ba"[n]))["a"]
    return chain.stationary()["a"] * (chain.path_chance("ab") if level == 2 else 1)


def members(counts):
    regions = (True, False), (True, True), (False, True), (False, False)
    return [inside for inside, count in zip(regions, counts, strict=True) for _ in range(count)]


def from_a_venn(q, level, picture):
    if level == 2:
        size, a, b, neither = numbers(q)
        both = first(lambda n: len({*range(a), *range(a - n, a - n + b)}) == size - neither)
        return share(members([a - both, both, b - both, neither]), lambda m: m[0] != m[1])
    event = re.search(r"P\((.+)\)", q)[1].replace("∩", "and").replace("∪", "or")
    event = re.sub(r"(\w)′", r"(not \1)", event)
    return share(members(numbers(str(picture))), lambda m: eval(event, {"A": m[0], "B": m[1]}))


def from_a_frequency_tree(q, level, _):
    size, lessons, both, passed = numbers(q)
    people = [(n < lessons, lessons - both <= n < lessons - both + passed) for n in range(size)]
    among = [each for each in people if level < 2 or not each[1]]
    return Fraction(among.count((False, False)), len(among) if level else 1)


def count_orders(q, level, _):
    size, count = numbers(q)
    if level == 2:
        return Deck({"favourite": count, "other": size - count}).count("favourite", drawn=count)[
            count
        ]
    return sum(1 for _ in permutations(range(size), count))


def count_selections(q, level, _):
    if level == 2:
        size, students, teachers, wanted = numbers(q)
        people = [1] * students + [0] * teachers
        return share(combinations(people, size), lambda committee: sum(committee) == wanted)
    size, count, *_ = *numbers(q), 2
    return sum(1 for _ in combinations(range(size), count))


def binomial_probability(q, level, _):
    chance, trials, hits = numbers(q)
    return coin(chance).repeat(trials).chance(lambda n: n >= hits if level == 2 else n == hits)


def mean_and_spread(q, level, _):
    """Means and variances of independent trials add up."""
    chance, trials, *_ = numbers(q)
    mean, variance = trials * coin(chance).mean, trials * coin(chance).variance
    spread = first(lambda n: n * n == variance)
    return [mean, spread, mean + 2 * spread][level]


def wait_for(chance):
    return Chain.from_matrix([[1 - chance, chance], [0, 1]], states=["a", "b"]).wait("a", until="b")


def first_success(q, level, _):
    chance, trials = numbers(q)
    waits = wait_for(chance).distribution(up_to=trials)
    return 1 - waits["later"] if level == 2 else waits[trials]


def expected_wait(q, level, _):
    chance, *gone = numbers(q)
    return wait_for(chance).mean + sum(gone)


def simulated_p_value(q, level, picture):
    got = next(n for n in numbers(q) if n != 12)
    if level == 0:
        return Fraction(numbers(q)[-2], numbers(q)[-3])
    table = cells(picture)
    runs = [
        heads for heads, times in zip(table[::2], table[1::2], strict=True) for _ in range(times)
    ]
    assert len(runs) == numbers(q)[-1]
    return share(runs, lambda heads: abs(heads - 6) >= got - 6 if level == 2 else heads >= got)


def wrong_verdicts(q, level, _):
    good, bad, alarms, misses = numbers(q)
    bulbs = [(True, 100 * n < good * alarms) for n in range(good)]
    bulbs += [(False, 100 * n >= bad * misses) for n in range(bad)]
    if level == 2:
        return share((is_good for is_good, rejected in bulbs if rejected), bool)
    return bulbs.count((True, True)) + level * bulbs.count((False, False))


def positive_result(q, level, _):
    *before, hit, alarm = numbers(q)
    if level == 0:
        return share([True] * hit + [False] * alarm, bool)
    prior = Fraction(*before) if level == 1 else Fraction(before[0], 100)
    cases = coin(prior).then(
        lambda real: coin(Fraction(hit if real else alarm, 100)).map(lambda clue: (real, clue))
    )
    return cases.given(lambda case: case[1])[1, 1]


def host_who_knows(q, level, _):
    boxes, prizes, opened = numbers(q)
    deck = Deck({"prize": prizes, "empty": boxes - prizes})
    return deck.draw().then(lambda own: deck.without([own, *["empty"] * opened]).draw())["prize"]


def goals(picture, kicks_left, dives_left):
    table = cells(picture)
    scored = coin(kicks_left).combine(coin(dives_left), lambda k, d: table[3 - 2 * k - d])
    return scored.mean


def mixed_payoff(q, level, picture):
    kick, *dive = numbers(q)
    return min(goals(picture, kick, each) for each in ([1], [0, 1], dive)[level])


def best_mix(q, level, picture):
    """The best mix is a fraction with a small bottom, so try them all."""
    table = cells(picture)

    def worst(p):
        return min(p * table[dive] + (1 - p) * table[2 + dive] for dive in (0, 1))

    best = max((Fraction(a, b) for a, b in product(range(31), range(1, 31)) if a <= b), key=worst)
    return worst(best) if level == 2 else best


def wheel(parts, winning, small, large):
    return die([small] * winning + [large] + [0] * (parts - winning - 1))


def expected_prize(q, level, _):
    if level == 0:
        prize, chance = numbers(q)
        return (coin(chance) * prize).mean
    prize, rest = wheel(*numbers(q)[:4]), numbers(q)[4:]
    return rest[1] * (rest[0] - prize).mean if rest else prize.mean


def fair_price(q, level, _):
    if level == 0:
        tickets, prize = numbers(q)
        return die([prize] + [0] * (tickets - 1)).mean
    parts, price, winning, small, *kept = numbers(q)
    profit = price * Fraction(sum(kept), 100)
    return first(lambda large: (price - wheel(parts, winning, small, large)).mean == profit)
