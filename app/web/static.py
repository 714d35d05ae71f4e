"""Scripts, styles and images, at addresses that change whenever one of them does.

All share one fingerprint, so that scripts can import each other by relative names.
"""

import mimetypes
from typing import Any

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles

from app.release import fingerprint
from app.rendering import asset_folder, environment

_ROOT = "/static"
# Python asks the Windows registry, which may call a script text/plain; `nosniff` then blocks it.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _LastingFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def serve_static_files(app: FastAPI) -> None:
    """Templates then write `"/static/main.js" | lasting`."""
    folder = asset_folder("static")
    lasting_root = f"{_ROOT}/{fingerprint(folder)}"
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount(lasting_root, _LastingFiles(directory=folder))
    app.mount(_ROOT, StaticFiles(directory=folder))

    def lasting(address: str) -> str:
        is_ours = address.startswith(f"{_ROOT}/")
        return lasting_root + address.removeprefix(_ROOT) if is_ours else address

    environment().filters["lasting"] = lasting
    environment().globals["shared_scripts"] = sorted(
        f"{_ROOT}/{script.name}" for script in folder.glob("*.js")
    )
