from fastapi import APIRouter

from app.web.replies import puzzle_page
from tests.toy.kind import KIND

router = APIRouter(prefix="/toy")


@router.get("")
def solve_page(numbers: str = "2 1"):
    return puzzle_page(KIND, "solve", text=numbers, numbers=KIND.parse(numbers, None).numbers)
