"""How a page shows a class list before it is used."""

from collections.abc import Callable

from tableodds.reading.tables.rows import SourceTable
from tableodds_classroom.lists.class_lists import ClassList, read_class_list
from tableodds_classroom.lists.columns import ROLES
from tableodds_widgets.core.actions import Upload
from tableodds_widgets.core.table_preview import Corrected, Reading, TableKind, TablePreview


def list_preview(
    given: Upload | str, button: Callable[[ClassList], str], said: Corrected | None = None
) -> TablePreview[ClassList]:
    """``button`` words what keeping the list would do."""

    def read(table: SourceTable) -> Reading[ClassList]:
        listed = read_class_list(table)
        rows = dict(zip(listed.lines, (member.label for member in listed.members), strict=True))
        return Reading(listed, rows, button(listed))

    return TablePreview(TableKind("The class list", "Student", ROLES, read), given, said)
