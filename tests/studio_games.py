"""Designs for tests: games that are not among the studio's examples, and random ones."""

from dataclasses import replace
from fractions import Fraction as F
from random import Random

from tableodds.designs.design import Condition, Jump, Mark, Term
from tableodds.designs.examples import DIE, END, PLAIN_PIECES, WIN, game, given, piece, rule, when
from tableodds.designs.lacks import lacks

COIN, POINTS = PLAIN_PIECES["Coin"], PLAIN_PIECES["Counter"]


def of(key, reading="", **more):
    return Term(of=key, reading=reading, **more)


def count(key, what):
    return of(key, "count", what=[what if isinstance(what, Term) else Term(str(what))])


def until(conditions, *rules, **more):
    return rule("until", conditions=conditions, rules=list(rules), **more)


def both(first, second, *rules):
    return rule("if", conditions=[first, second], rules=list(rules))


def beats(mine, theirs, who):
    a, b = ("one", "two") if who == "1" else ("two", "one")
    return both(when(of(a), "=", mine), when(of(b), "=", theirs), rule("win", who=who))


HANDS = ["rock", "paper", "scissors"]
# Each with the first player's chance of winning and mean gain, from a textbook or by hand.
INVENTED = {
    "chuck-a-luck": (
        game(
            "Chuck-a-luck",
            [DIE],
            rule("choose", "die", id="pick"),
            rule("luck", "die", times=3),
            given(
                when(count("die", of("pick")), ">", 0),
                rule("pay", by=[count("die", of("pick")), Term("1")]),
            ),
            price=1,
        ),
        0,
        F(-17, 216),
    ),
    "craps": (
        game(
            "Craps",
            [DIE],
            rule("luck", "die", times=2, id="point", called="point"),
            rule(
                "if",
                conditions=[when(of("point"), "=", n) for n in (7, 11)],
                needs_all=False,
                rules=[WIN],
            ),
            rule(
                "if",
                conditions=[when(of("point"), "=", n) for n in (2, 3, 12)],
                needs_all=False,
                rules=[END],
            ),
            until(
                [when(of("die"), "=", 7)],
                rule("luck", "die", times=2),
                given(when(of("die"), "=", of("point")), WIN),
            ),
            price=1,
            prize=2,
        ),
        F(244, 495),
        F(-7, 495),
    ),
    "de Méré": (
        game(
            "A six in four",
            [DIE],
            rule("repeat", by=4, rules=[rule("luck", "die"), given(when(of("die"), "=", 6), WIN)]),
        ),
        F(671, 1296),
        0,
    ),
    "higher or lower": (
        game(
            "Higher or lower",
            [piece("deck", "Cards", range(1, 6))],
            rule("luck", "cards", id="shown", called="first card"),
            rule("choose", id="guess", options=["higher", "lower"]),
            rule("luck", "cards"),
            both(when(of("guess"), "=", "higher"), when(of("cards"), ">", of("shown")), WIN),
            both(when(of("guess"), "=", "lower"), when(of("cards"), "<", of("shown")), WIN),
            price=4,
            prize=5,
        ),
        F(4, 5),
        0,
    ),
    "rock, paper, scissors": (
        game(
            "Rock, paper, scissors",
            [],
            rule("choose", id="one", called="first hand", who="1", options=HANDS, seen_by="none"),
            rule("choose", id="two", called="second hand", who="2", options=HANDS),
            *(beats(HANDS[n], HANDS[n - 1], who) for n in range(3) for who in "12"),
            players=2,
            price=1,
            prize=2,
        ),
        F(1, 3),
        F(-1, 3),
    ),
    "five dice": (
        game(
            "Three alike",
            [DIE],
            rule("luck", "die", times=5),
            given(when(of("die", "alike"), "≥", 3), WIN),
        ),
        F(23, 108),
        0,
    ),
    "a Galton board": (
        game(
            "Ten pegs",
            [COIN],
            rule("luck", "coin", times=10),
            given(when(count("coin", "heads"), "=", 5), WIN),
            price=1,
            prize=4,
        ),
        F(63, 256),
        F(-1, 64),
    ),
    "gambler's ruin": (
        game(
            "Ruin",
            [COIN, replace(POINTS, start=3)],
            rule(
                "turns",
                rules=[
                    rule("luck", "coin"),
                    given(
                        when(of("coin"), "=", "heads"),
                        rule("add", "points", 1),
                        otherwise=[rule("take", "points", 1)],
                    ),
                    given(when(of("points"), "=", 10), WIN),
                    given(when(of("points"), "=", 0), END),
                ],
            ),
        ),
        F(3, 10),
        0,
    ),
    "highest of three": (
        game(
            "Highest roll",
            [DIE, replace(POINTS, for_each=True)],
            rule("each", rules=[rule("luck", "die"), rule("set", "points", of("die"))]),
            rule("most", "points"),
            players=3,
            price=1,
            prize=3,
        ),
        F(55, 216),
        F(-17, 72),
    ),
    "nim": (
        game(
            "Ten sticks",
            [replace(POINTS, start=10)],
            rule(
                "turns",
                rules=[
                    rule("choose", id="taken", options=["1", "2", "3"]),
                    rule("take", "points", of("taken")),
                    given(when(of("points"), "≤", 0), WIN),
                ],
            ),
            players=2,
        ),
        1,
        0,
    ),
    "a lottery": (
        game(
            "Lottery",
            [piece("bag", "Balls", {"mine": 3, "other": 7})],
            rule("luck", "balls", times=3),
            given(when(count("balls", "mine"), "=", 3), WIN),
            price=1,
            prize=100,
        ),
        F(1, 120),
        F(-1, 6),
    ),
    "dice difference": (
        game(
            "The gap",
            [DIE],
            rule("luck", "die", times=2),
            given(
                when(of("die", "gap"), "≤", 2),
                rule("pay", by=1, who="2", to="1"),
                otherwise=[rule("pay", by=1, who="1", to="2")],
            ),
            players=2,
        ),
        0,
        F(1, 3),
    ),
}

PIECES = [
    piece("die", "Die", [1, 2, 3]),
    piece("coin", "if", ["heads", 'say "2"']),
    piece("spinner", "Spinner", {0: 2, 3: 1, "bust": 1}),
    piece("bag", "Bag", {"red": 2, 1: 1}),
    piece("deck", "Deck", [1, 2, 2], puts_back=True),
    piece("counter", "Points", most=3, start=1),
    piece("counter", "Own", most=2, for_each=True),
    piece("track", "Track", most=3, jumps=[Jump(2, 0)], marks=[Mark(1, "red"), Mark(3, "2")]),
    piece("track", "Ring", most=3, is_a_circle=True),
]
READINGS = [
    "",
    "",
    "",
    "highest",
    "lowest",
    "gap",
    "product",
    "alike",
    "kinds",
    "count",
    "first",
    "second",
]


class _Dealer:
    def __init__(self, rng):
        self.rng, self.players = rng, rng.choice([1, 1, 2, 2, 3])
        self.results, self.has_secrets = [], self.players < 3 and rng.random() < 0.4
        self.stores = rng.sample(["points", "own", "track", "ring"], 2)

    def who(self):
        return self.rng.choice(["this", "next", str(self.rng.randint(1, self.players))])

    def term(self, plain=False):
        rng = self.rng
        sign, key = rng.choice("++−×"), rng.choice([*self.results * 3, *self.stores, "", ""])
        if not key:
            return Term(str(rng.randint(-1, 3)), sign=sign)
        if key in self.stores:
            reading = rng.choice(["", "label"]) if key == "track" else ""
            return Term(of=key, reading=reading, who=self.who(), sign=sign)
        reading = "" if plain else rng.choice(READINGS)
        what = [self.term(plain=True)] if reading == "count" else []
        return Term(of=key, reading=reading, what=what, sign=sign)

    def amount(self):
        return [self.term() for _ in range(self.rng.choice([1, 1, 1, 2, 3]))]

    def conditions(self):
        rng, signs = self.rng, [*"==≠<>≤≥", "even", "odd", "multiple"]
        words = [Term(rng.choice(["heads", "bust", "red", "go"]))]
        return [
            Condition(self.amount(), rng.choice(signs), rng.choice([self.amount()] * 4 + [words]))
            for _ in range(rng.choice([1, 1, 2]))
        ]

    def giver(self, kind):
        rng = self.rng
        secret = rng.choice(["all", "none", self.who()]) if self.has_secrets else "all"
        more = {"seen_by": secret, "but_not": [self.term()] if rng.random() < 0.2 else []}
        key = f"n{rng.randrange(10**6)}"
        if kind == "choose":
            made = rule(
                kind, id=key, who=self.who(), options=["1", "2", "go"][: rng.randint(2, 3)], **more
            )
        else:
            name = rng.choice(["", "", f"roll {len(self.results)}"])
            made = rule(
                kind,
                rng.choice(PIECES[:5]).id,
                id=key,
                called=name,
                times=rng.choice([1, 1, 2]),
                **more,
            )
        self.results.append(made.result)
        return made

    def rule(self, depth):
        rng = self.rng
        kinds = ["luck", "luck", "choose", "store", "store", "pay", "pay", "show", "refill"]
        kind = rng.choice(
            kinds + ["if", "if", "if", "until", "repeat", "each", "turns"] * (depth < 2)
        )
        if kind in ("luck", "choose"):
            return self.giver(kind)
        if kind == "store":
            key = rng.choice(self.stores)
            kind = rng.choice(["add", "take", "set"]) if key in ("points", "own") else "move"
            return rule(kind, key, self.amount(), who=self.who())
        if kind == "pay":
            who, to = rng.sample(["stall", self.who(), self.who()], 2)
            return rule(kind, by=self.amount(), who=who, to=to)
        if kind in ("show", "refill"):
            return rule(kind, "bag" * (kind == "refill"))
        before = self.conditions()
        inside = self.block(depth + 1)
        if kind == "turns":
            inside = [
                self.giver("luck"),
                *inside,
                rule("if", conditions=self.conditions(), rules=[WIN]),
            ]
        conditions = {"if": before, "until": self.conditions()}.get(kind, [])
        otherwise = self.block(depth + 1) if kind == "if" and rng.random() < 0.4 else []
        times = rng.choice([2, 9, [self.term()]]) if kind == "repeat" else None
        more = {"conditions": conditions, "needs_all": rng.random() < 0.5, "otherwise": otherwise}
        return rule(kind, by=times, rules=inside, **more)

    def block(self, depth):
        rules = [self.rule(depth) for _ in range(self.rng.randint(1, 3 if depth == 0 else 2))]
        endings = [rule("win", who=self.who()), END, rule("most", self.rng.choice(["own", "ring"]))]
        return rules + [self.rng.choice(endings)] * (self.rng.random() < 0.3)


def random_design(seed):
    """Return a design that lacks nothing. It may never end."""
    rng = Random(seed)
    while True:
        dealer = _Dealer(rng)
        terms = {
            "players": dealer.players,
            "price": rng.choice([0, 2]),
            "prize": rng.choice([0, 5]),
        }
        design = game("Random", PIECES, dealer.giver("luck"), *dealer.block(0), **terms)
        if not lacks(design):
            return design
