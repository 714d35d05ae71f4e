from contextlib import suppress
from random import Random

import pytest

from solvers import PuzzleError, peg
from solvers.crossword import EXAMPLES, grid_text, is_word_list, read_word_list, to_ipuz, to_json
from solvers.crossword import parse as parse_puzzle

PLAIN = [
    "cat\nice cream\ntiger",
    "ice cream\ncat\ntiger\n",
    "cat, ice cream, tiger",
    "cat; ice cream; tiger;",
    "cat, ice cream, and tiger.",
    "cat,ice cream\ntiger",
    "cat\tice cream\ttiger",
    "cat - ice cream - tiger",
    '"cat","ice cream","tiger"',
    '["cat", "ice cream", "tiger"]',
    "1. cat\n2. ice cream\n3. tiger\n4.",
    "1)cat\n2)ice cream\n3)tiger",
    "1 cat\n2 ice cream\n3 tiger",
    "1,cat\n2,ice cream\n3,tiger",
    "1. cat 2. ice cream 3. tiger",
    "a) cat\nb) ice cream\nc) tiger",
    "A. cat\nB. ice cream\nC. tiger",
    "- cat\n- ice cream\n- tiger",
    "•\tcat\n•\tice cream\n•\ttiger",
    "cat (3)\nice cream (3,5)\ntiger (5)",
    "Word\ncat\nice cream\ntiger",
    "No.,Word\n1,cat\n2,ice cream\n3,tiger",
    "Words: cat, ice cream, tiger",
    "cat,,\nice cream,,\n,,\ntiger,,",
    "Name: ______\ncat\nice cream\nBonus words:\ntiger",
    "```\n  cat\n\n  ice cream\n\n  tiger\n```",
]
CLUES = {"CAT": "It’s a “pet”, with ___", "ICECREAM": "Cold: a #1 treat", "TIGER": "big cat"}
CLUED = [
    *(
        "\n".join(form.format(word, clue, n) for n, (word, clue) in enumerate(rows, 1))
        for rows in [list(zip(("cat", "ice cream", "tiger"), CLUES.values(), strict=True))]
        for form in (
            *("{}: {}", "{}:{}", "{} - {}", "{} – {}", "{}—{}", "{} = {}", "{}\t{}", "{}    {}"),
            *('{},"{}"', "{}, {}", "{};{}", "| {} | {} |", "{} ({})", "**{}**: {}", '"{}: {}"'),
            *("{2}. {0}: {1}", "{2}\t{0}\t{1}", "- {} - {}", "{1}: {0}", "{1}\t{0}", '"{1}",{0}'),
        )
    ),
    "CAT {CAT}\nICE CREAM {ICECREAM}\nTIGER {TIGER}".format(**CLUES),
    "cat - {CAT}\nice cream = {ICECREAM}\ntiger: {TIGER}".format(**CLUES),
    'Word,Clue\ncat,{CAT}\nice cream,"{ICECREAM}"\ntiger,{TIGER}'.format(**CLUES),
    "#;Hint;Answer;By\n1;{CAT};cat;me\n2;{ICECREAM};ice cream;\n3;{TIGER};tiger;".format(**CLUES),
    "Across\n1. cat: {CAT}\nDown\n2. ice cream: {ICECREAM}\n3. tiger: {TIGER}".format(**CLUES),
]
OTHERS = {
    "ice cream\nhot dog\npizza": "ICE CREAM|HOT DOG|PIZZA",
    "New York\nNew Mexico\nNorth Dakota": "NEW YORK|NEW MEXICO|NORTH DAKOTA",
    "mother-in-law\ndon’t\nÉcole\nU.S.A.\nstraße": "MOTHER-IN-LAW|DON’T|ÉCOLE|U.S.A.|STRAẞE",
    "cat rat  tiger": "CAT|RAT|TIGER",
    "cat rat bat hat\nmat sat pat": "CAT|RAT|BAT|HAT|MAT|SAT|PAT",
    "cat, rat\nbat, hat": "CAT|RAT|BAT|HAT",
    "cat\trat\tbat\nhat\tmat\tsat": "CAT|RAT|BAT|HAT|MAT|SAT",
    "cat\nrat\nbat\nhat": "CAT|RAT|BAT|HAT",
    "cat\nrat\n\ntiger\nbear": "CAT|RAT|TIGER|BEAR",
    "across\ndown\nover\nunder": "ACROSS|DOWN|OVER|UNDER",
    "title: a book’s name\ndate: a day\nname: what you are called": "TITLE|DATE|NAME",
    "cat: a pet; rat: a pest": "CAT|RAT",
    "cat:\nrat: a pest\nbat: it flies": "CAT|RAT|BAT",
    "cat\nrat: a pest\nbat: it flies": "CAT|RAT|BAT",
    "cat: ___\nrat: ___": "CAT|RAT",
    "big: large, huge\ntiny: small, wee": "BIG|TINY",
    "1066: Battle of Hastings\n1215: Magna Carta": "1066|1215",
    "144: 12 x 12\n121: 11 x 11\n14: 7+7": "144|121|14",
    "12 x 12 = 144\n20 - 6 = 14\n7+5=12": "144|14|12",
    "1066 Battle of Hastings\n1215 Magna Carta": "1066|1215",
    "What purrs? cat\nWhat squeaks? rat": "CAT|RAT",
    "cat a small pet that likes milk\nrat a rodent with a long tail": "CAT|RAT",
    "ice cream, hot dog\napple pie, pizza": "ICE CREAM|HOT DOG|APPLE PIE|PIZZA",
    "A. Lincoln\nG. Washington": "A. LINCOLN|G. WASHINGTON",
    "hint, clue, answer, reply": "HINT|CLUE|ANSWER|REPLY",
    "compound words: made of two\nnoun: it names": "COMPOUND WORDS|NOUN",
    "123\n345\n561": "123|345|561",
    "12 23 34": "12|23|34",
    "12, 23, 34\n45, 56, 67": "12|23|34|45|56|67",
    "1010\n1100\n0111": "1010|1100|0111",
    "1,000\n2,500\n150": "1,000|2,500|150",
}


def clues_of(text, **options):
    return {word: clue for word, _, clue in read_word_list(text, **options).entries}


@pytest.mark.parametrize("text", PLAIN)
def test_plain_lists(text):
    assert clues_of(text) == dict.fromkeys(CLUES, "")


@pytest.mark.parametrize("text", CLUED)
def test_clues_are_kept_as_written(text):
    assert clues_of(text) == CLUES


@pytest.mark.parametrize("text", OTHERS)
def test_phrases_accents_and_numbers(text):
    assert "|".join(entry.spelling for entry in read_word_list(text).entries) == OTHERS[text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_files_as_they_are_saved(encoding):
    data = 'café,"It’s ""hot""\r\nin here"\r\ncat,a pet\r\n'.encode(encoding)
    assert is_word_list(data)
    assert clues_of(data) == {"CAFÉ": 'It’s "hot"\nin here', "CAT": "a pet"}


@pytest.mark.parametrize("body", [PLAIN[0], PLAIN[2], PLAIN[10], CLUED[0], CLUED[-3]])
@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Week 12 spelling words", "Week 12 spelling words"),
        ("Unit 3: Animals", "Unit 3: Animals"),
        ("Title: Things we like", "Things we like"),
        ("# Things we like", "Things we like"),
        ("Things we like:", "Things we like"),
        ("Things we like\n", "Things we like"),
        ("Animals\n=======", "Animals"),
    ],
)
def test_a_title_is_no_word(line, title, body):
    sheet = read_word_list(f"{line}\n{body}")
    assert (sheet.title, [entry.word for entry in sheet.entries]) == (title, list(CLUES))


@pytest.mark.parametrize(
    ("text", "guess", "key", "other"),
    [
        ("Farm words\ncat\nrat", "CAT RAT", "no-title", "FARMWORDS CAT RAT"),
        ("Farm animals\ncat\nrat", "FARMANIMALS CAT RAT", "title", "CAT RAT"),
        ("cat: chat\nrat: taupe", "CAT RAT", "clue-first", "CHAT TAUPE"),
        ("cat,chat\nrat,taupe", "CAT CHAT RAT TAUPE", "word-first", "CAT RAT"),
        ("red cat\ntan rat", "REDCAT TANRAT", "spaces", "RED CAT TAN RAT"),
        ("big: large, huge\ntiny: wee, slight", "BIG TINY", "labels", "LARGE HUGE WEE SLIGHT"),
    ],
)
def test_a_doubt_is_told_and_the_other_reading_offered(text, guess, key, other):
    sheet = read_word_list(text)
    assert list(clues_of(text)) == guess.split()
    assert "more than one way" in sheet.notices[0]
    assert key in [reading.key for reading in sheet.other_readings]
    assert list(clues_of(text, reading=key)) == other.split()


@pytest.mark.parametrize("text", ["ice cream\nhot dog\npizza\ntoast", PLAIN[0], PLAIN[2], CLUED[0]])
def test_a_clear_list_gets_no_notice(text):
    assert read_word_list(text).notices == ()


def test_nothing_vanishes_in_silence():
    sentence = "write each one of these out three times in your book"
    sheet = read_word_list(f"cat (noun): a pet\nrat: a pest\nExtra words:\n{sentence}\ncat: a tom")
    assert clues_of("cat\ncat: a pet\nrat: a pest") == {"CAT": "a pet", "RAT": "a pest"}
    for text in ("(noun)", "Extra words", sentence, "a tom"):
        assert text in " ".join(sheet.notices)


def test_a_reading_that_the_text_lacks_is_refused():
    with pytest.raises(PuzzleError, match="no reading"):
        read_word_list("cat\nrat", reading="clue-first")


@pytest.mark.parametrize("seed", range(4))
def test_any_text_is_read_or_refused_and_every_offer_works(seed, sampled):
    random = Random(seed)
    pieces = [*'\n\n\n\t ,;:=|"#-(_.', "cat", "rat", "a pet", "Word", "Clue", "1. ", "Week 1", "12"]
    for _ in sampled(range(500)):
        text, offers = "".join(random.choices(pieces, k=random.randrange(25))), ()
        assert is_word_list(text) in (True, False)
        with suppress(PuzzleError):
            offers = read_word_list(text).other_readings
        for key, _ in offers:
            assert len(read_word_list(text, reading=key).entries) > 1


@pytest.mark.parametrize(
    "text",
    [*PLAIN, *CLUED, *OTHERS, "cat\ndog\npig\nhen", "Pets\n----\ncat\nrat", "word\n" * 500_000],
    ids=lambda text: text[:30],
)
def test_lists_are_told_from_puzzles(text):
    assert is_word_list(text)


@pytest.mark.parametrize(
    "data",
    [
        *("", " \n", b"\x00\x01\xff", b"PK\x03\x04", "___\n\ncat", "coat\nbolt\n\n____\n_##_"),
        *("___\n_#\n___\ncat", "C_?\n_#_\n\ncat", "COAT\nU##O\nBOLT", "C,O,A\nU,#,#\nB,O,L"),
        *("CAT\nA.O\nBOW", "+-++\n+--+\nab;cd", "....\n.XX.\n\ncoat", "####\n#  #\n####\nat"),
        *("AT\nSO\n\nat so as to", "0,0,0\n0,-1,0\n\n123", "000\n010\n000\n\ncat", ",,\n,#,\n,,"),
        *("6 5 4\n0 0 5 h\nbash", "6 5 4\n0 0 5 x\nbash", "6 5\n0 0 5 h", "6 5 4\nbash\narray"),
        "Title: Farm\nAuthor: Me\n\nAT\nSO\n\nA1. Near ~ AT\nD1. Like ~ AS",
        *('<?xml version="1.0"?>\n<crossword-compiler/>', "<ACROSS PUZZLE>\n<TITLE>\nFarm"),
        *('{"sides": ["TAE", "NIH"]}', '{"version": 1, "grid": [', "ipuz({})", "[[0, 0], [0, 1]]"),
        *("C__\n\ncat", "1 5\n##...\n1\nCAT", "_,_,_\n_,ab,#", "----\n-00-\n----", "XXXXA\nBOXES"),
        *("XXO", "--XXX--\n--XXX--\nXXXOXXX", "OOO\nOXO", "o o .\no o o", "1 1 0\n1 1 1"),
        "10000\n00000\n00100\n01010\n00001",
    ],
)
def test_puzzles_are_no_lists_even_with_mistakes(data):
    assert not is_word_list(data)


def test_nothing_that_we_write_is_a_list():
    texts = [example.text for example in EXAMPLES.values()]
    texts += [
        write(parse_puzzle(text)) for text in texts for write in (grid_text, to_json, to_ipuz)
    ]
    texts += [preset.puzzle.to_text() for preset in peg.PRESETS.values()]
    assert list(filter(is_word_list, texts)) == []


def test_a_joiner_stays_in_a_clue_and_is_no_part_of_a_word():
    painter = "\U0001f468\u200d\U0001f3a8"
    entries = read_word_list(f"art\u200dist: He paints {painter}\nrat: It squeaks").entries
    assert entries[0] == ("ARTIST", "ARTIST", f"He paints {painter}")
