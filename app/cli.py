"""The `unpuzzle` command. Heavy imports wait until a command needs them."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

from app import __version__
from app.puzzles.protocol import Command
from app.puzzles.registry import PUZZLES
from solvers import PuzzleError
from solvers.errors import quoted
from solvers.limits import MAX_PUZZLE_WITH_WORDS_BYTES, MAX_WORD_LIST_BYTES
from solvers.text import decode

if TYPE_CHECKING:
    from app.reading import ReadingNote

EXIT_CODES = {"solved": 0, "impossible": 1, "undecided": 3}
BAD_INPUT = 2
_INTERRUPTED = 130
_SERVE_FLAGS = ("--host", "--port", "--workers", "--reload")
_EXTENSIONS = ("txt", "json", "csv", "dat")


class _Parser(argparse.ArgumentParser):
    """Lists the settings under `serve --help`, and spares other commands the wait for them."""

    def format_help(self) -> str:
        is_serve = self.prog.endswith(" serve")
        return super().format_help() + (_settings_help() if is_serve else "")


def _settings_help() -> str:
    from app.settings import PREFIX

    lines = ["", "settings, as environment variables:"]
    for settings in PUZZLES.settings():
        for name, field in settings.model_fields.items():
            lines.append(f"  {PREFIX}{name.upper()}={field.get_default(call_default_factory=True)}")
            lines.append(
                fill(f"{field.description}.", initial_indent=" " * 6, subsequent_indent=" " * 6)
            )
    return "\n".join([*lines, ""])


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="unpuzzle",
        description="Solve, play and watch puzzles. With no command, serve the web app.",
        epilog="Exit status: 0 solved, 1 impossible, 2 bad input, 3 undecided.",
    )
    parser.add_argument("--version", action="version", version=f"unpuzzle {__version__}")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="serve the web app")
    serve.add_argument("--host", help="overrides UNPUZZLE_HOST")
    serve.add_argument("--port", type=int, help="overrides UNPUZZLE_PORT")
    serve.add_argument("--workers", type=int, help="overrides UNPUZZLE_WORKERS")
    serve.add_argument(
        "--reload", action="store_true", help="restart when the code or a template changes"
    )
    for name, command in PUZZLES.commands().items():
        _add_flags(commands.add_parser(name, help=command.summary), command)
    commands.add_parser("library", help="see and remove stored items")  # it has its own parser
    return parser


def _add_flags(parser: argparse.ArgumentParser, command: Command) -> None:
    parser.add_argument(
        "input", nargs="+", metavar="INPUT", help="a file, - for standard input, or the text"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--strategy", help=command.strategies)
    parser.add_argument("--time-limit", metavar="SECONDS", help="default 30")
    parser.add_argument(
        "--reading", metavar="KEY", help="another way to read the puzzle, as a notice offers"
    )
    for flag in command.flags:
        name = f"--{flag.name.replace('_', '-')}"
        if flag.is_switch:
            parser.add_argument(name, action="store_true", help=flag.help)
        else:
            parser.add_argument(name, type=flag.convert, metavar=flag.metavar, help=flag.help)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page, which lacks most letters.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except PuzzleError as error:
        print(f"unpuzzle: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "library":
        from app import library_command

        return library_command.run(arguments[1:])
    given = vars(_parser().parse_args(_normalised(arguments)))
    command = given.pop("command")
    return _serve(given) if command == "serve" else _solve(command, given)


def _normalised(arguments: Sequence[str]) -> list[str]:
    if not arguments or arguments[0].startswith(_SERVE_FLAGS):
        return ["serve", *arguments]
    patterns = [one.dashed_input for one in PUZZLES.commands().values() if one.dashed_input]
    # argparse takes anything that starts with a dash for a flag, unless it holds a space.
    return [
        f"{one} " if any(re.fullmatch(pattern, one) for pattern in patterns) else one
        for one in arguments
    ]


def _serve(flags: dict[str, Any]) -> int:
    from app.server import CannotStart, serve

    try:
        serve(**flags)
    except CannotStart as trouble:
        print(f"unpuzzle: {trouble}", file=sys.stderr)
        return 1
    return 0


def _solve(name: str, given: dict[str, Any]) -> int:
    from app import reading

    kind = PUZZLES[name]
    data, as_json = _read_input(" ".join(given.pop("input"))), given.pop("json")
    for flag in PUZZLES.commands()[name].flags:
        if flag.is_word_file and given[flag.name]:
            words = _read_file(given[flag.name], MAX_WORD_LIST_BYTES)
            given[flag.name] = decode(words, MAX_WORD_LIST_BYTES, "word list")
    options = kind.page_options.read(given)
    if maker := kind.maker(options):
        result, text = maker.make(data, None)
        _tell(reading.ReadingNote.model_validate(result))
    else:
        puzzle = reading.read(PUZZLES, name, data, options)
        kind.require_solvable(puzzle)
        _tell(note := reading.ReadingNote.of_all(puzzle, options))
        found = kind.solve(note.onto(puzzle), options, None)
        for remark in kind.remarks(puzzle, options, found):
            print(remark, file=sys.stderr)
        result, text = found.to_dict() | note.model_dump(), kind.as_text(puzzle, found)
    print(json.dumps(result) if as_json else text.rstrip("\n"))
    return EXIT_CODES[result["status"]]


def _tell(note: "ReadingNote") -> None:
    for notice in note.notices:
        print(notice, file=sys.stderr)
    for other in note.other_readings:
        flag_name = other.option.replace("_", "-")
        print(f"If {other.description}, add: --{flag_name} {other.key}", file=sys.stderr)


def _read_input(argument: str) -> str | bytes:
    if argument == "-":
        return sys.stdin.buffer.read(MAX_PUZZLE_WITH_WORDS_BYTES + 1)
    # A mistyped `puzzle.txt` must not be read as nine letters.
    own = (extension for one in PUZZLES.commands().values() for extension in one.extensions)
    stem, _, extension = argument.rpartition(".")
    named_like_a_file = stem and extension.lower() in (*_EXTENSIONS, *own)
    if os.path.exists(argument) or named_like_a_file:  # noqa: PTH110
        return _read_file(argument, MAX_PUZZLE_WITH_WORDS_BYTES)
    return argument


def _read_file(path: str, limit: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise PuzzleError(f"Cannot read the file {quoted(path)}: {error.strerror}.") from None
