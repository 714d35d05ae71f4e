from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import PuzzleError, TooLargeError, WordList


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\ncafé\n",
        "CAT\r\n\r\n  Dog\t\r\nCAFÉ\r\n\xa0cat".encode("cp1252"),
        pytest.param(
            "CAT\r\n\r\n  Dog\t\r\nCAFÉ\xa0\r\ncat".encode("cp1252"),
            marks=pytest.mark.xfail(strict=True, reason="these bytes are valid UTF-8 too"),
        ),
        "cat, dog; café",
        "cat\tdog\tcafé".encode("utf-16"),
        "“cat”,“dog”,“café”",
        "My own words\ncat\ndog\ncafé",
        "Words:\n\ncat,\ndog,\ncafé,",
        "# a comment\ncat\ndog\ncafé",
        "sep=,\nMy list,\n\nword,score\ncafé,10\ncat,50\ndog,30",
        "score;word\n1,5;café\n50;cat\n30;dog",
        "cat, dog\ncafé",
        "cat\ndog;50\ncafé\ncat",
        "1. cat\n2. dog\n3. café",
        "1) cat 2) dog 3) café",
        "1\tcat\n2\tdog\n3\tcafé",
        ",word,score\n0,café,10\n1,cat,50\n2,dog,30",
        "- cat\n* dog\n• café",
        "cat (3)\ndog (3)\ncafé (4)",
        "3 letters: cat, dog\nFour letters\ncafé",
        "Across\ncat\ndog\n\nDown\ncafé",
        "cat: it purrs\ndog: it barks, and bites\ncafé: a place to sit",
        "cat - it purrs\ndog - it barks\ncafé - a place to sit",
        'word,clue\ncat,it purrs\ndog,"it barks, and bites"\ncafé,a place to sit',
        "It purrs (cat)\nIt barks (dog)\nA place to sit (café)",
        "Pets: cat, dog\nPlaces: café, café",
        '["cat", "dog", "caf\\u00e9"]',
        "['cat', 'dog', 'café']",
        '{"words": ["cat", "dog", "café"]}',
        '{"café": 10, "cat": 50, "dog": 30}',
        '[{"word": "café", "score": 1}, {"word": "cat", "score": 5}, {"word": "dog", "score": 3}]',
        "café,1e-06\ncat,2.5e-04\ndog,0.00003",
        "café 10\ncat 5000\ndog 300",
        "  500 cat\n   30 dog\n   10 café",
        '"café;10"\n"cat;50"\n"dog;30"',
        "café;10\ncat;50\ndog;30",
        "word,score\ncafé,10\ncat,50\ndog,30",
    ],
)
def test_lists_as_people_save_them(text):
    assert list(WordList.parse(text)) == ["CAT", "DOG", "CAFÉ"]


@pytest.mark.parametrize("first", ["coat bolt;50", '"coat, bolt",50', "Coat-bolt!\t50"])
def test_a_scored_phrase_is_one_word_even_on_the_first_line(first):
    assert list(WordList.parse(f"{first}\ncub;40\ntot;30")) == ["COATBOLT", "CUB", "TOT"]


@pytest.mark.parametrize("score", ["", ";50"])
def test_odd_lines_are_skipped_counted_and_shown(score):
    lines = [f"word{number}{score}" for number in range(1000)]
    lines[500:500] = [f"AT&T{score}", f"50%{score}"]
    words = WordList.parse("\n".join(lines))
    assert len(words) == 1000
    assert words.notices == (
        f"Skipped text on 2 lines: “AT&T{score}” (line 501) and “50%{score}” (line 502).",
    )


@pytest.mark.parametrize(
    "text", ["cat\ndog", "cat, dog; emu", "thanks soymile", "cat;5\ndog;6", "across\ncat"]
)
def test_a_clean_list_has_no_notice(text):
    assert WordList.parse(text).notices == ()


@pytest.mark.parametrize(
    ("text", "taken", "key", "other"),
    [
        ("my pets\ncat\ndog", "CAT DOG", "no-title", "MY PETS CAT DOG"),
        ("cat\ndog\nemu\nsea lion", "CAT DOG EMU SEALION", "spaces", "CAT DOG EMU SEA LION"),
        ("across\ncat\ndown\ndog", "CAT DOG", "no-headings", "ACROSS CAT DOWN DOG"),
        ("cat: feline\ndog: canine", "CAT DOG", "words-last", "FELINE CANINE"),
    ],
)
def test_a_doubt_is_told_and_the_other_reading_offered(text, taken, key, other):
    words = WordList.parse(text)
    assert list(words) == taken.split()
    assert "The guess is that" in words.notices[0]
    assert key in [one.key for one in words.other_readings]
    assert list(WordList.parse(text, reading=key)) == other.split()


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(
        st.sampled_from(["cat", "sea lion", "a&b", "Pets:", "# emu", "ox, yak", ""]), max_size=8
    )
)
def test_no_line_is_dropped_in_silence(lines):
    with suppress(PuzzleError):
        words = WordList.parse("\n".join(["dog", *lines]))
        skipped = sum(line in ("a&b", "Pets:", "# emu") for line in lines)
        assert (f"Skipped text on {skipped} line" in " ".join(words.notices)) == (skipped > 0)
        assert {
            "DOG",
            *(["CAT"] * ("cat" in lines)),
            *(["OX", "YAK"] * ("ox, yak" in lines)),
        } <= set(words)
        assert set(words) <= {"DOG", "CAT", "OX", "YAK", "SEA", "LION", "SEALION"}


def test_levels_and_scores_grade_a_list():
    assert WordList.parse("# level 35\nrare\n# level 10\nthe").levels == {"THE": 10, "RARE": 35}
    assert WordList.parse("ice cream;60\nabc;5").levels == {"ICECREAM": 10, "ABC": 80}
    assert not WordList.parse("one\ntwo").graded


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("a;1\nb;2\nc;high\nd;low\ne;none", "Line 3: .* its score"),
        ("cat\n<b>\n</b>", "Line 2: “<b>” is not a word"),
        ("a" * 300, "longer"),
    ],
)
def test_bad_lists_name_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        WordList.parse(text)


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="20 MB"):
        WordList.parse(b"word\n" * 5_000_000)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.binary() | st.text("ab;,5.- \n#'é"))
def test_any_bytes_give_plain_words_or_an_error(data):
    with suppress(PuzzleError):
        words = list(WordList.parse(data))
        assert all(word.isalnum() for word in words)
        assert len(set(words)) == len(words) > 0
