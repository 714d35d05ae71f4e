"""Pagoda functions that often help on a well-known board, ready made.

`tools/build_pagoda_stock.py` makes the file. A line is a board's title and a weight for each of
its holes, in reading order. Like any other, each is checked before it prunes.
"""

from functools import lru_cache
from pathlib import Path

from solvers.peg.fast.bitboard import Bitboard
from solvers.peg.fast.pagoda_finder import Weights
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.symmetry import symmetries

PATH = Path(__file__).with_name("pagoda_stock.tsv")


@lru_cache(maxsize=8)
def stock(bits: Bitboard) -> list[Pagoda]:
    rows = (line.split("\t") for line in PATH.read_text("utf-8").splitlines())
    name = bits.board.name
    return [
        Pagoda(bits, image)
        for title, weights in rows
        if title == name
        for image in images(bits, tuple(map(int, weights.split())))
    ]


def images(bits: Bitboard, weights: Weights) -> list[Weights]:
    """A pagoda, turned or reflected with the board, is another."""
    weight_of = dict(zip(bits.bit, weights, strict=True))
    turned = (tuple(weight_of[way[hole]] for hole in bits.bit) for way in symmetries(bits.board))
    return list(dict.fromkeys(turned))
