"""Lessons as the editor's forms make them."""

from base64 import b64decode, b64encode

from tableodds_classroom.editor.copying import picture_name
from tableodds_lessons.manuscripts.manuscript import (
    Activity,
    Block,
    Choice,
    DraftStep,
    Event,
    Luck,
    Manuscript,
    Mistake,
    Part,
    Question,
    Varying,
)

DOT = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
PICTURE = picture_name(DOT)
SPINNER = Luck("spinner", [Part("red", "3"), Part("blue", "5")])
RED = Question(
    text="A spinner has [[red]] red parts and [[blue]] blue. What is the chance of red?",
    key="red / (red + blue)",
    numbers=[Varying("red", "2", "6"), Varying("blue", "7", "9")],
    mistakes=[Mistake("red/blue", "Compare [[red]] with all the parts.")],
    hints=["There are [[red + blue]] parts."],
    solution="It is [[key]].",
)
FIXED = Question(text="3 parts in 8 are red. What is the chance of blue?", key="5/8")
CHOICE = Question(
    "choices", "Which is likelier?", choices=[Choice("red", reply="Count."), Choice("blue", True)]
)


def lesson_of(*forms, name="spinners-00ff00"):
    """Each form has a step. Its block's id is b1, b2 and so on."""
    blocks = [
        Block(f"b{n}", **{"question" if isinstance(form, Question) else "activity": form})
        for n, form in enumerate(forms, start=1)
    ]
    steps = [DraftStep(f"s{n}", f"Step {n}", "Read this.", [b]) for n, b in enumerate(blocks, 1)]
    return Manuscript("Spinners", steps, name=name, pictures={PICTURE: b64encode(DOT).decode()})


def spinners():
    return lesson_of(
        Question("guess", "Of 80 spins, how many are red?", solution="About 30.", most="80"),
        Activity("throws", SPINNER, tries=3),
        RED,
        Question(
            text="What is the chance of two reds?",
            luck=Luck("spinner", SPINNER.parts, times="2"),
            event=Event("all", ["red"]),
            shows_luck=True,
            picture=PICTURE,
            description="A dot",
        ),
        CHOICE,
        Question("writing", "Why?"),
        Activity("look back"),
        Question(text=FIXED.text, key="5/8", is_ticket=True),
    )
