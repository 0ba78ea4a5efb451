"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction

from tableodds import Chain, Deck, lambs
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULES = lambs.Rules(players=4, names="young")
EVENTS = [event.name for event in RULES.events]


def weight(source: str, target: str, rules: lambs.Rules = RULES) -> Fraction:
    return Fraction(lambs.deck_graph(rules)[source][target]["exact"])


WINTER_CARDS = sum(card.copies for card in RULES.cards if card.colour == "Winter")
BEST_FED = max(EVENTS, key=lambda event: weight("Winter", event))
NO_EXPLORERS = weight("Winter", "Contest", RULES.with_card("Explorer", copies=0))
FEEDS_ITSELF_MOST = max(EVENTS, key=lambda event: weight(event, event))
WALK = Chain.from_edges(lambs.deck_graph(RULES).edges(data="exact"), normalise=True)

PREDICTION = Prediction(
    question="You collect only cards of Winter's colour. Which event will you be best "
    "prepared for?",
    choices=EVENTS,
    outcome=f"{BEST_FED}. Winter's cards have a mean Strength of {weight('Winter', BEST_FED)}, and "
    f"a mean Food of only {weight('Winter', 'Winter')}. A card's colour says what it brings "
    "nearer, not what it is good for.",
)

EXERCISES: dict[str, Question] = {
    "a knight": Exercise(
        question="You draw one of the cards of Winter's colour. What is the chance that "
        "it is a Knight?",
        answer=Fraction(RULES.card("Knight").copies, WINTER_CARDS),
        wrong={
            "1/3": "There are three kinds, but they have different numbers of copies.",
            lambs.deck(RULES).draw()["Knight"]: "That is out of the whole deck. Count only "
            "Winter's cards.",
        },
        hints=["Add up the copies of Winter's three kinds."],
        solution=f"6 of Winter's {WINTER_CARDS} cards are Knights: {Fraction(6, WINTER_CARDS)}.",
    ),
    "mean strength": Exercise(
        question="What is the mean Strength of a card of Winter's colour?",
        answer=weight("Winter", "Contest"),
        wrong={
            2: "That is the mean of 3, 2 and 1. But there are more Knights than Explorers, so "
            "Knights must count more.",
            weight("Winter", "Contest")
            * WINTER_CARDS: "That is the total. Share it among the cards.",
        },
        hints=[
            "Multiply each kind's Strength by its copies.",
            "Add those, and divide by the cards.",
        ],
        solution=f"(6 × 3 + 5 × 2 + 3 × 1) ÷ {WINTER_CARDS} = {weight('Winter', 'Contest')}.",
    ),
    "mean food": Exercise(
        question="What is the mean Food of a card of Winter's colour?",
        answer=weight("Winter", "Winter"),
        wrong={
            "2/3": "You took each kind once. Count every copy.",
            2: "That is the Rangers alone. Cards with no Food count in the mean too.",
        },
        hints=["Only the Rangers have Food, but all of Winter's cards share it."],
        solution=f"5 × 2 ÷ {WINTER_CARDS} = {weight('Winter', 'Winter')}.",
    ),
    "direction": Exercise(
        question="Read the graph. What is the weight of the arrow from Contest to Party?",
        answer=weight("Contest", "Party"),
        wrong={weight("Party", "Contest"): "That arrow goes the other way, from Party to Contest."},
        hints=["In the table, find Contest's row and Party's column."],
        solution=f"Contest's cards have a mean Fun of {weight('Contest', 'Party')}.",
    ),
    "itself": Exercise(
        question="Which event feeds itself most?",
        choices=EVENTS,
        answer=FEEDS_ITSELF_MOST,
        wrong={
            event: f"Its loop has weight {weight(event, event)}. Another loop is heavier."
            for event in EVENTS
            if event != FEEDS_ITSELF_MOST
        },
        hints=["Compare the four loops, or the diagonal of the table."],
        solution=f"{FEEDS_ITSELF_MOST}'s loop has weight "
        f"{weight(FEEDS_ITSELF_MOST, FEEDS_ITSELF_MOST)}.",
    ),
    "remove": Exercise(
        question="Take the three Explorers out of the deck. What is the weight of the arrow from "
        "Winter to Contest now?",
        answer=NO_EXPLORERS,
        wrong={
            2: "You took their Strength away, but you still divided by all 14 cards.",
            "5/2": "There are more Knights than Rangers, so it is not halfway between 3 and 2.",
            weight("Winter", "Contest"): "That was with the Explorers.",
        },
        hints=["How many of Winter's cards are left?", "What is their total Strength?"],
        solution=f"(6 × 3 + 5 × 2) ÷ 11 = {NO_EXPLORERS}. Removing weak cards raises the mean.",
    ),
    "a chain": Exercise(
        question="A walker leaves Winter along one arrow, with chances in proportion to the "
        "weights. What is the chance that it goes to the Contest?",
        answer=WALK.matrix()["Winter"]["Contest"],
        wrong={
            weight("Winter", "Contest"): "That is the weight. A chance cannot be more than 1.",
            "1/3": "Three arrows leave Winter, but the heavy one is more likely.",
            "31/37": "The loop back to Winter is an arrow too.",
        },
        hints=[
            "In fourteenths, Winter's weights are 0, 10, 6 and 31.",
            "What share of them is 31?",
        ],
        solution=f"31 ÷ (10 + 6 + 31) = {WALK.matrix()['Winter']['Contest']}.",
    ),
}

TICKET = Exercise(
    question="A new colour has 2 cards with Fun 5, and 6 cards with Fun 1. "
    "What is the weight of its arrow to the Party?",
    answer=Deck({5: 2, 1: 6}).draw().mean,
    wrong={3: "They took each kind once.", 16: "They gave the total."},
    solution="(2 × 5 + 6 × 1) ÷ 8 = 2.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
