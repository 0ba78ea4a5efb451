"""The command that writes versions of a unit's test, and their keys."""

import argparse
import os
from pathlib import Path

from tableodds import InputError
from tableodds.errors import unknown_name
from tableodds.files.writing import cannot_write, write_new
from tableodds.probability.seeds import checked_seed
from tableodds_classroom.languages.catalogue import (
    catalogue,
    codes,
)
from tableodds_classroom.languages.paper import in_language
from tableodds_classroom.paper.paper_pages import versioned_pages
from tableodds_classroom.paper.papers import MOST_VERSIONS, set_code, versions_of
from tableodds_lessons.course.library import course_units


def papers(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help=f"one of: {', '.join(course_units())}")
    add("folder", type=Path, metavar="FOLDER", help="where to put the tests and, apart, the keys")
    add("--versions", type=int, default=2, metavar="N", help=f"1 to {MOST_VERSIONS}; 2 by default")
    add("--seed", type=int, metavar="S", help="make the same tests again; by default they are new")
    add("--language", choices=codes(), help="write the tests in this language")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    if options.unit not in (units := course_units()):
        raise unknown_name(options.unit, "a unit", units)
    unit, seed, folder = units[options.unit], checked_seed(options.seed), options.folder
    made = versions_of(unit, options.versions, seed)
    # A browser may print a file's name at the foot of the page, so the seed stays out of it.
    ending = f".{options.language}.html" if options.language else ".html"
    tests, keys = (
        folder / f"{options.unit}-{set_code(seed)}-{part}{ending}" for part in ("test", "key")
    )
    for path in filter(os.path.lexists, (tests, keys)):
        raise InputError(f"{path} exists, and is left as it is. Choose another folder or seed.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise InputError(f"{folder} is a file, and is left as it is. Name a folder.") from None
    except OSError as error:
        raise cannot_write(folder, error) from None
    test, key = versioned_pages(unit, made, seed)
    if options.language:
        test = in_language(test, catalogue(options.language))
    write_new(tests, test.encode())
    write_new(keys, key.encode())
    print(f"Tests ({', '.join(made)}): {tests}")
    print(f"Marking guide and keys: {keys}")
    print(f"Open each in a browser, and print it. To make these again, add --seed {seed}.")
