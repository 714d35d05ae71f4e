import zlib
from collections import defaultdict
from hashlib import sha256

import pytest

from solvers.peg.fast import central_game
from tools.build_peg_table import fewest_moves

# Of a full run's table, unpacked, as versions of zlib pack differently.
BUILT = "06c2387077331a3a9ee2592b1cd3090628b9518256e875e66133bf3d3211d991"


def test_the_shipped_table_is_the_one_that_was_built():
    packed = central_game.PATH.read_bytes()
    assert sha256(zlib.decompress(packed)).hexdigest() == BUILT
    assert len(packed) < 1_300_000


def test_what_is_packed_loads_again(monkeypatch, tmp_path):
    monkeypatch.setattr(central_game, "PATH", tmp_path / "table")
    central_game.PATH.write_bytes(central_game.pack({2**32 + 9: (13, 6), 7: (0, 18), 300: (1, 19)}))
    keys, own_moves, complement_moves = central_game._load.__wrapped__()
    assert list(keys) == [7, 300, 2**32 + 9]
    assert (list(own_moves), list(complement_moves)) == ([0, 1, 13], [18, 19, 6])


@pytest.mark.slow
def test_the_tool_counts_the_moves_of_the_endgames_as_the_table_does():
    keys, moves, _ = central_game._load()
    endgames = {key: count for key, count in zip(keys, moves, strict=True) if key.bit_count() <= 8}
    layers = defaultdict(set)
    for key in endgames:
        layers[key.bit_count()].add(key)
    assert sorted(layers) == list(range(1, 9))
    assert fewest_moves(layers) == endgames
