"""Complete a plan by a trial of its code. One that cannot run on a page is refused, by its cell."""

import json
import marshal
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tableodds import InputError
from tableodds.errors import listing
from tableodds.files.shapes import shaped
from tableodds_lessons.importing.caching import cached, code_mark
from tableodds_lessons.importing.outline import constants_of, imports_of
from tableodds_lessons.importing.set_up import folder_for
from tableodds_lessons.importing.trial import Trial
from tableodds_lessons.plans.courses import OUR_PACKAGES, page_packages
from tableodds_lessons.plans.plan import Code, Plan

MOST_SECONDS = 120
NOT_IN_A_BROWSER = {"tkinter", "turtle", "curses", "socket", "subprocess", "multiprocessing"}
NOT_IN_A_BROWSER |= {"threading", "webbrowser"}


def all_tried(plans: Iterable[Plan], cache: Path) -> list[Plan]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(partial(tried, cache=cache), plans))


def tried(plan: Plan, cache: Path) -> Plan:
    for code, module in imports_of(plan):
        if module in NOT_IN_A_BROWSER:
            raise _refusal(plan, code, f"A browser cannot use {module}.")
    for code, value in constants_of(plan):
        if _is_a_file_here(value):
            advice = "Put it beside the notebook, name it so, and give it to --add too."
            raise _refusal(plan, code, f"{value!r} is on this computer only. {advice}")
    packages = page_packages()
    used = {*OUR_PACKAGES, plan.package.partition(".")[0], *(name for _, name in imports_of(plan))}
    marks = [code_mark(package) for package in packages if package in used]
    key = marshal.dumps([plan.notebook, dict(plan.data), marks], 2)
    trial = shaped(Trial, cached(cache, f"trial-{plan.link}", key, lambda: _run(plan, packages)))

    if plan.package and trial.lesson != plan.lesson:
        raise InputError(
            f'{plan.file} must begin with start("{plan.lesson}"), which is the name of its folder, '
            "and show something through that lesson."
        )

    def with_needs(block: str | Code) -> str | Code:
        if isinstance(block, str):
            return block
        return replace(
            block, needs=trial.needs[str(block.number)], soon=trial.soon[str(block.number)]
        )

    steps = [
        replace(step, blocks=[*map(with_needs, step.blocks)], activities=activities)
        for step, activities in zip(plan.steps, trial.activities, strict=True)
    ]
    return replace(
        plan,
        steps=steps,
        lesson=trial.lesson,
        edition=trial.edition,
        work=trial.work,
        preview=trial.preview,
    )


def _run(plan: Plan, packages: Sequence[str]) -> object:
    with folder_for(plan) as folder:
        command = [sys.executable, "-m", Trial.__module__, *packages]
        try:
            done = subprocess.run(
                command, input=plan.notebook, cwd=folder, capture_output=True, timeout=MOST_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise InputError(
                f"{plan.file} ran for over {MOST_SECONDS} seconds, and a browser is slower. "
                "Look for an endless loop, or simulate less."
            ) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise InputError(f"Python stopped while it tried {plan.file}. {said}")
    found = json.loads(done.stdout.splitlines()[-1])
    for code in (code for code in plan.code if code.number == found["failed"]):
        raise _refusal(plan, code, found["problem"])
    return found


def _is_a_file_here(text: object) -> bool:
    with suppress(OSError, ValueError, RuntimeError):  # most texts are no file's name
        path = Path(text).expanduser() if isinstance(text, str) else Path()
        return path.is_absolute() and path.is_file()
    return False


def _refusal(plan: Plan, code: Code, why: str) -> InputError:
    start = code.source.strip().partition("\n")[0][:50]
    return InputError(
        f"{plan.file} cannot run in a browser. Cell {code.number}, which starts “{start}”, fails. "
        f"{why.replace('ModuleNotFoundError: ', '')}{_advice(plan, why)}"
    )


def _advice(plan: Plan, why: str) -> str:
    needed = [name for name in plan.left_out if Path(name).stem in why]
    if needed and ("FileNotFound" in why or "ModuleNotFound" in why):
        return f" If everybody may read {listing(needed)}, give that to --add too."
    if "FileNotFound" in why:
        return " Put the file beside the notebook, and give it to --add too."
    return ""
