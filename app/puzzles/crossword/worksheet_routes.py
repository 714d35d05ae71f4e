"""From a list of words to a worksheet, and the teacher's page for it."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from app.puzzles.crossword.kind import KIND
from app.puzzles.crossword.state import LinkedState, State, load, permalink
from app.reading import ReadingNote
from app.web import polling
from app.web.forms import Form
from app.web.replies import go_to, puzzle_page
from app.web.services import AppServices, Services
from app.web.uploads import Source, given_puzzle, load_source, save_note, save_source
from solvers import crossword
from solvers.text import decode

router = APIRouter()

_SEA_WORDS = """\
octopus: It has eight arms
dolphin: A clever mammal that clicks and whistles
starfish: It can grow a lost arm again
coral: Reefs are built of it
sea horse: The father of this fish carries the eggs
turtle: It lays its eggs on the beach
lobster: It has two big claws and a long tail
whale: The largest animal of all
shark: A fish with rows of teeth and no bones
seal: It barks, and rests on rocks
crab: It walks sideways
oyster: Where a pearl may grow
"""
SAMPLE = crossword.Example("Under the sea", "Words and clues, made into a worksheet.", _SEA_WORDS)


def new_page(wants_worksheet: bool) -> Response:
    """One box takes everything; what it says of itself depends on the way in."""
    return puzzle_page(
        KIND,
        "new",
        blank=State(),
        examples=crossword.EXAMPLES,
        formats=crossword.FORMATS,
        sizes=crossword.SIZES,
        sample=SAMPLE,
        wants_worksheet=wants_worksheet,
    )


@router.get("/worksheet")
def worksheet_page(state: LinkedState, services: AppServices) -> Response:
    if not state.names_a_puzzle:
        return new_page(wants_worksheet=True)
    loaded = load(state, services.library)
    text = load_source(state.sheet, services.library).text if state.sheet else ""
    return puzzle_page(KIND, "worksheet", paper=loaded.paper, text=text, **loaded.context)


@router.post("/worksheet")
async def lay_out(
    state: LinkedState, request: Request, form: Form, services: AppServices
) -> Response:
    source = await given_puzzle(KIND, form, services)
    return await open_worksheet(source, state, request, form, services)


async def open_worksheet(
    given: Source, state: State, request: Request, form: FormData, services: Services
) -> Response:
    """The puzzle is saved without the teacher's notices, which are not for pupils."""
    text = await run_in_threadpool(decode, given.data, keep_joiners=True)
    source = Source(text=text, options={"reading": given.options.get("reading")})
    options = source.options | {"lay_out": True, "seed": state.seed}
    result = await polling.result_of(KIND, polling.Wish("solve", options, text), request, services)
    puzzle, note = crossword.from_json(result["puzzle"]), ReadingNote.model_validate(result)
    bare = replace(puzzle, title="", notices=())
    opened = (await run_in_threadpool(permalink, bare, services.library)).but(
        title=state.title if state.title or state.sheet else puzzle.title,
        seed=state.seed,
        sheet=await run_in_threadpool(save_source, source, services.library),
        note=await save_note(note, source, State().link("worksheet"), services),
    )
    return go_to(request, opened.link("play" if form.get("then") == "play" else "worksheet"))
