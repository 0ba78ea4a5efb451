"""A contract for import-linter: a private name is used only in the package that defines it."""

import ast
from importlib.util import find_spec
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output

# NamedTuple's own methods, and IPython's hooks, are public in all but their spelling.
NOT_PRIVATE = {"_asdict", "_fields", "_make", "_replace"}


def is_private(name):
    return name.startswith("_") and not name.endswith("_") and name not in NOT_PRIVATE


def is_own(node):
    return ast.unparse(node) in ("self", "cls", "super()")


def defined_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield from [node.attr] if is_own(node.value) else []


def reaching_out(folder, package, nested):
    """Yield each use of a private name that no module of this package defines."""
    files = sorted(folder.glob("**/*.py" if nested else "*.py"))
    trees = {file: ast.parse(file.read_bytes()) for file in files}
    own = {name for tree in trees.values() for name in defined_in(tree)}
    for file, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and not is_own(node.value):
                names = [node.attr] if node.attr not in own else []
            elif isinstance(node, ast.ImportFrom) and not f"{node.module}.".startswith(
                f"{package}."
            ):
                names = [alias.name for alias in node.names]
            else:
                continue
            yield from (f"{file}:{node.lineno} uses {name}" for name in names if is_private(name))


class Privacy(Contract):
    """Each of `whole` counts as one package. In each of `by_folder`, every folder is one."""

    whole = fields.ListField(subfield=fields.StringField())
    by_folder = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        found = []
        for package in [*self.whole, *self.by_folder]:
            root, is_whole = Path(find_spec(package).origin).parent, package in self.whole
            for folder in (
                [root] if is_whole else [each.parent for each in root.rglob("__init__.py")]
            ):
                name = ".".join(folder.relative_to(root.parent).parts)
                found += reaching_out(folder, name, nested=is_whole)
        return ContractCheck(kept=not found, metadata={"found": found})

    def render_broken_contract(self, check):
        for line in check.metadata["found"]:
            output.print_error(line)
