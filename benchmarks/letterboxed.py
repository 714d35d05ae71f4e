"""Letter Boxed: real days or generated ones, beside the PyPI package `letterboxed`."""

import csv
import lzma
from collections import Counter
from pathlib import Path
from random import Random
from string import ascii_uppercase

from benchmarks.harness import Timings, has_peer, measure, print_heading, print_ratio, require
from solvers import WordList, letterboxed
from solvers.letterboxed import Puzzle, Result

_OWN_BOXES = 60
_PEER_BOXES = 25


def run(data: Path | None) -> None:
    has_days = data is not None and (data / "letterboxed").is_dir()
    print_heading(f"Letter Boxed, {'real days' if has_days else 'generated boxes'}")
    if data and has_days:
        measure("solve with the day's dictionary", with_own_dictionary, data)
        measure("count three-word answers, day's dictionary", count_three, real_days(data))
    days = real_days(data) if data and has_days else generated_boxes()
    boxes = [Puzzle(day.sides) for day in days]
    measure("solve from the sides alone", from_sides_alone, days)
    measure("count three-word answers, shipped list", count_three, boxes)
    measure("a hint, after a first word", hints, days)
    measure("both best answers, for the finish", finishes, days)
    measure("search the three-word answers for a word", searches, days)
    measure("12 random letters, any depth", random_letters)

    sample = boxes[:: max(len(boxes) // _PEER_BOXES, 1)][:_PEER_BOXES]
    print_heading("Letter Boxed, all two-word answers")
    ours = measure("unpuzzle", all_pairs, sample, 1)
    if has_peer("letterboxed"):
        print_ratio(ours, measure("letterboxed, from the whole list", peer_pairs, sample, False))
        print_ratio(
            ours, measure("letterboxed, given the playable words", peer_pairs, sample, True)
        )
    measure("unpuzzle, ten times the list", all_pairs, sample, 10)


def real_days(data: Path) -> list[Puzzle]:
    with lzma.open(data / "letterboxed" / "days.jsonl.xz") as lines:
        return [letterboxed.parse(line) for line in lines]


def generated_boxes() -> list[Puzzle]:
    return [letterboxed.random_puzzle(seed) for seed in range(_OWN_BOXES)]


def _load(words: WordList | None = None) -> None:
    letterboxed.solve(letterboxed.parse("TAE NIH OMK LYS"), words)


def with_own_dictionary(data: Path) -> Timings:
    with (data / "letterboxed" / "counts.tsv").open() as table:
        counts = {date: count for date, _, count in csv.reader(table, delimiter="\t")}
    timings = Timings(remark="every count matches; the NYT's answer is always among them")
    _load()
    for day in real_days(data):
        result = timings.time(letterboxed.solve, day)
        letterboxed.check(day, result.solutions[0], day.dictionary or ())
        pages = [letterboxed.browse(day, length, limit=10**6) for length in (1, 2)]
        answers = [answer for page in pages for answer in page.answers]
        require(len(answers) == int(counts[day.date or ""]), f"{day.date}: wrong count")
        require(day.nyt_answer in answers, f"{day.date}: the NYT's answer is missing")
    return timings


def from_sides_alone(days: list[Puzzle]) -> Timings:
    timings, results = Timings(), []
    _load()
    for day in days:
        results.append(result := timings.time(letterboxed.solve, Puzzle(day.sides)))
        letterboxed.check(day, result.solutions[0], WordList.default())
    if days[0].dictionary:
        # The ranking and the sources of words were chosen on the first, third … days alone.
        halves = {"tuned on": slice(0, None, 2), "held out": slice(1, None, 2)}
        shares = (
            f"{name}: {_accepted(days[half], results[half])}" for name, half in halves.items()
        )
        timings.remark = "; ".join(shares)
    return timings


def _accepted(days: list[Puzzle], results: list[Result]) -> str:
    short = first = either = 0
    for day, result in zip(days, results, strict=True):
        accepts = set(day.dictionary or ()).issuperset
        best, safe = result.solutions[0], result.safe_answer
        first += accepts(best)
        short += accepts(best) and len(best) <= 2
        either += accepts(best) or bool(safe and accepts(safe))
    return (
        f"of {len(days)} days, the first answer is accepted on {first}, on {short} "
        f"({short / len(days):.1%}) with two words at most; it or the safe one on {either}"
    )


def count_three(boxes: list[Puzzle]) -> Timings:
    timings = Timings()
    _load()
    totals = [timings.time(letterboxed.browse, box, 3, limit=0).total or 0 for box in boxes]
    fewest, box = min(zip(totals, boxes, strict=True), key=lambda pair: pair[0])
    listed = letterboxed.browse(box, 3, limit=fewest + 1).answers
    require(len(set(listed)) == fewest, f"{box.name}: the count differs from the list")
    timings.remark = f"up to {max(totals):,} answers"
    return timings


def hints(days: list[Puzzle]) -> Timings:
    timings = Timings()
    for day in days:
        first = letterboxed.playable_words(day)[0]
        timings.time(letterboxed.advise, day, [first], steps=1)
    return timings


def finishes(days: list[Puzzle]) -> Timings:
    def both(day: Puzzle) -> list[Result]:
        return [letterboxed.solve(day, limit=1000, objective=one) for one in letterboxed.OBJECTIVES]

    timings = Timings()
    for day in days:
        timings.time(both, day)
    return timings


def searches(days: list[Puzzle]) -> Timings:
    timings = Timings()
    for day in days[::5]:
        word = letterboxed.playable_words(day)[0]
        page = timings.time(letterboxed.browse, day, 3, containing=word, limit=20)
        for answer in page.answers:
            letterboxed.check(day, answer, day.dictionary or WordList.default())
            require(word in answer, f"{day.name}: {word} is missing")
    return timings


def random_letters() -> Timings:
    timings, random, lengths = Timings(), Random(1), Counter[int]()
    _load()
    for _ in range(300):
        box = letterboxed.parse("".join(random.sample(ascii_uppercase, 12)))
        result = timings.time(letterboxed.solve, box)
        require(result.status != "undecided", f"{box.name}: undecided")
        for answer in result.solutions:
            letterboxed.check(box, answer, WordList.default())
        lengths[result.fewest_words or 0] += 1
    timings.remark = f"{lengths[0]} impossible; up to {max(lengths)} words"
    return timings


def _multiplied(times: int) -> WordList:
    """The shipped list and made-up words: the start of one word with the end of another."""
    real, random = list(WordList.default()), Random(1)
    words = dict.fromkeys(real)
    while len(words) < times * len(real):
        start, end = random.choice(real), random.choice(real)
        words[start[: len(start) // 2] + end[len(end) // 2 :]] = None
    return WordList({10: real, 80: list(words)[len(real) :]})


def all_pairs(boxes: list[Puzzle], times: int) -> Timings:
    timings, words = Timings(), WordList.default() if times == 1 else _multiplied(times)
    _load(words)
    for box in boxes:
        for answer in timings.time(letterboxed.browse, box, 2, words, limit=10**7).answers:
            letterboxed.check(box, answer, words)
    return timings


def peer_pairs(boxes: list[Puzzle], filtered_first: bool) -> Timings:
    """The peer has no index to load: it filters the list as part of making a box."""
    from letterboxed import Letterbox

    timings, words, missed = Timings(), list(WordList.default()), 0
    for box in boxes:
        peer = Letterbox(box.sides, words if filtered_first else None)
        found = timings.time(peer.solve, None if filtered_first else words)
        pairs = {tuple(word.upper() for word in answer) for answer in found if len(answer) == 2}
        ours = set(letterboxed.browse(box, 2, limit=10**7).answers)
        # The peer also goes on to a second word after a first that has won already.
        require(all(not box.unused(pair[:1]) for pair in pairs - ours), f"{box.name}: we miss some")
        missed += len(ours - pairs)
    timings.remark = f"misses {missed} answers" if missed else "the same answers"
    return timings
