"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import pick
from tableodds.words import joined, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    a_chance,
    arrows,
    between,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

Rows = dict[str, dict[str, Fraction]]
_WALKS = "Martin moves between places, with the chances on the arrows."


def _two_places(rng: Random) -> Rows:
    out, back = a_chance(rng), a_chance(rng)
    return {"Hut": {"Hut": 1 - out, "Lake": out}, "Lake": {"Hut": back, "Lake": 1 - back}}


def _three_places(rng: Random) -> Rows:
    out, on, back = (a_chance(rng, (2, 3, 4, 5)) for _ in range(3))
    return {
        "Hut": {"Hut": 1 - out, "Lake": out},
        "Lake": {"Hut": 1 - on, "Wood": on},
        "Wood": {"Lake": back, "Wood": 1 - back},
    }


@skill
def two_moves_on_a_chain(rng: Random, level: int) -> Exercise | None:
    """Multiply along a chain's paths, and add the paths."""
    rows = _two_places(rng)
    start, middle, end = (pick(list(rows), rng) for _ in range(3))
    paths = [(rows[start][via], rows[via][end]) for via in rows]
    asked = say(
        "He starts at the {start}. What is the chance that he is at the {end} after two moves?",
        start,
        end,
    )
    wrong = {a * b: "That is one path. There is another way to get there." for a, b in paths}
    wrong[rows[start][end]] = "That is after one move."
    written, chance = " + ".join(f"{a} × {b}" for a, b in paths), _added(paths)
    solution = say("He goes by the Hut or by the Lake: {working}.", f"{written} = {chance}")
    if level == EASIER:
        a, b = rows[start][middle], rows[middle][end]
        asked = say(
            "He starts at the {start}. What is the chance of the path {start} → {middle} → {end}?",
            start,
            middle,
            end,
        )
        wrong = {a + b: "You added. Both moves must happen.", a: "That is the first move alone."}
        chance, solution = a * b, say("Multiply along the path: {working}.", f"{a} × {b} = {a * b}")
    if level == HARDER:
        after = {place: (rows["Hut"][place] + rows["Lake"][place]) / 2 for place in rows}
        paths = [(after[via], rows[via][end]) for via in rows]
        asked = say(
            "A fair coin decides where he starts. What is the chance that he is at the {end} "
            "after two moves?",
            end,
        )
        wrong = {after[end]: "That is after one move.", Fraction(1, 2): "That is at the start."}
        written, chance = " + ".join(f"{a} × {b}" for a, b in paths), _added(paths)
        solution = say(
            "After one move he is at the Hut with chance {working}, and at the Lake with chance "
            "{Lake}. One more move gives {working2}.",
            f"1/2 × {rows['Hut']['Hut']} + 1/2 × {rows['Lake']['Hut']} = {after['Hut']}",
            after["Lake"],
            f"{written} = {chance}",
        )
    if chance.denominator > 200:
        return None
    return Exercise(
        question=joined(" ", (_WALKS, asked)),
        picture=arrows(rows),
        answer=chance,
        wrong=wrong,
        hints=["Write down each path that fits.", "Multiply along a path. Add different paths."],
        solution=solution,
    )


def _added(paths: list[tuple[Fraction, Fraction]]) -> Fraction:
    return sum((a * b for a, b in paths), Fraction(0))


@skill
def long_run(rng: Random, level: int) -> Exercise | None:
    """Solve πP = π for the long-run shares of a chain."""
    if level == HARDER:
        return _long_run_of_three(rng)
    rows = _two_places(rng)
    out, back = rows["Hut"]["Lake"], rows["Lake"]["Hut"]
    share, equation = back / (out + back), f"x = {1 - out} × x + {back} × (1 − x)"
    asked = "In the long run, what share of his visits are to the Hut?"
    if level == EASIER:
        asked = say(
            "In the long run a share x of his visits are to the Hut. One more move leaves that "
            "share as it is, so {equation}. Find x.",
            equation,
        )
    return Exercise(
        question=joined(" ", (_WALKS, asked)),
        picture=arrows(rows),
        answer=share,
        wrong={
            1 - share: "That is the Lake's share.",
            1 - out: "That is the chance of staying at the Hut for one move.",
            Fraction(1, 2): "There are two places, but one is harder to leave than the other.",
        },
        hints=[
            "Call the Hut's share x, so that the Lake's is 1 − x.",
            "In the long run, as much flows out of the Hut as flows into it.",
        ],
        solution=say(
            "The Hut's share x obeys {equation}. So {number} × x = {back}, and x is {working}.",
            equation,
            out + back,
            back,
            f"{back} ÷ ({out + back}) = {share}",
        ),
    )


def _long_run_of_three(rng: Random) -> Exercise | None:
    rows = _three_places(rng)
    lake = rows["Hut"]["Lake"] / rows["Lake"]["Hut"]
    wood = lake * rows["Lake"]["Wood"] / rows["Wood"]["Lake"]
    whole = 1 + lake + wood
    shares = {"Hut": 1 / whole, "Lake": lake / whole, "Wood": wood / whole}
    if max(share.denominator for share in shares.values()) > 40:
        return None
    return Exercise(
        question=say(
            "{walks} In the long run, what share of his visits are to each place?", _WALKS
        ),
        picture=arrows(rows),
        answer=shares,
        wrong={(Fraction(1, 3),) * 3: "Try one move from equal shares. Do they stay equal?"},
        hints=[
            "Call the shares h, l and w. Write what flows into the Hut, and into the Wood.",
            "Write l and w in terms of h. The three add up to 1.",
        ],
        solution=say(
            "Call the shares h, l and w. At the Hut, h = {Hut} × h + {Hut2} × l, so l = {lake} × "
            "h. At the Wood, w = {Wood} × l + {Wood2} × w, so w = {wood} × h. They add up to 1, "
            "so {whole} × h = 1. The shares are {listed}.",
            rows["Hut"]["Hut"],
            rows["Lake"]["Hut"],
            lake,
            rows["Lake"]["Wood"],
            rows["Wood"]["Wood"],
            wood,
            whole,
            either(shares.values(), "and"),
        ),
    )


@skill
def visits_or_position(rng: Random, level: int) -> Exercise | None:
    """Tell the long-run share of visits from the chance of a place after so many moves."""
    if level == HARDER:
        return _out_and_back(rng)
    # Steps that differ by a factor of the circle keep Martin in step with the count of moves.
    period, ways = (
        (between(3, 12, rng), 1) if level == EASIER else (between(2, 6, rng), between(2, 4, rng))
    )
    size, moves = period * ways, between(20, 60, rng)
    if size > 12:
        return None
    steps, reached = range(1, size, period), range(moves % period + 1, size + 1, period)
    card = pick(pick((reached, range(1, size + 1)), rng), rng)
    share, chance = Fraction(1, size), Fraction(card in reached, ways)
    told, why = (
        "Every move takes him 1 card on.",
        say("Every {size} moves bring him back to card 1.", size),
    )
    if level == ALIKE:
        told = say("Each move takes him {listed} cards on, with equal chances.", either(steps))
        why = say(
            "Every step is 1 more than a multiple of {period}, so his cards come round in turn.",
            period,
        )
    return Exercise(
        question=say(
            "Martin starts on card 1 of a circle of {size} cards. {told} In the long run, what "
            "share of his visits are to card {card}? And what is the probability that he is on "
            "card {card} after exactly {moves} moves?",
            size,
            told,
            card,
            moves,
        ),
        picture=pictures.circle(size),
        answer={"share of visits": share, say("after {moves} moves", moves): chance},
        wrong={(share, share): "The share is right. But can he be on any card after that move?"},
        hints=["List where he can be after 1, 2, 3 and 4 moves. Look for a pattern."],
        solution=say(
            "No card is special, so each gets {share} of the visits. {why} After {moves} moves he "
            "is on card {listed}{which}. So the chance of card {card} is {chance}.",
            share,
            why,
            moves,
            either(reached),
            ", with equal chances" if ways > 1 else "",
            card,
            chance,
        ),
    )


def _out_and_back(rng: Random) -> Exercise:
    lake, moves = a_chance(rng), between(20, 99, rng)
    share, chance = lake / 2, lake * (moves % 2)
    return Exercise(
        question=say(
            "{walks} He starts at the Hut. In the long run, what share of his visits are to the "
            "Lake? And what is the probability that he is at the Lake after exactly {moves} moves?",
            _WALKS,
            moves,
        ),
        picture=arrows(
            {"Lake": {"Hut": 1}, "Hut": {"Lake": lake, "Wood": 1 - lake}, "Wood": {"Hut": 1}}
        ),
        answer={"share of visits": share, say("after {moves} moves", moves): chance},
        wrong={
            (share, share): "The share is right. But this chain never settles: try a few moves.",
            (lake, chance): "The second is right. For the share, count visits to the Hut too.",
        },
        hints=["Where is he after an even number of moves? And after an odd number?"],
        solution=say(
            "Every second move ends at the Hut, so the Lake gets {working} of the visits. After "
            "an {which} number of moves he is {which2} the Hut, so the chance of the Lake is "
            "{chance}.",
            f"1/2 × {lake} = {share}",
            "odd" if moves % 2 else "even",
            "away from" if moves % 2 else "at",
            chance,
        ),
    )


SKILLS = (two_moves_on_a_chain, long_run, visits_or_position)
