from fractions import Fraction

from tableodds_lessons import Exercise, Prediction, QuestionSet


def red(rng):
    parts = 5 + int(rng.random() * 4)
    return Exercise(
        question=f"A spinner has {parts} equal parts, and 2 are red. What is the chance of red?",
        answer=Fraction(2, parts),
        hints=["Count all the parts."],
    )


QUESTIONS = QuestionSet(
    prediction=Prediction(question="How many reds in 100 spins?", outcome="About 25 to 40."),
    exercises={"red": red},
)
