"""The home page: a card from each puzzle."""

from functools import cache

from fastapi import APIRouter, Response

from app.puzzle_kind import AnyKind
from app.web.replies import page
from app.web.services import AppServices

router = APIRouter()


@router.get("/")
def home(services: AppServices) -> Response:
    return page("home.html", cards=[(kind, _card(kind)) for kind in services.kinds.values()])


@cache
def _card(kind: AnyKind) -> str:
    return kind.card()
