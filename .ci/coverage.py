"""Reports the library's line coverage, and fails if it is too low. Usage: coverage.py BUILD

The lines that never ran are listed in BUILD/uncovered.txt.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from check_layout import library_folders

LEAST_PERCENT = {"library": 90, "solver": 93, "io": 93, "reader": 93}

Line = tuple[Path, int]


def lines_run(build: Path) -> dict[Line, bool]:
    """A line that is compiled into several objects has run if it ran in any."""
    source = Path("src").resolve()
    command = ["gcov", "--json-format", "--stdout", *map(str, build.glob("src/**/*.gcno"))]
    reports = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    ran: dict[Line, bool] = defaultdict(bool)
    for report in reports.splitlines():
        for entry in json.loads(report)["files"]:
            file = (build / entry["file"]).resolve()
            if file.is_relative_to(source):
                for line in entry["lines"]:
                    ran[file.relative_to(source), line["line_number"]] |= line["count"] > 0
    return ran


def main(build: Path) -> int:
    folders = library_folders()
    ran = {line: run for line, run in lines_run(build).items() if line[0].parts[0] in folders}
    missed = sorted(line for line in ran if not ran[line])
    (build / "uncovered.txt").write_text("".join(f"src/{file}:{n}\n" for file, n in missed))

    failed = False
    for part in [*folders, "library"]:
        lines = [run for (file, _), run in ran.items() if part in ("library", file.parts[0])]
        percent, least = 100 * sum(lines) / len(lines), LEAST_PERCENT.get(part, 0)
        note = f", which is under {least}%" if percent < least else ""
        print(f"{part:8} {percent:5.1f}% of {len(lines)} lines{note}")
        failed |= percent < least
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
