"""Fingerprints of the files that make up this release."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import solvers
from app.rendering import asset_folder


def fingerprint(*places: Path) -> str:
    """Of these files, and of those in these folders."""
    digest = sha256()
    for place in places:
        for path in sorted(filter(Path.is_file, [place, *place.rglob("*")])):
            if path.parent.name != "__pycache__":
                digest.update(path.relative_to(place).as_posix().encode())
                digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


@cache
def release() -> str:
    """Of all that decides a job's outcome: the code, the templates and the shipped word lists."""
    packages = Path(__file__).parent, Path(solvers.__file__).parent
    word_list = packages[1].parent / "word_list.txt"  # a wheel has it inside the package
    return fingerprint(*packages, asset_folder("templates"), word_list)
