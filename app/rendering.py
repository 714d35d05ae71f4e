"""The Jinja environment, shared by the server and the workers."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from solvers.text import counted, listed

if TYPE_CHECKING:
    from jinja2 import Environment


def asset_folder(name: str) -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def link(path: str, *queries: dict[str, Any], **more: Any) -> str:
    """A URL with all the given parameters, less the empty ones."""
    merged = {name: value for query in (*queries, more) for name, value in query.items()}
    kept = {name: value for name, value in merged.items() if value is not None and value != ""}
    return f"{path}?{urlencode(kept, safe='/,')}" if kept else path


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
    jinja.globals["link"] = link
    jinja.filters.update(counted=counted, listed=listed, duration=duration, thousands="{:,}".format)
    return jinja


def add_template_folder(folder: Path) -> None:
    """For a puzzle that is kept outside this project."""
    from jinja2 import FileSystemLoader

    loader = environment().loader
    assert isinstance(loader, FileSystemLoader)
    loader.searchpath.append(str(folder))


def render(template: str, /, **context: Any) -> str:
    return environment().get_template(template).render(context)
