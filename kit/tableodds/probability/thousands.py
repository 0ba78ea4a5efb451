"""Numbers with thousands marks, which some countries write as others write decimals."""

import re
from typing import TypeGuard

MARKS = ",. '"
_GROUPED = re.compile(rf"-?[1-9]\d{{0,2}}([{MARKS}])\d{{3}}(?:\1\d{{3}})*((?!\1)[.,]\d+)?")


def ungrouped(text: str, sure_marks: str = "") -> str:
    """Drop thousands marks that are among the sure ones, or that a decimal mark shows to be such.

    >>> ungrouped("1.250,50"), ungrouped("1,250"), ungrouped("1,250", ",")
    ('1250,50', '1,250', '1250')
    """
    found = _GROUPED.fullmatch(text)
    return text.replace(found[1], "") if found and (found[2] or found[1] in sure_marks) else text


def may_be_thousands(cell: object) -> TypeGuard[str]:
    """Say whether a cell is like 1,250 or 1.250, which is a decimal as well."""
    if not isinstance(cell, str) or not _GROUPED.fullmatch(cell):
        return False
    return cell[:-4].isdecimal() and cell[-4] in ".,"
