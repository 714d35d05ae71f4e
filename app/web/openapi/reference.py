"""The description as a page for people. It knows nothing that the description does not say."""

import json
import re
import shlex
from collections.abc import Iterator
from urllib.parse import urlencode

from markupsafe import Markup, escape

from app.web.openapi.parts import Json

_BOUNDS = {
    "minimum": "at least {:,}",
    "maximum": "at most {:,}",
    "minItems": "at least {:,} items",
    "maxItems": "at most {:,} items",
    "maxLength": "at most {:,} characters",
}


class Reference:
    def __init__(self, description: Json, origin: str) -> None:
        self.info = description["info"]
        self.schemas: Json = description["components"]["schemas"]
        self._origin = origin
        self.sections: dict[str, list[Json]] = {tag["name"]: [] for tag in description["tags"]}
        for path, methods in description["paths"].items():
            for method, route in methods.items():
                self.sections[route["tags"][0]].append(route | {"method": method, "path": path})

    def request_types(self, route: Json) -> list[str]:
        return self._types_in(route.get("requestBody"))

    def reply_types(self) -> list[str]:
        routes = (route for section in self.sections.values() for route in section)
        return sorted(self._types_in([route["responses"] for route in routes]))

    def _types_in(self, part: object) -> list[str]:
        """The names of the schemas that it refers to, and of those that they refer to."""
        names = dict.fromkeys(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(part)))
        inner = (one for name in names for one in self._types_in(self.schemas[name]))
        return list(dict.fromkeys([*names, *inner]))

    def prose(self, text: str) -> Markup:
        """What is in backticks becomes code, and a link if it names a type."""
        html = Markup()
        for place, piece in enumerate(text.split("`")):
            if place % 2 == 0:
                html += piece
            else:
                html += _link(piece) if piece in self.schemas else _code(piece)
        return html.replace("\n\n", Markup("<br>"))

    def type_of(self, schema: Json) -> Markup:
        match schema:
            case {"$ref": address}:
                return _link(address.rpartition("/")[2])
            case {"anyOf": forms}:
                return Markup(" or ").join(map(self.type_of, forms))
            case {"enum": values}:
                return Markup(" | ").join(_code(json.dumps(value)) for value in values)
            case {"const": value}:
                return _code(json.dumps(value))
            case {"title": title}:
                return escape(title)
            case {"prefixItems": items}:
                return Markup("[{}]").format(Markup(", ").join(map(self.type_of, items)))
            case {"items": item}:
                return Markup("list of {}").format(self.type_of(item))
        return escape(schema.get("type", "anything"))

    def limits_of(self, schema: Json) -> Iterator[str]:
        for keyword, words in _BOUNDS.items():
            if keyword in schema:
                yield words.format(schema[keyword])
        if "default" in schema:
            yield f"default `{json.dumps(schema['default'])}`"

    def commands(self, route: Json) -> dict[str, str]:
        """For curl, by their titles. A shell variable stands for a value that has no example."""
        path, query = route["path"], {}
        for one in route["parameters"]:
            if one["in"] == "path":
                value = one.get("example", f"${one['name'].upper()}")
                path = path.replace(f"{{{one['name']}}}", value)
            elif "example" in one:
                query[one["name"]] = one["example"]
        address = f'"{self._origin}{path}{"?" * bool(query)}{urlencode(query)}"'
        if "requestBody" not in route:
            method = "" if route["method"] == "get" else f"-X {route['method'].upper()} "
            return {"Example": f"curl {method}{address}"}
        examples = route["requestBody"]["content"]["application/json"]["examples"]
        bodies = {title: shlex.quote(json.dumps(one["value"])) for title, one in examples.items()}
        return {
            title: f"curl {address} \\\n  --json {body}"
            for title, body in (bodies or {"With a request in a file": "@request.json"}).items()
        }


def _code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def _link(name: str) -> Markup:
    return Markup('<a href="#{0}">{0}</a>').format(name)
