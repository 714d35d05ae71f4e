"""Start the web server, or say plainly why it cannot start.

Heavy imports come late, so that this process and the one that workers fork from load together.
"""

import errno
import os
import socket
from pathlib import Path
from typing import TYPE_CHECKING, Any

import solvers
from app.errors import Refusal
from app.jobs.worker import preload
from app.puzzles.registry import PUZZLES
from app.rendering import asset_folder, load_templates

if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from app.settings import Settings

PRELOADED = "app.preloaded"
FIRST_DRAWN = ("base.html", "macros.html", "solve.html", "/parts.html", "board.svg", "job.html")


class CannotStart(Exception):
    pass


def whole_app() -> "ASGIApp":
    preload(PRELOADED)
    from app.settings import Settings
    from app.web.app import create_app

    app = create_app(Settings(), PUZZLES, PUZZLES.routers(), PUZZLES.apis)
    load_templates(*FIRST_DRAWN)
    return app


def serve(reload: bool = False, **overrides: str | int | None) -> None:
    # Through the environment, the flags also reach the processes that `--workers` starts.
    for name, value in overrides.items():
        if value is not None:
            os.environ[f"UNPUZZLE_{name.upper()}"] = str(value)
    if os.environ.get("UNPUZZLE_WORKERS", "1") == "1" and not reload:  # this process will serve
        preload(PRELOADED)
    import uvicorn

    from app.web.services import Services

    settings = _settings()
    _require_free_port(settings)
    try:
        Services(settings, PUZZLES).prepare_storage()
    except Refusal as trouble:
        raise CannotStart(
            f"{trouble}\nThe data folder is {settings.data_dir}; UNPUZZLE_DATA_DIR changes it."
        ) from None
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    print(f"Unpuzzle is at http://{host}:{settings.port} (Ctrl-C stops it)", flush=True)
    uvicorn.run(
        f"{__name__}:{whole_app.__name__}",  # by name, for further processes
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        forwarded_allow_ips=settings.trusted_proxies,
        log_level="warning",  # an access log would hold job ids and users' puzzles
        timeout_keep_alive=30,  # a person's next request usually comes by then
        timeout_graceful_shutdown=1,
        server_header=False,
        **(_reloading() if reload else {}),
    )


def _reloading() -> dict[str, Any]:
    packages = Path(__file__).parent, Path(solvers.__file__).parent
    folders = *packages, asset_folder("templates"), asset_folder("static")
    return {
        "reload": True,
        "reload_dirs": list(map(str, folders)),
        "reload_includes": ["*.html", "*.svg", "*.css", "*.js"],
    }


def _settings() -> "Settings":
    from pydantic import ValidationError

    from app.settings import Settings, fault_in_words

    try:
        for settings in PUZZLES.settings():
            settings()
        return Settings()
    except ValidationError as error:
        raise CannotStart(fault_in_words(error)) from None


def _require_free_port(settings: "Settings") -> None:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {settings.port} is already in use. Choose another with --port."
            ) from None
        raise CannotStart(f"Cannot listen on {settings.host}:{settings.port}: {error}") from None
