"""A word list that a user gave to fill a grid from, kept in the library."""

from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from app.puzzles.crossword.kind import KIND, PARSED_LISTS, PageOptions, narrowed_to
from app.storage.library import Library
from app.web.forms import text_field
from app.web.services import Services
from app.web.uploads import Source
from app.word_lists import ParsedWords
from solvers import WordList


@lru_cache(maxsize=1)
def saved_word_list(library: Library, list_id: str) -> WordList:
    return _saved(library, list_id).word_list


@lru_cache(maxsize=1)
def words_to_play(library: Library, list_id: str, lengths: frozenset[int]) -> WordList:
    """A game needs no scores, and only the lengths of its grid."""
    return narrowed_to(lengths, _saved(library, list_id)).without_scores()


def _saved(library: Library, list_id: str) -> ParsedWords:
    words = PageOptions.read(KIND.saved_options({"list": list_id}, library)).word_list
    assert words is not None
    return words


async def save_word_list(
    source: Source, form: FormData, services: Services
) -> tuple[str, ParsedWords]:
    """Its id in the library, and its words."""
    reading = text_field(form, "list_reading")
    words = await services.read(source.size, ParsedWords.parse, source.data, reading)
    return await run_in_threadpool(save_words, words, services.library), words


def save_words(words: ParsedWords, library: Library) -> str:
    return library.save(PARSED_LISTS, words.model_dump_json(exclude_none=True))
