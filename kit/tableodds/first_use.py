"""Let a package offer names whose modules are imported only when the name is first used."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name


def on_first_use(package: str, places: Mapping[str, str]) -> Callable[[str], object]:
    """Return a package's ``__getattr__``. Each place is written "module:name" or "module:"."""

    def find(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return resolve_name(f"{package}.{places[name]}")

    return find
