"""`unpuzzle`, with the toy puzzle's line added to the registry."""

from app.cli import main
from app.puzzles.registry import PUZZLES

PUZZLES.register("tests.toy")

if __name__ == "__main__":
    raise SystemExit(main())
