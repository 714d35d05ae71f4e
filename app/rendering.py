"""The Jinja environment, shared by the server and the workers."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from app.stamps import stamped
from solvers.text import counted, in_words, listed

if TYPE_CHECKING:
    from jinja2 import Environment


def asset_folder(name: str) -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def link(path: str, query: Mapping[str, str]) -> str:
    """A URL with the parameters that are not empty."""
    kept = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(kept, safe='/,')}" if kept else path


def as_parameter(value: object) -> str:
    """A value as links write it. Nothing is written as the empty string."""
    match value:
        case None | False:
            return ""
        case True:
            return "1"
        case float():
            return f"{value:g}"
        case tuple() | list():
            return ",".join(map(as_parameter, value))
    return str(value)


def written(values: Mapping[str, object]) -> dict[str, str]:
    return {name: as_parameter(value) for name, value in values.items()}


def view_path(name: str, view: str) -> str:
    """Where one of a puzzle's pages is."""
    return f"/{name}" if view == "solve" else f"/{name}/{view}"


def anchor(path: str, query: Mapping[str, str], changes: Mapping[str, Any], now: bool) -> str:
    """The attributes of a link to the page's state with these changes, solved at once if `now`.

    The page's script makes it again from `data-changes` whenever the state moves on.
    """
    from markupsafe import Markup

    texts = written({**({"answer": None, "step": None} if now else {}), **changes})
    href = link(path, {**query, **texts}) + "#solve-now" * now
    return Markup('href="{}" data-changes="{}"').format(href, json.dumps(texts))


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"


@cache
def environment() -> "Environment":
    # The command line draws nothing, and need not wait for this.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    jinja = Environment(
        loader=FileSystemLoader(asset_folder("templates")),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(counted=counted, in_words=in_words, listed=listed, duration=duration)
    jinja.filters.update(thousands="{:,}".format, stamped=stamped)
    return jinja


def add_template_folder(folder: Path) -> None:
    """For a puzzle that is kept outside this project."""
    from jinja2 import FileSystemLoader

    loader = environment().loader
    assert isinstance(loader, FileSystemLoader)
    loader.searchpath.append(str(folder))


def load_templates(*endings: str) -> None:
    """Compile those whose names end so, or the first to be drawn would have to wait for it."""
    for name in environment().list_templates(filter_func=lambda one: one.endswith(endings)):
        environment().get_template(name)


def render(template: str, /, **context: Any) -> str:
    return environment().get_template(template).render(context)
