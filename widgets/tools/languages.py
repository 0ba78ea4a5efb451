"""Bring each language's catalogue up to date with the English, and list what it lacks.

npm run languages          every catalogue
npm run languages -- fr    the same, and begin one for French
npm run languages -- --check    change nothing, and fail if a catalogue is behind the English

Either way it fails on a translation whose blanks or gender are amiss.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import read_po, write_po
from messages import BLANK, Message, in_notebook, in_python, is_wording, named, on_paper

from tableodds_classroom.languages.catalogue import GENDER, GENDERS, HERE, codes

TOOLS = Path(__file__).parent
ROOT = TOOLS.parents[1]
_FORMULA = re.compile(r"\$[^$]+\$")


def students_files() -> Iterator[tuple[str, str]]:
    lines = (TOOLS / "for_students.txt").read_text("utf-8").splitlines()
    rules = [line.split() for line in lines if line and not line.startswith("#")]
    paths = (path for part in ("kit", "widgets", "lessons") for path in (ROOT / part).rglob("*.*"))
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        kind = next((kind for kind, pattern in reversed(rules) if fnmatch(name, pattern)), "none")
        if kind != "none":
            yield name, kind


def english() -> Iterator[tuple[str, Message]]:
    files = dict(students_files())
    scripts = [name for name in files if name.endswith((".ts", ".tsx"))]
    listed = subprocess.check_output(["node", TOOLS / "messages.mjs", *scripts], cwd=ROOT)
    in_scripts: dict[str, list[str]] = json.loads(listed)
    for name, kind in files.items():
        found: Iterator[Message] = (
            Message(text if "{" in text else text.strip())
            for text in in_scripts.get(name, ())
            if is_wording(text.strip())
        )
        if name.endswith(".ipynb"):
            found = in_notebook(ROOT / name)
        elif kind == "paper":
            found = on_paper(ROOT / name)
        elif name.endswith(".py"):
            source = (ROOT / name).read_text("utf-8")
            found = in_python(
                source,
                has_labels="/course/" in name,
                has_errors=kind != "words",
                in_parts=kind == "parts",
            )
        yield from ((name.split("/", 2)[2], message) for message in found)
    yield from (("names", message) for message in named())


def template() -> Catalog:
    made = Catalog()
    for place, (text, context, is_title) in english():
        made.add(text, context=context, locations=[("titles" if is_title else place, 0)])
    return made


def updated(code: str, wanted: Catalog) -> Catalog:
    """Where the English has changed a little, the old translation stays, marked as out of date."""
    path = HERE / f"{code}.po"
    own = Catalog(code, project="tableodds", header_comment="", fuzzy=False)
    if path.exists():
        own = read_po(BytesIO(path.read_bytes()), locale=code)
    own.update(wanted, update_creation_date=False)
    for entry in own:  # Babel guesses these, and a translation may rightly have other blanks
        entry.flags -= {"python-format", "python-brace-format"}
    return own


def as_po(catalog: Catalog) -> bytes:
    written = BytesIO()
    write_po(written, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return written.getvalue()


def is_missing(entry: Entry) -> bool:
    return not all(entry.string or [""]) if entry.pluralizable else not entry.string


def fault_of(entry: Entry) -> str:
    """Return a translator's slip that would show on a page. A plural form may lack its count."""
    english, forms = (
        [*it] if isinstance(it, list | tuple) else [it or ""] for it in (entry.id, entry.string)
    )
    if entry.context == GENDER:
        return "" if forms[0] in GENDERS else f"needs one of {', '.join(GENDERS)}"
    blanks = {*BLANK.findall(_FORMULA.sub("", english[0]))}
    for own in ({*BLANK.findall(_FORMULA.sub("", form))} for form in forms):
        if odd := (own ^ blanks) - ({"count"} if entry.pluralizable else set()):
            return f"differs in the blank {{{min(odd)}}}"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("new", nargs="*")
    parser.add_argument("--check", action="store_true")
    asked, wanted = parser.parse_args(), template()
    for code in sorted({*codes(), *asked.new}):
        own, path = updated(code, wanted), HERE / f"{code}.po"
        gaps = [each for each in own if each.id and (each.fuzzy or is_missing(each))]
        for each in gaps:
            print(code, "out of date" if each.fuzzy else "missing", repr(each.id), sep="\t")
        print(f"{path.name}: {len(own) - len(gaps):,} of {len(own):,} translated.")
        if not asked.check:
            path.write_bytes(as_po(own))
        elif [each.id for each in own] != [each.id for each in read_po(BytesIO(path.read_bytes()))]:
            sys.exit(f"{path.name} is behind the English. Run: npm run languages")
        done = (each for each in own if each.id and not (each.fuzzy or is_missing(each)))
        if slips := [f"{path.name}: {it.id!r} {fault}" for it in done if (fault := fault_of(it))]:
            sys.exit("\n".join(slips))


if __name__ == "__main__":
    main()
