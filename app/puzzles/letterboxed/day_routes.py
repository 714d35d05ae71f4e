"""Today's box for the home page, whether a typed box is today's, and the calendar of days."""

from calendar import SUNDAY, Calendar
from datetime import date, timedelta

from fastapi import APIRouter, Response
from starlette.responses import PlainTextResponse

from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.archive import archive
from app.puzzles.letterboxed.drawing import Picture
from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.state import LinkedState, State, load
from app.web.replies import puzzle_page
from app.web.services import AppServices
from solvers import PuzzleError

router = APIRouter()


@router.get("/letterboxed/today")
async def todays_box(services: AppServices) -> Response:
    """The home page asks once it is showing, so that it never waits for the NYT."""
    today = nyt.today()
    if trouble := await archive(services.library).trouble_with_today():
        return puzzle_page(KIND, "today", trouble=trouble)
    puzzle = (await load(State(date=today.isoformat()), services)).puzzle
    return puzzle_page(KIND, "today", trouble=None, day=today, picture=Picture(puzzle))


@router.get("/letterboxed/recognised")
async def recognised(state: LinkedState, services: AppServices) -> Response:
    """Waits for the NYT. Gives the date if the typed box turns out to be a day's, else nothing."""
    await archive(services.library).trouble_with_today()
    loaded = await load(state, services)
    return PlainTextResponse((loaded.passed_over or loaded.puzzle).date or "")


@router.get("/letterboxed/calendar")
def calendar(year: int | None = None, month: int | None = None) -> Response:
    today = nyt.today()
    try:
        wanted = date(year or today.year, month or today.month, 1)
    except (ValueError, OverflowError):
        raise PuzzleError("There is no such month.") from None
    first = max(nyt.FIRST_DAY, min(wanted, today)).replace(day=1)
    before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    return puzzle_page(
        KIND,
        "calendar",
        first=first,
        weeks=Calendar(SUNDAY).monthdatescalendar(first.year, first.month),
        before=before if before >= nyt.FIRST_DAY else None,
        after=after if after <= today else None,
        first_day=nyt.FIRST_DAY,
        today=today,
    )
