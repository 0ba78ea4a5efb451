"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import pick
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
    asked = f"He starts at the {start}. What is the chance that he is at the {end} after two moves?"
    wrong = {a * b: "That is one path. There is another way to get there." for a, b in paths}
    wrong[rows[start][end]] = "That is after one move."
    written, chance = " + ".join(f"{a} × {b}" for a, b in paths), _added(paths)
    solution = f"He goes by the Hut or by the Lake: {written} = {chance}."
    if level == EASIER:
        a, b = rows[start][middle], rows[middle][end]
        asked = (
            f"He starts at the {start}. What is the chance of the path {start} → {middle} → {end}?"
        )
        wrong = {a + b: "You added. Both moves must happen.", a: "That is the first move alone."}
        chance, solution = a * b, f"Multiply along the path: {a} × {b} = {a * b}."
    if level == HARDER:
        after = {place: (rows["Hut"][place] + rows["Lake"][place]) / 2 for place in rows}
        paths = [(after[via], rows[via][end]) for via in rows]
        asked = (
            "A fair coin decides where he starts. What is the chance that he is at the "
            f"{end} after two moves?"
        )
        wrong = {after[end]: "That is after one move.", Fraction(1, 2): "That is at the start."}
        written, chance = " + ".join(f"{a} × {b}" for a, b in paths), _added(paths)
        solution = (
            f"After one move he is at the Hut with chance 1/2 × {rows['Hut']['Hut']} + 1/2 × "
            f"{rows['Lake']['Hut']} = {after['Hut']}, and at the Lake with chance "
            f"{after['Lake']}. One more move gives {written} = {chance}."
        )
    if chance.denominator > 200:
        return None
    return Exercise(
        question=f"{_WALKS} {asked}",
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
        asked = (
            "In the long run a share x of his visits are to the Hut. One more move leaves that "
            f"share as it is, so {equation}. Find x."
        )
    return Exercise(
        question=f"{_WALKS} {asked}",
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
        solution=f"The Hut's share x obeys {equation}. So {out + back} × x = {back}, and x is "
        f"{back} ÷ ({out + back}) = {share}.",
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
        question=f"{_WALKS} In the long run, what share of his visits are to each place?",
        picture=arrows(rows),
        answer=shares,
        wrong={(Fraction(1, 3),) * 3: "Try one move from equal shares. Do they stay equal?"},
        hints=[
            "Call the shares h, l and w. Write what flows into the Hut, and into the Wood.",
            "Write l and w in terms of h. The three add up to 1.",
        ],
        solution=f"Call the shares h, l and w. At the Hut, h = {rows['Hut']['Hut']} × h + "
        f"{rows['Lake']['Hut']} × l, so l = {lake} × h. At the Wood, w = {rows['Lake']['Wood']} × "
        f"l + {rows['Wood']['Wood']} × w, so w = {wood} × h. They add up to 1, so {whole} × h = 1. "
        f"The shares are {either(shares.values(), 'and')}.",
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
    told, why = "Every move takes him 1 card on.", f"Every {size} moves bring him back to card 1."
    if level == ALIKE:
        told = f"Each move takes him {either(steps)} cards on, with equal chances."
        why = f"Every step is 1 more than a multiple of {period}, so his cards come round in turn."
    return Exercise(
        question=f"Martin starts on card 1 of a circle of {size} cards. {told} In the long run, "
        f"what share of his visits are to card {card}? And what is the probability that he is on "
        f"card {card} after exactly {moves} moves?",
        picture=pictures.circle(size),
        answer={"share of visits": share, f"after {moves} moves": chance},
        wrong={(share, share): "The share is right. But can he be on any card after that move?"},
        hints=["List where he can be after 1, 2, 3 and 4 moves. Look for a pattern."],
        solution=f"No card is special, so each gets {share} of the visits. {why} After {moves} "
        f"moves he is on card {either(reached)}{', with equal chances' if ways > 1 else ''}. "
        "So the "
        f"chance of card {card} is {chance}.",
    )


def _out_and_back(rng: Random) -> Exercise:
    lake, moves = a_chance(rng), between(20, 99, rng)
    share, chance = lake / 2, lake * (moves % 2)
    return Exercise(
        question=f"{_WALKS} He starts at the Hut. In the long run, what share of his visits are "
        f"to the Lake? And what is the probability that he is at the Lake after exactly {moves} "
        "moves?",
        picture=arrows(
            {"Lake": {"Hut": 1}, "Hut": {"Lake": lake, "Wood": 1 - lake}, "Wood": {"Hut": 1}}
        ),
        answer={"share of visits": share, f"after {moves} moves": chance},
        wrong={
            (share, share): "The share is right. But this chain never settles: try a few moves.",
            (lake, chance): "The second is right. For the share, count visits to the Hut too.",
        },
        hints=["Where is he after an even number of moves? And after an odd number?"],
        solution=f"Every second move ends at the Hut, so the Lake gets 1/2 × {lake} = {share} of "
        f"the visits. After an {'odd' if moves % 2 else 'even'} number of moves he is "
        f"{'away from' if moves % 2 else 'at'} the Hut, so the chance of the Lake is {chance}.",
    )


SKILLS = (two_moves_on_a_chain, long_run, visits_or_position)
