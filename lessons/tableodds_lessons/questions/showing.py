"""Turn an author's picture or result into markup."""

from fractions import Fraction
from typing import Protocol, runtime_checkable

from markupsafe import Markup

from tableodds.display.markup import number_html, tag


@runtime_checkable
class _HasHtml(Protocol):
    def _repr_html_(self) -> str: ...


def html_of(shown: object) -> Markup:
    """Whatever does not draw itself stays text."""
    if isinstance(shown, Fraction):
        return number_html(shown)
    return Markup(shown._repr_html_()) if isinstance(shown, _HasHtml) else tag("p", shown)
