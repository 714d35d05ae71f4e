"""Describes the public surface. `python -m tests.public_names` writes it down."""

import dataclasses
import inspect
import re
from functools import cached_property
from pathlib import Path

import solvers

FOLDER = Path(__file__).parent / "data"


def describe():
    """A line for each public name, and for each public member of a class."""
    lines = {}
    for module in (solvers, solvers.letterboxed, solvers.peg, solvers.crossword):
        for name in module.__all__:
            lines |= _describe(f"{module.__name__}.{name}", getattr(module, name))
        if module is not solvers:
            judge = module.checker.check
            lines |= _describe(f"{module.__name__}.checker.check", judge)
    return lines


def _describe(name, value):
    if inspect.isfunction(value) or inspect.ismethod(value):
        return {name: _signature(value)}
    if not inspect.isclass(value) or not value.__module__.startswith("solvers"):
        return {name: ""}
    lines = {name: "" if issubclass(value, Exception) else _signature(value)}
    fields = (
        [one.name for one in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    )
    for base in value.__mro__:
        if base.__module__.startswith("solvers"):
            for member, held in vars(base).items():
                if member.startswith("_") or member in fields:
                    continue
                is_property = isinstance(held, property | cached_property)
                found = None if is_property else getattr(value, member)
                lines[f"{name}.{member}"] = _signature(found) if callable(found) else ""
    return lines


def _signature(function):
    """Without annotations, which may move between modules without harm to a caller."""
    signature = inspect.signature(function)
    plain = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    text = str(signature.replace(parameters=plain, return_annotation=signature.empty))
    return re.sub(r"Board\(.*?\}\)\)", "ENGLISH", text)


def read(file_name):
    lines = (FOLDER / file_name).read_text("utf-8").splitlines()
    return {(name := line.partition("(")[0]): line.removeprefix(name) for line in lines}


if __name__ == "__main__":
    text = "".join(f"{name}{signature}\n" for name, signature in sorted(describe().items()))
    (FOLDER / "public_names.txt").write_text(text, "utf-8")
