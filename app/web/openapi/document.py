"""Put the OpenAPI 3.1 document together."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema

from app import __version__
from app.puzzle_kind import AnyKind, Kinds
from app.web.openapi import operations
from app.web.openapi.parts import Json, Operation, Parameter, PuzzleApi, Reply, option

_ABOUT = (
    "Post a puzzle to start a job. With `wait`, a quick answer comes in the same reply; "
    "otherwise ask for the job by its id. Equal jobs share one solve, and a finished answer is "
    "reused. Bodies are JSON in UTF-8, and no key is needed."
)
_BUG = {500: Reply("A fault in the server, which its log explains.")}


def describe(kinds: Kinds, given: Mapping[str, PuzzleApi]) -> Json:
    apis = {kind: given.get(name, PuzzleApi()) for name, kind in kinds.items()}
    by_tag = {
        kind.title: [operations.start_job(kind, api, _options_model(kind)), *api.operations]
        for kind, api in apis.items()
    }
    by_tag["Jobs"] = operations.follow_jobs(one for api in apis.values() for one in api.results)
    by_tag["Other routes"] = operations.OTHERS

    schema_of, schemas = _schemas(one for group in by_tag.values() for one in group)
    for kind, api in apis.items():
        _explain_options(schemas[_options_name(kind)], _shared_options(kind) | dict(api.options))
    paths: Json = {}
    for tag, group in by_tag.items():
        for one in group:
            paths.setdefault(one.path, {})[one.method] = _operation(one, tag, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Unpuzzle", "version": __version__, "description": _ABOUT},
        "tags": [{"name": tag} for tag in by_tag],
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _options_name(kind: AnyKind) -> str:
    return f"{kind.name.title()}Options"


def _options_model(kind: AnyKind) -> type[Any]:
    doc = "The server also takes null for an option's default, and refuses an unknown option."
    return create_model(_options_name(kind), __base__=kind.api_options, __doc__=doc)


def _shared_options(kind: AnyKind) -> dict[str, Json]:
    strategies = "\n\n".join(f"`{name}`: {line}" for name, line in kind.strategies.items())
    return {
        "strategy": option(strategies, enum=list(kind.strategies)),
        "time_limit": option("Seconds, after which the result is `undecided`."),
        "trace": option("Whether the frames show the search."),
        "reading": option("Another way to read the text: a `key` from `other_readings`."),
    }


def _explain_options(schema: Json, explanations: Mapping[str, Json]) -> None:
    for name, one in schema["properties"].items():
        if "anyOf" in one and one.get("default", ...) is None:  # leaving it out says the same
            del one["default"]
            forms = [form for form in one.pop("anyOf") if form != {"type": "null"}]
            one |= forms[0] if len(forms) == 1 else {"anyOf": forms}
        one |= explanations.get(name, {})


class _Untitled(GenerateJsonSchema):
    """Keeps the keys in their order, and gives them no titles that only repeat their names."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: Json, parent_key: str | None = None) -> Json:
        return value


def _schemas(every: Iterable[Operation]) -> tuple[dict[Any, Json], Json]:
    """A schema for each body and reply, and the named schemas to which those refer."""
    shapes = dict.fromkeys(
        shape
        for one in every
        for shape in (one.body, *(reply.shape for reply in one.replies.values()))
        if shape
    )
    found, named = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape)) for shape in shapes],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Untitled,
    )
    return {shape: schema for (shape, _), schema in found.items()}, named["$defs"]


def _operation(one: Operation, tag: str, schema_of: Mapping[Any, Json]) -> Json:
    described: Json = {
        "operationId": one.id,
        "tags": [tag],
        "summary": one.summary,
        "description": one.description,
        "parameters": [_parameter(parameter, one.path) for parameter in one.parameters],
        "responses": {
            str(status): _reply(reply, schema_of[reply.shape])
            for status, reply in sorted({**one.replies, **_BUG}.items())
        },
    }
    if one.body:
        examples = {title: {"value": body} for title, body in one.examples.items()}
        content = {"application/json": {"schema": schema_of[one.body], "examples": examples}}
        described["requestBody"] = {"required": True, "content": content}
    return described


def _parameter(one: Parameter, path: str) -> Json:
    is_in_path = f"{{{one.name}}}" in path
    return {
        "name": one.name,
        "in": "path" if is_in_path else "query",
        "required": is_in_path,
        "description": one.description,
        "schema": one.schema,
    } | ({} if one.example is None else {"example": one.example})


def _reply(reply: Reply, schema: Json) -> Json:
    return {
        "description": reply.description,
        "headers": {
            name: {"description": description, "schema": {"type": "string"}}
            for name, description in reply.headers.items()
        },
        "content": {"application/json": {"schema": schema}},
    }
