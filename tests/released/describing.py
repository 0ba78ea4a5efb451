"""Describe what a release promises, as plain data that a fixture can hold.

python start.py run python tests/released/describing.py FOLDER    freezes today's into a new folder
"""

import argparse
import inspect
import json
import re
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from tableodds import cli
from tableodds_lessons.course.catalogue import NOTEBOOKS, questions_of

SEEDS = (0, 1, 2, 7, 4242, 911033)
MODULES = re.findall(
    r"^## `(.+)`", (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8"), re.MULTILINE
)


def exercise_data(exercise):
    """Return what a mark depends on. Hints and solutions may be reworded, but not recounted."""
    return {
        "question": exercise.question,
        "answer": str(exercise.answer),
        "choices": list(exercise.choices),
        "places": exercise.places,
        "hints": len(exercise.hints),
    }


def lesson_data(name, edition=None):
    content = questions_of(name, edition)
    questions = {}
    for key, question in content.marked().items():
        seeds = SEEDS if callable(question) else SEEDS[:1]
        questions[key] = {str(n): exercise_data(content.exercise(key, n)) for n in seeds}
    guess = content.prediction
    return {
        "prediction": [guess.question, *guess.choices],
        **({"edition": content.edition} if content.edition > 1 else {}),
        "order": list(content.exercises),
        "questions": questions,
        "writing": dict(content.writing),
    }


def parameters(function):
    """Return each parameter as "name kind", or "name kind default"."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:  # such as an exception's, which is Python's own
        return []
    return [
        f"{each.name} {each.kind.name.lower()}"
        + re.sub(r" at 0x\w+", "", f" {each.default!r}") * (each.default is not each.empty)
        for each in found
        if each.name not in ("self", "cls")
    ]


def _is_ours(kind):
    return kind.__module__.startswith("tableodds")


def members(kind):
    """Return a class's own public names. Those of another package's class come with that class."""
    names = {name for base in filter(_is_ours, kind.__mro__) for name in vars(base)}
    names |= set(getattr(kind, "__dataclass_fields__", ()))
    names -= {"scene", "error", "attempt"}  # the manual excepts these
    return sorted(name for name in names if not name.startswith("_"))


def signatures():
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            path, value = f"{module.__name__}:{name}", getattr(module, name)
            found[path] = parameters(value) if callable(value) else None
            for member in members(value) if inspect.isclass(value) else ():
                inner = getattr(value, member, None)
                found[f"{path}.{member}"] = parameters(inner) if callable(inner) else None
    return found


def bases():
    """Return the classes of other packages whose attributes our public classes inherit."""
    found = {}
    for path in signatures():
        if "." not in path.partition(":")[2] and inspect.isclass(kind := resolve_name(path)):
            nearest = next(base for base in kind.__mro__ if not _is_ours(base))
            if nearest.__module__.startswith(("ipywidgets", "anywidget", "builtins")):
                found[path] = f"{nearest.__module__}:{nearest.__name__}"
    return found


def flags(command):
    parser = argparse.ArgumentParser()
    resolve_name(cli.COMMANDS[command][0])(parser)
    return {
        " ".join(action.option_strings) or f"argument {place}": {
            "required": action.required,
            "choices": sorted(map(str, action.choices or ())),
        }
        for place, action in enumerate(
            sorted(parser._actions, key=lambda a: bool(a.option_strings))
        )
    }


if __name__ == "__main__":
    frozen = {
        "answers": {name: lesson_data(name) for name in NOTEBOOKS},
        "signatures": signatures(),
        "bases": bases(),
        "commands": {command: flags(command) for command in cli.COMMANDS},
    }
    for what, data in frozen.items():
        lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in data.items())
        with Path(sys.argv[1], f"{what}.json").open("x", encoding="utf-8") as file:
            file.write("{\n" + ",\n".join(lines) + "\n}\n")
