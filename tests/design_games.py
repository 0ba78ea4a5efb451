"""Games for a designer's questions: with unknowns, with parts, and for three or more."""

from collections import Counter
from functools import cache
from itertools import combinations

from tableodds import Model, die

FOUR_COINS = {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}
FIVE_ALIKE, JOKERS = 13, {8: 25, 9: 30, 10: 40}
JUMPS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
JUMPS |= {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def tennis(p):
    def point(score, table):
        mine, yours = score
        mine, yours = (mine + 1, yours) if table.flip(p) else (mine, yours + 1)
        if max(mine, yours) >= 4 and abs(mine - yours) >= 2:
            return table.end(int(yours > mine))
        return (3, 3) if mine == yours == 4 else (mine, yours)

    return Model(point, (0, 0), players=2)


def tennis_set(p, q):
    """Seat 0 wins a point with chance p if it serves, and else q. 6-6 is a tiebreak."""

    def point(state, table):
        games, lost, mine, yours = state
        is_tiebreak = games == lost == 6
        serve = (mine + yours + 1) // 2 % 2 if is_tiebreak else (games + lost) % 2
        mine, yours = (mine + 1, yours) if table.flip(q if serve else p) else (mine, yours + 1)
        if max(mine, yours) < (7 if is_tiebreak else 4) or abs(mine - yours) < 2:
            back = 2 * (mine == yours == 8) if is_tiebreak else mine == yours == 4
            return games, lost, mine - back, yours - back
        games, lost = games + (mine > yours), lost + (yours > mine)
        if is_tiebreak or (max(games, lost) >= 6 and abs(games - lost) >= 2):
            return table.end(int(lost > games))
        return games, lost, 0, 0

    return Model(point, (0, 0, 0, 0), players=2)


def ruin(p, start, goal):
    def bet(coins, table):
        coins += 1 if table.flip(p) else -1
        return coins if 0 < coins < goal else table.end(0) if coins else table.end()

    return Model(bet, start)


def ur(pieces, **options):
    """Finkel's rules. A side is its pieces' squares, from 0 (waiting) to 15 (home)."""

    def turn(state, table):
        mine, yours, seat = state
        throw = table.draw(FOUR_COINS)
        moves = [
            square
            for square in dict.fromkeys(mine)
            if throw
            and (to := square + throw) <= 15
            and (to == 15 or to not in mine)
            and not (to == 8 and 8 in yours)
        ]
        if not moves:
            return yours, mine, 1 - seat
        square = table.choose(moves, seat)
        to, place = square + throw, mine.index(square)
        mine = tuple(sorted((*mine[:place], to, *mine[place + 1 :])))
        if mine[0] == 15:
            return table.end(seat)
        if 5 <= to <= 12 and to in yours:
            yours = tuple(sorted(0 if each == to else each for each in yours))
        return (mine, yours, seat) if to in (4, 8, 14) else (yours, mine, 1 - seat)

    return Model(turn, ((0,) * pieces, (0,) * pieces, 0), players=2, **options)


def snakes(squares=100, jumps=JUMPS):
    def turn(square, table):
        to = square + table.roll(6)
        to = square if to > squares else jumps.get(to, to)
        return table.end(0) if to == squares else to

    return Model(turn, 0)


def throws(count=5, sides=6, times=3):
    """A part: throw some dice up to so many times, keeping any. Its result is the dice."""
    pools = [die(sides).pool(n) for n in range(count + 1)]

    def throw(state, table):
        dice, left = state
        kept = table.choose(keeps(dice)) if dice else ()
        dice = tuple(sorted(kept + table.draw(pools[count - len(kept)])))
        return (dice, left - 1) if left > 1 else table.end(result=dice)

    return Model(throw, ((), times), name="throws")


@cache
def keeps(dice):
    return sorted({kept for size in range(len(dice) + 1) for kept in combinations(dice, size)})


@cache
def box_points(dice):
    most, faces, total = sorted(Counter(dice).values()), set(dice), sum(dice)

    def has_run(length):
        return any(faces >= set(range(low, low + length)) for low in range(1, 4))

    upper = [face * dice.count(face) for face in range(1, 7)]
    alike = [total * (most[-1] >= 3), total * (most[-1] >= 4), 25 * (most == [2, 3])]
    return [*upper, *alike, 30 * has_run(4), 40 * has_run(5), 50 * (most == [5]), total]


def yahtzee(boxes=13, **options):
    """With no bonus. The state is the boxes that are still open."""
    three_throws = throws()

    def turn(free, table):
        dice = table.play(three_throws)
        box = table.choose(free)
        table.score(box_points(dice)[box])
        place = free.index(box)
        return free[:place] + free[place + 1 :] or table.end()

    return Model(turn, tuple(range(boxes)), goal="most", **options)


def full_yahtzee(**options):
    """With both bonuses, and a joker that may go in any box, as Verhoeff has it.

    The box is chosen in the part, which so has 49 results and not 252. The part cannot know which
    boxes are open, so taking a used one ends the game with a loss that no best play accepts.
    """
    pools = [die(6).pool(n) for n in range(6)]

    def fill(state, table):
        dice, left = state
        if left:
            kept = table.choose(keeps(dice)) if dice else ()
            return tuple(sorted(kept + table.draw(pools[5 - len(kept)]))), left - 1
        if len(set(dice)) == 1:
            return table.end(result=(FIVE_ALIKE, dice[0]))
        box = table.choose(range(13))
        table.score(points := box_points(dice)[box])
        return table.end(result=(box, points * (box < 6)))

    part = Model(fill, ((), 3))

    def turn(state, table):
        free, upper, has_fifty = state
        box, points = table.play(part)
        if box == FIVE_ALIKE:
            face, box = points, table.choose([n for n in range(13) if free >> n & 1])
            points = box_points((face,) * 5)[box]
            if not free & (1 << 11 | 1 << face - 1):
                points = JOKERS.get(box, points)
            table.score(points + 100 * has_fifty)
            has_fifty |= box == 11
        elif not free >> box & 1:
            table.score(-50)
            return table.end()
        if box < 6 and upper < 63 and (upper := min(upper + points, 63)) == 63:
            table.score(35)
        free ^= 1 << box
        return (free, upper if free & 63 else 0, has_fifty) if free else table.end()

    return Model(turn, (2**13 - 1, 0, False), goal="most", **options)


def pig_for(players, goal, **options):
    def turn(state, table):
        banks, held, seat = state
        onward = (seat + 1) % players
        if held and table.choose(("roll", "hold"), seat) == "hold":
            return (*banks[:seat], banks[seat] + held, *banks[seat + 1 :]), 0, onward
        face = table.roll(6)
        if face == 1:
            return banks, 0, onward
        return table.end(seat) if banks[seat] + held + face >= goal else (banks, held + face, seat)

    return Model(turn, ((0,) * players, 0, 0), players=players, **options)
