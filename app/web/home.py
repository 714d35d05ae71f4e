"""The home page: a card from each puzzle."""

from fastapi import APIRouter, Response

from app.puzzle_kind import AnyKind
from app.web.memo import same_for_all
from app.web.replies import page
from app.web.services import AppServices

router = APIRouter()


@router.get("/")
def home(services: AppServices) -> Response:
    return _home_page(*services.kinds.values())


@same_for_all()
def _home_page(*kinds: AnyKind) -> Response:
    return page("home.html", cards=[(kind, kind.card()) for kind in kinds])
