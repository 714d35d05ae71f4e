"""What a puzzle's package provides. Each module loads only when its part is wanted.

| Module     | Name       |                                                       |
|------------|------------|-------------------------------------------------------|
| `command`  | `COMMAND`  | its subcommand; quick to import                       |
| `kind`     | `KIND`     | how to read, solve and draw it; its home-page card    |
| `routes`   | `router`   | its pages                                             |
| `settings` | `Settings` | its environment variables, if it has any              |
| `api`      | `API`      | what it adds to the API's description, if anything    |
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fastapi import APIRouter

    from app.puzzle_kind import AnyKind
    from app.settings import FromEnvironment
    from app.web.openapi.parts import PuzzleApi


@dataclass(frozen=True)
class Flag:
    """Sets the option of the same name."""

    name: str
    help: str
    metavar: str | None = None
    convert: Callable[[str], Any] = str
    is_switch: bool = False
    is_word_file: bool = False
    """Whether the value is a path, and the option takes that file's text."""


@dataclass(frozen=True)
class Command:
    summary: str
    strategies: str
    flags: tuple[Flag, ...] = ()
    extensions: tuple[str, ...] = ()
    """Of its own kinds of file. Input that ends in one is a path, even if there is no such file."""
    dashed_input: str | None = None
    """A pattern for input that starts with a dash, and must not be taken for a flag."""


LIST_READING = Flag("list_reading", "another way to read the word list, as a notice offers", "KEY")


def comma_list(text: str) -> list[str]:
    return text.replace(",", " ").split()


class Catalogue(Mapping[str, "AnyKind"]):
    """The registered puzzles. It holds only their packages' names, so it can go to a worker."""

    def __init__(self, *packages: str) -> None:
        self._packages: dict[str, str] = {}
        for package in packages:
            self.register(package)

    def register(self, package: str) -> None:
        """The last part of the package's name is the puzzle's."""
        self._packages[package.rpartition(".")[2]] = package

    def __getitem__(self, name: str) -> "AnyKind":
        kind: AnyKind = self._module(name, "kind").KIND
        return kind

    def __iter__(self) -> Iterator[str]:
        return iter(self._packages)

    def __len__(self) -> int:
        return len(self._packages)

    def commands(self) -> dict[str, Command]:
        return {name: self._module(name, "command").COMMAND for name in self}

    def routers(self) -> list["APIRouter"]:
        return [self._module(name, "routes").router for name in self]

    def settings(self) -> list[type["FromEnvironment"]]:
        """The shared ones, then each puzzle's own."""
        from app.settings import Settings

        own = (self._module(name, "settings").Settings for name in self._having("settings"))
        return [Settings, *own]

    def apis(self) -> dict[str, "PuzzleApi"]:
        return {name: self._module(name, "api").API for name in self._having("api")}

    def _having(self, part: str) -> list[str]:
        return [name for name in self if find_spec(f"{self._packages[name]}.{part}")]

    def _module(self, name: str, part: str) -> Any:
        return import_module(f"{self._packages[name]}.{part}")
