"""Hold real replies against the published description, more strictly than JSON Schema would."""

import re

TYPES = {
    "object": [dict],
    "array": [list],
    "string": [str],
    "integer": [int],
    "number": [int, float],
    "boolean": [bool],
    "null": [type(None)],
}


class Description:
    def __init__(self, document):
        self.schemas = document["components"]["schemas"]
        self.routes = {
            (method.upper(), path): route
            for path, methods in document["paths"].items()
            for method, route in methods.items()
        }

    def options(self, puzzle):
        return self.schemas[f"{puzzle.title()}Options"]["properties"]

    def check(self, reply):
        """Its status, headers and body must be described. Gives the body."""
        described = self._route_of(reply.request)["responses"][str(reply.status_code)]
        for header in ("Location", "Retry-After"):
            assert header not in reply.headers or header in described["headers"]
        schema = described["content"][reply.headers["content-type"]]["schema"]
        assert list(self.faults(reply.json(), schema)) == []
        return reply.json()

    def _route_of(self, request):
        return next(
            route
            for (method, path), route in self.routes.items()
            if method == request.method
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        )

    def faults(self, value, schema, at="$"):
        """An object may have no key that is not described, unless its schema says that it may."""
        if "$ref" in schema:
            yield from self.faults(value, self.schemas[schema["$ref"].rpartition("/")[2]], at)
        elif "anyOf" in schema:
            yield from min((list(self.faults(value, one, at)) for one in schema["anyOf"]), key=len)
        elif type(value) not in TYPES[schema["type"]]:
            yield f"{at} is no {schema['type']}"
        elif value not in schema.get("enum", [schema.get("const", value)]):
            yield f"{at} cannot be {value!r}"
        elif isinstance(value, dict):
            yield from self._faults_of_object(value, schema, at)
        elif isinstance(value, list):
            items = schema.get("prefixItems") or [schema["items"]] * len(value)
            if len(items) != len(value):
                yield f"{at} has {len(value)} items"
            for place, (one, item) in enumerate(zip(value, items, strict=False)):
                yield from self.faults(one, item, f"{at}[{place}]")

    def _faults_of_object(self, value, schema, at):
        yield from (f"{at} lacks {key}" for key in schema.get("required", ()) if key not in value)
        for key, one in value.items():
            if key in schema["properties"]:
                yield from self.faults(one, schema["properties"][key], f"{at}.{key}")
            elif not schema.get("additionalProperties"):
                yield f"{at}.{key} is not described"
