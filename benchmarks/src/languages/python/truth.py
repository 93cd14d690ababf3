"""Prints a package's imports as grimp sees them, and its calls as jedi does. Arguments: the root and the package."""

import ast
import json
import sys
from pathlib import Path
from typing import Iterator

import grimp
import jedi
from jedi.api.classes import Name


def main(root: Path, package: str) -> None:
    sys.path.insert(0, str(root))
    # What a few callers happen to pass says nothing sure about a parameter.
    jedi.settings.dynamic_params = False
    graph = grimp.build_graph(package, cache_dir=None)
    files = {module: file_of(root, module) for module in sorted(graph.modules)}
    edges = [[file, files[to]] for module, file in files.items() for to in graph.find_modules_directly_imported_by(module)]
    project = jedi.Project(root)
    calls = [call for file in files.values() for call in calls_in(root, file, project)]
    json.dump({"files": list(files.values()), "edges": sorted(edges), "calls": calls}, sys.stdout)


def file_of(root: Path, module: str) -> str:
    stem = module.replace(".", "/")
    return f"{stem}/__init__.py" if (root / stem).is_dir() else f"{stem}.py"


def calls_in(root: Path, file: str, project: jedi.Project) -> Iterator[dict[str, object]]:
    text = (root / file).read_text(encoding="utf-8")
    lines = text.split("\n")
    script = jedi.Script(text, path=root / file, project=project, environment=jedi.InterpreterEnvironment())
    for node in ast.walk(ast.parse(text)):
        if not isinstance(node, ast.Call) or not isinstance(node.func, (ast.Name, ast.Attribute)):
            continue
        name = node.func.id if isinstance(node.func, ast.Name) else node.func.attr
        line = node.func.end_lineno or node.lineno
        # `ast` counts bytes, and jedi characters.
        column = len(lines[line - 1].encode()[: node.func.end_col_offset].decode()) - 1
        for callee in callees_at(script, line, column):
            path = callee.module_path
            is_inside = path is not None and path.is_relative_to(root)
            target = {"file": path.relative_to(root).as_posix(), "line": callee.line} if is_inside else "external"
            yield {"file": file, "line": line, "name": name, "target": target}


def callees_at(script: jedi.Script, line: int, column: int) -> list[Name]:
    """The functions and classes that a name stands for, also through a local such as `add = items.add`."""
    found = script.goto(line, column, follow_imports=True)
    if found and all(is_local(one) for one in found):
        found = script.infer(line, column)
    return [one for one in found if one.type in ("function", "class")]


def is_local(name: Name) -> bool:
    return name.type == "statement" and name.parent().type == "function" and not name.description.startswith("self.")


main(Path(sys.argv[1]).resolve(), sys.argv[2])
