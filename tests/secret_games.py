"""Games with secrets whose values are known, written as a user would."""

from tableodds import Deck, Model

RANKS = "JQK"
HANDS = "rock", "paper", "scissors"


def doors(seen_by=()):
    def doors(_, table):
        car = table.roll(3, seen_by=seen_by)
        first = table.choose((1, 2, 3))
        opened = table.draw({door: 1 for door in (1, 2, 3) if door not in (car, first)})
        final = table.choose([door for door in (1, 2, 3) if door != opened])
        return table.end(0) if final == car else table.end()

    return Model(doors, None)


def kuhn_round(table):
    """Return what seat 0 wins."""
    cards = table.deal(list(RANKS), 2, seen_by=())
    for seat in 0, 1:
        table.show(cards[seat], to=seat)
    sign = 1 if RANKS.index(cards[0]) > RANKS.index(cards[1]) else -1
    for seat in 0, 1:
        if table.choose(("check", "bet"), seat) == "bet":
            folds = table.choose(("fold", "call"), 1 - seat) == "fold"
            return 1 - 2 * seat if folds else 2 * sign
    return sign


def kuhn(rounds=1):
    def kuhn(left, table):
        table.score(kuhn_round(table))
        table.reveal()
        return left - 1 if left > 1 else table.end()

    return Model(kuhn, rounds, players=2)


def leduc(deck=None, **options):
    """With ``range(6)`` for a deck, the two cards of a rank differ."""
    cards = Deck(deck or [0, 0, 2, 2, 4, 4])

    def leduc(_, table):
        *own, middle = table.deal(cards, 3, seen_by=())
        table.show(own[0], to=0)
        table.show(own[1], to=1)
        paid = [1, 1]
        for size in 2, 4:
            seat = raises = turns = 0
            while turns < 2 or paid[0] != paid[1]:
                options = ("fold", "call") if raises else ("call",)
                move = table.choose((*options, "raise") if raises < 2 else options, seat)
                if move == "fold":
                    table.score(paid[1] if seat else -paid[0])
                    return table.end()
                raises += move == "raise"
                paid[seat] = paid[1 - seat] + size * (move == "raise")
                seat, turns = 1 - seat, turns + 1
            if size == 2:
                table.show(middle)
        mine, theirs = ((card // 2 == middle // 2, card // 2) for card in own)
        table.score(paid[0] * ((mine > theirs) - (mine < theirs)))
        return table.end()

    return Model(leduc, None, players=2, **options)


def liars_dice(sides, **options):
    """A bid's number goes by its count of dice, and then by its face. The top face is wild."""

    def liars_dice(state, table):
        if state is None:
            return (table.roll(sides, seen_by=0), table.roll(sides, seen_by=1)), -1, 0
        dice, bid, seat = state
        move = table.choose([*range(bid + 1, 2 * sides), *["liar"] * (bid >= 0)], seat)
        if move != "liar":
            return dice, move, 1 - seat
        is_true = sum(die in (bid % sides + 1, sides) for die in dice) > bid // sides
        table.score(1 if is_true == (seat == 1) else -1)
        return table.end()

    return Model(liars_dice, None, players=2, **options)


def goofspiel(size, **options):
    def without(cards, card):
        return tuple([each for each in cards if each != card])

    def goofspiel(state, table):
        mine, theirs, prizes = state
        prize = table.draw(dict.fromkeys(prizes, 1))
        a, b = table.together(mine, theirs)
        table.score(prize * ((a > b) - (a < b)))
        if len(mine) == 1:
            return table.end()
        return without(mine, a), without(theirs, b), without(prizes, prize)

    return Model(goofspiel, (tuple(range(1, size + 1)),) * 3, players=2, **options)


def rock_paper_scissors():
    def throw(state, table):
        a, b = map(HANDS.index, table.together(HANDS, HANDS))
        return state if a == b else table.end(0 if (a - b) % 3 == 1 else 1)

    return Model(throw, None, players=2)
