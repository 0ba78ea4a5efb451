"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, stone_age
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds.stone_age.play.rules import goods_cards
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.one_flip import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

DECK = Deck(goods_cards(stone_age.Rules(players=1)))
HUT, WANTED = ("berry", "fish", "pot"), {"berry", "fish", "pot", "dog"}
TABLE = pictures.beside(pictures.hut(HUT), pictures.cards(DECK))


def helps(deck: Deck) -> Fraction:
    return deck.draw().chance(lambda card: card in WANTED)


CHANCE, FOUR = helps(DECK), Deck(["berry", "fish", "tooth", "dog"])
_NAMED = DECK.map(lambda card: "Guff" if card == "dog" else card)

PREDICTION = Prediction(
    question="A hundred people each flip one of these cards. About how many get a card that helps?",
    picture=TABLE,
    between=(0, 100),
    outcome=say(
        "The chance is {chance}, or {chance2}. So it is usually near {int} or {number} people, "
        "and often a few more or fewer. Did your reason count cards, or kinds of card?",
        CHANCE,
        percent_text(CHANCE),
        int(100 * CHANCE),
        int(100 * CHANCE) + 1,
    ),
)


def _forecast(rng: Random) -> Exercise:
    games = pick((40, 48, 56, 64, 72, 80), rng)
    return Exercise(
        question=say(
            "A class shuffles the 16 cards and flips one, {games} times. About how many of the "
            "flips should help your hut?",
            games,
        ),
        picture=TABLE,
        answer=int(games * CHANCE),
        wrong={
            games // 2: "That would be right for a coin. More than half of the cards help.",
            games: "Likely does not mean certain. Some flips will miss.",
            int(games * (1 - CHANCE)): "That is about how many will miss.",
        },
        hints=[
            "What is the chance that one flip helps?",
            say("Take that fraction of {games}.", games),
        ],
        solution=say(
            "A real class will often be a few away from {working}.",
            f"{games} × {CHANCE} = {games * CHANCE}",
        ),
        more=practice.expected_count,
    )


_DUE, _SAME, _COLD = "Higher: a hit is due.", "The same as ever.", "Lower: today is unlucky."
EXERCISES: dict[str, Question] = {
    "four cards": Exercise(
        question="These four cards are shuffled, and you flip one. What is the chance that it "
        "helps the hut? Guff counts as any good.",
        picture=pictures.beside(pictures.hut(HUT), pictures.cards(FOUR, most=2)),
        answer=helps(FOUR),
        wrong={
            "1/2": "Go through the cards one by one. Would you keep the berry? The fish? The "
            "tooth? Guff?",
            "1/4": "That is the chance of one card. More than one card helps.",
            3: "Three cards help. Three out of how many? Type it as a fraction, with a / sign.",
        },
        hints=[
            "How many of the four would you keep?",
            "Write that number, then /, then the number of all the cards.",
        ],
        solution=say(
            "The berry, the fish and Guff help. That is 3 cards out of 4, or {helps}.", helps(FOUR)
        ),
        more=practice.chance_by_counting,
    ),
    "chance": Exercise(
        question="You flip one of the 16 cards. What is the chance of a berry, a fish, a pot or "
        "Guff?",
        answer=TreeWidget(
            TreePuzzle(_NAMED, 1, event=lambda path: path[0] in (*HUT, "Guff"), filled=True)
        ),
        hints=["Four kinds of card help.", "Add the tops of their fractions, and keep the bottom."],
        solution=say(
            "3 berries, 3 fish, 3 pots and Guff are 10 of the 16 cards: {chance}.", CHANCE
        ),
    ),
    "no help": Exercise(
        question="You flip one of these cards. What is the probability that it does not help the "
        "hut?",
        picture=TABLE,
        answer=1 - CHANCE,
        wrong={
            CHANCE: "That is the chance that it does help. What is left over?",
            "1/3": "That is two kinds out of six. Count cards, not kinds.",
            "1/2": "Helping and not helping are two results, but more cards lead to one of them.",
            "3/5": "That compares two parts of the deck. A chance compares one part with the "
            "whole.",
            "7/16": "Guff does help.",
            6: "Six cards do not help. Six out of how many?",
        },
        hints=["Count the arrowheads and the teeth.", "Put that over all the cards."],
        solution=say(
            "6 of the 16 cards are no use. Or take the chance of help from 1: {working}.",
            f"1 − {CHANCE} = {1 - CHANCE}",
        ),
        more=practice.chance_of_not,
    ),
    "top card": Exercise(
        question="The top card is a tooth, so these are the cards that you have not seen. What "
        "is the probability now that a flip helps?",
        picture=pictures.beside(pictures.hut(HUT), pictures.cards(DECK.without(["tooth"]))),
        answer=helps(DECK.without(["tooth"])),
        wrong={
            CHANCE: "That was before you saw the tooth. How many cards are there now?",
            helps(DECK.without(["berry"])): "You left out a helpful card. Did you count Guff?",
        },
        hints=["How many cards are in the picture?", "How many of those help?"],
        solution=say(
            "All 10 helpful cards are among the 15 that are left: 10/15, or {helps}.",
            helps(DECK.without(["tooth"])),
        ),
        more=practice.chance_by_counting,
    ),
    "forecast": _forecast,
    "three misses": Exercise(
        question="You have missed three times running. All 16 cards are shuffled again. What is "
        "the probability that your next flip helps?",
        choices=[_DUE, _SAME, _COLD],
        answer=_SAME,
        wrong={
            _DUE: "How would the shuffled cards know what happened before?",
            _COLD: "Runs of misses happen by chance. Are any helpful cards missing from the deck?",
        },
        hints=["Count the helpful cards in the shuffled deck."],
        solution="They are the same cards, shuffled afresh. Cards have no memory.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    pots, teeth = pick(range(2, 6), rng), pick((7, 8, 9), rng)
    deck = Deck({"pot": pots, "tooth": teeth, "dog": 1})
    return Exercise(
        question=say(
            "A deck has {pots} pots, {teeth} teeth and Guff. You need a pot, and Guff counts as "
            "one. You flip one card. What is the probability that it helps?",
            pots,
            teeth,
        ),
        picture=pictures.cards(deck),
        answer=helps(deck),
        wrong={
            "2/3": "They counted kinds, not cards.",
            "1/2": "They took “helps or does not” to be fifty-fifty.",
            Fraction(pots, deck.size): "They left Guff out.",
        },
        solution=say(
            "{number} of the {size} equally likely cards help: {fraction}.",
            pots + 1,
            deck.size,
            f"{pots + 1}/{deck.size}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
