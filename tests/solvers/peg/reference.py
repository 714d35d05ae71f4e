"""Slow, plain answers to judge the solvers by, and small random puzzles to ask about."""

import csv
from functools import cache
from pathlib import Path
from random import Random

from solvers import peg

DATA = Path(__file__).parents[2] / "data" / "peg"
CLASSIC = peg.PRESETS["english"].puzzle
CENTRE = (3, 3)


def rows(name):
    with (DATA / f"{name}.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def pair(row):
    lattice = "triangle" if row["board"].startswith("triangle") else "square"
    return peg.parse(row["start_rows"], lattice), (int(row["goal_row"]), int(row["goal_col"]))


@cache
def successors(puzzle):
    return [(jump, puzzle.after(jump)) for jump in puzzle.legal_jumps()]


@cache
def last_holes(puzzle):
    """Every hole in which some game leaves a single peg."""
    if len(puzzle.pegs) == 1:
        return puzzle.pegs
    return frozenset().union(*(last_holes(after) for _, after in successors(puzzle)))


def is_solvable(puzzle, goal):
    return bool(last_holes(puzzle)) if goal == "any" else goal in last_holes(puzzle)


@cache
def fewest_pegs(puzzle):
    return min((fewest_pegs(after) for _, after in successors(puzzle)), default=len(puzzle.pegs))


@cache
def fewest_moves(puzzle, goal, last_landing=None):
    """For a solvable puzzle."""
    return min(
        (
            (jump[0] != last_landing) + fewest_moves(after, goal, jump[1])
            for jump, after in successors(puzzle)
            if is_solvable(after, goal)
        ),
        default=0,
    )


def small_problem(seed, most_pegs=10):
    """A board with gaps, of either lattice. Half are made solvable; the rest are left to chance."""
    random = Random(seed)
    if random.random() < 0.3:
        lattice, shape = (
            "triangle",
            [(row, column) for row in range(5) for column in range(row + 1)],
        )
    else:
        height, width = random.randint(3, 5), random.randint(4, 6)
        lattice, shape = "square", [(row, col) for row in range(height) for col in range(width)]
    board = peg.Board(lattice, frozenset(random.sample(shape, len(shape) - random.randint(0, 2))))
    holes = sorted(board.holes)
    last = random.choice(holes)
    pegs = {last}
    for _ in range(random.randint(3, most_pegs - 1)):
        exchanged = peg.Puzzle(board, board.holes - pegs)
        if len(exchanged.pegs) > 2 and (jumps := exchanged.legal_jumps()):
            pegs = set(board.holes - exchanged.after(random.choice(jumps)).pegs)
    if random.random() < 0.5:  # flipping a line keeps the class, so only search can tell
        jump = random.choice(board.jumps)
        pegs = pegs ^ {*jump, peg.jumped_hole(jump)} or pegs
    return peg.Puzzle(board, frozenset(pegs)), random.choice([last, last, "any", holes[0]])


def is_refuted(puzzle, goal, pagodas):
    """Whether a plain search from both ends, pruned by these weights alone, finds no solution."""
    holes = sorted(puzzle.board.holes)
    bit = {hole: 1 << number for number, hole in enumerate(holes)}
    forwards = [(bit[a] | bit[peg.jumped_hole((a, b))], bit[b]) for a, b in puzzle.board.jumps]
    backwards = [(after, before) for before, after in forwards]
    scales = [_scale([weights[hole] for hole in holes]) for weights in pagodas]
    early, late = {sum(map(bit.get, puzzle.pegs))}, {bit[goal]}
    for _ in range(len(puzzle.pegs) - 1):
        if not (early and late):
            return True
        if len(early) <= len(late):
            early = _moved(early, forwards)
            for weigh in scales:
                least = min(map(weigh, late))
                early = {position for position in early if weigh(position) >= least}
        else:
            late = _moved(late, backwards)
            for weigh in scales:
                most = max(map(weigh, early))
                late = {position for position in late if weigh(position) <= most}
    return early.isdisjoint(late)


def _moved(positions, moves):
    return {
        position ^ (full | empty)
        for full, empty in moves
        for position in positions
        if position & full == full and not position & empty
    }


def _scale(weights):
    """For up to 42 holes: the weight of a position, looked up 14 holes at a time."""
    low, middle, high = tables = [[0], [0], [0]]
    for number, weight in enumerate(weights):
        tables[number // 14] += [total + weight for total in tables[number // 14]]
    return lambda pegs: low[pegs % 2**14] + middle[(pegs >> 14) % 2**14] + high[pegs >> 28]
