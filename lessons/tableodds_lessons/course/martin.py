"""What does Martin change in the village? Comparing two sets of rules."""

from fractions import Fraction

from tableodds import Deck, Distribution, village
from tableodds.village.rules import CARDS, POST, SITE, TOKENS
from tableodds_lessons.content import Note
from tableodds_lessons.exercise import Exercise, Prediction

RULES = village.Rules(players=2, martin=True)


def next_space(space: str) -> Distribution[str]:
    return Distribution.uniform(RULES.destination(space, token) for token in TOKENS)


_SHORTER = "It gets a little shorter: by less than a quarter."
PREDICTION = Prediction(
    question="Martin gives rides, and a wasted visit to the site gives a card. "
    "What happens to the length of a game?",
    choices=["It gets longer.", "It stays the same.", _SHORTER, "It gets much shorter: by half."],
    outcome=f"{_SHORTER} Random players gain most, because they waste the most visits to the site.",
)

_CHANGED, _UNCLEAR = "The game is shorter with Martin.", "These games do not show a change."
EXERCISES = {
    "meet": Exercise(
        question="You are on the construction site, and Martin is on the trading post, 7 spaces "
        "ahead. All 14 tokens are unseen. What is the chance that your token takes you to him?",
        answer=next_space(SITE)[POST],
        wrong={
            "1/8": "The eight spaces are not equally likely. Count tokens.",
            "1/7": "Is there a token that says 7?",
        },
        hints=["The tokens are the numbers 1 to 6, and one picture of each space."],
        solution=f"Only the trading post's picture does: {next_space(SITE)[POST]}.",
    ),
    "meet again": Exercise(
        question="Now you are on the berry, 4 spaces behind him, and all 14 tokens are face down "
        "and unseen. What is the chance?",
        answer=next_space("berry")[POST],
        wrong={"1/14": "A number can take you there too.", "1/8": "Count tokens, not spaces."},
        hints=["Which picture works? Which number?"],
        solution=f"His space's picture, and the 4: 2/14 = {next_space('berry')[POST]}.",
    ),
    "top card": Exercise(
        question="You lack only a fish. The deck has all 21 cards: four of each good, and Guff. "
        "What is the chance that the top card completes your hut?",
        answer=Deck(CARDS).count(["fish", "dog"], drawn=1)[1],
        wrong={
            "4/21": "Guff counts too.",
            "1/3": "Count cards, not kinds.",
            "1/4": "This deck has 21 cards, not 16.",
        },
        hints=["Which cards would do?"],
        solution="Four fish and Guff are 5 of the 21 cards: 5/21.",
    ),
    "percent": Exercise(
        question="Suppose that a change takes a game from 70 turns to 56. What share of its "
        "length is saved?",
        answer=Fraction(70 - 56, 70),
        wrong={
            "1/4": "Compare the 14 turns with the length before the change.",
            "4/5": "That is the share that is left.",
            "14/100": "14 turns are saved, but out of 70.",
        },
        hints=["How many turns are saved?", "Put that over the old length."],
        solution="14/70 = 1/5.",
    ),
    "length": Exercise(
        question="Suppose that the change in length is −1.5 turns, with an interval from −1.9 to "
        "−1.1. What can you say?",
        choices=[_CHANGED, "Every game is shorter with Martin.", _UNCLEAR],
        answer=_CHANGED,
        wrong={
            "Every game is shorter with Martin.": "The interval is about the mean. Single games "
            "vary much more.",
            _UNCLEAR: "Is 0 inside the interval?",
        },
        hints=["No change would be 0."],
        solution="The whole interval is below 0, so the mean length really is shorter.",
    ),
    "edge": Exercise(
        question="Suppose that the change in the first player's wins is +3%, with an interval from "
        "−8% to +14%. What can you say?",
        choices=["Martin helps the first player.", "Martin makes no difference to it.", _UNCLEAR],
        answer=_UNCLEAR,
        wrong={
            "Martin helps the first player.": "The interval includes 0, and falls too.",
            "Martin makes no difference to it.": "A change of +10% fits these games as well as "
            "0 does.",
        },
        hints=["Which changes fit?"],
        solution="The interval is too wide to say. Play more games before you decide.",
    ),
}

TICKET = Exercise(
    question="Rule A gives a mean of 40 turns and rule B of 38. The difference has a margin of 3 "
    "turns. Which is the best report?",
    choices=["B is quicker.", "They are equally quick.", "We need more games."],
    answer="We need more games.",
    wrong={
        "B is quicker.": "They ignored the margin.",
        "They are equally quick.": "They took no evidence for no effect.",
    },
    solution="The interval runs from 5 turns quicker to 1 slower, so it includes 0.",
)

NOTE = Note(
    title="What does Martin change in the village?",
    idea="comparing two sets of rules",
    goal="Students compare two sets of rules fairly, and read the interval of a difference.",
    needs="Percentages. Lesson 9's intervals help.",
    standards=("HSS-MD.B.5", "HSS-MD.B.7", "HSS-MD.A.4"),
    minutes=(4, 13, 8, 12, 8),
    when_late="Skip questions 2 and 4.",
    extension="Change the order of the spaces. Does it change the mean wait for the site?",
    materials="One computer for each pair. The board game's rules are reported by reviews, and "
    "Martin's are printed. For a demonstration, type seed 1 on the board.",
    no_computer="If you own both boxes, half the class plays with Martin and half without. Pool "
    "the lengths. The questions need no computer.",
    ask=(
        (
            ("Could Martin make a game longer?", "Hardly: both of his rules only give you more."),
            ("Who gains more, good players or poor ones?", "Leave it open."),
        ),
        (
            ("How often did you meet him?", "Only now and then."),
            ("Could one game each way settle it?", "No. Games vary by more than the change."),
        ),
        (
            ("What do we keep the same?", "The players and every other rule."),
            ("Which rows show a clear change?", "Those whose interval leaves out 0."),
        ),
        (
            ("Why does where you stand matter?", "A number reaches only six spaces ahead."),
            (
                "Why use a share, not turns, to compare?",
                "Long and short games can then be compared.",
            ),
        ),
        (
            ("Does memory still matter with Martin?", "Yes. It still wins almost every game."),
            ("Six rows, each 95% sure: what is the risk?", "One may mislead by chance."),
        ),
    ),
)
