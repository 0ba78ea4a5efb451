"""Explain an exception in one sentence for a beginner. Backticks mark code."""

import builtins
import re
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType
from typing import NamedTuple

from tableodds.words import capital, say
from tableodds_lessons.questions.python_running import FILE, OutOfBudget, WantsKeyboard, sendable
from tableodds_lessons.questions.python_slips import misspelling
from tableodds_lessons.questions.python_values import shown

_LONGEST_MESSAGE = 200
_TOO_DEEP = "the function keeps calling itself, so it was stopped."
_TOO_LONG = "this ran for too long and was stopped, so check that it can end."
_IMPORTS = {
    **{module: say("import {module}", module) for module in ("math", "random")},
    **{
        name: say("from math import {name}", name) for name in ("sqrt", "comb", "factorial", "prod")
    },
    "Fraction": "from fractions import Fraction",
}
_TYPES = {
    "int": "a whole number",
    "float": "a decimal",
    "Fraction": "a fraction",
    "str": "text",
    "list": "a list",
    "tuple": "a tuple",
    "dict": "a dictionary",
    "set": "a set",
    "bool": "True or False",
    "NoneType": "`None` (no value)",
    "function": "a function",
    "builtin_function_or_method": "a function",
}
# The first that fits counts. {name} is a group of the pattern, and {a} and {b} are types.
_SENTENCES: list[tuple[type[BaseException], str, str]] = [
    (
        IndentationError,
        "expected an indented",
        "after a line that ends in `:`, the next line of code must start four spaces further in.",
    ),
    (
        IndentationError,
        "",
        "the spaces at the start of this line do not line up with the lines around it.",
    ),
    (
        SyntaxError,
        "expected ':'",
        "Python expected a colon `:` here, as at the end of every `if`, `else`, `for` and `def` "
        "line.",
    ),
    (
        SyntaxError,
        "invalid syntax. Maybe you meant '=='",
        "use `==` to ask whether two things are equal, since one `=` gives a name its value.",
    ),
    (
        SyntaxError,
        "cannot assign",
        "only a name can go on the left of `=`, and `==` asks whether two things are equal.",
    ),
    (
        SyntaxError,
        "'(?P<name>.)' was never closed",
        "the bracket `{name}` is opened and never closed.",
    ),
    (
        SyntaxError,
        "unmatched|does not match",
        "a closing bracket has no opening bracket to match it.",
    ),
    (SyntaxError, "unterminated", "some text starts with a quote mark and has none at its end."),
    (
        SyntaxError,
        "'return' outside",
        "`return` must be inside the function, so start this line with four spaces.",
    ),
    (
        SyntaxError,
        "invalid character '(?P<name>[×÷√²≤≥≠])'",
        "Python does not know `{name}`, and writes maths with `*`, `/`, `**`, `<=`, `>=` and `!=`.",
    ),
    (
        SyntaxError,
        "invalid character '(?P<name>.)'",
        "Python does not know the character `{name}`.",
    ),
    (SyntaxError, "call to 'print'", "`print` needs brackets, as in `print(total)`."),
    (SyntaxError, "decimal literal", "a number touches a letter, so you may have left out a `*`."),
    (
        SyntaxError,
        "",
        "Python cannot read this line, so look for a missing or extra bracket, comma, colon or "
        "sign.",
    ),
    (UnboundLocalError, r"'(?P<name>\w+)'", "`{name}` is used before it has been given a value."),
    (ZeroDivisionError, "", "this divides by zero, which has no answer."),
    (IndexError, "empty", "this takes something from a list that is empty."),
    (
        IndexError,
        "",
        "this asks for a place past the end (places count from 0, so a list of three has places "
        "0, 1 and 2).",
    ),
    (RecursionError, "", _TOO_DEEP),
    (TypeError, r"for \^", "Python writes a power with `**`, not `^`."),
    (
        TypeError,
        r"for (?P<name>\S+)(?: or pow\(\))?: '(?P<a>\w+)' and '(?P<b>\w+)'",
        "`{name}` cannot be used between {a} and {b}.",
    ),
    (
        TypeError,
        r"'(?P<name>\S+)' not supported .* '(?P<a>\w+)' and '(?P<b>\w+)'",
        "`{name}` cannot compare {a} with {b}.",
    ),
    (TypeError, r'concatenate (?P<a>\w+) \(not "(?P<b>\w+)', "`+` cannot join {a} and {b}."),
    (
        TypeError,
        "multiply sequence",
        "this multiplies a whole list or text, where you may have meant one number from it.",
    ),
    (
        TypeError,
        r"'(?P<a>\w+)' object is not callable",
        "round brackets follow {a} as if it were a function, so you may need `*` or square "
        "brackets.",
    ),
    (
        TypeError,
        r"'(?P<a>\w+)' object is not subscriptable",
        "square brackets cannot pick an item from {a}.",
    ),
    (
        TypeError,
        r"'(?P<a>\w+)' (object )?is not (a container or )?iterable",
        "this needs something with items in it, such as a list, and got {a}.",
    ),
    (
        TypeError,
        r"'(?P<a>\w+)' has no len",
        "`len` counts the items of a list, and it was given {a}.",
    ),
    (
        TypeError,
        r"indices must be integers.* not '?(?P<a>\w+)",
        "a place in a list must be a whole number, and this is {a}.",
    ),
    (
        TypeError,
        r"'(?P<a>\w+)' object cannot be interpreted as an integer",
        "this needs a whole number, and got {a}.",
    ),
    (
        TypeError,
        r"(?P<name>\w+)(\(\))? (missing|takes|expected) .*argument",
        "`{name}` is given the wrong number of values in its brackets.",
    ),
    (
        TypeError,
        "",
        "a value is of the wrong kind for what is done with it (Python says: {message}).",
    ),
    (
        ValueError,
        "not in list",
        "this looks for something that is not in the list, so test with `in` first.",
    ),
    (ValueError, "", "a function is given a value that it cannot use (Python says: {message})."),
    (
        AttributeError,
        r"'(?P<a>\w+)' object has no attribute '(?P<name>\w+)'",
        "{a} has nothing called `.{name}`.",
    ),
    (
        AttributeError,
        r"has no attribute '(?P<name>\w+)'",
        "there is nothing called `.{name}` here, so check its spelling.",
    ),
    (ImportError, "", "Python cannot find what you import, so check its spelling."),
    (OverflowError, "", "a number has grown too large for Python."),
    (MemoryError, "", "this needs more memory than the computer has."),
    (
        WantsKeyboard,
        "",
        "nobody can type an answer to `input()` here, so use the values in the function's "
        "brackets.",
    ),
    (SystemExit, "", "this ends the whole program, so use `return` to give your answer instead."),
    (KeyboardInterrupt, "", "the code was interrupted."),
    (BaseException, "", "Python stopped with `{kind}` ({message})."),
]


class Explanation(NamedTuple):
    line: int  # or 0, if none is to blame
    text: str


def explain(error: BaseException) -> Explanation:
    ours = [(f, n) for f, n in walk_tb(error.__traceback__) if f.f_code.co_filename == FILE]
    frame, line = ours[-1] if ours else (None, 0)
    if isinstance(error, OutOfBudget):
        line, text = error.line, _TOO_DEEP if error.is_too_deep else _TOO_LONG
    elif type(error) is NameError and error.name and frame:
        text = _unknown(error.name, frame)
    elif isinstance(error, KeyError) and error.args:
        text = say("`{shown}` is not in that dictionary or set.", shown(error.args[0]))
    else:
        line = (error.lineno or 0) if isinstance(error, SyntaxError) and not ours else line
        text = _sentence(error)
    return Explanation(line, say("Line {line}: {text}", line, text) if line else capital(text))


def _sentence(error: BaseException) -> str:
    if type(error) is SyntaxError and (slip := misspelling(error.text or "")):
        return slip
    message = sendable(str(error)[:_LONGEST_MESSAGE])
    fits = ((re.search(p, message), s) for kind, p, s in _SENTENCES if isinstance(error, kind))
    parts, sentence = next((found.groupdict(), sentence) for found, sentence in fits if found)
    parts |= {
        key: _TYPES.get(parts[key], say("a {parts}", parts[key])) for key in "ab" if key in parts
    }
    return say(sentence, **parts, message=message or "no reason given", kind=type(error).__name__)


def _unknown(name: str, frame: FrameType) -> str:
    start = say("Python does not know the name `{name}`", name)
    if name in _IMPORTS:
        return say("{start}, so put `{imports}` at the top.", start, _IMPORTS[name])
    own = [*frame.f_locals, *frame.f_code.co_varnames, *frame.f_globals]
    # Among all of Python's own names, almost any word has a near one.
    for known, cutoff in (own, 0.7), (list(vars(builtins)), 0.85):
        spelt = {each.casefold(): each for each in known if each[0].isalpha() and each != name}
        if near := get_close_matches(name.casefold(), spelt, n=1, cutoff=cutoff):
            return say("{start}: did you mean `{spelt}`?", start, spelt[near[0]])
    return say("{start}, so give it a value first, or put it in quotes if it is a word.", start)
