from random import Random

import pytest

from app import reading
from app.puzzles.peg.drawing import Peg, Pegs
from app.puzzles.registry import PUZZLES
from solvers import PuzzleError, peg
from tests.support.observers import Watcher
from tests.support.puzzles import QUICK


class Recorder:
    tracing = True

    def __init__(self, painter):
        self.painter = painter

    def on_progress(self, stats):
        pass

    def on_step(self, step):
        if step.number < 30:
            assert "<svg" in self.painter.paint_step(step)


@pytest.mark.slow
@pytest.mark.parametrize("name", PUZZLES)
def test_whatever_parses_can_be_solved_and_drawn(name):
    kind, random, drawn = PUZZLES[name], Random(name), 0
    for _ in range(150):
        text = list(QUICK[name])
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(text))
            text[at : at + random.randint(0, 1)] = random.choice(["", *text, *"é1 \n<"])
        options = kind.page_options(time_limit=0.02, strategy=random.choice(list(kind.strategies)))
        try:
            puzzle = reading.read(PUZZLES, name, "".join(text), options)
        except PuzzleError:
            continue
        painter = kind.painter(puzzle, options)
        assert "<svg" in painter.paint_start()
        result = kind.solve(puzzle, options, Recorder(painter))
        assert all("<svg" in frame.html for frame in painter.paint_solution(result))
        assert "verdict" in kind.summary(puzzle, options, result, Watcher(tracing=False))
        assert kind.as_text(puzzle, result)
        drawn += 1
    assert drawn > 10


def test_a_traced_jump_and_its_undoing_move_the_same_peg():
    start = peg.PRESETS["english"].puzzle
    for jump in start.legal_jumps():
        pegs = Pegs(start.pegs)
        pegs.rearrange(start.after(jump).pegs)
        assert pegs.all == Pegs(start.pegs, [jump]).all
        pegs.rearrange(start.pegs)
        assert pegs.all == Pegs(start.pegs).all


def test_a_sample_can_be_any_position():
    holes, random = sorted(peg.PRESETS["english"].puzzle.board.holes), Random(1)
    pegs = Pegs(holes[:20])
    for _ in range(200):
        position = frozenset(random.sample(holes, random.randint(1, 20)))
        pegs.rearrange(position)
        assert sorted(one for one in pegs.all if not one.captured) == sorted(map(Peg, position))
