"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from random import Random

from tableodds import Deck, stone_age
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds.stone_age.play.rules import goods_cards
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

DECK = Deck(goods_cards(stone_age.Rules(players=1)))
WANTED = {"berry", "fish", "pot", "dog"}


def helps(deck: Deck) -> Fraction:
    return deck.draw().chance(lambda card: card in WANTED)


HELPFUL = sum(DECK[kind] for kind in WANTED)
CHANCE = helps(DECK)
SMALL = helps(Deck(["berry", "fish", "tooth", "dog"]))
TOOTH_SEEN = helps(DECK.without(["tooth"]))

PREDICTION = Prediction(
    question="A hundred people each need a berry, a fish and a pot. Each shuffles the 16 cards "
    "and flips one. "
    "About how many of them get a card that helps?",
    between=(0, 100),
    outcome=f"The exact chance is {CHANCE}, or {percent_text(CHANCE)}. So it is usually near "
    f"{int(100 * CHANCE)} or {int(100 * CHANCE) + 1} people, and often a few more or fewer. "
    "Did your reason count cards, or kinds of card?",
)

_NOT_DUE = "It is the same as ever."
EXERCISES: dict[str, Question] = {
    "four cards": Exercise(
        question="There are just four cards: a berry, a fish, a tooth and Guff. Your hut needs a "
        "berry, a fish and a pot. You flip one card. What is the chance that it helps?",
        answer=SMALL,
        wrong={
            "1/2": "A flip helps or it doesn't, but those two are not equally likely. Go through "
            "the four cards one by one, and remember that Guff counts as any good.",
            "1/4": "That is the chance of one particular card. More than one card helps.",
            3: "Three cards help. Now say that as a share of all the cards.",
        },
        hints=["Which of the four would you keep?", "Put the helpful cards over all the cards."],
        solution=f"The berry, the fish and Guff help. That is 3 cards out of 4, or {SMALL}.",
    ),
    "count": Exercise(
        question=f"Now take all {DECK.size} cards. Your hut needs a berry, a fish and a pot. "
        "How many of the cards would help?",
        answer=HELPFUL,
        wrong={
            3: "Your hut needs three kinds of card. But each kind has several copies.",
            len(WANTED): "Four kinds help. Count the cards, though: each good has three copies.",
            HELPFUL - DECK["dog"]: "You have counted all the goods. Who else helps?",
            DECK.size - HELPFUL: "That is how many cards do not help.",
        },
        hints=["Use the Copies column of the table.", "Add the berries, fish, pots and Guff."],
        solution=f"3 berries + 3 fish + 3 pots + Guff make {HELPFUL} cards.",
    ),
    "chance": Exercise(
        question=f"You shuffle all {DECK.size} cards and flip one. What is the chance "
        "that it helps?",
        answer=CHANCE,
        wrong={
            "1/2": "Helping and not helping are two results, but more cards lead to one of them.",
            Fraction(len(WANTED), len(DECK)): "You counted kinds: 4 of the 6. But there are three "
            "berries and only one Guff, so the kinds are not equally likely. The cards are.",
            Fraction(HELPFUL - 1, DECK.size): "Nearly. Guff helps too.",
            Fraction(DECK.size - HELPFUL, HELPFUL): "That compares two parts of the deck. "
            "A chance compares one part with the whole.",
            1 - CHANCE: "That is the chance that it does not help.",
        },
        hints=["Every card is equally likely.", f"Put your last answer over {DECK.size}."],
        solution=f"{HELPFUL} of the {DECK.size} equally likely cards help: "
        f"{HELPFUL}/{DECK.size} = {CHANCE}.",
    ),
    "no help": Exercise(
        question="What is the chance that the flip does not help?",
        answer=1 - CHANCE,
        wrong={
            CHANCE: "That is the chance that it does help. What is left over?",
            Fraction(len(DECK) - len(WANTED), len(DECK)): "Count cards, not kinds.",
        },
        hints=["Count the arrowheads and the teeth.", "Or: the two chances add up to 1."],
        solution=f"Every card either helps or does not, so it is 1 − {CHANCE} = {1 - CHANCE}.",
    ),
    "top card": Exercise(
        question="In a real game you can see the stack's top card. Say it is a tooth. "
        "What is the chance now that your first flip helps?",
        answer=TOOTH_SEEN,
        wrong={
            CHANCE: "That was before you saw the tooth. Can that very card be in the circle?",
            helps(DECK.without(["berry"])): "You took away a helpful card. A tooth is not one.",
        },
        hints=["How many cards have you not seen?", "How many of those help?"],
        solution=f"{DECK.size - 1} cards are unseen, and all {HELPFUL} helpful cards are among "
        f"them: {HELPFUL}/{DECK.size - 1} = {TOOTH_SEEN}.",
    ),
    "eighty games": Exercise(
        question="Your class starts 80 games. In about how many should the first flip help?",
        answer=int(80 * CHANCE),
        wrong={
            40: "That would be right for a coin. Our chance is more than a half.",
            80: "Likely does not mean certain. Some first flips will miss.",
            int(80 * (1 - CHANCE)): "That is about how many will miss.",
        },
        hints=[f"Find {CHANCE} of 80.", "Divide 80 by 8 first."],
        solution=f"{CHANCE} of 80 is {80 * CHANCE}. A real class will often be a few away.",
    ),
    "three misses": Exercise(
        question="Your first flip has missed in three games running. You shuffle for a fourth. "
        "What is the chance that its first flip helps?",
        choices=[
            "Higher than usual: a hit is due.",
            _NOT_DUE,
            "Lower than usual: today is unlucky.",
        ],
        answer=_NOT_DUE,
        wrong={
            "Higher than usual: a hit is due.": "How would the shuffled cards know what happened "
            "in the last game?",
            "Lower than usual: today is unlucky.": "Runs of misses happen by chance. Are any "
            "helpful cards missing from the deck?",
        },
        hints=["Count the helpful cards in the new deck."],
        solution=f"The same cards are shuffled afresh, so the chance is {CHANCE} again.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    pots, teeth = pick(range(2, 6), rng), pick((7, 8, 9), rng)
    deck = Deck({"pot": pots, "tooth": teeth, "dog": 1})
    return Exercise(
        question=f"A deck has {pots} pots, {teeth} teeth and Guff. You need a pot, and Guff counts "
        "as one. You flip one card. What is the chance that it helps?",
        answer=helps(deck),
        wrong={
            "2/3": "They counted kinds, not cards.",
            Fraction(pots, deck.size): "They left Guff out.",
        },
        solution=f"{pots + 1} of the {deck.size} equally likely cards help: "
        f"{pots + 1}/{deck.size}.",
    )


TICKET = _ticket

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
