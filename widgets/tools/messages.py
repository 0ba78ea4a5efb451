"""Find the English in Python files and notebooks that a student may be shown."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tableodds import lambs
from tableodds.classics import CELLS
from tableodds.display.markup import CORNER
from tableodds.display.typesetting import in_words
from tableodds.village.play.rules import SPACES, WITH_MARTIN, WITHOUT_MARTIN
from tableodds_classroom.languages.catalogue import GENDER, PARAGRAPH
from tableodds_classroom.room.carnival.stall import PICTURES
from tableodds_lessons.course.practising import plural
from tableodds_lessons.course.units import UNITS

BLANK = re.compile(r"\{(\w+)(?::[^{}]*)?\}")
_CODE = re.compile(
    r"^[<.#^\\]\S|^\([?\[\\]|^[a-z]+[:_./-]\S+$|^\w*_\w*$|\bto-[a-z]+( |$|-)(?!\w+ \w+)|\\[dws]"
    r"|^[A-Z]{2,}$|^[A-Z][a-z]+[A-Z]\w+$|^[a-z]+[A-Z]|^(cp|iso|gb|big)\d|^\w+/$|\[aria-|^\[!"
    r"|^(def|from|import|SELECT|INSERT|UPDATE|DELETE) .*[(=_]|\(\?P?<|\n *def |\{ [a-z-]+: "
)
_ONLY_CODE = set(Path(__file__).with_name("not_shown.txt").read_text("utf-8").splitlines())
_NOT_SHOWN = re.compile(
    r"class_|style|kind|type|fill|stroke.*|text_anchor|.*_baseline|role|href|id|encoding|errors|d"
    r"|transform|font_.*|lang|translate|function|mode|method|dtype|points"
)
_NAMES_FIRST = {"tag", "get", "pop", "Log", "art", "start", "ask", "write", "TypeVar", "cast"}
_NO_WORDS = {"compile", "sub", "match", "fullmatch", "search", "findall", "getattr", "hasattr"}
_NO_WORDS |= {"startswith", "endswith", "split", "partition", "removeprefix", "removesuffix"}
_COUNTING = {"some", "counted"}
_PUT_TOGETHER = (  # words that reach a page from code which this file does not read
    "NOT SHOWN|p-value|never|later|walker|walkers|Review|Guff the dog|a {good}"
    "|turn|move|take|pay|draw|build|trade|pass|keep|stay|ride|done|rival|Quiz|{result}!"
)


class Message(NamedTuple):
    english: str | tuple[str, str]
    context: str | None = None
    is_title: bool = False  # or a lesson's idea, which its card shows on any page


def is_wording(text: str) -> bool:
    words = r"[A-Za-z][a-z]|^[Aa] |'s |[A-Z]{3} [A-Z]{3}"
    has_words = bool(re.search(words, BLANK.sub("", text)))
    return has_words and not _CODE.search(text) and text not in _ONLY_CODE


def of_a_count(noun: str) -> Message:
    many = "tries" if noun == "try" else plural(noun)
    return Message((f"{{count}} {noun}", f"{{count}} {many}"))


def name_of(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _is_only_code(node: ast.AST, has_errors: bool) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.MatchValue() | ast.Assert():
            return True
        case ast.Assign([ast.Name("__all__" | "__slots__")]) | ast.FunctionDef("__repr__"):
            return True
        case ast.keyword(str(name)):
            return bool(_NOT_SHOWN.fullmatch(name))
    return isinstance(node, ast.Raise) and not has_errors


def _inside(node: ast.AST, has_labels: bool) -> Sequence[ast.AST]:
    parts = [*ast.iter_child_nodes(node)]
    match node:
        case ast.AnnAssign(ast.Name("EXERCISES"), value=ast.Dict(values=questions)):
            return questions
        case ast.Call(ast.Name("Term"), args):
            return args[:4]
        case ast.Subscript():
            return parts if " " in str(getattr(node.slice, "value", "")) else [node.value]
        case ast.Compare():
            return [each for each in parts if not isinstance(each, ast.Constant | ast.Tuple)]
        case ast.JoinedStr():
            return [each.value for each in node.values if isinstance(each, ast.FormattedValue)]
        case ast.Dict() if not has_labels:
            names = [k for k in node.keys if re.fullmatch(r"[a-z_]+", str(getattr(k, "value", "")))]
            return [each for each in parts if each not in names]
        case ast.Call() if name_of(node) in _NO_WORDS:
            return [node.func]
        case ast.Call(args=[ast.Constant() as first, *_]) if name_of(node) in _NAMES_FIRST:
            parts.remove(first)
    return parts


def shown_parts(node: ast.AST, *, has_labels: bool, has_errors: bool) -> Iterator[ast.AST]:
    """Walk the tree, but for what only code reads. Some files use a dict's keys as labels."""
    if not _is_only_code(node, has_errors):
        yield node
        for each in _inside(node, has_labels):
            yield from shown_parts(each, has_labels=has_labels, has_errors=has_errors)


def _texts(node: ast.AST) -> list[str]:
    """Return a constant's text, or those of both sides of a choice."""
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def in_python(
    source: str, *, has_labels: bool, has_errors: bool, in_parts: bool = False
) -> Iterator[Message]:
    """With ``in_parts``, a sentence's blanks are menus, and the words between show one by one."""
    is_in_parts = dict[ast.AST, bool]()
    for node in shown_parts(ast.parse(source), has_labels=has_labels, has_errors=has_errors):
        match node:
            case ast.Call(args=[_, noun]) if name_of(node) in _COUNTING:
                yield from map(of_a_count, _texts(noun))
            case ast.Constant(str(code)) if re.search(r"(?m)^ *def \w+\(", code):
                yield from map(Message, re.findall("# .*", code))
            case ast.keyword("unit", noun):
                yield from map(of_a_count, _texts(noun))
            case ast.Call(args=[ast.Constant(str(noun)), _]) if name_of(node) == "plural":
                yield Message(plural(noun))
            case ast.Call(args=[wording, *_]) if name_of(node) in ("say", "filled"):
                is_in_parts[wording] = name_of(node) == "filled"
            case ast.Constant(str(text)) if is_in_parts.get(node, in_parts):
                words = [each.strip() for each in BLANK.split(text)[::2] if is_wording(each)]
                yield from (Message(f"{it} [in a rule]" if "{" in text else it) for it in words)
            case ast.Constant(str(text)) if is_wording(text.strip()):
                cells = re.split(
                    r"(?<! )\||(?<=\d)\n", text if BLANK.search(text) else text.strip()
                )
                yield from map(Message, filter(is_wording, cells))


def on_paper(note: Path) -> Iterator[Message]:
    for node in ast.walk(ast.parse(note.read_bytes())):
        if isinstance(node, ast.keyword) and node.arg in ("on_paper", "idea"):
            yield from (Message(it, is_title=node.arg == "idea") for it in _texts(node.value))


def named() -> Iterator[Message]:
    """The games' own names come from their rules, and sentences agree with them."""
    rules = (Path(lambs.__file__).parent / "rule_files/lambs.toml").read_text("utf-8")
    names = re.findall(r'(?m)(?:^\w.* = "|^\[\w+\."?)([A-Z][\w ]+)', rules)
    for name in (*names, "Pilgrim", *SPACES):
        yield from (Message(name), Message(name, GENDER))
    for noun in (*SPACES[1:-1], "card", "token", "point"):
        yield from (Message(noun), Message(plural(noun)), of_a_count(noun))
        yield from (Message(noun, GENDER), Message(plural(noun), GENDER))
    yield from (Message(piece, GENDER) for piece in ("die", "coin", "spinner", "bag", "deck"))
    for unit in UNITS.values():
        sheets = (f"{name.capitalize()}: {{title}}" for name in unit.sheets)
        yield from map(Message, (unit.title, *sheets))
    yield from (*map(of_a_count, ("try", "game")), Message(WITH_MARTIN), Message(WITHOUT_MARTIN))
    yield from map(Message, (*CELLS, CORNER, *PICTURES.split(), *_PUT_TOGETHER.split("|")))


def in_notebook(path: Path) -> Iterator[Message]:
    for cell in json.loads(path.read_bytes())["cells"]:
        source = "".join(cell["source"]).strip()
        if cell["cell_type"] == "code":
            code = re.sub(r"(?m)^[%!].*", "", source)
            yield from in_python(code, has_labels=True, has_errors=False)
            continue
        if path.parent.name == "pages" and source.startswith("# "):  # its card has its opening
            yield Message(in_words(source.split("\n\n")[1].strip()), is_title=True)
        for paragraph in f"{source}\n\n{cell['metadata'].get('on_paper', '')}".split("\n\n"):
            if heading := re.fullmatch(r"#+ (.+)", paragraph.strip()):
                yield Message(heading[1], is_title=paragraph.startswith("# "))
            elif re.search("[a-z]{2}", paragraph):
                yield Message(paragraph.strip(), PARAGRAPH)
