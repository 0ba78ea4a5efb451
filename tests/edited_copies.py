"""Lesson 1, as a teacher might change it in Jupyter."""

import json
from pathlib import Path

from tableodds_lessons.course.catalogue import folder_of

START = 'lesson = start("one_flip", edition=2)'
SPINNER = r"""from tableodds_lessons import Exercise
spin = Exercise(
    question=r"A spinner costs $2 and pays $3. If $P(\text{red}) = \frac{3}{8}$, what is $P(R')$?",
    answer="5/8",
    wrong={"3/8": r"That is $P(R)$ itself."},
    hints=[r"Use $1 - \frac{3}{8}$."],
    solution=r"$$1 - \frac{3}{8} = \frac{5}{8}$$",
)
lesson = start("one_flip", edition=2, own_name="spins", questions={"no help": spin})"""


def edited_copy(name, start=START, without=None):
    notebook = json.loads(folder_of("one_flip").notebook.read_bytes())
    cells = [each | {"source": "".join(each["source"])} for each in notebook["cells"]]
    notebook["cells"] = [
        each | {"source": each["source"].replace(START, start)}
        for each in cells
        if each["source"] != without
    ]
    (path := Path(name)).write_text(json.dumps(notebook), "utf-8")
    return path
