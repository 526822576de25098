"""Fails if a built folder holds a library that no work in the credits claims."""

import argparse
import re
import sys
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

WORKS = Path(__file__).parent.parent / "scenes" / "licences" / "works.toml"
LIBRARY = re.compile(r"\.(dll|pyd|dylib|so)(\.[\d.]+)?$", re.IGNORECASE)


def uncredited(folder: Path) -> list[str]:
    works = tomllib.loads(WORKS.read_text("utf-8"))["works"]
    claims = [f"*/{pattern}".lower() for work in works for pattern in work.get("files", ())]
    libraries = (
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if LIBRARY.search(path.name)
    )
    return sorted(path for path in libraries if not any(fnmatchcase(f"/{path.lower()}", it) for it in claims))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    if missing := uncredited(folder):
        sys.exit(f"{WORKS.name} has no entry for: {', '.join(missing)}")


if __name__ == "__main__":
    main()
