"""Importing this loads all that a first job would wait for. Workers are forked after it."""

import gc
from importlib import import_module

from app.puzzles.registry import PUZZLES
from app.rendering import load_templates

gc.disable()  # nothing that is loaded here is garbage
for module in ("app.jobs.execution", "app.jobs.worker"):
    import_module(module)
for kind in PUZZLES.values():
    kind.page_options()
    kind.warm_up()
load_templates("macros.html", "/parts.html", "board.svg", "frame.html", "result.html")
gc.freeze()  # a collection in a worker would otherwise copy every page that they share
gc.enable()
