"""Models for what users send. Pydantic checks it; a fault becomes a sentence for them."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from app.bounds import bound_of, require_within
from solvers import PuzzleError
from solvers.errors import quoted

WholeNumber: TypeAlias = Annotated[int, Field(ge=0, lt=10**18)]
Pair: TypeAlias = Annotated[
    tuple[WholeNumber, WholeNumber], BeforeValidator(lambda text: text.split(",", 1))
]
"""Two numbers, written `3,4`."""


class Fields(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)

    noun: ClassVar[str] = "field"

    @classmethod
    @cache
    def bounds(cls) -> dict[str, int]:
        """The most characters of each field, by the name under which it is sent."""
        return {one.alias or name: bound_of(name, one) for name, one in cls.model_fields.items()}

    @classmethod
    def require_within_bounds(cls, values: Mapping[str, Any]) -> None:
        for name, bound in cls.bounds().items():
            require_within(bound, name, value := values.get(name), cls.noun)
            if isinstance(value, dict) and (inner := cls._model_of(name)):
                inner.require_within_bounds(value)

    @classmethod
    def _model_of(cls, name: str) -> "type[Fields] | None":
        """If the field has fields of its own."""
        model = cls.model_fields[name].annotation if name in cls.model_fields else None
        return model if isinstance(model, type(Fields)) and issubclass(model, Fields) else None

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        """A null stands for the default."""
        cls.require_within_bounds(values)
        try:
            return cls.model_validate(
                {name: one for name, one in values.items() if one is not None}
            )
        except ValidationError as error:
            fault = error.errors()[0]
            name = fault["loc"][0] if fault["loc"] else ""
            if isinstance(cause := fault.get("ctx", {}).get("error"), PuzzleError):
                raise cause from None
            if fault["type"] == "extra_forbidden":
                message = f"There is no {cls.noun} {quoted(name)}."
            elif fault["type"] == "int_parsing":
                message = f"The {name} must be a whole number, not {quoted(fault['input'])}."
            else:
                message = f"The {cls.noun} {quoted(name)} is wrong: {fault['msg'].lower()}."
            raise PuzzleError(message) from None
