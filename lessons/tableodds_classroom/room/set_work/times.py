"""The room's clock, and its times as a teacher types and reads them."""

from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from tableodds import InputError
from tableodds.errors import brief
from tableodds.words import say
from tableodds_widgets.core.snapshots import milliseconds

MINUTE = 60_000
NEVER = 2**53
_YEARS = range(2020, 2200)
# Each name is in a wording of its own, since "Sun" and "May" are other words as well.
_WEEKDAYS = (
    "Mon {date}, {time}",
    "Tue {date}, {time}",
    "Wed {date}, {time}",
    "Thu {date}, {time}",
    "Fri {date}, {time}",
    "Sat {date}, {time}",
    "Sun {date}, {time}",
)
_MONTHS = ["{day} Jan", "{day} Feb", "{day} Mar", "{day} Apr", "{day} May", "{day} Jun"]
_MONTHS += ["{day} Jul", "{day} Aug", "{day} Sep", "{day} Oct", "{day} Nov", "{day} Dec"]


def now() -> int:
    return milliseconds()


def local(at: int, zone: str) -> datetime:
    """With no zone, it is in this computer's."""
    try:
        return datetime.fromtimestamp(at // 1000, ZoneInfo(zone) if zone else None)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f"The time zone {brief(zone)} is unknown. Check this device's.") from None


def moment(typed: str, zone: str, called: str) -> int:
    """Read a time as a browser's date box gives it.

    >>> moment("2027-01-05T16:00", "Europe/Madrid", "Due") // 1000
    1799161200
    """
    try:
        given = datetime.strptime(typed, "%Y-%m-%dT%H:%M")
    except ValueError:
        given = datetime.min
    if given.year not in _YEARS:
        raise InputError(f"“{called}” needs a whole date and a time of day.")
    at = int(given.replace(tzinfo=local(0, zone).tzinfo).timestamp()) * 1000
    if local(at, zone).replace(tzinfo=None) != given:
        raise InputError(f"“{called}” is in the hour that the clocks skip. Choose another time.")
    return at


def as_typed(at: int | None, zone: str) -> str:
    return "" if at is None else f"{local(at, zone):%Y-%m-%dT%H:%M}"


def in_words(at: int | None, zone: str) -> str:
    """Return a time to read.

    >>> in_words(1799161200_000, "America/New_York")
    'Tue 5 Jan, 10:00'
    """
    if at is None:
        return ""
    time = local(at, zone)
    date = say(_MONTHS[time.month - 1], time.day)
    return say(_WEEKDAYS[time.weekday()], date, f"{time:%H:%M}")
