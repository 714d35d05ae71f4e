"""Coordinates in an SVG picture."""

from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, other: "Point", share: float) -> "Point":
        return rounded(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def __str__(self) -> str:
        return f"{self.x:g} {self.y:g}"


def rounded(x: float, y: float) -> Point:
    return Point(round(x, 1), round(y, 1))
