"""A long list's usual lines are read in runs, which must change nothing."""

from itertools import permutations, product
from random import Random

import pytest

from solvers import PuzzleError, WordList, letterboxed
from solvers.text import decode, lines, plain_list, split_words, words

FORMS = ["{w}", "{w};{n}", '"{w}",{n}', "{w} {n}", "{n}\t{w}", "{w}, {w},{w}|{w}", "{w}: a clue"]
ODD_WORDS = ["it's", "café", "R2D2", "sea lion", "letters", "x" * 201, "AT&T", "", "3-letter"]
ODD_LINES = ["# level 20", "# note", "5 letters", "sep=;", "Down", "1. cat", "cat (3)", "cat,50"]


def untidy_list(random):
    def line(form):
        plain = "".join(random.choices("abcABC", k=random.randint(1, 4)))
        word = random.choice(ODD_WORDS) if random.random() < 0.05 else plain
        return form.format(w=word, n=random.choice([50, 7, "2.5e-05"]))

    forms = [random.choice(FORMS)] * 150 + FORMS + ODD_LINES
    return random.choice(["\n", "\n", ","]).join(line(random.choice(forms)) for _ in range(120))


def test_runs_give_what_single_lines_and_entries_give(monkeypatch, sampled):
    texts = [untidy_list(Random(seed)) for seed in sampled(range(500))]
    in_runs = list(map(split_words, texts))
    monkeypatch.setattr(words, "USUAL_LINES", (None, None))
    monkeypatch.setattr(plain_list, "_USUAL_LINE", None)
    monkeypatch.setattr(
        plain_list.Splitter, "_add_run", lambda self, run: self._add(0, plain_list._entries(run))
    )
    assert in_runs == list(map(split_words, texts))


@pytest.mark.parametrize("form", ["{}'s", "{};50", "50 {}", "{0}, {0}"])
def test_usual_lines_are_not_looked_at_one_by_one(monkeypatch, form):
    made, line = [], lines.Line
    monkeypatch.setattr(lines, "Line", lambda *fields: made.append(fields) or line(*fields))
    listed = WordList.parse("\r\n".join([form.format("cat")] * 3000 + ["AT&T"]))
    assert listed.notices == ("Skipped text on 1 line: “AT&T” (line 3,001).",)
    assert len(made) < 100


def test_each_kind_of_line_end_counts_once():
    assert decode("a\r\nb\r\r\nc\r\r\r\nd\re\u2028f") == "a\nb\nc\n\nd\ne\nf"
    with pytest.raises(PuzzleError, match="Line 3"):
        decode("a\r\r\nb\r\n\0")


@pytest.mark.parametrize(("strategy", "looks"), [("fast", 3), ("greedy", 1)])
def test_a_box_looks_at_the_clock_while_it_goes_through_many_words(steady_clock, strategy, looks):
    sides = ("TAE", "NIH", "OMK", "LYS")
    drawable = [
        "".join(word) for order in permutations(sides) for word in product(*order, order[0])
    ]
    result = letterboxed.solve(
        letterboxed.Puzzle(sides),
        WordList({50: drawable}),
        strategy=strategy,
        time_limit=looks / 1000,
    )
    assert result.status == "undecided"
    assert result.stats.guesses < (len(drawable) if strategy == "fast" else 1)
