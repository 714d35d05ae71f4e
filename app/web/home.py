"""The home page: a card from each puzzle."""

from functools import cache

from fastapi import APIRouter, Request, Response

from app.puzzle_kind import AnyKind
from app.web.replies import page
from app.web.services import AppServices
from app.web.shortcuts import same_for_all

router = APIRouter()


@router.get("/")
def home(request: Request, services: AppServices) -> Response:
    cards = [(kind, _card(kind)) for kind in services.kinds.values()]
    return same_for_all(request, page("home.html", cards=cards))


@cache
def _card(kind: AnyKind) -> str:
    return kind.card()
