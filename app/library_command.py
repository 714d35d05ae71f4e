"""`unpuzzle library`: see and remove what is stored. The server may be running."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from time import time

from pydantic import ValidationError

from app.errors import Refusal
from app.settings import Settings, fault_in_words
from app.storage import inventory
from app.storage.inventory import SERVER, UNKNOWN, Item
from app.storage.library import Library
from app.storage.shares import DAY, Uploader, in_units
from solvers import PuzzleError
from solvers.errors import quoted
from solvers.text import counted

_NOTHING_DONE, _UNUSABLE = 1, 3
_ROWS = 20
_CHARACTERS = 2000
_A_REFERENCE = "an id, or a link in quotes"
_FILTERS = ("kind", "uploader", "larger_than", "older_than", "newer_than")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class _NothingDone(Exception):
    pass


def run(arguments: Sequence[str]) -> int:
    given = _parser().parse_args(arguments)
    try:
        settings = Settings()
    except ValidationError as error:
        raise PuzzleError(fault_in_words(error)) from None
    try:
        given.action(_opened(settings), given)
    except _NothingDone as reason:
        print(f"unpuzzle: {reason}", file=sys.stderr)
        return _NOTHING_DONE
    except Refusal as trouble:
        where = f"The data folder is {settings.data_dir}; UNPUZZLE_DATA_DIR changes it."
        print(f"unpuzzle: {trouble}\n{where}", file=sys.stderr)
        return _UNUSABLE
    return 0


def _opened(settings: Settings) -> Library:
    library = Library.of(settings)
    if not os.path.exists(library.path):  # noqa: PTH110 (Path's raises at a forbidden folder)
        raise Refusal(404, f"There is no {library.file_name} that this user can read.")
    if library.rows("PRAGMA user_version")[0][0] != len(library.migrations):
        library.prepare()
    library.forget_old_uploaders()
    return library


# Arguments


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="unpuzzle library",
        description="See and remove the items that are stored in UNPUZZLE_DATA_DIR. "
        "With no action, sum them up by kind and by uploader.",
        epilog="Exit status: 0 done, 1 nothing matches or --yes is needed, 2 bad input, "
        "3 the library cannot be used.",
    )
    parser.set_defaults(action=_summarise)
    actions = parser.add_subparsers()

    listing = actions.add_parser("list", help="list items, largest first")
    listing.set_defaults(action=_list)
    _add_filters(listing)
    listing.add_argument("--all", action="store_true", help=f"not only the largest {_ROWS}")

    showing = actions.add_parser("show", help="print an item")
    showing.set_defaults(action=_show)
    showing.add_argument("reference", metavar="ITEM", help=_A_REFERENCE)
    showing.add_argument("--all", action="store_true", help="not only the start of its text")

    removing = actions.add_parser("remove", help="remove items, named or chosen by filters")
    removing.set_defaults(action=_remove)
    removing.add_argument("references", nargs="*", metavar="ITEM", help=_A_REFERENCE)
    _add_filters(removing)
    removing.add_argument("--yes", action="store_true", help="needed for all but a single ITEM")
    return parser


def _add_filters(parser: ArgumentParser) -> None:
    size = _amount({"": 1, "k": 2**10, "m": 2**20, "g": 2**30}, "b?", "500kB or 2MB")
    age = _amount({"": DAY, "d": DAY, "h": 3600}, "", "30d or 12h")
    filters = parser.add_argument_group("filters, all of which must match")
    filters.add_argument("--kind", help="as the summary names it")
    filters.add_argument(
        "--uploader", metavar="WHO", help=f"an IP address, a listed tag, {SERVER} or {UNKNOWN}"
    )
    filters.add_argument("--larger-than", type=size, metavar="SIZE", help="such as 500kB or 2MB")
    filters.add_argument("--older-than", type=age, metavar="AGE", help="such as 30d or 12h")
    filters.add_argument("--newer-than", type=age, metavar="AGE")


def _amount(units: dict[str, int], ending: str, examples: str) -> Callable[[str], float]:
    def read(text: str) -> float:
        found = re.fullmatch(rf"(\d*\.?\d+) ?({'|'.join(units)}){ending}", text.strip().lower())
        if not found:
            raise ArgumentTypeError(f"write it as {examples}, not as {quoted(text)}")
        return float(found[1]) * units[found[2]]

    return read


# Choosing items


def _filtered(library: Library, items: list[Item], given: Namespace) -> list[Item]:
    now = time()
    if given.kind is not None:
        items = [one for one in items if one.kind == given.kind]
    if given.uploader is not None:
        tags = given.uploader, library.tags_of(Uploader(given.uploader))["address"]
        items = [one for one in items if one.address in tags or one.client in tags]
    if given.larger_than is not None:
        items = [one for one in items if one.size > given.larger_than]
    if given.older_than is not None:
        items = [one for one in items if one.saved < now - given.older_than]
    if given.newer_than is not None:
        items = [one for one in items if one.is_dated and one.saved > now - given.newer_than]
    if not items:
        raise _NothingDone("No item matches.")
    return items


def _behind(library: Library, references: Iterable[str]) -> list[Item]:
    items = []
    for reference in references:
        if not (found := inventory.items_behind(library, reference)):
            raise _NothingDone(f"Nothing is stored under {quoted(reference)}.")
        items += found
    return list(dict.fromkeys(items))


# Actions


def _summarise(library: Library, given: Namespace) -> None:
    items, shares = inventory.all_items(library), library.shares
    print(library.path)
    print(
        f"{in_units(library.used_bytes())} used of {in_units(library.limit_bytes)}, "
        f"whose last {in_units(library.kept_bytes)} is kept for the server's own items."
    )
    print(
        f"In {shares.seconds / DAY:g} days a browser may save {in_units(shares.client_bytes)}, "
        f"and an address {in_units(shares.address_bytes)}."
    )
    _print_totals("KIND", items, lambda item: item.kind)
    _print_totals("UPLOADER", items, lambda item: item.address)
    print("\nTo see or remove items: unpuzzle library list | show | remove. Each has --help.")


def _list(library: Library, given: Namespace) -> None:
    items = _filtered(library, inventory.all_items(library), given)
    _print_items(items, None if given.all else _ROWS)
    print(f"{_total(items)}.")


def _show(library: Library, given: Namespace) -> None:
    for item in _behind(library, [given.reference]):
        _print_items([item])
        text = library.load(item.kind, item.id)
        shown = text if given.all else text[:_CHARACTERS]
        # A user's text must not drive the host's terminal.
        print(_CONTROLS.sub(lambda found: repr(found[0])[1:-1], shown))
        if shown != text:
            print(f"… and {counted(len(text) - len(shown), 'character')} more; --all shows them.")


def _remove(library: Library, given: Namespace) -> None:
    if given.references:
        items = _behind(library, given.references)
    elif all(getattr(given, name) is None for name in _FILTERS):
        raise PuzzleError("Say what to remove: an id, a link, or a filter such as --uploader.")
    else:  # the server's own go only when they are asked for
        items = inventory.all_items(library)
        items = [one for one in items if one.address != SERVER or given.uploader == SERVER]
    items = _filtered(library, items, given)
    _print_items(items, _ROWS)
    if not (given.yes or len(given.references) == len(items) == 1):
        raise _NothingDone(f"This would remove {_total(items)}, for good. Add --yes to do it.")
    inventory.remove(library, items)
    print(f"Removed {_total(items)}. The file keeps its size, and new items use the room.")


# Printing


def _total(items: Sequence[Item]) -> str:
    return f"{counted(len(items), 'item')}, {in_units(_size(items))}"


def _size(items: Iterable[Item]) -> int:
    return sum(item.size for item in items)


def _print_totals(heading: str, items: Iterable[Item], name_of: Callable[[Item], str]) -> None:
    groups = defaultdict(list)
    for item in items:
        groups[name_of(item)].append(item)
    print(f"\n{heading:<14}{'ITEMS':>9}{'SIZE':>11}")
    for name in sorted(groups, key=lambda name: -_size(groups[name]))[:_ROWS]:
        print(f"{name:<14}{len(groups[name]):>9,}{in_units(_size(groups[name])):>11}")
    _print_how_many_more(len(groups) - _ROWS)


def _print_items(items: Sequence[Item], most: int | None = None) -> None:
    row = "{:<20}  {:<12}  {:>9}  {:<17}  {:<12}  {}".format
    print(row("ID", "KIND", "SIZE", "SAVED", "UPLOADER", "BROWSER"))
    for item in (shown := items[:most]):
        moment = datetime.fromtimestamp(item.saved)
        saved = f"{moment:%Y-%m-%d %H:%M}" if item.is_dated else f"by {moment:%Y-%m-%d}"
        print(row(item.id, item.kind, in_units(item.size), saved, item.address, item.client or "-"))
    _print_how_many_more(len(items) - len(shown))


def _print_how_many_more(count: int) -> None:
    if count > 0:
        print(f"… and {count:,} smaller")
