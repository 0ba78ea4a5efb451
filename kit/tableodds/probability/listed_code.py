"""Code whose every branch is being listed must not sample, or take a distribution for a result."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tableodds.errors import InputError

_ADVICE = ContextVar("advice", default="")


class MisuseError(InputError):
    """A mistake in a model's step. Whoever ran the step adds the state to the message."""


@contextmanager
def listed_code(advice: str) -> Iterator[None]:
    token = _ADVICE.set(advice)
    try:
        yield
    finally:
        _ADVICE.reset(token)


def refuse_if_listed(what: str) -> None:
    if advice := _ADVICE.get():
        raise MisuseError(f"{what} {advice}")
