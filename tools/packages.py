"""Where a tool's sources are: in Debian's packages, unless its command line says otherwise."""

import argparse
from collections.abc import Mapping
from pathlib import Path


def paths_of(packages: Mapping[str, Path], description: str | None) -> list[Path]:
    parser = argparse.ArgumentParser(description=description)
    for package, path in packages.items():
        parser.add_argument(f"--{package}", type=Path, default=path, metavar="PATH")
    paths = list(vars(parser.parse_args()).values())
    for package, path in zip(packages, paths, strict=True):
        if not path.exists():
            parser.error(f"{path} does not exist; on Debian: apt install {package}")
    return paths
