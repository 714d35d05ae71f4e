"""What a solve reports, while it runs and when it ends."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solvers import search
from solvers.letterboxed.puzzle import Answer


class Candidate(NamedTuple):
    """A word that the greedy strategy weighs, with its score and the three values behind it."""

    score: float
    word: str
    coverage: float
    rarity: float
    ending: float


@dataclass(frozen=True)
class Snapshot:
    """A moment of a search, for the trace."""

    words: Answer
    """All words on the box; the last may be unfinished."""
    rejected: str = ""
    """A letter that was just turned down."""
    candidates: tuple[Candidate, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Result(search.Result):
    solutions: list[Answer] = field(default_factory=list)
    """Best first; each begins with the words already played."""
    total: int | None = None
    """How many equally short answers exist, where they were counted."""
    fewest_words: int | None = None
    """The proved minimum, which `greedy` may miss."""
    candidates: list[tuple[Candidate, ...]] = field(default_factory=list)
    """From `greedy`: the best-scoring words at each step of its answer."""
    safe_answer: Answer | None = None
    """One word longer, if the NYT may reject the best answer and is likely to accept this."""

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "solutions": [list(answer) for answer in self.solutions],
            "total": self.total,
            "fewest_words": self.fewest_words,
            "candidates": [[one._asdict() for one in step] for step in self.candidates],
            "safe_answer": self.safe_answer and list(self.safe_answer),
        }


def impossible(reason: str) -> Result:
    return Result(status="impossible", reason=reason, total=0)
