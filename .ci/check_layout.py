"""Checks the top level, and the order of the folders of src. Usage: check_layout.py FILE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

TOP_LEVEL = {"CMakeLists.txt", "LICENSE", "README.md", "cmake", "docs", "examples", "include"}
TOP_LEVEL |= {"src", "tests"}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def library_folders() -> list[str]:
    (names,) = re.findall(r"set\(library_folders ([^)]+)\)", Path("src/CMakeLists.txt").read_text())
    return str(names).split()


def include_faults(source: Path, order: list[str]) -> Iterator[str]:
    """A folder in the order may include itself and those before it; any other, as cli, none."""
    folder = source.parts[1]
    allowed = {folder, *order[: order.index(folder)]} if folder in order else {folder}
    for number, line in enumerate(source.read_text().splitlines(), start=1):
        match = INCLUDE.match(line)
        if not match:
            continue
        header = Path(match[1])
        ours = ".." in header.parts or Path("src", header).is_file()
        if ours and header.parts[0] not in allowed:
            yield f"{source}:{number}: {folder} may not include {header}"
        if header.name == "mpi.h" and folder != "mpi" and source.name != "ranks.c":
            yield f"{source}:{number}: only src/mpi and wolfe-mpi may use MPI"
        if header.name == "cblas.h" and folder != "blas":
            yield f"{source}:{number}: only src/blas may include cblas.h"


def faults(files: list[Path]) -> Iterator[str]:
    order = [*library_folders(), "mpi"]
    for file in files:
        top = file.parts[0]
        if top not in TOP_LEVEL and not top.startswith("."):
            yield f"{file}: {top} is not part of the top level"
        if top == "src" and file.suffix in {".c", ".h"}:
            yield from include_faults(file, order)


if __name__ == "__main__":
    sys.exit("\n".join(faults([Path(name) for name in sys.argv[1:]])) or None)
