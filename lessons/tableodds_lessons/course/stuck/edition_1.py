"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from math import comb

from tableodds import Deck, stone_age
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

TWO, ALL_CARDS = stone_age.Rules(players=2), stone_age.Rules(players=2, copies=4)
SMALL = Deck({"useful": 2, "useless": 4})
OUTSIDE = TWO.cards - TWO.circle
SOLO_STUCK = 1 - stone_age.hut_wait(TWO).chance


def needed_outside(rules: stone_age.Rules, goods_held: int) -> int:
    """Return the fewest cards outside the circle when one player has nothing to find in it."""
    return goods_held + (3 - goods_held) * rules.copies + rules.dogs


TWO_STUCK = needed_outside(TWO, 2) + 2

PREDICTION = Prediction(
    question="The rulebook takes five cards out for two players, leaving 16. "
    "How often does a two-player game then get stuck?",
    choices=[
        "More often than with all 21.",
        "About as often.",
        "Less often, but sometimes.",
        "Never.",
    ],
    outcome=f"Never. Two stuck players need {TWO_STUCK} cards outside the circle, and there is "
    "room "
    f"for only {OUTSIDE}. With 21 cards there is room for {ALL_CARDS.cards - ALL_CARDS.circle}.",
)

_PROOF = "No: it could be too rare to have come up."
EXERCISES: dict[str, Question] = {
    "circles": Exercise(
        question="A tiny game has 6 different cards, and 3 of them are dealt into the circle. "
        "How many different sets of 3 are there?",
        answer=len(Deck(range(6)).hands(3)),
        wrong={
            6 * 5 * 4: "That counts each set once for every order. Three cards have 6 orders.",
            18: "6 × 3 does not count sets. Choose one card, then another, then another.",
            6**3: "A card cannot be dealt twice.",
        },
        hints=[
            "There are 6 × 5 × 4 ways to deal three cards in order.",
            "How many orders give one set?",
        ],
        solution=f"6 × 5 × 4 ÷ (3 × 2 × 1) = {comb(6, 3)}.",
    ),
    "tiny stuck": Exercise(
        question="Only 2 of those 6 cards are useful. What is the chance that the circle has "
        "neither?",
        answer=SMALL.count("useful", drawn=3)[0],
        wrong={
            Fraction(4, 6) ** 3: "That puts each card back. A dealt card is gone.",
            1
            - SMALL.count("useful", drawn=3)[0]: "That is the chance of at least one useful card.",
            Fraction(1, comb(6, 3)): "More than one set has only useless cards.",
        },
        hints=["How many sets of 3 can you make from the 4 useless cards?"],
        solution=f"{comb(4, 3)} of the {comb(6, 3)} sets are all useless: "
        f"{SMALL.count('useful', drawn=3)[0]}.",
    ),
    "room": Exercise(
        question="Now the real game, with 16 cards. The circle always has 9. How many cards are "
        "outside it, in the stack and the hands together?",
        answer=OUTSIDE,
        wrong={12: "That is with all 21 cards.", 9: "That is the circle itself."},
        hints=["Taking a card moves one from the stack into the circle. Does the total change?"],
        solution=f"16 − 9 = {OUTSIDE}, all through the game.",
    ),
    "one good": Exercise(
        question="You hold one good and need two more, and nothing in the circle helps you. At "
        "least how many cards must be outside the circle? Each good has 3 copies.",
        answer=needed_outside(TWO, 1),
        wrong={
            7: "Count your own card, both missing goods, and Guff.",
            6: "Those are the goods that you need. Where are Guff and the card in your hand?",
            4: "Every copy of a missing good must be outside, not just one.",
        },
        hints=["List them: your card, each copy of each missing good, and one more."],
        solution=f"1 + 3 + 3 + Guff = {needed_outside(TWO, 1)}. They do not fit, so that never "
        "happens.",
    ),
    "two goods": Exercise(
        question="You hold two goods, and nothing in the circle helps you. At least how many cards "
        "must be outside it?",
        answer=needed_outside(TWO, 2),
        wrong={
            5: "Guff would help you, so he must be outside too.",
            4: "The two in your hand are outside too.",
        },
        hints=["Your two cards, every copy of the last good, and Guff."],
        solution=f"2 + 3 + Guff = {needed_outside(TWO, 2)}. They fit, so a solo game can get "
        "stuck.",
    ),
    "two players": Exercise(
        question="Two players each hold two goods, and both need a pot. Nothing in the circle "
        "helps either. At least how many cards must be outside it?",
        answer=TWO_STUCK,
        wrong={
            2 * needed_outside(TWO, 2): "They are waiting for the same pots and the same Guff. "
            "Count those once.",
            needed_outside(TWO, 2): "The second player's two cards are outside too.",
            7: "Remember Guff.",
        },
        hints=["Four cards are held. What else must be outside?"],
        solution=f"Only {OUTSIDE} fit, but 4 held + 3 pots + Guff = {TWO_STUCK}.",
    ),
    "proof": Exercise(
        question="A million simulated games never got stuck. Does that alone prove that none can?",
        choices=["Yes: a million is plenty.", _PROOF, "No: simulations tell you nothing."],
        answer=_PROOF,
        wrong={
            "Yes: a million is plenty.": "What would you see if the chance were one in a billion?",
            "No: simulations tell you nothing.": "It does tell you that the chance is very small.",
        },
        hints=["Think of a lottery ticket."],
        solution="A simulation shows that something is rare. It takes an argument to show that "
        "it is impossible.",
    ),
}

TICKET = Exercise(
    question="With 16 cards, you play alone and make the circle larger. What is the smallest "
    "circle "
    "with which you can never get stuck?",
    answer=TWO.cards - needed_outside(TWO, 2) + 1,
    wrong={
        10: "They forgot that six cards just fit outside a circle of 10.",
        9: "They used the two-player result.",
    },
    solution="Being stuck needs 6 cards outside, and only 5 are outside a circle of 11.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
