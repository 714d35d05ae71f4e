"""Check a request and make it an order. For large input this runs in the reader process."""

from collections.abc import Mapping
from typing import Any

from app import reading
from app.jobs.model import Order
from app.puzzle_kind import Kinds, Options
from app.reading import ReadingNote
from app.storage.library import Library
from app.word_lists import ParsedWords


def make_order(
    kinds: Kinds,
    name: str,
    task: str,
    text: str,
    values: Mapping[str, Any],
    note: ReadingNote | None = None,
) -> Order:
    """A page gives the `note`, because its text was read before and comes tidied."""
    kind = kinds[name]
    options = kind.page_options.read(values)
    if maker := kind.maker(options):
        maker.check(text)
        return Order(kind=name, task="make", puzzle=text, options=options.model_dump())
    if task != "solve":
        strategy = options.strategy if task == "lesson" else "fast"
        options = options.plainly(strategy, options.time_limit)
    puzzle = reading.read(kinds, name, text, options)
    kind.require_solvable(puzzle)
    note = note or ReadingNote.of_all(puzzle, options)
    text, options = kind.for_worker(puzzle, text, options)
    return Order(kind=name, task=task, puzzle=text, options=options.model_dump(), note=note)


def completed(order: Order, kinds: Kinds, library: Library) -> Order:
    """With whatever more the library knows of its puzzle."""
    if not (found := kinds[order.kind].recognised(order.puzzle, order.options, library)):
        return order
    text, notice = found
    note = order.note + ReadingNote(notices=(notice,))
    return order.model_copy(update={"puzzle": text, "note": note})


def note_on(order: Order, options: Options) -> ReadingNote:
    """The order's note, with that on any word list which an earlier release left unread."""
    unread = (name for name, value in order.options.items() if isinstance(value, str | list))
    lists = (getattr(options, name, None) for name in unread)
    return order.note + ReadingNote.of(*(one for one in lists if isinstance(one, ParsedWords)))
