"""Import optional packages only when they are first used."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def is_installed(package: str) -> bool:
    """Say whether a package could be imported, without importing it."""
    try:
        return find_spec(package) is not None
    except ImportError:  # as when the site's build plays a browser
        return False


def optional(module: str) -> Any:
    """Import a package that tableodds does not install, or say how to get it."""
    package = module.partition(".")[0]
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != package:
            raise
        advice = f"That needs {package}. Install it with: pip install {package}"
        raise ModuleNotFoundError(advice, name=package) from None
