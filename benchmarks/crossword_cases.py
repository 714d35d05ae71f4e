"""The fill-ins that are measured, each with what is known of its answer."""

import csv
from dataclasses import dataclass
from pathlib import Path
from random import Random

from solvers import crossword
from solvers.crossword import Puzzle

OWN_DATA = Path(__file__).parent / "data"

_SEVERAL_SOLUTIONS = {"slots/deepmuni.txt", "melbourne/puzzle3"}
_NO_SOLUTION = {"p99/p99c.dat"}
_REFUSED = {
    "slots/sunil_bad_direction.txt": "Line 4",
    "ipuz/kotwords_gaps.ipuz": "no solution",
    "puz/kotwords_gaps.puz": "no solution",
    "ipuz/kotwords_test-no-solution.ipuz": "no solution",
    "puz/kotwords_test-no-solution.puz": "no solution",
    "puz/nyt_diagramless.puz": "locked",
    "puz/nyt_locked.puz": "locked",
    "puz/nyt_sun_rebus.puz": "locked",
}


@dataclass(frozen=True)
class Case:
    name: str
    puzzle: Puzzle
    solvable: bool = True
    unique: bool | None = None
    """None if the source does not say."""
    answers: tuple[str, ...] = ()
    """Published solutions, as text."""

    @property
    def description(self) -> str:
        """Such as `50×50, 208 words of 7 letters`."""
        words = self.puzzle.words
        lengths = sorted({slot.length for slot in self.puzzle.slots})
        length = f"{lengths[0]}–{lengths[-1]}" if lengths[1:] else lengths[0]
        text = "".join(words)
        kind = (
            f"numbers of {length} digits in base {len(set(text))}"
            if text.isdigit()
            else f"words of {length} letters"
        )
        return f"{self.puzzle.columns}×{self.puzzle.rows}, {len(words):,} {kind}"


def generated() -> list[Case]:
    folder = OWN_DATA / "crossword" / "generated"
    with (folder / "expected.tsv").open() as table:
        return [
            Case(
                row["file"].partition("_")[0],
                crossword.parse((folder / row["file"]).read_bytes()),
                solvable=row["verdict"] == "solvable",
                unique={"unique": True, "several": False}.get(row["solutions"]),
            )
            for row in csv.DictReader(table, delimiter="\t")
        ]


def everyday(data: Path | None) -> list[Case]:
    """Puzzles as others wrote them or, without a data folder, the project's own."""
    if data is None:
        return [
            Case(f"{kind} {size}", crossword.generate(seed, size, kind), unique=True)
            for kind in crossword.KINDS
            for size in crossword.SIZES
            for seed in range(2)
        ]
    folder = data / "crossword" / "public"
    cases = []
    for path in sorted(folder.glob("*/*")):
        name = path.relative_to(folder).as_posix()
        if name in _REFUSED or path.suffix == ".out" or path.name.startswith(("words", "filled")):
            continue
        number = path.name.removeprefix("puzzle").removeprefix("structure")
        words = path.with_name(f"words{number}")
        answers = [
            *path.parent.glob(f"{path.stem}.out"),
            *path.parent.glob(f"filled{number}"),
            *path.parent.glob(f"filled{number}[a-z]"),
        ]
        cases.append(
            Case(
                name,
                crossword.parse(path.read_bytes(), words.read_bytes() if words.exists() else None),
                solvable=name not in _NO_SOLUTION,
                unique=False if name in _SEVERAL_SOLUTIONS else None,
                answers=tuple(answer.read_text() for answer in answers),
            )
        )
    return cases


def refusals(data: Path) -> dict[Path, str]:
    """The public files that cannot be read or solved, each with what its message must say."""
    return {data / "crossword" / "public" / name: cause for name, cause in _REFUSED.items()}


def empty_grid(tiles: int = 1) -> str:
    """An ordinary 15×15 grid, or a square of copies, each joined to the next by its middle word."""
    rows = crossword.EXAMPLES["autofill"].text.split()
    rows = [("_" if at == 7 else "#").join([row] * tiles) for at, row in enumerate(rows)]
    seam = "#".join(["#######_#######"] * tiles)
    return f"\n{seam}\n".join(["\n".join(rows)] * tiles)


def numbers(tiles: int, words_per_slot: int = 1) -> Case:
    """A fill-in of random digits; all but one word a slot are decoys."""
    random = Random(tiles)
    grid = empty_grid(tiles)
    blank = crossword.parse(grid)
    digits = {cell: str(random.randrange(10)) for cell in blank.cells}
    words = [slot.pattern(digits) for slot in blank.slots]
    words += [
        "".join(random.choices("0123456789", k=len(word))) for word in words * (words_per_slot - 1)
    ]
    return Case("digits", crossword.parse(f"{grid}\n\n{' '.join(sorted(words))}"))
