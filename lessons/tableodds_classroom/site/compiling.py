"""Runs in the browser's Python, when a site is built. See ``engine.py``.

It is given files, and gives back bytecode by its source's name. Compiling would otherwise be most
of a page's start.
"""

import importlib
import marshal
import re
import site
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # which says: never check the source
# Every page downloads these, and no student asks for their help, so their docstrings stay behind.
_PLUMBING = re.compile(
    r"(asyncio|concurrent|ctypes|dis|email|importlib|inspect|ipaddress|locale|logging|pickle"
    r"|multiprocessing|shutil|socket|ssl|subprocess|threading|traceback|typing|urllib|zipfile)[/.]"
)


def _compiled(name: str, source: bytes) -> bytes:
    level = 2 if _PLUMBING.match(name) else 0
    return _HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))


def _imported(modules: list[str]) -> dict[str, bytes]:
    """Return the bytecode of all that has been imported, once these modules have."""
    for module in modules:
        importlib.import_module(module)
    made = {}
    for loaded in list(sys.modules.values()):
        spec = getattr(loaded, "__spec__", None)
        if spec and str(spec.origin).endswith(".py"):
            name = re.sub(r".*(site-packages|[.]zip)/", "", spec.origin)
            made[name] = _compiled(name, spec.loader.get_data(spec.origin))
    return made


def main() -> None:
    files, stages = marshal.loads(Path("/given").read_bytes())
    for name, content in files.items() if stages else ():
        path = Path(site.getsitepackages()[0], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    importlib.invalidate_caches()
    made = [*map(_imported, stages)] or [{name: _compiled(name, files[name]) for name in files}]
    Path("/made").write_bytes(marshal.dumps(made, 4))


if __name__ == "__main__":
    main()
