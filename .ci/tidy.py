"""Runs clang-tidy on each source once, in parallel. Usage: tidy.py BUILD SOURCE..."""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def main(build: Path, sources: list[Path]) -> int:
    # A source that is built once for each instruction set keeps only its last command.
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry for entry in entries}
    folders = subprocess.check_output(["mpicc", "--showme:incdirs"], text=True).split()
    mpi = [f"-isystem{folder}" for folder in folders]

    with tempfile.TemporaryDirectory() as database:
        Path(database, "compile_commands.json").write_text(json.dumps(list(commands.values())))

        def check(source: Path) -> bool:
            # The benchmark and the users of the installed library are outside the build.
            built = source.resolve() in commands
            flags = ["-p", database] if built else ["--", "-Iinclude", *mpi]
            result = subprocess.run(
                ["clang-tidy", "--quiet", str(source), *flags], capture_output=True, text=True
            )
            if result.returncode != 0:
                print(result.stdout + result.stderr, end="", flush=True)
            return result.returncode == 0

        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            passed = list(pool.map(check, sources))

    print(f"{sum(passed)} of {len(passed)} sources are clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))
