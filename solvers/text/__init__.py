"""What people write: how every puzzle and word list is decoded, split and interpreted."""

from solvers.text.decoding import (
    decode,
    from_bytes,
    read_json,
    require_size,
    straighten_quotes,
    upper,
)
from solvers.text.lines import (
    LONGEST_TITLE,
    Line,
    first_paragraph,
    join_lines,
    reads_as_prose,
    skipped_notice,
    spacing_of,
    split_fields,
    split_lines,
    split_title,
    stated_size,
    tidy_text,
    tidy_title,
    typed_lines,
)
from solvers.text.listing import WORD_READINGS, Listing
from solvers.text.readings import Interpretation, Reading
from solvers.text.wording import counted, in_words, listed
from solvers.text.words import split_words

__all__ = [
    "LONGEST_TITLE",
    "WORD_READINGS",
    "Interpretation",
    "Line",
    "Listing",
    "Reading",
    "counted",
    "decode",
    "first_paragraph",
    "from_bytes",
    "in_words",
    "join_lines",
    "listed",
    "read_json",
    "reads_as_prose",
    "require_size",
    "skipped_notice",
    "spacing_of",
    "split_fields",
    "split_lines",
    "split_title",
    "split_words",
    "stated_size",
    "straighten_quotes",
    "tidy_text",
    "tidy_title",
    "typed_lines",
    "upper",
]
